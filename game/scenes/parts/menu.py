"""A short list of choices over another scene."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import Rect

from ...ui import theme
from ...ui.buttons import Button, column_of
from ...ui.draw.canvas import Canvas
from ...ui.input.actions import Action, Input
from ...ui.room import Room
from ...ui.scene import Scene
from ...words.language import Phrase, tr

T = TypeVar("T")
_MOST_LISTED = 7


class Item(NamedTuple):
    key: str
    label: str | Phrase  # a Phrase, if the language can change while it is shown
    press: Callable[[], None]


class Menu(Scene[T | None]):
    """Ends with what was chosen, or with None for Back."""

    overlay = True

    def __init__(self, room: Room, title: str | Phrase, items: Sequence[Item], width: int = 480) -> None:
        super().__init__(room, items[0].key)
        self.title, self.items = title, items
        self.panel = Rect(0, 0, width + 120, 180 + 92 * len(items)).move_to(center=(960, 540))

    def buttons(self) -> list[Button]:
        first = Rect(self.panel.x + 60, self.panel.y + 144, self.panel.width - 120, 76)
        return [
            Button(key, box, str(label), press, size=theme.LARGE)
            for box, (key, label, press) in zip(
                column_of(first, len(self.items), 16), self.items, strict=True
            )
        ]

    def act(self, event: Input) -> None:
        if event.action is Action.BACK:
            self.finish(None)

    def draw(self, canvas: Canvas) -> None:
        panel = self.panel
        canvas.panel(panel, canvas.palette.line)
        canvas.heading(str(self.title), Rect(panel.x + 30, panel.y + 30, panel.width - 60, 84))
        self.draw_buttons(canvas)


class Choice(Menu[T]):
    """A long list is shown a sheet at a time."""

    def __init__(self, room: Room, title: str, options: Sequence[tuple[str, T]], width: int) -> None:
        self.choices = [
            Item(str(number), label, partial(self.finish, value))
            for number, (label, value) in enumerate(options)
        ]
        super().__init__(room, title, self._sheet(0), width)

    def _sheet(self, start: int) -> list[Item]:
        end, back = start + _MOST_LISTED, Item("back", tr("Back"), partial(self.finish, None))
        more = Item("more", tr("More…"), partial(self._turn_to, end if end < len(self.choices) else 0))
        return [*self.choices[start:end], *[more] * (len(self.choices) > _MOST_LISTED), back]

    def _turn_to(self, start: int) -> None:
        self.items = self._sheet(start)
