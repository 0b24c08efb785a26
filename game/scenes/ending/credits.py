"""Who called whose clue first. It lies on the half of the matrix that the code is not in."""

from pygame import Rect

from ...play.record import Record
from ...rules.matrix import CELLS
from ...ui import theme
from ...ui.draw.canvas import Canvas
from ...ui.names import names_of, players
from ...ui.theme import Face
from ...words.endings import call_credits
from ...words.language import tr
from ..parts.matrix import AREA

_LINE = 44


def draw_credits(canvas: Canvas, record: Record) -> None:
    table = players(record.seats)
    if not (credits := call_credits(record, names_of(table))[:8]):
        return
    panel = AREA.inflate(-24, -24).move_to(height=84 + _LINE * len(credits))
    if record.deal.code < len(CELLS) // 2:
        panel.bottom = AREA.bottom - 12
    canvas.panel(panel, canvas.palette.accent)
    title = Rect(panel.x + 24, panel.y + 12, panel.width - 48, 52)
    canvas.text(tr("Called it"), title, theme.LEAD, canvas.palette.accent, face=Face.DISPLAY)
    for place, (call, words) in enumerate(credits):
        row = Rect(title.x, title.bottom + 4 + _LINE * place, title.width, _LINE - 4)
        canvas.token(row.move_to(width=row.height).inflate(-4, -4), table[call.caller])
        canvas.text(words, Rect(row.x + 50, row.y, row.width - 100, row.height), theme.CAPTION)
        canvas.cell_map(
            row.move_to(x=row.right - row.height, width=row.height), call.clue.cells, canvas.palette.mint
        )
