"""The machine that a crew builds: one part for each chapter, hanging one below the other."""

from pygame import Rect

from ...play.crews import Crew
from ...rules.stages import CHAPTER
from ...ui.draw.canvas import Canvas


def draw_part(canvas: Canvas, box: Rect, crew: Crew, chapter: int) -> None:
    """Each mission that is won brings it a little further out of its plan, and the finale completes it."""
    if chapter in crew.finales:
        canvas.sprite(f"machine-{chapter}", box)
        return
    won = sum((number - 1) // CHAPTER + 1 == chapter for number in crew.stars)
    canvas.sprite(f"machine-{chapter}-plan", box)
    if won:
        canvas.sprite(f"machine-{chapter}", box, alpha=16 + 13 * won)
