"""What a mission is played as, as a record holds it."""

import re
from datetime import date

from ..campaign.runs import LIVES
from ..deduction.notebook import Assist
from ..play.crews import CrewRef
from ..play.kinds import Campaign, DailyMission, Free, Kind, Puzzle, Round
from ..rules.arcade import LAST_ROUND
from ..rules.clues import Family
from ..rules.codes import GRADES, STAGES
from ..rules.finales import FINALES
from ..words.language import Phrase
from .fields import LONGEST_BYLINE, Field


def read_kind(top: Field) -> Kind:
    stage = top["campaign"].optional(read_stage, None)
    grade = top["puzzle"].optional(lambda field: field.number(GRADES[0], GRADES[-1]), None)
    day, counts = top["daily"].optional(read_day, None), not top["practice"].optional(Field.flag, False)
    highest = top["highest_assist"].optional(lambda field: field.choice(Assist), Assist.FULL)
    if grade:
        return Puzzle(grade, day, counts=counts, highest_assist=highest)
    if not stage and top["round"].value is not None:
        return Round(
            top["round"].number(1, LAST_ROUND),
            top["lives"].optional(lambda field: field.number(0, LIVES), 0),
            top["new_family"].optional(lambda field: field.choice(Family), None),
            top["finale"].optional(read_chapter, None),
            read_crew(top),
            top["cleared"].optional(Field.flag, False),
            counts=counts,
            highest_assist=highest,
        )
    if stage:
        return Campaign(stage, read_crew(top), counts=counts, highest_assist=highest)
    if day:
        return DailyMission(day, counts=counts, highest_assist=highest)
    return Free(counts=counts, highest_assist=highest)


def kind_values(kind: Kind) -> dict[str, object]:
    values: dict[str, object] = {}
    if isinstance(kind, Campaign):
        values = {"campaign": kind.stage} | crew_values(kind.crew)
    elif isinstance(kind, Round):
        values = {"round": kind.number, "lives": kind.lives, "new_family": kind.family and kind.family.value}
        values |= {"finale": kind.finale, "cleared": kind.cleared or None} | crew_values(kind.crew)
    elif isinstance(kind, Puzzle):
        values = {"puzzle": kind.grade}
    values |= {
        "daily": kind.daily and kind.daily.day.isoformat(),
        "practice": None if kind.counts else True,
        "highest_assist": None if kind.highest_assist is Assist.FULL else kind.highest_assist.value,
    }
    return {key: value for key, value in values.items() if value is not None}


def read_crew(top: Field) -> CrewRef | None:
    name = top["crew"].optional(Field.text, None)
    return None if name is None else CrewRef(name, top["crew_id"].optional(read_crew_id, None))


def crew_values(crew: CrewRef | None) -> dict[str, object]:
    return {"crew": crew.name[:LONGEST_BYLINE], "crew_id": crew.id} if crew else {}


def read_chapter(field: Field) -> int:
    return field.number(min(FINALES), max(FINALES))


def read_day(field: Field) -> date:
    return field.parsed(lambda text: date.fromisoformat(text.strip()), Phrase("a date like 2026-12-31"))


def read_stage(field: Field) -> int:
    return field.number(STAGES[0], STAGES[-1])


def read_crew_id(field: Field) -> str:
    return (
        field.word() if re.fullmatch("[0-9a-f]{12}", field.word()) else field.expected(Phrase("a crew's id"))
    )
