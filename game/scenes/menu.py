"""A short list of choices over another scene."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from ..ui import theme
from ..ui.actions import Action, Input
from ..ui.buttons import Button, column_of
from ..ui.canvas import Canvas
from ..ui.scene import Room, Scene
from .help import Help
from .routes import Go
from .settings import SettingsScene

T = TypeVar("T")


class Menu(Scene[T | None]):
    """Ends with what was chosen, or with None for Back."""

    overlay = True

    def __init__(self, room: Room, title: str, width: int = 480) -> None:
        super().__init__(room, "0")
        self.title, self.width = title, width

    def entries(self) -> list[tuple[str, Callable[[], None]]]:
        raise NotImplementedError

    def panel(self) -> Rect:
        panel = Rect(0, 0, self.width + 120, 180 + 92 * len(self.entries()))
        return panel.move_to(center=(960, 540))

    def buttons(self) -> list[Button]:
        entries, panel = self.entries(), self.panel()
        boxes = column_of(Rect(panel.x + 60, panel.y + 144, self.width, 76), len(entries), 16)
        return [
            Button(str(index), box, label, press, size=theme.LARGE)
            for index, (box, (label, press)) in enumerate(zip(boxes, entries, strict=True))
        ]

    def act(self, event: Input) -> None:
        if event.action is Action.BACK:
            self.finish(None)

    def draw(self, canvas: Canvas) -> None:
        panel = self.panel()
        canvas.panel(panel, canvas.palette.line)
        canvas.heading(self.title, Rect(panel.x + 30, panel.y + 30, panel.width - 60, 84))
        self.draw_buttons(canvas)


class Choice(Menu[T]):
    def __init__(self, room: Room, title: str, options: Sequence[tuple[str, T]], width: int) -> None:
        super().__init__(room, title, width)
        self.options = [*options, ("Back", None)]

    def entries(self) -> list[tuple[str, Callable[[], None]]]:
        return [(label, partial(self.finish, value)) for label, value in self.options]


class Pause(Menu[Go]):
    def __init__(self, room: Room) -> None:
        super().__init__(room, "Paused")

    def entries(self) -> list[tuple[str, Callable[[], None]]]:
        return [
            ("Resume", partial(self.finish, None)),
            ("Help", lambda: self.room.open(Help(self.room))),
            ("Settings", lambda: self.room.open(SettingsScene(self.room))),
            ("Leave for the title", partial(self.finish, Go.TITLE)),
            ("Quit", partial(self.finish, Go.QUIT)),
        ]
