"""What moves on the matrix and at the picture's edges."""

from collections.abc import Sequence
from math import cos, dist, sin

from pygame import Rect

from ...play.seats import Player
from ...rules.matrix import Cell, CellSet, members
from ...rules.views import PublicView
from ...ui.draw.motion import Motion, between, blend, eased, moved
from ...ui.theme import Colour
from ..parts.grid import AREA, EVEN, Grid, grid_of
from ..parts.matrix import places
from .card_layout import CardBoxes

FLYING = Rect(0, 0, 84, 84)
PULSE = Rect(0, 0, 120, 120)
COLLAPSE_GLOW = EVEN.box(0).inflate(200, 200)
_WIDE = 400
# The right half, from the tip.
_ARROW = ((0, 0), (28, -32), (11, -32), (11, -62))
_ARROW_EDGE = ((0, 7), (39, -37), (16, -37), (16, -67))


def ripple(motion: Motion, cell: Rect, colour: Colour, part: float) -> None:
    with motion.inside(AREA):
        for lag in (0, 0.14, 0.28):
            if (reach := (part - lag) / (1 - lag)) > 0:
                tone = blend(colour, motion.palette.cells[1], reach**2)
                motion.ring(cell.center, 34 + 230 * (1 - (1 - reach) ** 2), tone, 7 - 5 * reach)


def pulse(motion: Motion, cell: Rect, lane: Rect, colour: Colour, part: float) -> None:
    """The question runs from the gate to a reader's card."""
    for lag in (0, 0.1, 0.2):
        if 0 < part - lag < 1:
            place = moved(
                PULSE.move_to(center=cell.center), PULSE.move_to(center=lane.midleft), eased(part - lag)
            )
            motion.sprite("glow", place, colour)


def drop(
    motion: Motion, after: PublicView, players: Sequence[Player], rows: list[CardBoxes], part: float
) -> None:
    """Each reading's token leaves its seat's card for its place in the cell."""
    gate, readings = after.exchanges[-1]
    spots = places(grid_of(after).box(gate.cell), [token.seat for token in after.tokens_on(gate.cell)])
    for seat, _, circle in readings:
        box = moved(rows[seat].token, spots[seat], eased(part))
        motion.stretched("circle" if circle else "square", FLYING, box, motion.colour_of(players[seat]))


def spread(motion: Motion, grid: Grid, origin: Cell, cells: CellSet, part: float) -> None:
    """A front runs out from the gate, and rings each cell that the reading has made brighter."""
    centre, palette = grid.box(origin).center, motion.palette
    with motion.inside(AREA):
        for cell in members(cells):
            box = grid.box(cell)
            if 0 < (age := (part * 1500 - dist(box.center, centre)) / 300) < 1:
                motion.frame(box, blend(palette.text, palette.picked_cell, age), 3)


def collapse(motion: Motion, target: Rect, part: float) -> None:
    """The matrix closes in on one cell, and then holds its breath."""
    palette, whole = motion.palette, AREA.inflate(12, 12)
    left = moved(whole, target.inflate(8, 8), eased(part / 0.65))
    shutters = (
        Rect(whole.x, whole.y, whole.width, left.y - whole.y + 1),
        Rect(whole.x, left.bottom - 1, whole.width, whole.bottom - left.bottom + 1),
        Rect(whole.x, left.y, left.x - whole.x + 1, left.height),
        Rect(left.right - 1, left.y, whole.right - left.right + 1, left.height),
    )
    with motion.inside(whole):
        for shutter in shutters:
            motion.fill(shutter, palette.grout)
        for lag in (0.5, 0.75):
            if 0 < (closing := (part - lag) / 0.25) < 1:
                motion.ring(
                    target.center,
                    between(220, 40, closing**2),
                    blend(palette.grout, palette.accent, closing),
                    4,
                )
        if part > 0.5:
            alpha = 32 * round(7 * eased(part * 2 - 1)) + 31
            motion.sprite("glow", COLLAPSE_GLOW.move_to(center=target.center), palette.accent, alpha)
        motion.frame(left, palette.text, 4)


def static(motion: Motion, part: float) -> None:
    """Noise tears across the whole picture, and dies down. Its bars slide, and do not flash."""
    palette = motion.palette
    for bar in range(round(26 * (1 - part))):
        x = (bar * 811 + part * (2600 if bar % 2 else -2600)) % 2300 - 380
        box = Rect(x, bar * 421 % 1070, 160 + bar * 53 % 420, 4 + bar % 4 * 4).clip(0, 0, 1920, 1080)
        motion.fill(box, palette.danger if bar % 3 else palette.text)


def stream(motion: Motion, source: Rect, target: Rect, colour: Colour, time: float) -> None:
    """Drops leap from one face to another."""
    height = 40 + abs(target.x - source.x) / 12
    for drop in range(5):
        if (along := time * 0.7 - drop / 5) > 0:
            along %= 1
            centre = (
                between(source.centerx, target.centerx, along),
                source.y - 4 * height * along * (1 - along),
            )
            motion.sprite("circle", Rect(0, 0, 26, 26).move_to(center=centre), colour)


def unrest(motion: Motion, pile: int, time: float) -> None:
    """Each pile frays the edges a little more. The slivers stay clear of everything that is read."""
    tones = [blend(motion.palette.alarm, motion.palette.danger, step / 10) for step in range(7 * bool(pile))]
    for index in range(14 * pile):
        sway = sin(time * (0.5 + index % 5 * 0.17) + index * 2.4)
        length, tone = min(14, round((5 + 5 * pile) * (0.6 + 0.4 * sway))), tones[round(3 + 3 * sway)]
        motion.fill(
            Rect(1920 - length if index % 2 else 0, (index * 397 + 60) % 1070, length, 3 + index % 3 * 3),
            tone,
        )
        if pile > 1 and index % 3 == 0:
            motion.fill(
                Rect((index * 613 + 20 * sway) % 1800, 1075 if index % 2 else 0, 50 + length * 4, 5), tone
            )


def beacon(motion: Motion, box: Rect, age: int) -> None:
    """An arrow bobs over what a lesson points at. A ring would pass for the focus."""
    x = box.right - 75 if box.width > _WIDE else box.centerx  # on a seat's card, clear of its words
    y = max(box.top + 6, box.centery - 26) - 7 * (1 - cos(age / 12))
    for outline, colour in ((_ARROW_EDGE, motion.palette.ink), (_ARROW, motion.palette.text)):
        motion.polygon(((x + side * dx, y + dy) for side in (1, -1) for dx, dy in outline[::side]), colour)
