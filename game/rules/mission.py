"""A mission is an immutable deal and deck plus the moves made. Each move returns a new mission."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from .clues import hand_cells
from .deal import Deal
from .deck import PILES, Card, Deck
from .errors import Fault, IllegalMoveError
from .instruments import AIMS, Aim, Instrument, Kit, Use
from .matrix import CELLS, QUBITS, Cell, CellSet, has, united
from .twists import against_asking, barring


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
    observer: int | None = None  # where a twist has one, and it is no longer the first human
    kit: Kit = ()  # as it was handed out
    uses: tuple[Use, ...] = ()

    @property
    def cards(self) -> Deck:
        """One for each turn."""
        cards = self.deck
        for turn, instrument, _ in self.uses:
            if instrument is Instrument.SHIELD:
                cards = (*cards[: turn + 1], Card.SHIELD, *cards[turn + 1 :])
        return cards

    @property
    def held(self) -> Kit:
        users = {use.turn % len(self.bots) for use in self.uses}
        return tuple(None if seat in users else each for seat, each in enumerate(self.kit))

    def all_answer(self, turn: int) -> bool:
        amplified = bool(self.uses) and Use(turn, Instrument.AMPLIFIER) in self.uses
        return amplified or self.cards[turn] is Card.CASCADE

    @property
    def measurers(self) -> tuple[int, ...]:
        humans = tuple(seat for seat, bot in enumerate(self.bots) if not bot)
        if not self.deal.rules.observing:
            return humans
        return humans[:1] if self.observer is None else (self.observer,)

    @property
    def awaits_reader(self) -> bool:
        if not self.moves or self.all_answer(len(self.moves) - 1):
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
        if self.cards[: self.turn + 1].count(Card.NOISE) == PILES:
            return Outcome.DECOHERED
        return Outcome.PLAYING

    def fits(self, seat: int, cell: Cell) -> bool:
        return has(hand_cells(self.deal.hands[seat]), cell)

    def gate(self, cell: Cell) -> "Mission":
        self._check_start_of_turn(cell)
        for twist, cells in barring(self.deal.rules.twists, self._occupied).items():
            if has(cells, cell):
                raise IllegalMoveError(twist)
        if not self.fits(self.active, cell):
            raise IllegalMoveError(Fault.UNFIT, cell)
        gated = replace(self, moves=(*self.moves, Gate(cell)))
        if gated.awaits_reader and len(self.bots) == 2:
            return gated.ask(1 - self.active)
        return gated

    def ask(self, reader: int) -> "Mission":
        if not self.awaits_reader:
            self._check_playing()
            raise IllegalMoveError(Fault.NO_GATE)
        if reader == self.active or reader not in range(len(self.bots)):
            raise IllegalMoveError(Fault.BAD_READER)
        if twist := against_asking(self.deal.rules.twists, len(self.bots), self.active, reader):
            raise IllegalMoveError(twist)
        return replace(self, moves=(*self.moves[:-1], Gate(self.moves[-1].cell, reader)))

    def measure(self, cell: Cell) -> "Mission":
        self._check_start_of_turn(cell)
        if self.bots[self.active]:
            raise IllegalMoveError(Fault.BOT_MEASURING)
        if (twist := self.deal.rules.observing) and self.active not in self.measurers:
            raise IllegalMoveError(twist)
        return replace(self, moves=(*self.moves, Measurement(cell)))

    def use(self, aim: Aim) -> "Mission":
        """The instrument of the seat on turn."""
        self._check_start_of_turn(aim.cell or 0)
        if not (instrument := self.held[self.active] if self.kit else None):
            raise IllegalMoveError(Fault.NO_INSTRUMENT)
        named = tuple(key for key, value in aim._asdict().items() if value is not None)
        others = set(range(len(self.bots))) - {self.active}
        if (
            named != AIMS[instrument]
            or aim.teammate not in (None, *others)
            or aim.qubit not in (None, *QUBITS)
        ):
            raise IllegalMoveError(Fault.BAD_AIM)
        if instrument is Instrument.AMPLIFIER and (self.all_answer(self.turn) or len(others) == 1):
            raise IllegalMoveError(Fault.NO_EFFECT)
        return replace(self, uses=(*self.uses, Use(self.turn, instrument, aim)))

    def after(self, moves: int) -> "Mission":
        """The mission as it stood after that many moves."""
        if moves >= len(self.moves):
            return self
        return replace(
            self, moves=self.moves[:moves], uses=tuple(use for use in self.uses if use.turn < moves)
        )

    @property
    def _occupied(self) -> CellSet:
        probed = (use.aim.cell for use in self.uses if use.aim.cell is not None)
        cells = (*(move.cell for move in self.moves), *(read for _, read in self.deal.head_start), *probed)
        return united(1 << cell for cell in cells)

    def _check_playing(self) -> None:
        if self.outcome is not Outcome.PLAYING:
            raise IllegalMoveError(Fault.MISSION_OVER)

    def _check_start_of_turn(self, cell: Cell) -> None:
        self._check_playing()
        if self.awaits_reader:
            raise IllegalMoveError(Fault.READER_NEEDED)
        if cell not in CELLS:
            raise IllegalMoveError(Fault.NO_SUCH_CELL)
