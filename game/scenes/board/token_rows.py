"""A seat's tokens as rows of digits, circles first."""

from pygame import Rect

from ...play.seats import Player
from ...rules.clues import PARTS, Family
from ...rules.matrix import QUBITS, cell_name, digits, members, shared_digits
from ...rules.views import PublicView, Token
from ...ui import theme
from ...ui.buttons import column_of
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.remembered import remembered
from ...ui.theme import Face
from ...words.language import tr
from .layout import digit_column

PITCH = 34  # holds large text


def seat_tokens(view: PublicView, seat: int) -> list[Token]:
    circles, squares = view.tokens[seat]
    return [Token(seat, cell, cells is circles) for cells in (circles, squares) for cell in members(cells)]


def _counted(view: PublicView) -> dict[str, str]:
    """The parts of the code whose 1s some clue counts, with their headings."""
    subjects = {
        clue.subject for clue in view.rules.catalogue if clue.family in (Family.ENERGY, Family.PARITY)
    }
    headings = {"row": tr("row"), "column": tr("col"), "code": tr("all")}
    return {part: heading for part, heading in headings.items() if part in subjects}


def token_boxes(area: Rect, view: PublicView) -> list[Rect]:
    top = area.y + PITCH * bool(_counted(view))
    return column_of(Rect(area.x, top, area.width, PITCH), max(1, (area.bottom - top) // PITCH), 0)


def _count_box(row: Rect, index: int) -> Rect:
    return Rect(row.x + 112 + 60 * index, row.y, 58, PITCH)


@remembered
def draw_token_rows(
    canvas: Canvas, area: Rect, view: PublicView, player: Player, tokens: tuple[Token, ...]
) -> None:
    palette, counted = canvas.palette, _counted(view)
    if not tokens:
        canvas.centred(tr("{name} has no tokens yet.", name=player.name), area, theme.CAPTION, palette.soft)
        return
    agreed = shared_digits(view.tokens[tokens[0].seat].circles)
    if counted:
        canvas.text(tr("1s in"), Rect(area.x, area.y, 104, PITCH), colour=palette.accent, align=Align.RIGHT)
    for index, heading in enumerate(counted.values()):
        canvas.centred(heading, _count_box(area, index), colour=palette.accent)
    for token, row in zip(tokens, token_boxes(area, view), strict=False):
        bits = digits(token.cell)
        canvas.token(Rect(row.x + 2, row.y + 2, 30, 30), player, token.circle)
        canvas.text(cell_name(token.cell), Rect(row.x + 42, row.y, 66, PITCH), face=Face.DIGITS)
        for index, part in enumerate(counted):
            canvas.digits(str(bits[PARTS[part]].count("1")), _count_box(row, index), colour=palette.accent)
        for position, digit in zip(QUBITS, bits, strict=True):
            slot = digit_column(position, row.y, PITCH)
            if token.circle and agreed[position - 1] == digit:
                canvas.bar(slot.inflate(-8, 0), palette.cells[0])
            canvas.digits(digit, slot, theme.CAPTION, palette.text if token.circle else palette.soft)
