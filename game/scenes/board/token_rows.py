"""A seat's tokens as rows of digits, circles first."""

from pygame import Rect

from ...rules.clues import PARTS
from ...rules.matrix import QUBITS, cell_name, digits, members, shared_digits
from ...rules.views import PublicView, Token
from ...ui import theme
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.remembered import remembered
from ...ui.names import Player
from ...ui.theme import Face
from ...words.language import tr
from .layout import digit_column

_TIGHTEST = 27


def seat_tokens(view: PublicView, seat: int) -> list[Token]:
    circles, squares = view.tokens[seat]
    return [Token(seat, cell, cells is circles) for cells in (circles, squares) for cell in members(cells)]


def capacity(area: Rect) -> int:
    """With two columns."""
    return 2 * max(1, area.height // _TIGHTEST)


@remembered
def draw_token_rows(
    canvas: Canvas, area: Rect, view: PublicView, player: Player, tokens: tuple[Token, ...]
) -> None:
    palette = canvas.palette
    if not tokens:
        canvas.text(
            tr("{name} has no tokens yet.", name=player.name), area, theme.CAPTION, palette.soft, Align.CENTRE
        )
        return
    circles = view.tokens[tokens[0].seat].circles
    counted = {clue.subject for clue in view.rules.catalogue} & set(PARTS)
    agreed = shared_digits(circles)
    wide = len(tokens) * _TIGHTEST <= area.height
    rows = len(tokens) if wide else -(-len(tokens) // 2)
    pitch = min(40, max(_TIGHTEST, area.height // rows))
    for index, token in enumerate(tokens):
        x, y = area.x + index // rows * (area.width // 2 + 4), area.y + index % rows * pitch
        side, bits = min(30, pitch - 3), digits(token.cell)
        canvas.token(Rect(x + 2, y + (pitch - side) // 2, side, side), player, token.circle)
        canvas.text(cell_name(token.cell), Rect(x + (44 if wide else 34), y, 62, pitch), face=Face.DIGITS)
        if counted:
            row, column = bits[:4].count("1"), bits[4:].count("1")
            sum_ = f"{row}+{column}" + (f"={row + column}" if "code" in counted else "")
            canvas.digits(
                sum_, Rect(x + (150 if wide else 308), y, 110 if wide else 86, pitch), colour=palette.accent
            )
        for position, digit in zip(QUBITS, bits, strict=True):
            narrow = Rect(x + 94 + 25 * (position - 1) + 8 * (position > 4), y, 25, pitch)
            slot = digit_column(position, y, pitch) if wide else narrow
            stands_out = token.circle and agreed[position - 1] == digit
            if stands_out:
                canvas.bar(slot.inflate(-8 if wide else 0, 0), palette.cells[0])
            canvas.digits(digit, slot, theme.CAPTION, palette.text if token.circle else palette.soft)
