"""The matrix as a notebook colours it. Facts light its cells, and theories lie over them as waves."""

from collections.abc import Sequence

from ...deduction.notebook import Assist, Notebook
from ...play.seats import Player
from ...presenters.cells import dots, ringed, strands
from ...rules.clues import Clue
from ...rules.matrix import CELLS, CellSet, has, members, united
from ...rules.views import PublicView
from ...ui.draw.canvas import Canvas
from ...ui.draw.motion import blend
from ...ui.draw.remembered import remembered
from ...ui.theme import Colour, Palette
from .grid import Grid
from .matrix import draw_cells, overlaid, shades


@remembered
def draw_field(
    canvas: Canvas,
    grid: Grid,
    book: Notebook,
    players: Sequence[Player],
    trying: tuple[int, Clue] | None = None,
) -> None:
    """A clue that is being tried for a seat takes the theories' place, and covers dark cells too."""
    draw_cells(canvas, grid, _fills(canvas.palette, book))
    waves, bold = strands(book), book.meeting
    if trying:
        waves, bold = {trying[0]: trying[1].cells & (book.view.given.cells | book.view.occupied)}, book.lit
    lines = {seat: ((seat + 1) / (len(players) + 1), canvas.colour_of(players[seat])) for seat in waves}
    for cell in members(united(waves.values())):
        present = tuple(lines[seat] for seat, cells in waves.items() if has(cells, cell))
        canvas.strands(grid.box(cell), present, has(bold, cell))
    _draw_dots(canvas, grid, book.view, players, dots(book))
    for cell in members(0 if trying else ringed(book)):
        canvas.sprite(
            "meeting",
            grid.square(cell).scale_by(1.35 if book.meeting == 1 << cell else 1),
            canvas.palette.text,
        )


def draw_marks(canvas: Canvas, grid: Grid, book: Notebook) -> None:
    """Over the tokens, and so in a corner where a cell has any."""
    for sprite, cells in (("mark-star", book.sheet.starred_cells), ("mark-cross", book.sheet.crossed_cells)):
        for cell in members(cells):
            square = grid.square(cell)
            corner = square.scale_by(0.5).move_to(center=square.scale_by(0.7).topright)
            canvas.sprite(sprite, corner if has(book.view.occupied, cell) else square.scale_by(0.8))


def _fills(palette: Palette, book: Notebook) -> list[Colour]:
    known, own, lit = book.knowledge, book.own, book.lit
    tones, glow = (palette.valid_cells, palette.valid_glow) if own else (palette.cells, palette.glow)
    fills = shades(tones, lit, known.linked)
    if book.assist is Assist.FULL:
        steps = len(known.sure) - bool(own)  # one's own clues fit all of them
        ramp = [blend(tones[0], glow, step / steps) for step in range(steps + 1)]
        for cell in members(lit & known.possible):
            fills[cell] = ramp[known.sure_count(cell) - bool(own)]
    return overlaid([palette.invalid_cell] * len(CELLS), fills, own.valid_cells) if own else fills


def _draw_dots(
    canvas: Canvas, grid: Grid, view: PublicView, players: Sequence[Player], sure: dict[int, CellSet]
) -> None:
    """A dot for each circle that is certain but was never asked for."""
    unasked = {seat: cells & ~view.tokens[seat].cells for seat, cells in sure.items()}
    across = (len(players) + 1) // 2
    spots = {
        seat: (((seat % across + 0.5) / across, 0.28 + 0.44 * (seat // across)), canvas.colour_of(player))
        for seat, player in enumerate(players)
    }
    for cell in members(united(unasked.values())):
        canvas.dots(
            grid.square(cell), tuple(spots[seat] for seat, cells in unasked.items() if cells >> cell & 1)
        )
