"""The few lines under the seats' cards."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from pygame import Rect

from ...ui import theme
from ...ui.draw import text
from ...ui.draw.canvas import Align, Canvas
from ...ui.theme import Face

_LINE = 37


class Tone(Enum):
    PLAIN = auto()
    NEWS = auto()
    THEORY = auto()
    ADVICE = auto()
    WARNING = auto()
    LESSON = auto()  # takes the whole foot


class Remark(NamedTuple):
    words: str
    tone: Tone = Tone.PLAIN

    @property
    def height(self) -> int:
        """Measured at one size, so that the layout is the same on every display."""
        return _LINE * min(2, len(text.wrapped(self.words, Face.BOLD, theme.SMALL, 860)))


def draw_foot(canvas: Canvas, area: Rect, remarks: Sequence[Remark]) -> None:
    """The last matters most, so the first ones give way if there is no room."""
    palette, shown = canvas.palette, [remark for remark in remarks if remark.words]
    if lessons := [remark for remark in shown if remark.tone is Tone.LESSON]:
        canvas.box(area, palette.well, 12, palette.mint)
        canvas.centred(lessons[-1].words, area.inflate(-28, -12), theme.BODY)
        return
    while len(shown) > 1 and sum(remark.height for remark in shown) > area.height:
        del shown[0]
    colours = {
        Tone.NEWS: palette.text,
        Tone.THEORY: palette.accent,
        Tone.ADVICE: palette.mint,
        Tone.WARNING: palette.danger,
    }
    y = area.bottom - sum(remark.height for remark in shown)
    for remark in shown:
        box, y = area.move_to(y=y, height=remark.height).inflate(0, -6), y + remark.height
        face = Face.BODY if remark.tone is Tone.PLAIN else Face.BOLD
        canvas.text(
            remark.words, box, theme.OPTION, colours.get(remark.tone, palette.soft), Align.CENTRE, face
        )
