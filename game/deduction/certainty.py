"""Certainty: every fair deal that agrees with the tokens and one's own clues has the same code.

It is for the debrief alone. In play it would be an oracle.
"""

from collections.abc import Generator
from functools import lru_cache
from typing import NamedTuple

from ..rules.clues import Catalogue
from ..rules.matrix import Cell, CellSet, members
from ..rules.views import SeatView
from .hands import HandIndex, candidates
from .proof import deduced_by

MOST_WORK = 50_000  # hands tried for one question; past that, the game cannot tell
_WORK_A_STEP = 25

ClueSet = int  # bit n is set when the catalogue's nth clue is a member


class Rivals(NamedTuple):
    """Cells that some fair deal has as its code."""

    cells: CellSet
    complete: bool  # or else the work ran out, and there may be more


def rivals(own: SeatView, among: CellSet, most: int) -> Generator[None, None, Rivals]:
    """Up to `most` of those cells. It yields after each short step of the work."""
    search, found = _Search(own), 0
    for cell in members(deduced_by(own).possible & among):
        if (yield from search.has_deal(cell)):
            found |= 1 << cell
        if search.work > MOST_WORK or found.bit_count() == most:
            break
    return Rivals(found, search.work <= MOST_WORK)


class _Search:
    """Deals the other seats' hands one by one, fewest choices first.

    A clue is needed while it has a witness: a cell that it alone removes.
    """

    def __init__(self, own: SeatView) -> None:
        view = own.public
        self.work = 0
        self._cells = [clue.cells for clue in view.rules.catalogue]
        self._seats = [candidates(view, seat) for seat in view.seats if seat != own.seat]
        self._catalogue = view.rules.catalogue
        self._left, self._witnesses = view.dealt_digits.cells, list[CellSet]()
        for cells in (view.entanglement.cells, *(clue.cells for clue in own.hand)):
            self._left, self._witnesses = _with_clue(self._left, self._witnesses, cells)
        self._tried: set[tuple[ClueSet, int]] = set()

    def has_deal(self, code: Cell) -> Generator[None, None, bool]:
        choices = [
            [masks[number] for number in members(hands.alive & hands.index.fitting[code])]
            for hands in self._seats
            for masks in [_masks(hands.index, self._catalogue)]
        ]
        self._tried.clear()
        seats = dict(enumerate(choices))
        return all(self._witnesses) and (yield from self._deal(seats, 0, self._left, self._witnesses))

    def _deal(
        self, seats: dict[int, list[ClueSet]], dealt: ClueSet, left: CellSet, witnesses: list[CellSet]
    ) -> Generator[None, None, bool]:
        if not seats:
            return left.bit_count() == 1
        if not (seats := self._still_open(seats, left, witnesses)):
            return False
        hands = seats.pop(min(seats, key=lambda seat: len(seats[seat])))
        undealt = sum(1 << seat for seat in seats)
        for hand in hands:
            if (dealt | hand, undealt) in self._tried:  # the same clues, in other seats
                continue
            self._tried.add((dealt | hand, undealt))
            self.work += 1
            if self.work % _WORK_A_STEP == 0:
                yield
            if self.work > MOST_WORK:
                return False
            fewer, kept = left, witnesses
            for clue in members(hand):
                fewer, kept = _with_clue(fewer, kept, self._cells[clue])
            if all(kept) and (yield from self._deal(seats, dealt | hand, fewer, kept)):
                return True
        return False

    def _still_open(
        self, seats: dict[int, list[ClueSet]], left: CellSet, witnesses: list[CellSet]
    ) -> dict[int, list[ClueSet]]:
        """Drops hands that would make a clue needless. Nothing is left if the rest cannot leave one cell."""
        offered = unusable = 0
        for hands in seats.values():
            for hand in hands:
                offered |= hand
        least = left
        for clue in members(offered):
            cells = self._cells[clue]
            if left & ~cells and all(each & cells for each in witnesses):
                least &= cells
            else:
                unusable |= 1 << clue
        seats = {seat: [hand for hand in hands if not hand & unusable] for seat, hands in seats.items()}
        return seats if least.bit_count() == 1 and all(seats.values()) else {}


def _with_clue(left: CellSet, witnesses: list[CellSet], cells: CellSet) -> tuple[CellSet, list[CellSet]]:
    return left & cells, [*(each & cells for each in witnesses), left & ~cells]


@lru_cache(maxsize=4)
def _masks(index: HandIndex, catalogue: Catalogue) -> list[ClueSet]:
    bits = {clue: 1 << number for number, clue in enumerate(catalogue)}
    return [sum(bits[clue] for clue in hand) for hand in index.hands]
