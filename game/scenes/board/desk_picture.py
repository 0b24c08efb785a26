"""What a desk looks like."""

from ...deduction.notebook import Notebook, open_notebook
from ...rules.matrix import CELLS
from ...ui.buttons import Button, draw_button
from ...ui.draw.canvas import Canvas
from ...ui.theme import Colour, Palette
from ...words.clues import clue_words
from ...words.language import sentence, tr
from ..parts import matrix
from . import header
from .desk import Desk, Spread
from .foot import LINE, Remark, Tone, draw_foot
from .layout import BOOK


def draw_desk(canvas: Canvas, desk: Desk, spread: Spread, private: bool) -> None:
    book, players = spread.book, desk.pages.players
    _draw_matrix(canvas, desk, book)
    header.draw_status(canvas, book.view)
    colour = None if spread.seat is None else canvas.colour_of(players[spread.seat])
    header.draw_prompt(canvas, spread.prompt, colour, private)
    canvas.panel(BOOK)
    header.draw_readout(canvas, book.view, players, desk.cursor.cell)
    area, remarks = desk.page_area(spread), desk.remarks(spread)
    desk.pages.draw(canvas, book, area)
    if (clue := desk.pointed_clue) and remarks[0].height == LINE:
        words = tr("{clue}: {count} cells.", clue=sentence(clue_words(clue)), count=clue.cells.bit_count())
        remarks = [Remark(words, Tone.NEWS)]
    draw_foot(canvas, area.bottom + 4, remarks, book.own.hand if book.own else ())


def draw_desk_buttons(canvas: Canvas, desk: Desk, buttons: list[Button]) -> None:
    for button in buttons:
        draw_button(canvas, button, button.key == (desk.hover or desk.focus.key))


def _fills(palette: Palette, desk: Desk, book: Notebook) -> list[Colour]:
    linked = book.view.entanglement.cells
    own = book.own if book.own and desk.table.seats[book.own.seat].highlight else None
    lit = open_notebook(book.view, book.assist, book.notes, own).lit or linked
    if own:
        fills = [palette.invalid_cell] * len(CELLS)
        fills = matrix.overlaid(fills, matrix.shades(palette.valid_cells, lit, linked), own.valid_cells)
    else:
        fills = matrix.shades(palette.cells, lit, linked)
    if clue := desk.pointed_clue:
        fills = matrix.overlaid(fills, matrix.shades(palette.pointed_cells, lit, linked), clue.cells)
    return fills


def _draw_matrix(canvas: Canvas, desk: Desk, book: Notebook) -> None:
    palette, view, cursor = canvas.palette, book.view, desk.cursor.cell
    matrix.draw_matrix(canvas, _fills(palette, desk, book), cursor)
    matrix.draw_tokens(canvas, view, desk.pages.players, None if desk.evidence else desk.pages.seat)
    if view.exchanges:
        matrix.outline(canvas, 1 << view.exchanges[-1].gate.cell, palette.soft, 2)
    matrix.outline(canvas, desk.evidence, palette.mint, 4)
    matrix.outline(canvas, 1 << cursor, palette.soft if desk.focus.key else palette.text, 4)
