"""What people have written down: theories, crossed-off clues and marks on cells. None of it is a fact yet."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from ..rules.clues import Clue
from ..rules.matrix import Cell, CellSet, has
from ..rules.views import PublicView
from .hands import candidates
from .theories import Status, Theory, status


class CellMark(Enum):
    NONE = "none"
    STAR = "star"
    CROSS = "cross"


class Sheet(NamedTuple):
    theories: tuple[Theory, ...] = ()  # oldest first
    crossed: tuple[tuple[int, Clue], ...] = ()  # it only tidies a seat's list
    starred_cells: CellSet = 0
    crossed_cells: CellSet = 0

    def theory(self, seat: int, clue: Clue) -> Theory | None:
        return next((each for each in self.theories if each[:2] == (seat, clue)), None)

    def mark(self, cell: Cell) -> CellMark:
        if has(self.starred_cells, cell):
            return CellMark.STAR
        return CellMark.CROSS if has(self.crossed_cells, cell) else CellMark.NONE

    def with_theory(self, view: PublicView, new: Theory) -> "Sheet":
        """A seat has a slot for each clue. A broken theory gives way first, and a cracked one never."""
        seat, clue = new[:2]
        if self.theory(seat, clue):
            return self
        with_new = candidates(view, seat).holding(clue)

        def rank(theory: Theory) -> tuple[int, bool]:
            return list(Status).index(status(view, seat, theory.clue)), not with_new.holding(theory.clue)

        rivals = [new, *(each for each in reversed(self.theories) if each.seat == seat)]
        if new not in (kept := sorted(rivals, key=rank)[: view.hand_sizes[seat]]):
            return self
        theories = tuple(each for each in (*self.theories, new) if each.seat != seat or each in kept)
        return self.with_crossed(seat, clue, False)._replace(theories=theories)

    def without_theory(self, view: PublicView, seat: int, clue: Clue) -> "Sheet":
        """One that is cracked is a fact, and stays."""
        if status(view, seat, clue) is Status.CRACKED:
            return self
        return self._replace(theories=tuple(each for each in self.theories if each[:2] != (seat, clue)))

    def with_crossed(self, seat: int, clue: Clue, on: bool) -> "Sheet":
        others = tuple(each for each in self.crossed if each != (seat, clue))
        return self._replace(crossed=(*others, *[(seat, clue)] * (on and not self.theory(seat, clue))))

    def with_mark(self, cells: CellSet, mark: CellMark) -> "Sheet":
        return self._replace(
            starred_cells=self.starred_cells & ~cells | cells * (mark is CellMark.STAR),
            crossed_cells=self.crossed_cells & ~cells | cells * (mark is CellMark.CROSS),
        )

    def signed(self, by: str, which: Callable[[Theory], bool]) -> "Sheet":
        return self._replace(
            theories=tuple(each._replace(by=by) if which(each) else each for each in self.theories)
        )

    def is_within(self, other: "Sheet") -> bool:
        cells = self.starred_cells & ~other.starred_cells | self.crossed_cells & ~other.crossed_cells
        return not cells and {*self.theories, *self.crossed} <= {*other.theories, *other.crossed}


BLANK = Sheet()
