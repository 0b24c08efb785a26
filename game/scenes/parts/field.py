"""The matrix as a notebook colours it: bright and dark, glowing with what is sure, or as one seat's map."""

from collections.abc import Sequence

from ...deduction.notebook import Assist, Notebook
from ...deduction.proof import deduced
from ...play.seats import Player
from ...presenters.cells import bright, dots
from ...rules.clues import Clue
from ...rules.matrix import CELLS, CellSet, members, united
from ...rules.views import PublicView
from ...ui.draw.canvas import Canvas
from ...ui.draw.motion import blend
from ...ui.draw.remembered import remembered
from ...ui.theme import Colour, Palette
from .matrix import cell_box, draw_cells, overlaid, places, shades


@remembered
def draw_field(
    canvas: Canvas,
    book: Notebook,
    players: Sequence[Player],
    seat: int | None = None,
    clue: Clue | None = None,
) -> None:
    """`seat` is the one whose page is open, and `clue` the one that is pointed at."""
    palette, known = canvas.palette, book.knowledge
    lit = bright(book)
    if seat is not None and book.assist is not Assist.PENCIL:
        known = deduced(book.view).seen_by(book.own)
        fills = shades(
            (palette.pointed_cells[0], palette.cells[0], palette.cells[2]),
            known.sure[seat],
            known.allowed[seat],
        )
        sure = {seat: known.sure[seat]}
    else:
        fills = _fills(palette, book, lit)
        sure = dots(book)
    if clue:
        fills = overlaid(
            _fills(palette, book, 0), shades(palette.pointed_cells, lit, known.linked), clue.cells
        )
    draw_cells(canvas, fills)
    _draw_dots(canvas, book.view, players, sure)


def _fills(palette: Palette, book: Notebook, lit: CellSet) -> list[Colour]:
    known, own = book.knowledge, book.own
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
