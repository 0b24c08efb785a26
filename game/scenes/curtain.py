"""The way into anything private, and the clock that closes it."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from ..ui import theme
from ..ui.actions import PRESSES, Action, Device, Input, cap
from ..ui.buttons import Button, Style, row_of
from ..ui.canvas import Align, Canvas
from ..ui.motion import Motion
from ..ui.names import Player
from ..ui.scene import Pace, Room, Scene
from ..ui.theme import Face

# No button that leads to a curtain lies here, so clicking again and again in one spot cannot open it.
SHOW = Rect(1290, 560, 520, 110)


class Curtain(Scene[int | None]):
    """Ends with the seat that is looking. Confirm alone never opens it: the focus starts on nothing."""

    pace = Pace.RESTING

    def __init__(
        self,
        room: Room,
        players: Sequence[Player],
        seat: int,
        others: Sequence[int],
        label: str,
        can_leave: bool,
    ) -> None:
        super().__init__(room)
        self.players, self.seat, self.others, self.label, self.can_leave = (
            players,
            seat,
            others,
            label,
            can_leave,
        )
        self.nudged = False
        self.guard()

    def buttons(self) -> list[Button]:
        show = Button("show", SHOW, self.label, self._show, Style.PRIMARY, Action.PRIVATE, 40, sound=None)
        leave = Button(
            "back",
            Rect(1430, 700, 240, 64),
            "Back" if self.can_leave else "Pause",
            self._back,
            shortcut=Action.BACK,
        )
        others = [seat for seat in self.others if seat != self.seat]
        boxes = row_of(Rect(110, 930, 1700, 68), 5, 16)
        return [
            show,
            leave,
            *(
                Button(f"seat {seat}", box, self.players[seat].name, partial(self._switch, seat))
                for seat, box in zip(others, boxes, strict=False)
            ),
        ]

    def handle(self, event: Input) -> None:
        if event.action is Action.POINT:
            return  # the pointer must not hand the focus to the button
        if event.action is Action.PRIVATE or event.action in PRESSES:
            self.nudged = True
            if self.hasty():
                return
        super().handle(event)
        if event.action is not Action.PRIVATE and event.action not in PRESSES and self.hasty():
            self.focus = None  # somebody is leaning on the keys

    def act(self, event: Input) -> None:
        if event.action is Action.PRIVATE:
            self._show()
        elif event.action is Action.BACK:
            self._back()
        elif event.action is Action.SEAT and event.seat in self.others:
            self._switch(event.seat)
        elif event.action in PRESSES:
            self.guard()

    def _show(self) -> None:
        self.finish(self.seat)

    def _back(self) -> None:
        if self.can_leave:
            self.finish(None)
        else:
            self.room.send(Input(Action.PAUSE))

    def _switch(self, seat: int) -> None:
        self.seat, self.focus, self.nudged = seat, None, False
        self.guard()

    def draw(self, canvas: Canvas) -> None:
        palette, player = canvas.palette, self.players[self.seat]
        colour = canvas.colour_of(player)
        canvas.sprite("eye", Rect(490, 130, 340, 221), colour)
        canvas.text(f"{player.name} only", Rect(110, 400, 1100, 150), 124, colour, Align.CENTRE, Face.BOLD)
        canvas.heading("Everyone else, look away", Rect(110, 570, 1100, 90))
        chime = "A chime will say when to look back."
        canvas.text(chime, Rect(110, 664, 1100, 44), theme.BODY, palette.soft, Align.CENTRE)
        key = cap(Action.PRIVATE, canvas.device)
        how = "click below" if canvas.device is Device.MOUSE else f"press {key}"
        words = f"When nobody else is looking, {how}{' once' if self.nudged else ''}."
        place = Rect(SHOW.x, SHOW.y - 120, SHOW.width, 96)
        canvas.text(words, place, 34, palette.mint if self.nudged else palette.soft, Align.CENTRE)
        if len(self.others) > 1:
            canvas.text("Or somebody else wants a look:", Rect(110, 876, 900, 40), 28, palette.soft)
        self.draw_buttons(canvas)

    def animate(self, motion: Motion) -> None:
        phase = 0 if self.room.calm else self.age / 300
        motion.wave(Rect(210, 750, 900, 80), 300, 26, phase, motion.colour_of(self.players[self.seat]), 3)


class Watch:
    """Counts down to the closing of a private scene that nobody is touching."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.left = theme.PRIVATE_LIMIT

    @property
    def warning(self) -> str:
        seconds = -(-self.left // theme.TICKS_A_SECOND)
        return f"Hiding in {seconds} s. Move to keep it open." if self.left <= theme.PRIVATE_WARNING else ""

    def touch(self) -> None:
        self.room.stale |= bool(self.warning)
        self.left = theme.PRIVATE_LIMIT

    def run_out(self) -> bool:
        """Call once a tick."""
        before = self.warning
        self.left -= 1
        self.room.stale |= self.warning != before
        return self.left <= 0
