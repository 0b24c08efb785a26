"""What a mission is played as, as a record holds it."""

from ..deduction.notebook import Assist
from ..play.occasion import Occasion
from ..rules.codes import GRADES
from .fields import Field
from .notebooks import LONGEST_BYLINE
from .progress import read_day, read_stage


def read_occasion(top: Field) -> Occasion:
    return Occasion(
        top["campaign"].optional(read_stage, None),
        top["crew"].optional(Field.text, None),
        top["puzzle"].optional(lambda field: field.number(GRADES[0], GRADES[-1]), None),
        top["daily"].optional(read_day, None),
        top["practice"].optional(Field.flag, False),
        top["highest_assist"].optional(lambda field: field.choice(Assist), Assist.FULL),
    )


def occasion_values(occasion: Occasion) -> dict[str, object]:
    return {
        "campaign": occasion.stage,
        "crew": occasion.crew and occasion.crew[:LONGEST_BYLINE],
        "puzzle": occasion.grade,
        "daily": occasion.daily and occasion.daily.isoformat(),
        "practice": occasion.practice or None,
        "highest_assist": None if occasion.highest_assist is Assist.FULL else occasion.highest_assist.value,
    }
