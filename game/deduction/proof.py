"""Sure, open and ruled out, and the two ways in which they prove the code."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from ..rules.matrix import EVERY_CELL, Cell, CellSet, common, has, members
from ..rules.views import PublicView, SeatView
from .hands import candidates


class Standing(Enum):
    """Of a cell, for one seat."""

    SURE = auto()  # the answer would be a circle
    OPEN = auto()
    RULED_OUT = auto()  # it would be a square


class Way(Enum):
    FITS_EVERYONE = auto()
    LAST_CELL = auto()


class Proof(NamedTuple):
    cell: Cell
    way: Way


@dataclass(frozen=True)
class Knowledge:
    linked: CellSet  # the cells that fit the public clues
    sure: tuple[CellSet, ...]  # for each seat
    allowed: tuple[CellSet, ...]  # sure or open

    @cached_property
    def possible(self) -> CellSet:
        return self.linked & common(self.allowed)

    @property
    def fitting_everyone(self) -> CellSet:
        return self.linked & common(self.sure)

    @property
    def proof(self) -> Proof | None:
        """All the clues together leave one cell, so a cell that is known to fit them all is that one."""
        if fitting := self.fitting_everyone:
            return Proof(fitting.bit_length() - 1, Way.FITS_EVERYONE)
        return (
            Proof(self.possible.bit_length() - 1, Way.LAST_CELL) if self.possible.bit_count() == 1 else None
        )

    def standing(self, seat: int, cell: Cell) -> Standing:
        if has(self.sure[seat], cell):
            return Standing.SURE
        return Standing.OPEN if has(self.allowed[seat], cell) else Standing.RULED_OUT

    def seats(self, standing: Standing, cell: Cell) -> list[int]:
        return [seat for seat in range(len(self.sure)) if self.standing(seat, cell) is standing]

    def sure_count(self, cell: Cell) -> int:
        return sum(cells >> cell & 1 for cells in self.sure)

    def brightest(self, among: CellSet = EVERY_CELL) -> list[Cell]:
        """The possible cells that are sure for the most seats."""
        counts = {cell: self.sure_count(cell) for cell in members(self.possible & among)}
        most = max(counts.values(), default=0)
        return [cell for cell, count in counts.items() if count == most]

    def seen_by(self, own: SeatView | None) -> "Knowledge":
        """A player's real clues stand in for what the tokens say of them."""
        if own is None:
            return self
        sure, allowed = list(self.sure), list(self.allowed)
        sure[own.seat] = allowed[own.seat] = own.valid_cells
        return Knowledge(self.linked, tuple(sure), tuple(allowed))


def deduced(view: PublicView) -> Knowledge:
    hands = [candidates(view, seat) for seat in view.seats]
    return Knowledge(view.linked, tuple(each.sure for each in hands), tuple(each.cells for each in hands))


def deduced_by(own: SeatView) -> Knowledge:
    return deduced(own.public).seen_by(own)


def worth_asking(view: PublicView, known: Knowledge, cell: Cell) -> list[int]:
    return [seat for seat in known.seats(Standing.OPEN, cell) if seat in view.readers]
