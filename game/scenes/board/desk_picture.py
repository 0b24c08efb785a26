"""What a desk looks like."""

from ...deduction.notebook import Notebook, open_notebook
from ...ui.buttons import Button, draw_button
from ...ui.draw.canvas import Canvas
from ...words.clues import clue_words
from ...words.kinds import kind_name
from ...words.language import sentence, tr
from ..parts import matrix
from ..parts.field import draw_field
from . import header
from .desk import Desk, Spread
from .foot import LINE, Remark, Tone, draw_foot
from .layout import BOOK

_MOST_RINGED = 32


def draw_desk(canvas: Canvas, desk: Desk, spread: Spread, private: bool) -> None:
    book, players, cell = spread.book, desk.pages.players, desk.cell_in_view(spread.book)
    _draw_matrix(canvas, desk, book)
    (header.draw_public_clue if book.puzzle else header.draw_status)(canvas, book.view)
    colour = None if spread.seat is None else canvas.colour_of(players[spread.seat])
    header.draw_prompt(canvas, spread.prompt, colour, private)
    canvas.panel(BOOK)
    pointed = cell if desk.hovered_cell is None else desk.hovered_cell
    header.draw_readout(canvas, book.view, players, pointed, kind_name(desk.table.kind))
    area, remarks = desk.page_area(spread), desk.remarks(spread)
    desk.pages.draw(canvas, spread.screen, area, cell, spread.listening)
    if (clue := desk.pointed_clue) and remarks[0].height == LINE:
        words = tr("{clue}: {count} cells.", clue=sentence(clue_words(clue)), count=clue.cells.bit_count())
        remarks = [Remark(words, Tone.NEWS), *remarks[1:]]
    draw_foot(canvas, area.bottom + 4, remarks, book.own.hand if book.own else ())


def draw_desk_buttons(canvas: Canvas, desk: Desk, buttons: list[Button]) -> None:
    for button in buttons:
        draw_button(canvas, button, button.key == (desk.hover or desk.focus.key))


def _draw_matrix(canvas: Canvas, desk: Desk, book: Notebook) -> None:
    palette, view, cursor, players = canvas.palette, book.view, desk.cursor.cell, desk.pages.players
    own = book.own if book.own and desk.table.seats[book.own.seat].highlight else None
    shown = open_notebook(view, book.assist, book.notes, own, book.puzzle)
    draw_field(canvas, shown, players, desk.pages.seat, desk.pointed_clue)
    matrix.draw_margins(canvas, cursor)
    if desk.pages.seat is not None and not desk.evidence and shown.lit.bit_count() <= _MOST_RINGED:
        matrix.outline(canvas, shown.lit, palette.soft, 2)  # to compare with that seat's cells
    if book.announced:
        canvas.sprite("glow", matrix.cell_box(book.announced.cell).inflate(130, 130), palette.mint)
        matrix.outline(canvas, 1 << book.announced.cell, palette.mint, 7)
    matrix.draw_tokens(canvas, view, players, None if desk.evidence else desk.pages.seat)
    if view.exchanges:
        matrix.outline(canvas, 1 << view.exchanges[-1].gate.cell, palette.soft, 2)
    if desk.hovered_cell is not None:
        matrix.outline(canvas, 1 << desk.hovered_cell, palette.accent, 2)
    matrix.outline(canvas, desk.evidence, palette.mint, 4)
    matrix.outline(canvas, 1 << cursor, palette.soft if desk.focus.key else palette.text, 4)
