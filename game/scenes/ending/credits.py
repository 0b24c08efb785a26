"""Who worked out whose clue, and the deciding gate, on a panel over the matrix."""

from pygame import Rect

from ...play.credits import Credit, credits_of
from ...play.debrief import deciding_gate
from ...play.record import Record
from ...rules.matrix import CellSet, members
from ...rules.views import public_view
from ...ui import theme
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.remembered import remembered
from ...ui.draw.text import width_of
from ...ui.names import names_of, players
from ...ui.theme import Face
from ...words.endings import credit_words, deciding_words
from ...words.language import tr
from ..parts.grid import AREA, dealt_grid
from .guided import was_guided

_HEAD, _INDENT = 76, 48
_PANEL = AREA.inflate(-24, -24)


def _lines(record: Record) -> list[tuple[Credit | None, str, int]]:
    """Each with its height, which is for two lines where long names need them. The gate's comes last."""
    names, room = names_of(players(record.seats)), _PANEL.width - 48 - _INDENT
    told: list[tuple[Credit | None, str]] = [
        (each, credit_words(each, record, names)) for each in credits_of(record)
    ]
    if gate := "" if was_guided(record) else deciding_words(record, names):
        told.append((None, gate))
    return [
        (credit, words, 68 if 0.8 * width_of(words, Face.BODY, theme.SMALL) > room else 42)
        for credit, words in told
    ]


def credits_place(record: Record, evidence: CellSet) -> tuple[Rect, bool] | None:
    """Where it hides least, and whether that leaves the evidence in sight. None with nothing to say."""
    if not (lines := _lines(record)):
        return None
    view = public_view(record.mission)
    grid, panel = dealt_grid(view), _PANEL.move_to(height=_HEAD + sum(height for *_, height in lines))
    gate = sum(1 << record.moves[turn].cell for turn, _ in filter(None, [deciding_gate(record.mission)]))

    def hidden(box: Rect, cells: CellSet) -> int:
        return sum(box.colliderect(grid.box(cell)) for cell in members(cells))

    places = (panel.move_to(y=grid.area.y + 12).clamp(_PANEL), panel.move_to(bottom=_PANEL.bottom))
    precious = (1 << record.deal.code, evidence, gate, view.occupied)
    best = min(places, key=lambda box: [hidden(box, cells) for cells in precious])
    return best, not hidden(best, evidence)


@remembered
def draw_credits(canvas: Canvas, record: Record, panel: Rect) -> None:
    palette, table, lines = canvas.palette, players(record.seats), _lines(record)
    canvas.panel(panel, palette.accent)
    row = Rect(panel.x + 24, panel.y + 8, panel.width - 48, 52)
    canvas.text(
        tr("Who worked it out"),
        row.move_to(width=row.width // 2 - 10),
        theme.LEAD,
        palette.accent,
        face=Face.DISPLAY,
    )
    if any(credit and not credit.cracked for credit, *_ in lines):
        legend = row.move_to(x=row.centerx, width=row.width // 2).inflate(0, -16)
        canvas.text(tr("Guessed: right, but never cracked"), legend, colour=palette.soft, align=Align.RIGHT)
    for credit, words, height in lines:
        row = row.move_to(y=row.bottom + 4, height=height - 4)
        if credit:
            picture = Rect(0, 0, 34, 34).move_to(midleft=row.midleft)
            canvas.cell_map(picture, credit.theory.clue.cells, canvas.colour_of(table[credit.theory.seat]))
            canvas.text(words, row.move_to(x=row.x + _INDENT, width=row.width - _INDENT), theme.CAPTION)
        else:
            canvas.text(words, row, theme.CAPTION, palette.mint)
