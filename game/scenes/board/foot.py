"""The foot of the notebook: remarks, and a player's own clues when they are on show."""

from enum import Enum, auto
from typing import NamedTuple

from pygame import Rect

from ...rules.clues import Hand
from ...ui import theme
from ...ui.draw import text
from ...ui.draw.canvas import Canvas
from ...ui.theme import Face
from ...words.clues import clue_words
from ...words.language import sentence, tr
from .layout import INNER

LINE = 34
_CLUE_LINE = 38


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
            canvas.centred(self.words, box.inflate(-36, -20), theme.BODY)
        else:
            colours = {Tone.NEWS: palette.text, Tone.ADVICE: palette.mint, Tone.WARNING: palette.danger}
            canvas.centred(self.words, box.inflate(0, -4), colour=colours.get(self.tone, palette.soft))


def foot_height(remarks: list[Remark], hand: Hand) -> int:
    return sum(remark.height for remark in remarks) + (_CLUE_LINE * len(hand) + 16 if hand else 0)


def draw_foot(canvas: Canvas, y: int, remarks: list[Remark], hand: Hand) -> None:
    palette = canvas.palette
    for remark in remarks:
        remark.draw(canvas, y)
        y += remark.height
    if hand:
        box = Rect(INNER.x, y + 4, INNER.width, _CLUE_LINE * len(hand) + 8)
        canvas.box(box, palette.well, 12, palette.valid_cells[0], 2)
        canvas.text(tr("Yours"), Rect(box.x + 16, box.centery - 17, 96, 34), colour=palette.soft)
        for index, clue in enumerate(hand):
            line = Rect(box.x + 120, box.y + 4 + _CLUE_LINE * index, box.width - 136, _CLUE_LINE)
            canvas.cell_map(Rect(line.right - 32, line.y + 2, 32, 32), clue.cells, palette.mint)
            canvas.bold(
                sentence(clue_words(clue)),
                line.move_to(width=line.width - 40).inflate(0, -4),
                theme.BODY,
                palette.mint,
            )
