"""The details of a finished mission: its matrix, story and clues, who worked them out, and its code."""

from functools import cached_property, partial

from pygame import Rect

from ...campaign.results import Tally
from ...play.debrief import blame
from ...play.judge import judge
from ...play.record import Record
from ...rules.matrix import SIDE, members, united
from ...ui import theme
from ...ui.buttons import Button, Style
from ...ui.draw.canvas import Canvas
from ...words.kinds import tonight_words
from ...words.language import tr
from ..parts import matrix
from ..parts.clue_list import draw_clue_list
from ..parts.code_button import CodeButton
from .closing_in import ClosingIn
from .credits import credits_place, draw_credits
from .verdict import COPY, CREDITS, INNER, draw_verdict


class Report:
    def __init__(self, record: Record, field: ClosingIn, tally: Tally | None, boast: str) -> None:
        self.record, self.field, self.tally = record, field, tally
        self.code = CodeButton(record.mission_code, COPY, boast)
        self.rivals = judge(record.mission).judgement.rivals.cells
        self._toggled = False

    @cached_property
    def _shown_by(self) -> int:
        """The cells of the tokens that had ruled out a wrong Measurement."""
        fault = blame(self.record.mission)
        return united(1 << token.cell for token in fault.shown_by) if fault else 0

    @cached_property
    def _credits(self) -> tuple[Rect, bool] | None:
        return credits_place(
            self.record, self.rivals | self._shown_by | self.field.missed | 1 << self.field.code
        )

    @property
    def _crediting(self) -> bool:
        return self._credits is not None and self._credits[1] != self._toggled

    def buttons(self) -> list[Button]:
        toggle = partial(setattr, self, "_toggled", not self._toggled)
        style = Style.CHOSEN if self._crediting else Style.PLAIN
        credits = Button("credits", CREDITS, tr("Who worked it out"), toggle, style, size=theme.SMALL)
        return [*self.code.buttons(), *[credits] * bool(self._credits)]

    def draw(self, canvas: Canvas) -> None:
        field, palette = self.field, canvas.palette
        field.draw(canvas, len(field.falls), SIDE, found=True)
        matrix.outline(canvas, field.grid, self._shown_by, palette.text, 3)
        for cell in members(self.rivals):
            canvas.sprite("meeting", field.grid.square(cell), palette.soft)
        if self._credits and self._crediting:
            draw_credits(canvas, self.record, self._credits[0])
        draw_verdict(
            canvas, self.record, tonight_words(self.tally) if self.tally and self.tally.played else ""
        )
        draw_clue_list(canvas, INNER.move_to(y=598, height=330), field.falls, field.players, counts=True)
        self.code.draw(canvas, INNER.x)
