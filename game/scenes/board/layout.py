"""Where the parts of the board lie on the stage."""

from enum import Enum, auto
from typing import NamedTuple

from pygame import Rect

from ...ui import text, theme
from ...ui.canvas import Align, Canvas
from ...ui.theme import Face

STATUS = Rect(1070, 14, 832, 88)
DECK = Rect(1084, 22, 51, 72)
PROMPT = Rect(1070, 110, 832, 64)
BOOK = Rect(1070, 182, 832, 816)
INNER = BOOK.inflate(-28, 0)
TABS = Rect(INNER.x, 320, INNER.width, 44)
PAGE_TOP = 370
TOOLBAR = Rect(18, 1012, 1884, 54)
TOOLS = [
    Rect(x, TOOLBAR.y, width, TOOLBAR.height)
    for x, width in ((18, 310), (342, 290), (646, 240), (900, 200), (1114, 200), (1328, 230), (1632, 270))
]
LINE = 32  # of a remark


def digit_column(position: int, y: int, height: int) -> Rect:
    """Everything in the notebook lines up under the same eight columns."""
    return Rect(1382 + 62 * (position - 1) + 14 * (position > 4), y, 58, height)


class Tone(Enum):
    PLAIN = auto()
    NEWS = auto()
    ADVICE = auto()
    WARNING = auto()
    LESSON = auto()


class Remark(NamedTuple):
    """A line or short paragraph at the foot of the notebook."""

    words: str
    tone: Tone = Tone.PLAIN

    @property
    def height(self) -> int:
        """Measured at one size, so that the layout is the same on every display."""
        if self.tone is Tone.LESSON:
            return 160
        return LINE * len(text.wrapped(self.words, Face.BODY, theme.SMALL, INNER.width - 32))

    def draw(self, canvas: Canvas, y: int) -> None:
        palette, box = canvas.palette, Rect(INNER.x, y, INNER.width, self.height)
        if self.tone is Tone.LESSON:
            canvas.box(box.inflate(0, -6), palette.well, 12, palette.mint)
            canvas.text(self.words, box.inflate(-36, -20), theme.BODY, align=Align.CENTRE)
        else:
            colours = {Tone.NEWS: palette.text, Tone.ADVICE: palette.mint, Tone.WARNING: palette.danger}
            canvas.text(self.words, box, colour=colours.get(self.tone, palette.soft), align=Align.CENTRE)
