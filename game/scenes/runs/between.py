"""What the screens between two rounds share: people can come and go, as at the set-up."""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from functools import partial

from pygame import Rect

from ...ui.buttons import Button, back_button
from ...ui.input.actions import Input
from ...ui.input.guard import Weight, presses_are_final
from ...ui.room import Room
from ...ui.scene import Scene
from ...words.language import tr


class Detour(Enum):
    LEAVE = auto()
    CHANGE_THE_TABLE = auto()


class Between(Scene[int | Detour]):
    """Ends with the way on that was chosen, from 0. The run is saved whenever its `seats_changed`."""

    def __init__(self, room: Room, focus: str, seats_changed: Callable[[], None]) -> None:
        super().__init__(room, focus)
        self.roster, self._seats_changed, self._seats = room.roster, seats_changed, room.roster.seats

    def start(self) -> None:
        self.roster.open_set_up()

    def tick(self) -> None:
        super().tick()
        if self._seats != (seats := self.roster.seats):
            self._seats = seats
            self._seats_changed()

    @property
    def showing(self) -> Hashable:
        return self.roster.seats

    def weigh(self, event: Input) -> Weight:
        return presses_are_final(event)

    def buttons(self) -> list[Button]:
        change = partial(self.finish, Detour.CHANGE_THE_TABLE)
        return [
            back_button(partial(self.finish, Detour.LEAVE))._replace(label=tr("Leave")),
            Button("table", Rect(350, 956, 360, 72), tr("Change the table"), change),
        ]
