"""What the screens between two rounds share: people can come and go, as at the set-up."""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from functools import partial

from pygame import Rect

from ...play.cast import Mood
from ...ui import theme
from ...ui.buttons import Button, back_button, row_of
from ...ui.draw.canvas import Canvas
from ...ui.input.actions import Input
from ...ui.input.guard import Weight, presses_are_final
from ...ui.names import players
from ...ui.room import Room
from ...ui.scene import Scene
from ...words.language import tr
from ..menus.seats import SeatsScene
from ..parts.faces import draw_stand

_WIDEST = 380


class Detour(Enum):
    LEAVE = auto()
    END_THE_RUN = auto()
    CHANGE_THE_TABLE = auto()


class Between(Scene[int | Detour]):
    """Ends with the way on that was chosen, from 0. The run is saved whenever its `seats_changed`."""

    mood = Mood.WAITING

    def __init__(self, room: Room, focus: str, seats_changed: Callable[[], None]) -> None:
        super().__init__(room, focus)
        self.roster, self._seats_changed, self._seats = room.roster, seats_changed, room.roster.seats

    def start(self) -> None:
        self.roster.open_set_up()
        self._seats_changed()

    def tick(self) -> None:
        super().tick()
        if self._seats != (seats := self.roster.seats):
            self._seats = seats
            self._seats_changed()

    @property
    def showing(self) -> Hashable:
        return self.roster.seats, self.roster.phoned

    def draw_table(self, canvas: Canvas, row: Rect) -> None:
        """A phone needs no yes here, so the room must see who sits where."""
        table, palette = players(self.roster.seats), canvas.palette
        boxes = row_of(row.inflate(min(0, _WIDEST * len(table) - row.width), 0), len(table), 8)
        for seat, (player, box) in enumerate(zip(table, boxes, strict=True)):
            draw_stand(canvas, box, player)
            canvas.face(Rect(box.x + 4, box.centery - 27, 54, 54), player, self.mood)
            line = Rect(box.x + 66, box.centery - 19, box.width - 70, 36)
            phoned = seat in self.roster.phoned
            canvas.bold(player.name, line.move(0, -17 * phoned), theme.CAPTION)
            canvas.text(tr("Phone") * phoned, line.move(0, 19).inflate(0, -6), colour=palette.soft)

    def weigh(self, event: Input) -> Weight:
        return presses_are_final(event)

    def buttons(self) -> list[Button]:
        change = partial(self.finish, Detour.CHANGE_THE_TABLE)
        join = Button("phones", Rect(690, 956, 200, 72), tr("QR code"), self._show_qr_code)
        return [
            back_button(self.leave)._replace(label=tr("Stop")),
            Button("table", Rect(350, 956, 320, 72), tr("Change the table"), change),
            *[join] * self.room.phones.listener.is_open,
        ]

    def leave(self) -> None:
        self.finish(Detour.LEAVE)

    def _show_qr_code(self) -> None:
        self.room.stack.open(SeatsScene(self.room))
