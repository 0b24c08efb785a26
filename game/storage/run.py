"""A run in play, format 1. It holds its round's record, so that one write saves both."""

from dataclasses import replace

from ..campaign.runs import LIVES, ArcadeRun, FinaleRun, Played, Run
from ..deduction.notebook import Assist
from ..play.crews import CrewRef
from ..play.record import MOST_COUNTED
from ..play.seats import GateMode, SetUp
from ..rules.arcade import LAST_ROUND
from ..rules.codes import RunCode, parse_code
from ..rules.instruments import Instrument
from ..rules.mission import Outcome
from ..rules.rule_sets import TEAM_SIZES, Level
from ..words.language import Phrase
from . import record
from .fields import MOST_BYTES, Field, encoded, parsed_document, versioned
from .instruments import read_instrument
from .kinds import crew_values, read_chapter, read_crew
from .seats import read_any_seats, read_seats, seats_values

FORMAT = 1
LARGEST_RUN = 4 * MOST_BYTES


def decode_run(data: bytes) -> Run:
    """Raises BadFileError."""
    top = parsed_document(data, FORMAT)
    seats = read_seats(top["seats"], may_be_vacant=True)
    set_up = SetUp(seats, Level.GROUND, top["assist"].choice(Assist), top["gate_mode"].choice(GateMode))
    run_id, code, crew = top["id"].text(), read_run_code(top["code"]), read_crew(top) or CrewRef("")
    run: Run
    if chapter := top["finale"].optional(read_chapter, None):
        brought = tuple(map(read_instrument, top["instruments"].entries(len(Instrument))))
        run = FinaleRun(id=run_id, code=code, crew=crew, set_up=set_up, chapter=chapter, brought=brought)
    else:
        picks = tuple(door.number(1, 3) - 1 for door in top["doors"].entries(LAST_ROUND - 1))
        run = ArcadeRun(id=run_id, code=code, crew=crew, set_up=set_up, picks=picks)
    for entry in top["rounds"].entries(LAST_ROUND + LIVES):
        if run.over:
            entry.fail(Phrase("the run was over before this round"))
        run = run.with_round(_played(entry))
    dealt = top["record"].optional(lambda field: record.read_record(versioned(field, record.FORMAT)), None)
    if dealt and run.over:
        top["record"].fail(Phrase("the run was over before this round"))
    if isinstance(run, ArcadeRun) and len(run.picks) + 1 != len(run.rounds) + bool(dealt):
        top["doors"].fail(Phrase("there must be one for each round after the first"))
    played_by = read_any_seats(top["played_by"])
    return replace(
        run, counts=not top["practice"].optional(Field.flag, False), played_by=played_by, record=dealt
    )


def encode_run(run: Run) -> bytes:
    seats, _, assist, gate_mode = run.set_up
    values: dict[str, object] = {
        "format": FORMAT,
        "id": run.id,
        "code": str(run.code),
        **crew_values(run.crew),
    }
    if isinstance(run, FinaleRun):
        values |= {"finale": run.chapter, "instruments": [each.value for each in run.brought]}
    elif isinstance(run, ArcadeRun):
        values["doors"] = [pick + 1 for pick in run.picks]
    values |= {
        "practice": not run.counts,
        "seats": seats_values(seats, 0),
        "assist": assist.value,
        "gate_mode": gate_mode.value,
        "rounds": [
            played._asdict() | {"outcome": played.outcome.value, "used": [each.value for each in played.used]}
            for played in run.rounds
        ],
        "played_by": seats_values(run.played_by, 0) or None,
        "record": run.record and record.record_values(run.record),
    }
    return encoded(values)


def read_run_code(field: Field) -> RunCode:
    code = field.parsed(parse_code, what := Phrase("a run's code"))
    return code if isinstance(code, RunCode) else field.expected(what)


def _played(entry: Field) -> Played:
    return Played(
        entry["seats"].number(TEAM_SIZES[0], TEAM_SIZES[-1]),
        Outcome(entry["outcome"].one_of([each.value for each in Outcome if each is not Outcome.PLAYING])),
        entry["cards_left"].number(0, record.MOST_CARDS),
        _clue_count(entry["cracked"]),
        entry["guessed"].optional(_clue_count, 0),
        entry["hints"].number(0, MOST_COUNTED),
        entry["certain"].flag(),
        tuple(map(read_instrument, entry["used"].entries(TEAM_SIZES[-1]))),
    )


def _clue_count(field: Field) -> int:
    return field.number(0, 2 * TEAM_SIZES[-1])
