"""Who worked out whose clue, and the deciding gate. It lies on the half of the matrix without the code."""

from pygame import Rect

from ...play.credits import credits_of
from ...play.record import Record
from ...rules.matrix import CELLS
from ...ui import theme
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.remembered import remembered
from ...ui.names import names_of, players
from ...ui.theme import Face
from ...words.endings import credit_words, deciding_words
from ...words.language import tr
from ..parts.matrix import AREA

_ROOM = 360  # for the lines


@remembered
def draw_credits(canvas: Canvas, record: Record) -> None:
    palette, table = canvas.palette, players(record.seats)
    credits, gate = list(credits_of(record)), deciding_words(record, names_of(table))
    if not (lines := len(credits) + bool(gate)):
        return
    pitch = max(30, min(44, _ROOM // lines))
    panel = AREA.inflate(-24, -24).move_to(height=76 + pitch * lines)
    if record.deal.code < len(CELLS) // 2:
        panel.bottom = AREA.bottom - 12
    canvas.panel(panel, palette.accent)
    row = Rect(panel.x + 24, panel.y + 8, panel.width - 48, 52)
    canvas.text(
        tr("Who worked it out"),
        row.move_to(width=row.width // 2 - 10),
        theme.LEAD,
        palette.accent,
        face=Face.DISPLAY,
    )
    if not all(credit.cracked for credit in credits):
        legend = row.move_to(x=row.centerx, width=row.width // 2).inflate(0, -16)
        canvas.text(tr("Called: right, but never proven"), legend, colour=palette.soft, align=Align.RIGHT)
    row = row.move_to(y=row.bottom + 4, height=min(pitch - 2, 38))
    for credit in credits:
        picture = row.move_to(width=row.height).inflate(-4, -4)
        canvas.cell_map(picture, credit.theory.clue.cells, canvas.colour_of(table[credit.theory.seat]))
        words = credit_words(credit, record, names_of(table))
        canvas.text(words, row.move_to(x=row.x + 48, width=row.width - 48), theme.CAPTION)
        row = row.move(0, pitch)
    canvas.text(gate, row, theme.CAPTION, palette.mint)
