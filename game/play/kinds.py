"""What is being played. Each kind says for itself how it is dealt, what it offers, and what follows it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from ..deduction.notebook import Assist, default_assist
from ..rules.clues import Family
from ..rules.codes import GRADES, STAGE_SEEDS, STAGES, Code, MissionCode, PuzzleCode, RunCode, StageCode
from ..rules.deck import Card, Deck
from ..rules.rule_sets import TEAM_SIZES, Level, preset
from ..rules.stages import CHAPTER, Dial, stage
from .crews import Crew, CrewRef

_FIRST_WITHOUT_FULL = next(number for number in STAGES if Dial.CROSS_OFF in stage(number).new)
_DAILY_GRADES = (1, 1, 2, 2, 3, 3, 4)  # from Monday


class Home(Enum):
    """Where Back leads."""

    TITLE = auto()
    MAP = auto()
    TODAY = auto()


class Daily(NamedTuple):
    day: date
    puzzle: bool

    @property
    def kind(self) -> "Kind":
        return Puzzle(daily_grade(self.day), self.day) if self.puzzle else DailyMission(self.day)


class Sequel(NamedTuple):
    key: str  # "next", "finale", "again", "harder", "easier" or "table"
    kind: "Kind"
    level: Level
    assist: Assist
    harder_by: Level | Assist | None = None


@dataclass(frozen=True, kw_only=True)
class Kind:
    counts: bool = True  # or else it is practice: its answer has been shown, or the day has had its attempt
    highest_assist: Assist = Assist.FULL
    has_turns: ClassVar[bool] = True  # and so a set-up, people in its seats, a deck that matters, and a par
    has_level: ClassVar[bool] = True  # which the table chooses, and under which History tallies it

    @property
    def home(self) -> Home:
        return Home.TODAY if self.daily or not self.has_turns else Home.TITLE

    @property
    def daily(self) -> Daily | None:
        return None

    @property
    def earns_stars(self) -> bool:
        return self.counts

    @property
    def earns_points(self) -> bool:
        return False

    @property
    def assists(self) -> list[Assist]:
        return list(Assist)[: list(Assist).index(self.highest_assist) + 1]

    def assist(self, chosen: Assist | None, level: Level) -> Assist:
        wanted = chosen or self._usual_assist(level)
        return wanted if wanted in self.assists else self.highest_assist

    def _usual_assist(self, level: Level) -> Assist:
        return default_assist(preset(level, TEAM_SIZES[0]).catalogue)

    def _carried(self, used: Assist, level: Level, chosen: Assist | None) -> Assist | None:
        """To a harder mission. Full that was only taken after a loss gives way to the table's own choice."""
        if used is chosen or used not in (Assist.FULL, self._usual_assist(level)):
            return used
        return chosen if used is Assist.FULL else None

    def code(self, level: Level, seats: int, seed: int) -> MissionCode | StageCode:
        return MissionCode(level, seats, seed)

    def suits(self, deck: Deck) -> bool:
        """Or else a new mission is dealt again. A shared code is always played as it is."""
        return True

    def on(self, today: date) -> "Kind":
        """A daily that was chosen before midnight, and is dealt after it, is the new day's."""
        return self.daily._replace(day=today).kind if self.daily else self

    def sequels(
        self, won: bool, level: Level, assist: Assist, crew: Crew | None, chosen: Assist | None
    ) -> Iterator[Sequel]:
        """The likeliest first. The crew has this mission counted already."""
        yield (again := Sequel("again", Free(), level, assist))
        if won and level is not Level.CRITICAL:
            higher = list(Level)[list(Level).index(level) + 1]
            kept = self.assist(self._carried(assist, level, chosen), higher)
            yield again._replace(key="harder", level=higher, assist=kept, harder_by=higher)
        else:
            yield from _with_other_help(again, won)
        yield again._replace(key="table")


@dataclass(frozen=True)
class Free(Kind):
    """A mission of one of the levels."""


@dataclass(frozen=True)
class DailyMission(Kind):
    day: date

    @property
    def daily(self) -> Daily:
        return Daily(self.day, False)


