"""The way into anything private."""

from collections.abc import Hashable, Sequence
from functools import partial

from pygame import Rect

from ...play.cast import Mood
from ...play.seats import Player
from ...play.table import Table
from ...ui import theme
from ...ui.buttons import Button, Style, row_of
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.motion import Motion
from ...ui.input.actions import PRESSES, Action, Device, Input, cap
from ...ui.input.guard import Weight
from ...ui.layer import Pace
from ...ui.names import players
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Face
from ...words.language import tr
from ..parts.faces import draw_faces

# No button that leads to a curtain lies here, so clicking again and again in one spot cannot open it.
SHOW = Rect(1290, 560, 520, 110)


class Curtain(Scene[int | None]):
    """Ends with the seat that is looking. Confirm alone never opens it: the focus starts on nothing."""

    pace = Pace.RESTING

    def __init__(self, room: Room, table: Table, seat: int, dealing: bool) -> None:
        """While the clues are being dealt, it is for that seat alone, and cannot be left."""
        super().__init__(room)
        self.table, self.seat, self.can_leave = table, seat, not dealing
        self.nudged = False
        self.stray_presses = 0

    @property
    def players(self) -> Sequence[Player]:
        return players(self.table.seats)

    @property
    def others(self) -> list[int]:
        return self.table.humans if self.can_leave else []

    @property
    def showing(self) -> Hashable:
        return self.players

    def tick(self) -> None:
        super().tick()
        if self.seat not in self.table.humans or (self.seat in self.table.phoned and not self.can_leave):
            self.finish(None)

    def buttons(self) -> list[Button]:
        label = tr("Show my view") if self.can_leave else tr("Show my clue")
        show = Button("show", SHOW, label, self._show, Style.PRIMARY, Action.PRIVATE, theme.LEAD, sound=None)
        way_out = tr("Back") if self.can_leave else tr("Pause")
        leave = Button("back", Rect(1430, 700, 240, 64), way_out, self._back, shortcut=Action.BACK)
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

    @property
    def moment(self) -> Hashable:
        return self.seat, self.players[self.seat], self.stray_presses

    def weigh(self, event: Input) -> Weight:
        if event.action is Action.POINT:
            return Weight.LIGHT
        return Weight.RESTLESS if event.action in (Action.BACK, Action.SEAT) else Weight.FINAL

    def refused(self, event: Input) -> None:
        self.nudged |= event.action in (Action.PRIVATE, *PRESSES)
        self.focus.key = None  # somebody is leaning on the keys

    def handle(self, event: Input) -> None:
        if event.action is not Action.POINT:  # the pointer must not hand the focus to the button
            super().handle(event)

    def act(self, event: Input) -> None:
        if event.action is Action.PRIVATE:
            self._show()
        elif event.action is Action.BACK:
            self._back()
        elif event.action is Action.SEAT and event.seat in self.others:
            self._switch(event.seat)
        elif event.action in PRESSES:
            self.nudged = True
            self.stray_presses += 1

    def _show(self) -> None:
        self.finish(self.seat)

    def _back(self) -> None:
        if self.can_leave:
            self.finish(None)
        else:
            self.room.send(Input(Action.PAUSE))

    def _switch(self, seat: int) -> None:
        self.seat, self.focus.key, self.nudged = seat, None, False

    def _instruction(self, device: Device) -> str:
        key = cap(Action.PRIVATE, device)
        if not key and self.nudged:
            return tr("When nobody else is looking, click below once.")
        if not key:
            return tr("When nobody else is looking, click below.")
        if self.nudged:
            return tr("When nobody else is looking, press {key} once.", key=key)
        return tr("When nobody else is looking, press {key}.", key=key)

    def draw(self, canvas: Canvas) -> None:
        palette, player = canvas.palette, self.players[self.seat]
        colour = canvas.colour_of(player)
        canvas.face(Rect(470, 40, 380, 380), player, Mood.TURN)
        only = tr("{name} only", name=player.name)
        canvas.text(only, Rect(110, 420, 1100, 150), theme.CURTAIN, colour, Align.CENTRE, Face.DISPLAY)
        canvas.heading(tr("Everyone else, look away"), Rect(110, 570, 1100, 84))
        chime = tr("A chime will say when to look back.")
        canvas.centred(chime, Rect(110, 654, 1100, 44), theme.BODY, palette.soft)
        rest = [each for each in self.players if each is not player]
        draw_faces(canvas, Rect(110, 716, 1100, 140), rest, Mood.SQUARE, 24)  # their eyes are screwed shut
        words = self._instruction(canvas.device)
        place = Rect(SHOW.x, SHOW.y - 120, SHOW.width, 96)
        canvas.centred(words, place, theme.SUBHEAD, palette.mint if self.nudged else palette.soft)
        if len(self.others) > 1:
            canvas.text(
                tr("Or somebody else wants a look:"), Rect(110, 876, 900, 40), theme.CAPTION, palette.soft
            )
        self.draw_buttons(canvas)

    def animate(self, motion: Motion) -> None:
        phase = 0 if self.room.calm else self.age / 300
        for x, way in ((130, -1), (870, 1)):
            motion.wave(
                Rect(x, 200, 320, 80), 160, 22, way * phase, motion.colour_of(self.players[self.seat]), 3
            )
