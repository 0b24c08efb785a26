"""The panel beside a gate, where its reader is chosen and then the waves are read."""

from collections.abc import Sequence

from pygame import Rect

from ...rules.matrix import Cell, cell_name
from ...rules.views import PublicView, Token
from ...ui import theme
from ...ui.buttons import column_of, draw_cap
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.motion import Motion, eased
from ...ui.input.actions import Device
from ...ui.names import Player
from ...ui.theme import Face
from ...words.language import tr
from ..parts.matrix import AREA, cell_box

_WIDTH = 424
READER_ROW, WAVE_ROW = 64, 132
RESULT = Rect(-76, 52, 64, 64)  # a reading's token, from its row's top right


def rows_beside(cell: Cell, count: int, height: int) -> tuple[Rect, list[Rect]]:
    """The panel, on the side of the gate that has more room, and its rows."""
    gate = cell_box(cell)
    panel = Rect(0, 0, _WIDTH, 76 + count * (height + 10))
    panel.center = (
        gate.centerx + (_WIDTH // 2 + 60) * (1 if gate.centerx < AREA.centerx else -1),
        gate.centery,
    )
    panel.clamp_ip(AREA)
    return panel, column_of(Rect(panel.x + 16, panel.y + 68, _WIDTH - 32, height), count, 10)


def _draw_panel(canvas: Canvas, panel: Rect, title: str) -> None:
    canvas.panel(panel, canvas.palette.accent)
    canvas.text(
        title, Rect(panel.x + 16, panel.y + 14, _WIDTH - 32, 46), theme.SUBHEAD, None, Align.CENTRE, Face.BOLD
    )


def reader_rows(view: PublicView, cell: Cell) -> dict[int, Rect]:
    readers = sorted(view.teammates)
    return dict(zip(readers, rows_beside(cell, len(readers), READER_ROW)[1], strict=True))


def draw_readers(
    canvas: Canvas, view: PublicView, players: Sequence[Player], cell: Cell, chosen: int | None
) -> None:
    palette, readers = canvas.palette, sorted(view.teammates)
    panel, rows = rows_beside(cell, len(readers), READER_ROW)
    _draw_panel(canvas, panel, tr("Ask whom about {cell}?", cell=cell_name(cell)))
    answered = {token.seat: token for token in view.tokens_on(cell)}
    for seat, row in zip(readers, rows, strict=True):
        colour = canvas.colour_of(players[seat])
        canvas.box(
            row, palette.well, 12, palette.text if seat == chosen else colour, 4 if seat == chosen else 2
        )
        if canvas.device is Device.KEYBOARD:
            draw_cap(canvas, str(seat + 1), row.x + 14, row.centery)
        canvas.text(
            players[seat].name, row.inflate(-124, -16), theme.SUBHEAD, colour, Align.CENTRE, Face.BOLD
        )
        if seat in answered:
            canvas.token(Rect(row.right - 50, row.centery - 18, 36, 36), players[seat], answered[seat].circle)


def result_box(row: Rect) -> Rect:
    return RESULT.move(row.topright)


def draw_readings(canvas: Canvas, readings: Sequence[Token], players: Sequence[Player]) -> None:
    panel, rows = rows_beside(readings[0].cell, len(readings), WAVE_ROW)
    _draw_panel(canvas, panel, tr("Reading {cell}", cell=cell_name(readings[0].cell)))
    for reading, row in zip(readings, rows, strict=True):
        player = players[reading.seat]
        canvas.box(row, canvas.palette.well)
        canvas.text(
            player.name,
            Rect(row.x + 14, row.y + 6, 264, 36),
            theme.CAPTION,
            canvas.colour_of(player),
            face=Face.BOLD,
        )


def draw_results(canvas: Canvas, readings: Sequence[Token], players: Sequence[Player]) -> None:
    _, rows = rows_beside(readings[0].cell, len(readings), WAVE_ROW)
    for reading, row in zip(readings, rows, strict=True):
        verdict = Rect(row.right - 108, row.y + 6, 96, 36)
        canvas.text(tr("fits") if reading.circle else tr("no fit"), verdict, theme.SMALL, align=Align.RIGHT)
        canvas.token(result_box(row), players[reading.seat], reading.circle)


def animate_waves(
    motion: Motion,
    gate: Token,
    readings: Sequence[Token],
    players: Sequence[Player],
    part: float,
    time: float,
) -> None:
    """The gate's wave and the reader's slide into step or out of it, and become their sum."""
    _, rows = rows_beside(gate.cell, len(readings), WAVE_ROW)
    meeting, merged = eased(part / 0.6), round(6 * eased((part - 0.6) / 0.35)) / 6
    for reading, row in zip(readings, rows, strict=True):
        lane = Rect(row.x + 14, row.y + 44, row.width - 104, 80)
        height = 16 * (1 + merged if reading.circle else 1 - merged)
        if merged == 1:
            motion.wave(lane, 96, height if reading.circle else 0, time, motion.palette.text)
            continue
        apart = 20 * (1 - meeting)
        lag = 0.25 + (-0.25 if reading.circle else 0.25) * meeting
        motion.wave(lane.move(0, -apart), 96, height, time, motion.colour_of(players[gate.seat]))
        motion.wave(lane.move(0, apart), 96, height, time + lag, motion.colour_of(players[reading.seat]))
