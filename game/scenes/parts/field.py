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
from .matrix import cell_box, draw_cells, overlaid, places, shades


@remembered
def draw_field(
    canvas: Canvas, book: Notebook, players: Sequence[Player], trying: tuple[int, Clue] | None = None
) -> None:
    """A clue that is being tried for a seat takes the theories' place, and covers dark cells too."""
    draw_cells(canvas, _fills(canvas.palette, book))
    waves, bold = strands(book), book.meeting
    if trying:
        waves, bold = {trying[0]: trying[1].cells & (book.view.given.cells | book.view.occupied)}, book.lit
    lines = {seat: ((seat + 1) / (len(players) + 1), canvas.colour_of(players[seat])) for seat in waves}
    for cell in members(united(waves.values())):
        present = tuple(lines[seat] for seat, cells in waves.items() if has(cells, cell))
        canvas.strands(cell_box(cell), present, has(bold, cell))
    _draw_dots(canvas, book.view, players, dots(book))
    for cell in members(0 if trying else ringed(book)):
        canvas.sprite("meeting", cell_box(cell), canvas.palette.text)
    for sprite, cells in (("mark-star", book.sheet.starred_cells), ("mark-cross", book.sheet.crossed_cells)):
        for cell in members(cells):
            canvas.sprite(sprite, cell_box(cell).inflate(-12, -10))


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


def _draw_dots(canvas: Canvas, view: PublicView, players: Sequence[Player], sure: dict[int, CellSet]) -> None:
    """A dot, in the place of the seat's token, for each circle that is certain but was never asked for."""
    unasked = {seat: cells & ~view.tokens[seat].cells for seat, cells in sure.items()}
    box = cell_box(0)
    centres = places(box, len(players), range(len(players)))
    spots = {
        seat: (
            ((spot.centerx - box.x) / box.width, (spot.centery - box.y) / box.height),
            canvas.colour_of(players[seat]),
        )
        for seat, spot in centres.items()
    }
    for cell in members(united(unasked.values())):
        canvas.dots(
            cell_box(cell), tuple(spots[seat] for seat, cells in unasked.items() if cells >> cell & 1)
        )
