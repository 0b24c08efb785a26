"""The order and timing of the ceremony."""

from enum import IntEnum, auto
from typing import NamedTuple

from ...ui import theme
from ...ui.room import Room

LANDING = 0.35  # the part of its beat that a star or a medal spends in the air


class Act(IntEnum):
    CHEER = auto()
    CLUE = auto()
    CODE = auto()
    CURTAIN_UP = auto()
    STAR = auto()
    AWARD = auto()
    REST = auto()


class Beat(NamedTuple):
    act: Act
    number: int = 0  # of the clue, star or award


_TICKS = {
    Act.CHEER: theme.FINALE,
    Act.CLUE: theme.CLUE_FALL,  # to fall, and then to be read
    Act.CODE: theme.VERDICT_HOLD,
    Act.CURTAIN_UP: theme.STAR_LANDS,
    Act.STAR: theme.STAR_LANDS,
    Act.AWARD: theme.AWARD_LANDS,
    Act.REST: theme.DEMO_ENDING,
}


class Programme:
    def __init__(self, room: Room, clues: int, stars: int, awards: int) -> None:
        counts = {Act.CLUE: clues, Act.STAR: stars, Act.AWARD: awards}
        self._room = room
        self._beats = [Beat(act, number) for act in Act for number in range(counts.get(act, 1))]
        self._place = self.age = 0
        self._landed = self._skipped = False

    @property
    def beat(self) -> Beat:
        return self._beats[self._place]

    @property
    def over(self) -> bool:
        return self.beat.act is Act.REST

    @property
    def part(self) -> float:
        return self.age / self._room.paced(_TICKS[self.beat.act])

    def begun(self, act: Act) -> int:
        return sum(beat.act is act for beat in self._beats[: self._place + 1])

    def shown(self, act: Act) -> int:
        """How many stars or medals are in their places."""
        if self._skipped and act is Act.AWARD:
            return min(self.begun(act), self.age)  # one a tick, because all at once makes a slow frame
        return self.begun(act) - (self.beat.act is act and not self._landed)

    def skip(self) -> None:
        self._place, self.age, self._skipped = len(self._beats) - 1, 0, True

    def tick(self) -> str | None:
        """Returns the sound that is due."""
        self.age += 1
        if self.part >= 1 and not self.over:
            self._place, self.age, self._landed = self._place + 1, 0, False
            return {Act.CLUE: "clue", Act.CODE: "proven"}.get(self.beat.act)
        if self.beat.act in (Act.STAR, Act.AWARD) and not self._landed and self.part >= LANDING:
            self._landed = True
            return "award" if self.beat.act is Act.AWARD else f"star-{self.beat.number + 1}"
        return None
