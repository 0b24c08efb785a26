"""The matrix of a finished mission, as each clue sweeps down it and leaves fewer cells."""

from ...play.debrief import falls
from ...play.record import Record
from ...rules.matrix import CELLS, EVERY_CELL, SIDE, CellSet
from ...rules.mission import Outcome
from ...rules.views import public_view
from ...ui.draw.canvas import Canvas
from ...ui.names import players
from ...ui.theme import Colour
from ..parts import matrix
from ..parts.grid import dealt_grid


class ClosingIn:
    def __init__(self, record: Record) -> None:
        self.view, self.code, self.falls = (
            public_view(record.mission),
            record.deal.code,
            falls(record.mission),
        )
        self.players, self.grid = players(record.seats), dealt_grid(self.view)
        self.missed = 0 if self.view.measured in (None, self.code) else 1 << (self.view.measured or 0)

    def _after(self, fallen: int) -> CellSet:
        return self.falls[fallen - 1].left if fallen > 0 else EVERY_CELL

    def cells_left(self, fallen: int, rows_swept: int) -> int:
        return (
            self._after(fallen) | self._after(fallen - 1) >> rows_swept * SIDE << rows_swept * SIDE
        ).bit_count()

    def _fills(self, canvas: Canvas, fallen: int, found: bool) -> list[Colour]:
        palette = canvas.palette
        if fallen <= 0:
            return [palette.cells[1] if self.view.outcome is Outcome.WON else palette.alarm] * len(CELLS)
        # The cells that the latest clue has just removed linger in the middle shade.
        tones = (palette.picked_cell, *palette.cells[1:])
        return matrix.shades(tones, self._after(fallen), 0 if found else self._after(fallen - 1))

    def draw(self, canvas: Canvas, fallen: int, rows_swept: int, found: bool) -> None:
        palette, grid, swept = canvas.palette, self.grid, rows_swept * SIDE
        fills = self._fills(canvas, fallen, found)[:swept] + self._fills(canvas, fallen - 1, found)[swept:]
        matrix.draw_matrix(canvas, grid, fills, self.code if found else None)
        if found:
            canvas.sprite("glow", grid.square(self.code).inflate(130, 130), palette.mint)
        if found or not fallen:  # while the clues fall, tokens would hide the cells that are left
            matrix.draw_tokens(canvas, grid, self.view, self.players)
        matrix.outline(canvas, grid, self.missed, palette.danger, 5)
        if found or self.view.outcome is Outcome.WON:
            matrix.outline(canvas, grid, 1 << self.code, palette.mint, 5)
