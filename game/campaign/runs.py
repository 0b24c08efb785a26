"""A run: rounds played one after another, with lives. Its state follows from its rounds and its doors."""

from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from ..play.cast import characters_of
from ..play.credits import credits_of
from ..play.crews import CrewRef
from ..play.judge import judge
from ..play.kinds import Round
from ..play.record import Record
from ..play.seats import COLOURS, Seat, SetUp
from ..rules.arcade import LAST_ROUND, Door, deal_round, doors_after
from ..rules.chance import Chance
from ..rules.clues import Family
from ..rules.codes import RunCode
from ..rules.dealer import deal_mission
from ..rules.finales import FINALES, Finale, finale_rules
from ..rules.instruments import Instrument, Kit, handed_out, suits
from ..rules.mission import Mission, Outcome
from ..rules.views import public_view

LIVES = 2
FOR_THE_CODE, FOR_A_CARD, FOR_A_CRACK, FOR_A_GUESS, FOR_A_HINT = 500, 100, 200, 100, -200

R = TypeVar("R", bound="Run")
A = TypeVar("A", bound="ArcadeRun")


class Played(NamedTuple):
    """How a round went."""

    seats: int
    outcome: Outcome
    cards_left: int
    cracked: int
    guessed: int  # right theories that the tokens never settled
    hints: int
    certain: bool
    used: tuple[Instrument, ...]

    @staticmethod
    def of(mission: Mission, cracked: int, guessed: int, hints: int, certain: bool) -> "Played":
        used, left = tuple(use.instrument for use in mission.uses), public_view(mission).cards_left
        return Played(len(mission.bots), mission.outcome, left, cracked, guessed, hints, certain, used)

    @property
    def parts(self) -> tuple[int, int, int, int, int]:
        """For the code, cards, cracks, guesses and hints, which never cost the code's points."""
        extras = FOR_A_CARD * self.cards_left, FOR_A_CRACK * self.cracked, FOR_A_GUESS * self.guessed
        return FOR_THE_CODE, *extras, max(FOR_A_HINT * self.hints, -sum(extras))

    def points(self, multiplier: int) -> int:
        return sum(self.parts) * (1 + self.certain) * multiplier if self.outcome is Outcome.WON else 0


@dataclass(frozen=True, kw_only=True)
class Run(ABC):
    id: str
    code: RunCode  # a finale shows none, and takes only its seed
    crew: CrewRef
    set_up: SetUp  # for the next round
    counts: bool = True
    rounds: tuple[Played, ...] = ()
    played_by: tuple[Seat, ...] = ()  # the latest round's seats, then the people who left before it
    record: Record | None = None  # the round that has been dealt, until it has been judged

    @property
    @abstractmethod
    def lives(self) -> int: ...

    @property
    @abstractmethod
    def cleared(self) -> bool:
        """It has ended with lives to spare."""

    @property
    @abstractmethod
    def kit(self) -> tuple[Instrument, ...]:
        """For the next round, in the order in which they are handed out."""

    @property
    @abstractmethod
    def kind(self) -> Round:
        """Of the next round."""

    @abstractmethod
    def _deal(self, bots: tuple[bool, ...]) -> Mission: ...

    def has_won(self, played: Played) -> bool:
        return played.outcome is Outcome.WON

    @property
    def wins(self) -> int:
        return sum(map(self.has_won, self.rounds))

    @property
    def losses(self) -> int:
        return len(self.rounds) - self.wins

    @property
    def over(self) -> bool:
        return self.lives < 1 or self.cleared

    def dealt(self) -> Record:
        seats, _, assist, gate_mode = self.set_up
        mission = self._deal(bots := tuple(seat.bot for seat in seats))
        record = Record(mission.deal, mission.deck, seats, assist, gate_mode=gate_mode, hand_off=0)
        return record._replace(kind=self.kind, kit=self._handed_out(bots))

    def _handed_out(self, bots: tuple[bool, ...]) -> Kit:
        return handed_out(self.kit, bots)

    def with_round(self: R, played: Played) -> R:
        return replace(self, rounds=(*self.rounds, played), record=None)

    def after(self: R, record: Record) -> R:
        """The finished record of its round. Its table, assist and gate mode carry on."""
        mission, cracks = record.mission, [credit.cracked for credit in credits_of(record)]
        certain = mission.outcome is Outcome.WON and judge(mission).judgement.certain
        set_up = SetUp(record.seats, self.set_up.level, record.assist_in_use, record.gate_mode)
        played = Played.of(mission, cracks.count(True), cracks.count(False), record.hints, certain)
        return replace(
            self.with_round(played), set_up=set_up, played_by=_with_leavers(record.seats, self.played_by)
        )


