"""What a mission is played as, besides its rules."""

from datetime import date
from typing import NamedTuple

from ..deduction.notebook import Assist


class Occasion(NamedTuple):
    stage: int | None = None  # its number in the campaign
    crew: str | None = None  # whose progress it counts for
    grade: int | None = None  # of a puzzle
    daily: date | None = None
    practice: bool = False  # it earns nothing: its answer has been shown, or the day has had its attempt
    highest_assist: Assist = Assist.FULL

    @property
    def assists(self) -> list[Assist]:
        return list(Assist)[: list(Assist).index(self.highest_assist) + 1]

    def allowed(self, wanted: Assist) -> Assist:
        return wanted if wanted in self.assists else self.highest_assist
