"""A door slides open, on a corridor with a light at its end."""

from pygame import Rect

from ...ui.draw.motion import Motion, between, blend
from ...ui.theme import Colour

# The right half of the opening in the sprite "door", from the middle of its top.
_ARCH = ((0, 84), (40, 84), (46, 60), (125, 70), (198, 89), (216, 98), (222, 112), (222, 692))
_HALF, _SHOULDER = _ARCH[-2]
_FLOOR = _ARCH[-1][1]
_HORIZON = 400
_DEPTHS = (1, 0.76, 0.56, 0.4, 0.27)
_EDGE = 6


def slide_open(motion: Motion, door: Rect, colour: Colour, part: float) -> None:
    """Its two leaves take what is written on them into the posts."""
    palette, reach = motion.palette, round(_HALF * part)
    leaf = Rect(door.centerx, door.y + _SHOULDER, _HALF, _FLOOR - _SHOULDER)
    motion.slide(leaf, reach)
    motion.slide(leaf.move(-_HALF, 0), -reach)
    gap = Rect(door.centerx - reach, door.y, 2 * reach, door.height)
    with motion.inside(gap.inflate(2 * _EDGE, 0)):
        _draw_arch(motion, door, 1, colour)
    with motion.inside(gap):
        for depth in _DEPTHS:
            tone = palette.text if depth == _DEPTHS[-1] else blend(colour, palette.ink, depth * 1.3 - 0.5)
            _draw_arch(motion, door, depth, tone)


def _draw_arch(motion: Motion, door: Rect, size: float, colour: Colour) -> None:
    outline = ((side * x, y) for side in (1, -1) for x, y in _ARCH[::side])
    motion.polygon(
        ((door.centerx + x * size, door.y + between(_HORIZON, y, size)) for x, y in outline), colour
    )
