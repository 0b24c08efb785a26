"""The notebook's page of digits: those known of each seat, and the code so far."""

from collections.abc import Sequence

from pygame import Rect

from ...deduction.notebook import Notebook, Page
from ...play.seats import Player
from ...rules.matrix import QUBITS, cell_name
from ...ui import theme
from ...ui.draw.canvas import Canvas
from ...ui.draw.remembered import remembered
from ...words.clues import clue_words
from ...words.language import tr
from .layout import digit_column

_SUM_HEIGHT = 78


@remembered
def draw_code_page(canvas: Canvas, area: Rect, book: Notebook, players: Sequence[Player]) -> None:
    height = min(96, (area.height - _SUM_HEIGHT) // len(players))
    for seat, player in enumerate(players):
        _draw_row(canvas, Rect(area.x, area.y + seat * height, area.width, height), book.pages[seat], player)
    _draw_sum(canvas, Rect(area.x, area.bottom - _SUM_HEIGHT, area.width, _SUM_HEIGHT), book)


def _draw_row(canvas: Canvas, row: Rect, page: Page, player: Player) -> None:
    palette, colour = canvas.palette, canvas.colour_of(player)
    lower = 32 if row.height >= 72 else 0  # the second line gives way when a hint needs the room
    upper = min(46, row.height - lower)
    canvas.bold(player.name, Rect(row.x + 4, row.y, 286, upper), theme.BODY, colour)
    for position, digit in zip(QUBITS, page.digits, strict=True):
        slot = digit_column(position, row.y + 2, upper - 4).inflate(-6, 0)
        if digit == "?":
            canvas.box(Rect(slot.centerx - 3, slot.centery - 3, 6, 6), palette.line, 3)
        else:
            canvas.box(slot, colour, 8)
            canvas.digits(digit, slot, theme.SUBHEAD, palette.ink)
    if lower and len(page.known) <= 2:
        known = tr("; ").join(map(clue_words, page.known))
        canvas.text(known, Rect(row.x + 4, row.y + upper, row.width - 8, lower), colour=palette.soft)


def _draw_sum(canvas: Canvas, box: Rect, book: Notebook) -> None:
    palette = canvas.palette
    canvas.bar(Rect(box.x, box.y + 2, box.width, 2), palette.raised)
    verdict = _verdict(book)
    canvas.bold(tr("Code so far"), Rect(box.x + 4, box.y + (8 if verdict else 24), 290, 36), theme.BODY)
    tone = palette.soft if book.lit else palette.danger
    canvas.text(verdict, Rect(box.x + 4, box.y + 44, 292, 32), colour=tone)
    for position, digit in zip(QUBITS, book.code_so_far, strict=True):
        slot, unknown = digit_column(position, box.y + 12, 60).inflate(-2, 0), digit == "?"
        canvas.box(slot, None if unknown else palette.text, 10, palette.line if unknown else None, 2)
        canvas.digits(digit, slot, theme.PROMPT, palette.soft if unknown else palette.ink)


def _verdict(book: Notebook) -> str:
    if not book.lit:
        return tr("no cell fits the marks")
    if book.answer is not None:
        return tr("that is {cell}", cell=cell_name(book.answer))
    return tr("with your own clues") if book.own else ""
