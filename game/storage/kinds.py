"""What a mission is played as, as a record holds it."""

import re
from datetime import date

from ..deduction.notebook import Assist
from ..play.crews import CrewRef
from ..play.kinds import Campaign, DailyMission, Free, Kind, Puzzle
from ..rules.codes import GRADES, STAGES
from ..words.language import Phrase
from .fields import LONGEST_BYLINE, Field


def read_kind(top: Field) -> Kind:
    stage, crew = top["campaign"].optional(read_stage, None), top["crew"].optional(Field.text, None)
    grade = top["puzzle"].optional(lambda field: field.number(GRADES[0], GRADES[-1]), None)
    day, counts = top["daily"].optional(read_day, None), not top["practice"].optional(Field.flag, False)
    highest = top["highest_assist"].optional(lambda field: field.choice(Assist), Assist.FULL)
    if grade:
        return Puzzle(grade, day, counts=counts, highest_assist=highest)
    if stage:
        ref = None if crew is None else CrewRef(crew, top["crew_id"].optional(read_crew_id, None))
        return Campaign(stage, ref, counts=counts, highest_assist=highest)
    if day:
        return DailyMission(day, counts=counts, highest_assist=highest)
    return Free(counts=counts, highest_assist=highest)


def kind_values(kind: Kind) -> dict[str, object]:
    values: dict[str, object] = {}
    if isinstance(kind, Campaign):
        values = {"campaign": kind.stage}
        if kind.crew:
            values |= {"crew": kind.crew.name[:LONGEST_BYLINE], "crew_id": kind.crew.id}
    elif isinstance(kind, Puzzle):
        values = {"puzzle": kind.grade}
    values |= {
        "daily": kind.daily and kind.daily.day.isoformat(),
        "practice": None if kind.counts else True,
        "highest_assist": None if kind.highest_assist is Assist.FULL else kind.highest_assist.value,
    }
    return {key: value for key, value in values.items() if value is not None}


def read_day(field: Field) -> date:
    return field.parsed(lambda text: date.fromisoformat(text.strip()), Phrase("a date like 2026-12-31"))


def read_stage(field: Field) -> int:
    return field.number(STAGES[0], STAGES[-1])


def read_crew_id(field: Field) -> str:
    return (
        field.word() if re.fullmatch("[0-9a-f]{12}", field.word()) else field.expected(Phrase("a crew's id"))
    )
