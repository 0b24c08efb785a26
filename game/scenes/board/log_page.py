"""The notebook's last page: every turn so far."""

from collections.abc import Sequence

from pygame import Rect

from ...play.record import Author
from ...play.seats import Player
from ...rules.matrix import cell_name
from ...rules.views import PublicView
from ...ui import theme
from ...ui.draw.canvas import Align, Canvas
from ...ui.names import names_of
from ...ui.theme import Face
from ...words.language import tr
from ...words.turns import names_on

_PITCH = 38


def capacity(area: Rect) -> int:
    return max(1, area.height // _PITCH)


def draw_log(
    canvas: Canvas,
    area: Rect,
    view: PublicView,
    players: Sequence[Player],
    authors: Sequence[Author],
    turns: Sequence[int],
) -> None:
    palette = canvas.palette
    if not turns:
        canvas.centred(tr("No gate has landed yet."), area, theme.CAPTION, palette.soft)
    for index, turn in enumerate(turns):
        gate, readings = view.exchanges[turn]
        x, y = area.x, area.y + index * _PITCH
        canvas.text(
            str(turn + 1), Rect(x, y, 50, 36), colour=palette.soft, align=Align.RIGHT, face=Face.DIGITS
        )
        canvas.sprite(f"card-{view.cards[turn].value}", Rect(x + 64, y + 1, 25, 35))
        canvas.token(Rect(x + 104, y + 3, 30, 30), players[gate.seat])
        canvas.text(
            names_on(authors, turn, names_of(players))[gate.seat],
            Rect(x + 144, y, 226, 36),
            colour=canvas.colour_of(players[gate.seat]),
        )
        canvas.text(cell_name(gate.cell), Rect(x + 378, y, 64, 36), face=Face.DIGITS)
        for place, reading in enumerate(readings):
            player, left, alone = players[reading.seat], x + 456 + 69 * place, len(readings) == 1
            canvas.token(Rect(left, y + 3, 30, 30), player, reading.circle)
            box = Rect(left + 40, y, 300, 36) if alone else Rect(left + 34, y, 32, 36)
            canvas.text(player.name if alone else player.initial, box, colour=canvas.colour_of(player))
