"""A crew, and what it has won in the campaign."""

from collections.abc import Mapping
from hashlib import sha256
from secrets import token_hex
from typing import NamedTuple

from ..rules.codes import STAGES
from ..rules.finales import FINALES
from ..rules.instruments import Instrument, suits
from ..rules.stages import CHAPTER

LOSSES_TO_MOVE_ON = 2


class CrewRef(NamedTuple):
    """A crew, as a record names it."""

    name: str  # at the time
    id: str | None = None  # version 2.0 wrote none


class Crew(NamedTuple):
    id: str
    name: str
    stars: Mapping[int, int] = {}  # the best, by mission
    losses: Mapping[int, int] = {}
    latest: int = STAGES[0]  # the mission last played
    former_names: tuple[str, ...] = ()  # by which records know it, if its id is ever lost
    finales: frozenset[int] = frozenset()  # the chapters whose finales it has won
    chosen_instrument: Instrument | None = None

    @property
    def ref(self) -> CrewRef:
        return CrewRef(self.name, self.id)

    def answers_to(self, name: str) -> bool:
        """Only a crew that was once stored without an id, and so has one made from a name."""
        names = (self.name, *self.former_names)
        return self.id in map(crew_id, names) and (name in names or not self.name)

    def renamed(self, name: str) -> "Crew":
        return self._replace(name=name, former_names=tuple(dict.fromkeys((*self.former_names, self.name))))

    def has_passed(self, number: int) -> bool:
        return number in self.stars or self.losses.get(number, 0) >= LOSSES_TO_MOVE_ON

    def may_play(self, number: int) -> bool:
        """A host can start from any chapter."""
        return number in STAGES and (
            number % CHAPTER == 1 or number in self.stars or self.has_passed(number - 1)
        )

    def may_play_finale(self, chapter: int) -> bool:
        return chapter in self.finales or self.has_passed(chapter * CHAPTER)

    def has_unsealed(self, number: int) -> bool:
        """A chapter's first mission is never sealed, so that a host can see where to start."""
        return number % CHAPTER == 1 or number in self.stars or number in self.losses

    @property
    def instruments(self) -> tuple[Instrument, ...]:
        return tuple(FINALES[chapter].prize for chapter in sorted(self.finales))

    def carried(self, seats: int) -> tuple[Instrument, ...]:
        """The one that it takes into a mission, if any: the one that it chose, or else its newest."""
        earned = sorted(self.instruments, key=lambda each: each is self.chosen_instrument)
        return tuple(each for each in earned if suits(each, seats))[-1:]

    @property
    def finale_due(self) -> int | None:
        """The one that follows the mission last played."""
        chapter, place = divmod(self.latest, CHAPTER)
        return (
            chapter if not place and chapter not in self.finales and self.may_play_finale(chapter) else None
        )

    @property
    def next(self) -> int:
        unwon = (number for number in (*STAGES[self.latest - 1 :], *STAGES) if number not in self.stars)
        return next(filter(self.may_play, unwon), self.latest)


def new_crew(name: str) -> Crew:
    return Crew(token_hex(6), name)


def crew_id(name: str) -> str:
    """Of a crew that was stored without one."""
    return sha256(name.encode(errors="replace")).hexdigest()[:12]