@dataclass(frozen=True, kw_only=True)
class ArcadeRun(Run):
    picks: tuple[int, ...] = ()  # of each three doors, from 0

    @cached_property
    def taken(self) -> tuple[Door, ...]:
        taken: list[Door] = []
        for pick in self.picks:
            taken.append(doors_after(self.code, taken)[pick])
        return tuple(taken)

    @property
    def doors(self) -> tuple[Door, ...]:
        return doors_after(self.code, self.taken)

    def through(self: A, pick: int) -> A:
        return replace(self, picks=(*self.picks, pick))

    @property
    def multipliers(self) -> tuple[int, ...]:
        return 1, *(door.multiplier for door in self.taken)

    @property
    def score(self) -> int:
        return sum(map(Played.points, self.rounds, self.multipliers))

    @property
    def size(self) -> int:
        """The number of seats that played most of it, under which its score is kept."""
        sizes = Counter(played.seats for played in self.rounds).most_common(1)
        return sizes[0][0] if sizes else self.code.seats

    @property
    def lives(self) -> int:
        return LIVES - self.losses

    @property
    def cleared(self) -> bool:
        return self.lives > 0 and len(self.rounds) >= LAST_ROUND

    @property
    def kit(self) -> tuple[Instrument, ...]:
        """The newest first, so that a door's reward is always handed out."""
        return _unused([door.reward for door in self.taken if door.reward], self.rounds)[::-1]

    def _handed_out(self, bots: tuple[bool, ...]) -> Kit:
        """What people have saved is not for a bot to spend."""
        suitable = tuple(each for each in self.kit if suits(each, len(bots)))
        return handed_out(suitable[: bots.count(False)], bots)

    @property
    def kind(self) -> Round:
        novelty = self.taken[-1].novelty if self.taken else None
        family = novelty if isinstance(novelty, Family) else None
        return Round(len(self.picks) + 1, self.lives, family, crew=self.crew, counts=self.counts)

    def _deal(self, bots: tuple[bool, ...]) -> Mission:
        return deal_round(self.code, self.taken, bots)


@dataclass(frozen=True, kw_only=True)
class FinaleRun(Run):
    chapter: int
    brought: tuple[Instrument, ...] = ()

    @property
    def finale(self) -> Finale:
        return FINALES[self.chapter]

    def has_won(self, played: Played) -> bool:
        return super().has_won(played) and (played.certain or not self.finale.needs_certainty)

    @property
    def lives(self) -> int:
        return self.finale.lives - self.losses

    @property
    def cleared(self) -> bool:
        return self.wins >= len(self.finale.stages)

    @property
    def kit(self) -> tuple[Instrument, ...]:
        if not self.finale.lends_instruments:
            return _unused(list(self.brought), self.rounds)
        seats = len(self.set_up.seats)
        lent = self._chance(0).shuffled(each for each in Instrument if suits(each, seats))
        return (*lent, *lent)[:seats]

    @property
    def kind(self) -> Round:
        kind = Round.of_finale(self.chapter, self.crew)
        return replace(kind, number=self.wins + 1, lives=self.lives, counts=self.counts)

    @property
    def cards_saved(self) -> int:
        return next((played.cards_left for played in reversed(self.rounds) if self.has_won(played)), 0)

    def _deal(self, bots: tuple[bool, ...]) -> Mission:
        rules = finale_rules(self.finale, self.wins, len(bots), self.cards_saved)
        return deal_mission(rules, bots, self._chance(1))

    def _chance(self, purpose: int) -> Chance:
        return Chance(((self.code.seed * 8 + self.chapter) * 8 + len(self.rounds)) * 2 + purpose)


def _with_leavers(seats: tuple[Seat, ...], earlier: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """While there are colours for them. Whoever has only changed their name or their face has not left."""
    names, faces = {seat.name for seat in seats if not seat.bot}, characters_of(seats)
    for seat, face in zip(earlier, characters_of(earlier), strict=True):
        taken = {each.colour for each in seats}
        free = [colour for colour in (seat.colour, *range(len(COLOURS))) if colour not in taken]
        if free and not (seat.bot or seat.name in names or face in faces):
            seats += (seat._replace(colour=free[0], character=face),)
    return seats


def _unused(gained: list[Instrument], rounds: tuple[Played, ...]) -> tuple[Instrument, ...]:
    for used in (each for played in rounds for each in played.used):
        if used in gained:
            gained.remove(used)
    return tuple(gained)
