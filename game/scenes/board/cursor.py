"""The cursor on the matrix."""

from dataclasses import dataclass

from ...deduction.notebook import Notebook
from ...rules.matrix import Cell, members, parse_cell
from ...rules.views import PublicView, SeatView


@dataclass
class Cursor:
    cell: Cell
    aimed: bool = False  # somebody has placed it this turn
    clicked: bool = False  # so a second click on its cell confirms

    def aim(self, cell: Cell, clicked: bool = False) -> None:
        self.cell, self.aimed, self.clicked = cell, True, clicked

    @property
    def chosen(self) -> Cell | None:
        return self.cell if self.aimed else None

    def target(self, book: Notebook) -> Cell:
        """What Measure offers: the announced code, unless somebody has placed the cursor."""
        return self.cell if self.aimed or not book.announced else book.announced.cell


def first_place(view: PublicView, on_show: SeatView | None) -> Cell:
    """On the last gate, or else near the middle, on a cell that breaks no clue that the room sees."""
    if view.exchanges:
        return view.exchanges[-1].gate.cell
    bright = view.linked & on_show.valid_cells if on_show else view.linked
    return min(members(bright), key=lambda cell: (cell ^ parse_cell("H8")).bit_count())
