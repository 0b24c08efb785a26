"""A row of hearts."""

from pygame import Rect

from ...ui.buttons import row_of
from ...ui.draw.canvas import Canvas


def life_boxes(right_end: Rect, count: int) -> list[Rect]:
    """Squares like that one, leading up to it."""
    width = count * (right_end.width + 8) - 8
    return row_of(right_end.move_to(width=width, right=right_end.right), count, 8)


def draw_lives(canvas: Canvas, right_end: Rect, left: int, count: int) -> None:
    for life, box in enumerate(life_boxes(right_end, count)):
        canvas.sprite("life-full" if life < left else "life-empty", box)
