"""A topic as a picture beside a heading and a few words."""

from collections.abc import Sequence

from pygame import Rect

from ...rules.clues import CLUES
from ...ui import theme
from ...ui.buttons import column_of
from ...ui.draw.canvas import Canvas
from ...words.help_pages import Topic

_SHAPES = {"card": 5 / 7, "eye": 200 / 130}  # width over height, of sprites that are not square


def draw_picture(canvas: Canvas, picture: str, box: Rect) -> None:
    """A sprite, or the map of a clue."""
    if picture in CLUES:
        canvas.cell_map(box, CLUES[picture].cells, canvas.palette.mint)
    else:
        shape = Rect(0, 0, 1000 * _SHAPES.get(picture.partition("-")[0], 1), 1000)
        canvas.sprite(picture, shape.fit(box), canvas.palette.accent)


def draw_topics(canvas: Canvas, topics: Sequence[Topic], area: Rect, side: int = 190) -> None:
    height = area.height // len(topics)
    side, tall = min(height - 16, side), min(height, 200)
    for topic, row in zip(topics, column_of(area.move_to(height=height), len(topics), 0), strict=True):
        draw_picture(canvas, topic.picture or "icon", Rect(row.x, row.centery - tall // 2 + 10, side, side))
        line = Rect(row.x + side + 24, row.centery - tall // 2 + 4, row.width - side - 24, 42)
        canvas.bold(topic.heading(), line, theme.LARGE, canvas.palette.mint)
        canvas.text(
            topic.words(), line.move_to(y=line.bottom + 2, height=tall - 56), theme.BODY, from_top=True
        )
