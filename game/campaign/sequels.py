"""What can follow a finished mission at the same table."""

from collections.abc import Iterator
from typing import NamedTuple

from ..deduction.notebook import Assist
from ..play.record import Record
from ..rules.mission import Outcome
from ..rules.rule_sets import Level, default_level
from .plans import Plan, stage_occasion
from .progress import Progress


class Sequel(NamedTuple):
    key: str  # "next", "again", "harder" or "table"
    plan: Plan
    level: Level
    assist: Assist
    harder_by: Level | Assist | None = None


def sequels(record: Record, progress: Progress) -> Iterator[Sequel]:
    """The likeliest first."""
    number, assist, won = record.occasion.stage, record.assist_in_use, record.mission.outcome is Outcome.WON
    crew, level = (
        progress.crew(record.occasion.crew),
        record.deal.rules.level or default_level(len(record.seats)),
    )
    again = Sequel(
        "again",
        Plan(stage_occasion(number, crew.name if crew else None)) if number else Plan(),
        level,
        assist,
    )
    ways = [again]
    if number and crew and crew.may_play(number + 1):
        kept = Assist.FULL if assist is record.occasion.highest_assist else assist
        ways.insert(0 if won else 1, Sequel("next", Plan(stage_occasion(number + 1, crew.name)), level, kept))
    yield from ways
    if won and not number and level is not Level.CRITICAL:
        higher = list(Level)[list(Level).index(level) + 1]
        yield again._replace(key="harder", level=higher, harder_by=higher)
    elif won and assist is not Assist.PENCIL:
        lower = list(Assist)[list(Assist).index(assist) - 1]
        yield again._replace(key="harder", assist=lower, harder_by=lower)
    yield ways[0]._replace(key="table")
