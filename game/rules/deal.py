"""A deal: the code, and clues that lead to it."""

from itertools import accumulate
from operator import and_
from typing import NamedTuple

from .clues import NOTHING_GIVEN, Entanglement, Given, Hand, PublicClue, public_clues
from .matrix import EVERY_CELL, Cell, CellSet
from .rule_sets import RuleSet


class Deal(NamedTuple):
    rules: RuleSet
    hands: tuple[Hand, ...]
    entanglement: Entanglement
    code: Cell
    given: Given = NOTHING_GIVEN
    head_start: tuple[tuple[int, Cell], ...] = ()  # a seat, and a cell that it has read before the first turn

    @property
    def public_clues(self) -> tuple[PublicClue, ...]:
        return public_clues(self.given, self.entanglement)

    @property
    def is_fair(self) -> bool:
        """A record from elsewhere may have a needless clue."""
        clues = [self.entanglement.cells, *(clue.cells for hand in self.hands for clue in hand)]
        return all_needed(clues, self.given.cells)


def all_needed(clues: list[CellSet], among: CellSet = EVERY_CELL) -> bool:
    """Whether more than one cell is left without any one of the clues."""
    after = list(accumulate(reversed(clues), and_, initial=EVERY_CELL))
    before = among
    for place, cells in enumerate(clues):
        if (before & after[-place - 2]).bit_count() < 2:
            return False
        before &= cells
    return True
