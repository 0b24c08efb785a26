"""Who worked out whose clue, and the deciding gate, on a panel over the matrix."""

from pygame import Rect

from ...play.credits import credits_of
from ...play.record import Record
from ...rules.matrix import CELLS, CellSet, members
from ...rules.views import public_view
from ...ui import theme
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.remembered import remembered
from ...ui.names import names_of, players
from ...ui.theme import Face
from ...words.endings import credit_words, deciding_words
from ...words.language import tr
from ..parts.grid import AREA, grid_of

_HEAD, _ROOM = 76, 360


def credits_place(record: Record, evidence: CellSet) -> tuple[Rect, bool] | None:
    """Away from the code, and whether that leaves the evidence in sight. None with nothing to say."""
    lines = len(list(credits_of(record))) + bool(deciding_words(record, names_of(players(record.seats))))
    panel = AREA.inflate(-24, -24).move_to(height=_HEAD + _ROOM * lines // max(lines, 8))
    if record.deal.code < len(CELLS) // 2:
        panel.bottom = AREA.bottom - 12
    return (
        (
            panel,
            not any(
                panel.colliderect(grid_of(public_view(record.mission)).box(cell))
                for cell in members(evidence)
            ),
        )
        if lines
        else None
    )


@remembered
def draw_credits(canvas: Canvas, record: Record, panel: Rect) -> None:
    palette, table = canvas.palette, players(record.seats)
    credits, gate = list(credits_of(record)), deciding_words(record, names_of(table))
    pitch = (panel.height - _HEAD) // (len(credits) + bool(gate))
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
