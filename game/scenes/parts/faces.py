"""Faces on the screens round a mission: on a stand of their colour, or side by side."""

from collections.abc import Sequence

from pygame import Rect

from ...play.cast import CHARACTERS, Mood
from ...play.seats import COLOURS, Player
from ...ui.draw.canvas import Canvas
from ...ui.draw.motion import blend

# The whole cast, for pictures in which nobody is playing.
EXTRAS = tuple(Player("", "", index % len(COLOURS), each) for index, each in enumerate(CHARACTERS))


def draw_stand(canvas: Canvas, box: Rect, player: Player, lit: bool = False) -> None:
    panel, colour = canvas.palette.panel, canvas.colour_of(player)
    canvas.box(box, blend(panel, colour, 0.24 if lit else 0.12), 18, colour, 5 if lit else 3)


def side_by_side(area: Rect, count: int, gap: int = 0) -> list[Rect]:
    """Squares as tall as the area, round its middle. They overlap if they must."""
    side = area.height
    step = min(side + gap, (area.width - side) // max(1, count - 1))
    left = area.centerx - (side + step * (count - 1)) // 2
    return [Rect(left + step * index, area.y, side, side) for index in range(count)]


def draw_faces(canvas: Canvas, area: Rect, players: Sequence[Player], mood: Mood, gap: int = 0) -> None:
    for player, box in zip(players, side_by_side(area, len(players), gap), strict=True):
        canvas.face(box, player, mood)
