"""progress.json, format 1. A bad value costs only itself."""

from ..campaign.progress import Progress
from ..campaign.results import Score
from ..play.crews import LOSSES_TO_MOVE_ON, Crew, crew_id
from ..play.kinds import Daily
from ..rules.codes import STAGES, tidy_code
from ..rules.mission import Outcome
from ..words.language import Phrase
from .fields import Faults, Field, encoded, parsed_document
from .instruments import read_instrument
from .kinds import read_chapter, read_crew_id, read_day, read_stage

FORMAT = 1
LARGEST_PROGRESS = 50_000_000  # bytes: centuries of dailies


def decode_progress(data: bytes, faults: Faults | None = None) -> Progress:
    """Raises BadFileError."""
    top, progress = parsed_document(data, FORMAT, faults), Progress()
    living, deleted = top["crews"].each(_crew), top["deleted_crews"].each(_crew)
    for crew in (*living, *deleted):
        if any(crew.id == other.id for other in progress.crews):
            crew = crew._replace(id=crew_id(f"{crew.name} {len(progress.crews)}"))
        progress = Progress((*progress.crews, crew))
    crews, days = progress.crews, dict(top["days"].each(_day))
    return Progress(crews[: len(living)], days, tuple(top["shown"].each(Field.text)), crews[len(living) :])


def encode_progress(progress: Progress) -> bytes:
    days = [
        {"date": day.isoformat(), "puzzle": puzzle} | score_values(score)
        for (day, puzzle), score in sorted(progress.days.items())
    ]
    values = {"format": FORMAT, "crews": list(map(_crew_values, progress.crews)), "days": days}
    deleted = {"deleted_crews": list(map(_crew_values, progress.deleted))} if progress.deleted else {}
    return encoded(values | {"shown": progress.shown} | deleted)


def read_score(field: Field) -> Score:
    return Score(
        field["code"].optional(lambda each: each.parsed(tidy_code, Phrase("a mission code")), ""),
        field["outcome"].salvaged(lambda each: each.choice(Outcome), Outcome.PLAYING),
        _count(field["turns"], 1000),
        _count(field["stars"], 3),
        field["trail"].salvaged(Field.text, ""),
    )


def score_values(score: Score) -> dict[str, object]:
    return score._asdict() | {"code": score.code or None, "outcome": score.outcome.value}


def _crew_values(crew: Crew) -> dict[str, object]:
    missions = [
        {"number": number, "stars": crew.stars.get(number, 0), "losses": crew.losses.get(number, 0)}
        for number in sorted({*crew.stars, *crew.losses})
    ]
    names = {"id": crew.id, "name": crew.name, "former_names": crew.former_names}
    chosen = crew.chosen_instrument and crew.chosen_instrument.value
    built = {"finales": sorted(crew.finales), "instrument": chosen} if crew.finales else {}
    return names | {"latest": crew.latest, "missions": missions} | built


def _crew(field: Field) -> Crew:
    name, missions = field["name"].salvaged(Field.text, ""), field["missions"].each(_mission)
    return Crew(
        field["id"].optional(read_crew_id, crew_id(name)),
        name,
        {number: stars for number, stars, _ in missions if stars},
        {number: losses for number, _, losses in missions if losses},
        field["latest"].salvaged(read_stage, STAGES[0]),
        tuple(field["former_names"].each(Field.text)),
        frozenset(field["finales"].each(read_chapter)),
        field["instrument"].optional(read_instrument, None),
    )


def _mission(field: Field) -> tuple[int, int, int]:
    return read_stage(field["number"]), _count(field["stars"], 3), _count(field["losses"], LOSSES_TO_MOVE_ON)


def _day(field: Field) -> tuple[Daily, Score]:
    return Daily(read_day(field["date"]), field["puzzle"].flag()), read_score(field)


def _count(field: Field, most: int) -> int:
    return field.salvaged(lambda each: each.number(0, most), 0)
