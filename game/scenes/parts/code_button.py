"""A mission code that is copied when it is pressed. A daily gives its result instead."""

from pygame import Rect

from ...ui import theme
from ...ui.buttons import Button
from ...ui.clipboard import copy_text
from ...ui.draw.canvas import Align, Canvas
from ...ui.theme import Face
from ...words.language import tr
from ...words.terms import spaced_code


class CodeButton:
    def __init__(self, mission_code: str | None, box: Rect, result: str = "") -> None:
        self.code, self.box, self.copied = mission_code, box, False
        self.result = result

    def copy(self) -> None:
        self.copied = self.code is not None and copy_text(self.result or self.code)

    def buttons(self) -> list[Button]:
        return (
            [Button("copy", self.box, tr("Copied") if self.copied else tr("Copy"), self.copy)]
            if self.code
            else []
        )

    def draw(self, canvas: Canvas, left: int) -> None:
        line = Rect(left, self.box.y, self.box.x - left - 20, self.box.height)
        if self.result:
            canvas.text(tr("Share your result, with no spoiler"), line, theme.CAPTION, canvas.palette.accent)
        elif self.code:
            canvas.text(tr("Mission code"), line.move_to(width=line.width - 330), colour=canvas.palette.soft)
            place = line.move_to(x=line.right - 320, width=320)
            canvas.text(
                spaced_code(self.code), place, theme.LEAD, canvas.palette.accent, Align.RIGHT, Face.DIGITS
            )
