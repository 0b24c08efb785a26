"""A question or a notice. It starts on Cancel unless agreeing is safe, and a double press cannot pass it."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ...presenters.cases import Question
from ...ui import theme
from ...ui.buttons import Button, Style, row_of
from ...ui.draw.canvas import Align, Canvas
from ...ui.input.actions import Action, Input
from ...ui.input.guard import Weight, presses_are_final
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Face
from ...words.language import tr

PANEL = Rect(440, 280, 1040, 520)


class Dialog(Scene[bool | None]):
    """Ends with the answer, or with None if the question is withdrawn."""

    overlay = True
    interruptible = False

    def __init__(
        self,
        room: Room,
        title: str,
        words: str,
        agree: str | None = None,
        figure: str = "",
        warning: str = "",
        style: Style = Style.DANGER,
    ) -> None:
        super().__init__(room, "agree" if style is Style.PRIMARY else "cancel")
        self.title, self.words, self.agree, self.figure, self.warning = title, words, agree, figure, warning
        self.style = style

    @classmethod
    def of(cls, room: Room, question: Question, figure: str = "") -> "Dialog":
        style = Style.PRIMARY if question.safe else Style.DANGER
        return cls(room, question.title, question.words, question.agree, figure, question.warning, style)

    def buttons(self) -> list[Button]:
        row = Rect(PANEL.x + 120, PANEL.bottom - 120, PANEL.width - 240, 80)
        if self.agree is None:
            return [
                Button(
                    "cancel", row.inflate(-440, 0), tr("OK"), partial(self.finish, False), size=theme.LARGE
                )
            ]
        left, right = row_of(row, 2, 40)
        choices = [
            Button("cancel", left, tr("Cancel"), partial(self.finish, False), size=theme.LARGE, sound="back"),
            Button("agree", right, self.agree, partial(self.finish, True), self.style, size=theme.LARGE),
        ]
        return [
            each._replace(shortcut=Action.CONFIRM) if each.key == self.focus.key else each for each in choices
        ]

    def ask(self, if_agreed: Callable[[], None]) -> None:
        self.room.stack.open(self, lambda agreed: if_agreed() if agreed else None)

    def weigh(self, event: Input) -> Weight:
        return presses_are_final(event)

    def handle(self, event: Input) -> None:
        if event.action is Action.BACK:
            self.finish(False)
        elif event.action is not Action.POINT:  # a nudged mouse must not move the focus off Cancel
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        palette = canvas.palette
        canvas.panel(PANEL, palette.accent)
        x, width = PANEL.x + 50, PANEL.width - 100
        canvas.text(
            self.title,
            Rect(x, PANEL.y + 40, width, 76),
            theme.QUESTION,
            align=Align.CENTRE,
            face=Face.DISPLAY,
        )
        canvas.digits(self.figure, Rect(x, PANEL.y + 124, width, 90), theme.FIGURE, palette.mint)
        top = PANEL.y + (220 if self.figure else 130)
        bottom = PANEL.bottom - (216 if self.warning else 136)
        canvas.centred(self.words, Rect(x, top, width, bottom - top), theme.SUBHEAD, palette.soft)
        canvas.label(self.warning, Rect(x, bottom, width, 80), theme.BODY, palette.danger)
        self.draw_buttons(canvas)
