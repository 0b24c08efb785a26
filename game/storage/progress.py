"""progress.json, format 1."""

from datetime import date

from ..campaign.progress import (
    LOSSES_TO_MOVE_ON,
    MOST_CREWS,
    MOST_DAYS,
    MOST_FORMER_NAMES,
    MOST_SHOWN,
    Crew,
    Daily,
    DayResult,
    Progress,
)
from ..rules.codes import STAGES, parse_code
from ..rules.mission import Outcome
from ..words.language import Phrase
from .fields import Field, document, encoded

FORMAT = 1


def decode_progress(data: bytes) -> Progress:
    """Raises BadFileError."""
    top = document(data, FORMAT)
    return Progress(
        tuple(map(_crew, top["crews"].entries(MOST_CREWS))),
        dict(map(_day, top["days"].entries(MOST_DAYS))),
        tuple(each.text() for each in top["shown"].entries(MOST_SHOWN)),
    )


def encode_progress(progress: Progress) -> bytes:
    crews = [
        {
            "name": crew.name,
            "former_names": crew.former_names,
            "latest": crew.latest,
            "missions": [
                {"number": number, "stars": crew.stars.get(number, 0), "losses": crew.losses.get(number, 0)}
                for number in sorted({*crew.stars, *crew.losses})
            ],
        }
        for crew in progress.crews
    ]
    days = [
        {"date": day.isoformat(), "puzzle": puzzle} | result._asdict() | {"outcome": result.outcome.value}
        for (day, puzzle), result in progress.days.items()
    ]
    return encoded({"format": FORMAT, "crews": crews, "days": days, "shown": progress.shown})


def read_day(field: Field) -> date:
    return field.parsed(date.fromisoformat, Phrase("a date like 2026-12-31"))


def read_stage(field: Field) -> int:
    return field.number(STAGES[0], STAGES[-1])


def _crew(field: Field) -> Crew:
    missions = {read_stage(each["number"]): each for each in field["missions"].entries(len(STAGES))}
    stars = {number: won for number, each in missions.items() if (won := each["stars"].number(0, 3))}
    losses = {
        number: lost
        for number, each in missions.items()
        if (lost := each["losses"].number(0, LOSSES_TO_MOVE_ON))
    }
    return Crew(
        field["name"].text(),
        stars,
        losses,
        read_stage(field["latest"]),
        tuple(each.text() for each in field["former_names"].entries(MOST_FORMER_NAMES)),
    )


def _day(field: Field) -> tuple[Daily, DayResult]:
    return Daily(read_day(field["date"]), field["puzzle"].flag()), DayResult(
        str(field["code"].parsed(parse_code, Phrase("a mission code"))),
        field["outcome"].choice(Outcome),
        field["turns"].number(0, 1000),
        field["stars"].number(0, 3),
        field["trail"].text(),
    )
