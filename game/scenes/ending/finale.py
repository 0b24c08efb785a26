"""The cheer and the groan."""

from math import cos, sin

from pygame import Rect

from ...rules.matrix import CELLS
from ...ui.draw.motion import Motion, blend
from ..parts.grid import AREA, Grid


def fireworks(motion: Motion, cell: Rect, part: float) -> None:
    """Tokens of every colour burst from the code and rain down."""
    x, y = cell.center
    palette = motion.palette
    with motion.inside(AREA):
        for lag in (0, 0.07, 0.14):
            if 0 < (spread := (part - lag) * 4) < 1:
                motion.ring(
                    (x, y), 40 + 300 * spread, blend(palette.mint, palette.cells[2], spread), 8 - 6 * spread
                )
    for index in range(96):
        time = (part - index // 6 % 3 * 0.1) * 3.8
        if time > 0:
            angle, speed = index * 2.39996, 300 + index * 137 % 1100
            reach, side = speed * time / (1 + time), 18 + index % 4 * 8
            place = Rect(
                x + reach * cos(angle), y + reach * sin(angle) - 160 * time + 330 * time**2, side, side
            )
            if place.y < 1400:
                shape = "star-full" if index % 5 == 0 else "circle"
                motion.sprite(shape, place, palette.seats[index % 6 if shape == "circle" else 0])


def crumble(motion: Motion, grid: Grid, part: float) -> None:
    """The matrix comes loose, and its cells fall away."""
    palette = motion.palette
    tones = [blend(palette.danger, palette.alarm, step / 5) for step in range(6)]
    with motion.inside(AREA):
        for cell in CELLS:
            time = (part - cell * 97 % 256 / 512) * 3.5
            if cell * 41 % 7 < 3 and time > 0:
                box = grid.box(cell).move(14 * time * (cell % 5 - 2), 340 * time**2)
                if box.y < AREA.bottom:
                    motion.fill(box.inflate(-8 - 22 * time, -8 - 22 * time), tones[min(5, int(time * 5))])
