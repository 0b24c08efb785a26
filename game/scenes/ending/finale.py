"""What moves in the ceremony."""

from collections.abc import Sequence
from math import ceil, cos, pi, sin

from pygame import Rect

from ...rules.matrix import CELLS
from ...ui.draw.motion import Motion, blend, eased
from ..parts.grid import AREA, Grid
from .programme import LANDING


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


def swaying(boxes: Sequence[Rect], part: float, won: bool) -> list[Rect]:
    """Winners jump one after another. Losers sink, shaking their heads."""
    if won:
        return [box.move(0, -44 * abs(sin(4 * pi * part + seat))) for seat, box in enumerate(boxes)]
    return [
        box.move(14 * (1 - part) * sin(8 * pi * part + seat), 30 * eased(part) - 20)
        for seat, box in enumerate(boxes)
    ]


def home_in(motion: Motion, cell: Rect, part: float) -> None:
    """Rings close on the one cell that is left."""
    with motion.inside(AREA):
        for lag in (0, 0.15, 0.3):
            if 0 < (time := (part - lag) * 2.2) < 1:
                motion.ring(cell.center, 36 + 260 * (1 - time) ** 2, motion.palette.mint, 3 + 4 * time)


def land(motion: Motion, sprite: str, box: Rect, part: float) -> None:
    """It drops into its place from close to the eye, and strikes sparks."""
    if part < LANDING:
        height = 1 - (part / LANDING) ** 2
        growth = 1.2 * box.width * height
        motion.stretched(sprite, box, box.inflate(growth, growth).move(0, -90 * height))
        return
    time = (part - LANDING) / (1 - LANDING)
    reach, side = box.width * (0.5 + 0.7 * (1 - (1 - time) ** 2)), 8 * ceil(4 * (1 - time))
    for spark in range(10 if side > 0 else 0):
        x, y = reach * cos(spark * pi / 5), reach * sin(spark * pi / 5) + 30 * time**2
        motion.sprite("star-full", Rect(0, 0, side, side).move_to(center=box.center).move(x, y))
