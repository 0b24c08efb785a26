"""A mission is an immutable deal and deck plus the moves made. Each move returns a new mission."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from .chance import Chance
from .clues import hand_cells
from .deal import Deal, fair_deal
from .deck import PILES, Card, Deck, stacked_deck
from .errors import (
    BadReaderError,
    BotMeasurementError,
    GateRefusedError,
    MissionOverError,
    NoGateError,
    NoSuchCellError,
    NotNeighbourError,
    NotObserverError,
    OccupiedError,
    ReaderNeededError,
)
from .matrix import CELLS, Cell, has
from .rule_sets import RuleSet, Twist
from .twists import may_ask, measurers


class Gate(NamedTuple):
    cell: Cell
    ask: int | None = None  # None under a Cascade, and until the reader is chosen


@dataclass(frozen=True)
class Measurement:
    cell: Cell


Move = Gate | Measurement


class Outcome(Enum):
    PLAYING = "playing"
    WON = "won"
    MISSED = "missed"
    DECOHERED = "decohered"


@dataclass(frozen=True)
class Mission:
    deal: Deal
    deck: Deck
    bots: tuple[bool, ...]
    moves: tuple[Move, ...] = ()

    @property
    def awaits_reader(self) -> bool:
        if not self.moves or self.deck[len(self.moves) - 1] is Card.CASCADE:
            return False
        last = self.moves[-1]
        return isinstance(last, Gate) and last.ask is None

    @property
    def measured(self) -> Cell | None:
        return self.moves[-1].cell if self.moves and isinstance(self.moves[-1], Measurement) else None

    @property
    def turn(self) -> int:
        """The index of the card that lies face up."""
        return len(self.moves) - (self.awaits_reader or self.measured is not None)

    @property
    def active(self) -> int:
        return self.turn % len(self.bots)

    @property
    def outcome(self) -> Outcome:
        if self.measured is not None:
            return Outcome.WON if self.measured == self.deal.code else Outcome.MISSED
        if self.deck[: self.turn + 1].count(Card.NOISE) == PILES:
            return Outcome.DECOHERED
        return Outcome.PLAYING

    def fits(self, seat: int, cell: Cell) -> bool:
        return has(hand_cells(self.deal.hands[seat]), cell)

    def gate(self, cell: Cell) -> "Mission":
        self._check_start_of_turn(cell)
        if Twist.EXCLUSION in self.deal.rules.twists and self._has_token(cell):
            raise OccupiedError
        if not self.fits(self.active, cell):
            raise GateRefusedError(cell)
        gated = replace(self, moves=(*self.moves, Gate(cell)))
        if gated.awaits_reader and len(self.bots) == 2:
            return gated.ask(1 - self.active)
        return gated

    def ask(self, reader: int) -> "Mission":
        if not self.awaits_reader:
            self._check_playing()
            raise NoGateError
        if reader == self.active or reader not in range(len(self.bots)):
            raise BadReaderError
        if not may_ask(self.deal.rules, len(self.bots), self.active, reader):
            raise NotNeighbourError
        return replace(self, moves=(*self.moves[:-1], Gate(self.moves[-1].cell, reader)))

    def measure(self, cell: Cell) -> "Mission":
        self._check_start_of_turn(cell)
        if self.bots[self.active]:
            raise BotMeasurementError
        if self.active not in measurers(self.deal.rules, self.bots):
            raise NotObserverError
        return replace(self, moves=(*self.moves, Measurement(cell)))

    def after(self, moves: int) -> "Mission":
        """The mission as it stood after that many moves."""
        return replace(self, moves=self.moves[:moves])

    def _has_token(self, cell: Cell) -> bool:
        return cell in (*(move.cell for move in self.moves), *(read for _, read in self.deal.head_start))

    def _check_playing(self) -> None:
        if self.outcome is not Outcome.PLAYING:
            raise MissionOverError

    def _check_start_of_turn(self, cell: Cell) -> None:
        self._check_playing()
        if self.awaits_reader:
            raise ReaderNeededError
        if cell not in CELLS:
            raise NoSuchCellError


def new_mission(rules: RuleSet, bots: tuple[bool, ...], chance: Chance) -> Mission:
    """Raises NoDealError."""
    return Mission(fair_deal(rules, chance), stacked_deck(rules, chance), bots)
