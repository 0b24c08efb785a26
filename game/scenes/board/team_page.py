"""The notebook's first page: the turn order, what is known of each seat, and the code so far."""

from collections.abc import Sequence

from pygame import Rect

from ...deduction.hands import possible_cells
from ...deduction.notebook import Assist, Notebook
from ...rules.matrix import EVERY_CELL, QUBITS, cell_name
from ...ui import theme
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.remembered import remembered
from ...ui.names import Player
from ...ui.theme import Face
from ...words.clues import wording
from ...words.language import listed, percent, tr, trn
from ..parts.matrix import draw_place
from .layout import digit_column

_SUM_HEIGHT = 78


@remembered
def draw_team_page(canvas: Canvas, area: Rect, book: Notebook, players: Sequence[Player]) -> None:
    height = min(104, (area.height - _SUM_HEIGHT) // len(players))
    for seat in book.view.seats:
        _draw_row(canvas, Rect(area.x, area.y + seat * height, area.width, height), book, seat, players)
    _draw_sum(canvas, Rect(area.x, area.bottom - _SUM_HEIGHT, area.width, _SUM_HEIGHT), book)


def _draw_row(canvas: Canvas, row: Rect, book: Notebook, seat: int, players: Sequence[Player]) -> None:
    palette, view, page = canvas.palette, book.view, book.pages[seat]
    colour = canvas.colour_of(players[seat])
    if view.cards and seat == view.active:
        canvas.box(row.inflate(12, 0), palette.well, 12, colour, 2)
    # Rows give up their second line when a hint or a lesson needs the room.
    lower = 30 if row.height >= 62 else 0
    upper = min(46, row.height - lower - 6)
    top = row.centery - (upper + lower) // 2 - (2 if lower else 0)
    side = min(50, row.height - 10)
    draw_place(canvas, Rect(row.x + 4, row.centery - side // 2, side, side), seat, players)
    canvas.text(players[seat].name, Rect(row.x + 60, top, 240, upper), theme.BODY, colour, face=Face.BOLD)
    for position, digit in zip(QUBITS, page.digits, strict=True):
        slot = digit_column(position, top + 3, upper - 4).inflate(-6, 0)
        if digit == "?":
            canvas.box(Rect(slot.centerx - 3, slot.centery - 3, 6, 6), palette.line, 3)
        else:
            canvas.box(slot, colour, 8)
            canvas.digits(digit, slot, theme.SUBHEAD, palette.ink)
    if lower:
        known, tone = _knowledge(book, seat), palette.soft if page.cells else palette.danger
        canvas.text(_standing(book, seat), Rect(row.x + 60, top + upper, 380, lower), colour=palette.soft)
        canvas.text(known, Rect(row.right - 356, top + upper, 350, lower), colour=tone, align=Align.RIGHT)


def _standing(book: Notebook, seat: int) -> str:
    view = book.view
    clues = trn("{count} clue", "{count} clues", view.hand_sizes[seat])
    if view.bots[seat]:
        return tr("{clues} · bot", clues=clues)
    chance = view.chance_of_turn(seat) if view.cards else None
    return (
        clues
        if chance is None or chance == 1
        else tr("{clues} · {chance} to play again", clues=clues, chance=percent(chance))
    )


def _knowledge(book: Notebook, seat: int) -> str:
    page = book.pages[seat]
    if not page.cells:
        return tr("the marks clash")
    if len(page.known) > book.view.hand_sizes[seat]:
        return tr("{count} clues pinned", count=len(page.known))
    if page.known:
        return listed(wording(clue).brief for clue in page.known)
    choices = tr(" or ").join(wording(clue).brief for clue in page.left)
    few = book.view.hand_sizes[seat] == 1 and 0 < len(choices) <= 27
    return choices if few else trn("{count} candidate", "{count} candidates", len(page.left))


def _draw_sum(canvas: Canvas, box: Rect, book: Notebook) -> None:
    palette = canvas.palette
    canvas.bar(Rect(box.x, box.y + 2, box.width, 2), palette.raised)
    verdict = _verdict(book)
    canvas.text(
        tr("Code so far"),
        Rect(box.x + 4, box.y + (8 if verdict else 24), 290, 36),
        theme.BODY,
        face=Face.BOLD,
    )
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
    if book.assist is Assist.FULL:
        cells = possible_cells(book.view) & (book.own.valid_cells if book.own else EVERY_CELL)
        return trn("{count} cell still possible", "{count} cells still possible", cells.bit_count())
    return tr("with your own clues") if book.own else ""
