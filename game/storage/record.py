"""A mission record, formats 1 to 3: the save file, the history entry and the replay."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from itertools import zip_longest
from pathlib import Path

from ..deduction.notebook import Assist
from ..play.record import MOST_COUNTED, MOST_HINTS_KEPT, MOST_INSIDERS, Author, Record, author_of
from ..play.seats import GateMode, Seat
from ..rules.codes import tidy_code
from ..rules.deck import DECK_CARDS, PILES, Card, is_stacked
from ..rules.errors import IllegalMoveError
from ..rules.matrix import cell_name
from ..rules.mission import Gate, Mission, Move, Outcome
from ..rules.rule_sets import Level
from ..words.errors import move_fault
from ..words.language import Phrase
from .deal import read_cell, read_deal, rules_values
from .fields import LONGEST_BYLINE, Field, document, encoded, read_bytes
from .instruments import read_kit, use_values, with_due_use
from .kinds import kind_values, read_kind
from .seats import is_stock, read_seats, seats_values, typed_values
from .sheets import sheets_values, with_sheets

FORMAT = 3
MOST_CARDS = 300


def implied_assist(level: Level | None) -> Assist:
    """Of a record that names none."""
    return Assist.PENCIL if level is Level.CRITICAL else Assist.CROSS_OFF


def load_record(path: Path) -> Record:
    return decode_record(read_bytes(path))


def decode_record(data: bytes) -> Record:
    """Checks everything, and plays the moves through the rules. Raises BadFileError."""
    return read_record(document(data, FORMAT))


def read_record(top: Field) -> Record:
    third = top["format"].value == 3
    second = top["format"].value != 1  # a format ignores keys that it does not know
    handed_over = second and top["handed_over"].optional(Field.flag, False)
    seats = read_seats(top["seats"], may_be_vacant=handed_over)
    deck = tuple(
        Card(card.one_of([each.value for each in DECK_CARDS]))
        for card in top["deck"].items(PILES, MOST_CARDS)
    )
    if not is_stacked(deck):
        top["deck"].fail(Phrase("must be three equal piles with one Noise in each"))
    kit = read_kit(top["seats"]) if third else ()
    deal = read_deal(top, len(seats), deck, second and top["rules"].value is not None, kit)
    observer = top["observer"].optional(partial(_human, seats), None) if third else None
    mission = Mission(deal, deck, tuple(seat.bot for seat in seats), observer=observer, kit=kit)
    moves, uses = top["moves"].items(0, MOST_CARDS), top["uses"].entries(len(seats)) if third else []
    for move in moves:
        mission = _play(with_due_use(mission, uses), move, last=move is moves[-1])
    mission = with_due_use(mission, uses)
    if len(uses) > len(mission.uses):
        uses[len(mission.uses)]["turn"].expected(
            Phrase("a turn of this mission, after that of the use before")
        )
    if mission.outcome is not Outcome.PLAYING and all(mission.bots):
        top["seats"].fail(Phrase("at least one seat must be human"))
    record = Record(
        deal,
        deck,
        seats,
        moves=mission.moves,
        assist=top["assist"].optional(lambda field: field.choice(Assist), implied_assist(deal.rules.level)),
        gate_mode=top["gate_mode"].optional(lambda field: field.choice(GateMode), GateMode.OPEN),
        mission_code=top["mission"].optional(
            lambda field: field.parsed(tidy_code, Phrase("a mission code")), None
        ),
        date=top["date"].optional(_date, None),
        hand_off=top["hand_off"].optional(lambda field: _hand_off(field, mission), None),
        hints_given=tuple(each.text()[:8] for each in top["hints_given"].entries(MOST_HINTS_KEPT)),
        hints=top["hints"].optional(lambda field: field.number(0, MOST_COUNTED), 0),
        par=top["par"].optional(lambda field: field.number(1, MOST_COUNTED), None),
        stars=top["stars"].optional(lambda field: field.number(0, 3), None),
        lower_assist=top["assist_now"].optional(lambda field: field.choice(Assist), None),
        abandoned=top["abandoned"].optional(Field.flag, False),
        handed_over=handed_over,
        on_phone=top["on_phone"].optional(Field.flag, False),
        authors=tuple(
            _author(number, move, seats)
            for number, move in enumerate(moves)
            if second and move["by"].value is not None
        ),
        observer=observer,
        kind=read_kind(top),
        kit=kit,
        uses=mission.uses,
        insiders=tuple(
            (each["seat"].number(0, len(seats) - 1), each["name"].text())
            for each in top["insiders"].entries(MOST_INSIDERS)
        ),
    )
    return with_sheets(record, top)


def encode_record(record: Record) -> bytes:
    return encoded(record_values(record))


def record_values(record: Record) -> dict[str, object]:
    mission, deal = record.mission, record.mission.deal
    linked = deal.entanglement
    values: dict[str, object] = {
        "format": _lowest_format(record),
        "mission": record.mission_code,
        "date": record.date and record.date.isoformat(),
        **rules_values(deal),
        **kind_values(record.kind),
        "seats": None,  # comes last, since its names get the room that is left
        "entanglement": {"qubits": [linked.first, linked.second], "same": linked.same},
        "code": cell_name(deal.code),
        "deck": [card.value for card in mission.deck],
        "moves": [
            _move_values(move) | _author_values(author_of(record.authors, number), record.seats)
            for number, move in enumerate(mission.moves)
        ],
        "uses": list(map(use_values, record.uses)) or None,
        "assist": record.assist.value,
        "assist_now": record.lower_assist and record.lower_assist.value,
        "gate_mode": record.gate_mode.value,
        "hand_off": record.hand_off,
        "marks": None,  # in its usual place
        "hints": record.hints,
        "hints_given": record.hints_given or None,
        "par": record.par,
        "stars": record.stars,
        "abandoned": record.abandoned or None,
        "handed_over": record.handed_over or None,
        "insiders": [{"seat": seat, "name": name[:LONGEST_BYLINE]} for seat, name in record.insiders] or None,
        "observer": record.observer,
        "on_phone": record.on_phone or None,
        **sheets_values(record),
    }
    values["seats"] = [
        seat | {"clues": [clue.id for clue in hand]} | ({"instrument": held.value} if held else {})
        for seat, hand, held in zip_longest(
            seats_values(record.seats, len(encoded(values))), deal.hands, record.kit
        )
    ]
    return {key: value for key, value in values.items() if value is not None}


def _move_values(move: Move) -> dict[str, object]:
    if not isinstance(move, Gate):
        return {"measure": cell_name(move.cell)}
    return {"gate": cell_name(move.cell)} | ({} if move.ask is None else {"ask": move.ask})


def _lowest_format(record: Record) -> int:
    if record.observer is not None or record.kit:
        return 3
    return 2 if record.handed_over or record.authors or not record.deal.rules.is_preset else 1


def _author(number: int, move: Field, seats: Sequence[Seat]) -> Author:
    name, bot = move["by"].text(), move["bot"].optional(Field.flag, False)
    return Author(number, name, bot, is_stock(move, name, bot, seats[number % len(seats)].colour))


def _author_values(author: Author | None, seats: Sequence[Seat]) -> dict[str, object]:
    if not author:
        return {}
    move, name, bot, stock = author
    colour = seats[move % len(seats)].colour
    return {"by": name[:LONGEST_BYLINE], "bot": bot} | typed_values(name, bot, colour, stock)


def _human(seats: Sequence[Seat], field: Field) -> int:
    seat = field.number(0, len(seats) - 1)
    return field.expected(Phrase("a human's seat")) if seats[seat].bot else seat


def _play(mission: Mission, move: Field, last: bool) -> Mission:
    gate, ask, measure = move["gate"], move["ask"], move["measure"]
    if (gate.value is None) == (measure.value is None):
        move.fail(Phrase('expected either "gate" or "measure"'))
    try:
        played = mission.measure(read_cell(measure)) if gate.value is None else mission.gate(read_cell(gate))
        if gate.value is None or mission.all_answer(mission.turn):
            if ask.value is not None:
                ask.fail(Phrase("nobody is asked when everyone answers, or in a Measurement"))
            return played
        if ask.value is None and last:
            return played
        reader = ask.number(0, len(mission.bots) - 1)
        if played.awaits_reader:
            return played.ask(reader)
        if reader == mission.active:  # with one teammate, the rules have asked them already
            ask.fail(Phrase("the reader must be the other seat"))
        return played
    except IllegalMoveError as error:
        move.fail(move_fault(error))


def _hand_off(field: Field, mission: Mission) -> int:
    if mission.moves or mission.uses:
        field.fail(Phrase("the hand-off must be over before the first move"))
    return field.number(0, mission.bots.count(False))


def _date(field: Field) -> datetime:
    return field.parsed(
        lambda text: datetime.fromisoformat(text.strip()), Phrase("a date like 2026-12-31T21:30:00")
    )
