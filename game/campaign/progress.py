"""What a laptop remembers between missions: its crews, its days, and the deals whose answers it has shown."""

from collections.abc import Mapping
from datetime import date, timedelta
from hashlib import sha256
from typing import NamedTuple

from ..play.occasion import Occasion
from ..play.record import Record
from ..rules.codes import STAGES
from ..rules.deal import Deal
from ..rules.mission import Outcome
from ..rules.views import public_view
from .stages import CHAPTER

LOSSES_TO_MOVE_ON = 2
MOST_CREWS, MOST_DAYS, MOST_SHOWN = 100, 4000, 5000
MOST_FORMER_NAMES = 10
_DAILY_GRADES = (1, 1, 2, 2, 3, 3, 4)  # from Monday


class Crew(NamedTuple):
    name: str
    stars: Mapping[int, int] = {}  # the best, by mission
    losses: Mapping[int, int] = {}
    latest: int = STAGES[0]  # the mission last played
    former_names: tuple[str, ...] = ()  # which a saved mission may still bear

    def renamed(self, name: str) -> "Crew":
        return self._replace(name=name, former_names=(self.name, *self.former_names)[:MOST_FORMER_NAMES])

    def has_passed(self, number: int) -> bool:
        return number in self.stars or self.losses.get(number, 0) >= LOSSES_TO_MOVE_ON

    def may_play(self, number: int) -> bool:
        """A host can start from any chapter."""
        return number in STAGES and (
            number % CHAPTER == 1 or number in self.stars or self.has_passed(number - 1)
        )

    @property
    def next(self) -> int:
        unwon = (number for number in (*STAGES[self.latest - 1 :], *STAGES) if number not in self.stars)
        return next(filter(self.may_play, unwon), self.latest)

    def after(self, number: int, stars: int) -> "Crew":
        if stars:
            return self._replace(
                stars={**self.stars, number: max(stars, self.stars.get(number, 0))}, latest=number
            )
        losses = min(self.losses.get(number, 0) + 1, LOSSES_TO_MOVE_ON)
        return self._replace(losses={**self.losses, number: losses}, latest=number)


class Daily(NamedTuple):
    day: date
    puzzle: bool


class DayResult(NamedTuple):
    """Of the one attempt that counts."""

    code: str
    outcome: Outcome = Outcome.PLAYING
    turns: int = 0
    stars: int = 0
    trail: str = ""  # a sign for each turn of a mission


class Tonight(NamedTuple):
    played: int = 0
    won: int = 0
    stars: int = 0


class Progress(NamedTuple):
    crews: tuple[Crew, ...] = ()  # the one that is playing comes first
    days: Mapping[Daily, DayResult] = {}
    shown: tuple[str, ...] = ()

    def crew(self, name: str | None) -> Crew | None:
        named = [crew for crew in self.crews if crew.name == name]
        return next(iter(named or (crew for crew in self.crews if name in crew.former_names)), None)

    def with_crew(self, crew: Crew, replacing: str | None = None) -> "Progress":
        return self._replace(
            crews=(crew, *(each for each in self.crews if each.name not in (crew.name, replacing)))
        )

    def with_shown(self, deal: Deal) -> "Progress":
        return self if self.has_shown(deal) else self._replace(shown=(*self.shown, _mark(deal))[-MOST_SHOWN:])

    def has_shown(self, deal: Deal) -> bool:
        return _mark(deal) in self.shown

    def streak(self, today: date) -> int:
        """Days in a row with a daily finished, up to today or yesterday."""
        played = {daily.day for daily, result in self.days.items() if result.outcome is not Outcome.PLAYING}
        last, days = today - timedelta(today not in played), 0
        while last - timedelta(days) in played:
            days += 1
        return days

    def after(self, record: Record) -> "Progress":
        """For a record as it is saved, rated if it is over. Saving it again changes nothing."""
        occasion, over, progress = record.occasion, record.mission.outcome is not Outcome.PLAYING, self
        if occasion.practice or self.has_shown(record.deal):
            return self
        if (daily := daily_of(occasion)) and record.mission_code:
            begun = DayResult(record.mission_code)
            if self.days.get(daily, begun) == begun:
                days = {**self.days, daily: _result(record, begun) if over else begun}
                progress = self._replace(days=dict(sorted(days.items())[-MOST_DAYS:]))
        if over and occasion.stage and (crew := self.crew(occasion.crew)):
            progress = progress.with_crew(crew.after(occasion.stage, record.stars or 0))
        return progress.with_shown(record.deal) if over else progress


def daily_of(occasion: Occasion) -> Daily | None:
    return Daily(occasion.daily, bool(occasion.grade)) if occasion.daily else None


def daily_grade(day: date) -> int:
    return _DAILY_GRADES[day.weekday()]


def _result(record: Record, begun: DayResult) -> DayResult:
    view = public_view(record.mission)
    signs = (
        "≈" if len(each.readings) > 1 else "●" if each.readings[0].circle else "■" for each in view.exchanges
    )
    trail = "" if record.occasion.grade else "".join(signs) + ("✓" if view.outcome is Outcome.WON else "✗")
    return DayResult(begun.code, view.outcome, len(record.moves), record.stars or 0, trail)


def _mark(deal: Deal) -> str:
    clues = sorted(clue.id for hand in deal.hands for clue in hand)
    return sha256(
        repr((clues, tuple(deal.entanglement), deal.code, deal.given.pattern)).encode()
    ).hexdigest()[:12]
