"""The title: the logo, the menu, and a matrix on which two waves interfere."""

from functools import partial
from math import dist, sin

from pygame import Rect

from ..rules.matrix import CELLS, SIDE
from ..ui import theme
from ..ui.actions import Action, Input
from ..ui.buttons import Button, Style, column_of
from ..ui.canvas import Align, Canvas
from ..ui.motion import Motion, blend
from ..ui.scene import Pace, Room, Scene
from .routes import Go
from .settings import SettingsScene

LOGO = Rect(88, 110, 784, 294)
_TILES = tuple((1000 + 52 * (cell % SIDE), 124 + 52 * (cell // SIDE), 47, 47) for cell in CELLS)
_SOURCES = ((3, 4), (12, 11))
_DISTANCES = [[dist((cell % SIDE, cell // SIDE), source) for source in _SOURCES] for cell in CELLS]
_GLOW = [blend("#10162F", "#4B3FB0", step / 9) for step in range(9)]
_GLOW += [blend("#4B3FB0", "#6FD8F2", step / 9) for step in range(7)]
_TOKENS = (
    (67, 0, "circle"),
    (188, 1, "circle"),
    (42, 3, "square"),
    (109, 2, "circle"),
    (197, 5, "square"),
    (151, 4, "circle"),
)


class Title(Scene[Go]):
    pace = Pace.GENTLE

    def __init__(self, room: Room, saved: bool) -> None:
        super().__init__(room, "Continue" if saved else "Play")
        self.saved = saved
        self.more = False
        self.idle = 0

    def buttons(self) -> list[Button]:
        def going(route: Go) -> partial[None]:
            return partial(self.finish, route)

        if self.more:
            entries = {
                "Daily mission": going(Go.DAILY),
                "Enter code": going(Go.ENTER_CODE),
                "History": going(Go.HISTORY),
                "Settings": partial(self.room.open, SettingsScene(self.room)),
                "Help": partial(self.room.send, Input(Action.HELP)),
                "Back": partial(self._show_more, False),
            }
        else:
            entries = {"Continue": going(Go.CONTINUE)} if self.saved else {}
            entries |= {"Play": going(Go.PLAY), "Learn to play": going(Go.LEARN)}
            entries |= {"More": partial(self._show_more, True), "Quit": going(Go.QUIT)}
        boxes = column_of(Rect(250, 506, 460, 70), len(entries), 16)
        return [
            Button(
                label,
                box,
                label,
                press,
                Style.PRIMARY if label == self.focus else Style.PLAIN,
                size=theme.LARGE,
            )
            for box, (label, press) in zip(boxes, entries.items(), strict=True)
        ]

    def press(self, button: Button) -> None:
        if button.key != "Quit" or not self.hasty():  # the menu may just have changed under the pointer
            super().press(button)

    def _show_more(self, more: bool) -> None:
        self.more, self.focus = more, "Daily mission" if more else "More"
        self.guard()

    def handle(self, event: Input) -> None:
        self.idle = 0
        if event.action is Action.BACK and self.more:
            self._show_more(False)
        super().handle(event)

    def tick(self) -> None:
        super().tick()
        self.idle += 1
        if self.idle >= theme.DEMO_AFTER and not self.room.calm:
            self.finish(Go.DEMO)

    def draw(self, canvas: Canvas) -> None:
        canvas.sprite("logo", LOGO)
        words = "One secret cell. Everyone knows a little."
        canvas.text(words, Rect(90, 416, 780, 50), 34, canvas.palette.soft, Align.CENTRE)
        self.draw_buttons(canvas)

    def animate(self, motion: Motion) -> None:
        time = 0 if self.room.calm else self.age / 40
        heights = (sin(near * 1.05 - time) + sin(far * 1.05 - time) for near, far in _DISTANCES)
        motion.tiles(_TILES, [_GLOW[int((height + 2) ** 2 * 0.99)] for height in heights], 8)
        for cell, seat, shape in _TOKENS:
            box, colour = Rect(_TILES[cell]), motion.palette.seats[seat]
            motion.sprite("glow", box.inflate(110, 110), colour)
            motion.sprite(shape, box.inflate(-5, -5), colour)