@dataclass(frozen=True)
class Campaign(Kind):
    stage: int
    crew: CrewRef | None = None  # none for a shared code
    has_level = False

    @staticmethod
    def at(number: int, crew: Crew | None = None) -> "Campaign":
        highest = Assist.FULL if number < _FIRST_WITHOUT_FULL else Assist.CROSS_OFF
        return Campaign(number, crew.ref if crew else None, highest_assist=highest)

    @property
    def home(self) -> Home:
        return Home.MAP if self.crew else Home.TITLE

    def _usual_assist(self, level: Level) -> Assist:
        return default_assist(stage(self.stage).clues)

    def code(self, level: Level, seats: int, seed: int) -> MissionCode | StageCode:
        return StageCode(self.stage, seats, seed % STAGE_SEEDS)

    def suits(self, deck: Deck) -> bool:
        """Mission 1 does not open with an alarm, and the one about Cascades has one before it is won."""
        if Dial.CASCADES in stage(self.stage).new:
            return Card.CASCADE in deck[:2]
        return self.stage > 1 or deck[0] is not Card.NOISE

    def sequels(
        self, won: bool, level: Level, assist: Assist, crew: Crew | None, chosen: Assist | None
    ) -> Iterator[Sequel]:
        ways = [again := Sequel("again", Campaign.at(self.stage, crew), level, assist)]
        if crew and crew.may_play(self.stage + 1):
            following = Campaign.at(self.stage + 1, crew)
            kept = following.assist(self._carried(assist, level, chosen), level)
            ways.insert(0 if won else 1, Sequel("next", following, level, kept))
        if crew and (chapter := crew.finale_due) and self.stage == crew.latest:
            ways.insert(0 if won else 1, Sequel("finale", Round.of_finale(chapter, crew.ref), level, assist))
        yield from ways
        yield from _with_other_help(again, won)
        yield ways[0]._replace(key="table")


@dataclass(frozen=True)
class Puzzle(Kind):
    grade: int
    day: date | None = None  # of the daily puzzle
    highest_assist: Assist = field(default=Assist.CROSS_OFF, kw_only=True)
    has_turns = False
    has_level = False

    @property
    def daily(self) -> Daily | None:
        return Daily(self.day, True) if self.day else None

    def sequels(
        self, won: bool, level: Level, assist: Assist, crew: Crew | None, chosen: Assist | None
    ) -> Iterator[Sequel]:
        yield Sequel("again", Puzzle(self.grade), level, assist)
        if self.grade + 1 in GRADES:
            yield Sequel("harder", Puzzle(self.grade + 1), level, assist)


@dataclass(frozen=True)
class Round(Kind):
    """One mission of a run: in the Arcade, or in a chapter's finale."""

    number: int = 1
    lives: int = 0  # as it begins
    family: Family | None = None  # that its door has brought
    finale: int | None = None
    crew: CrewRef | None = None
    cleared: bool = False  # it has won the finale
    highest_assist: Assist = field(default=Assist.CROSS_OFF, kw_only=True)
    has_level = False

    @staticmethod
    def of_finale(chapter: int, crew: CrewRef) -> "Round":
        return Round(finale=chapter, crew=crew, highest_assist=Campaign.at(chapter * CHAPTER).highest_assist)

    @property
    def home(self) -> Home:
        return Home.MAP if self.finale else Home.TITLE

    @property
    def earns_stars(self) -> bool:
        return False

    @property
    def earns_points(self) -> bool:
        return not self.finale

    def _usual_assist(self, level: Level) -> Assist:
        return default_assist(stage(self.finale * CHAPTER).clues) if self.finale else Assist.CROSS_OFF


def kind_of(code: Code) -> Kind:
    if isinstance(code, RunCode):
        return Round()
    if isinstance(code, StageCode):
        return Campaign.at(code.stage)
    return Puzzle(code.grade) if isinstance(code, PuzzleCode) else Free()


def daily_grade(day: date) -> int:
    return _DAILY_GRADES[day.weekday()]


def _with_other_help(again: Sequel, won: bool) -> Iterator[Sequel]:
    assist = again.assist
    if won and assist is not Assist.PENCIL:
        lower = list(Assist)[list(Assist).index(assist) - 1]
        yield again._replace(key="harder", assist=lower, harder_by=lower)
    elif not won and assist is not again.kind.highest_assist:
        yield again._replace(key="easier", assist=again.kind.highest_assist)
