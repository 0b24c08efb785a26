"""The title: the logo, the menu, and the cast riding two waves that interfere on a matrix."""

from collections.abc import Hashable, Sequence
from functools import partial
from math import dist, sin

from pygame import Rect

from ...campaign.high_scores import HighScore, table_for
from ...play.cast import Mood
from ...rules.matrix import CELLS, SIDE
from ...ui import theme
from ...ui.buttons import Button, Style, column_of
from ...ui.draw.canvas import Canvas
from ...ui.draw.motion import Motion, blend
from ...ui.input.actions import PRESSES, Action, Input
from ...ui.input.guard import Weight
from ...ui.layer import Pace
from ...ui.room import Room
from ...ui.scene import Scene
from ...words.language import tr
from ..parts.faces import EXTRAS
from ..parts.go import Go
from ..parts.menu import Item
from ..parts.score_table import draw_scores
from .settings import SettingsScene

LOGO = Rect(88, 110, 784, 294)
_TILES = tuple((1000 + 52 * (cell % SIDE), 124 + 52 * (cell // SIDE), 47, 47) for cell in CELLS)
_SOURCES = ((3, 4), (12, 11))
_DISTANCES = [[dist((cell % SIDE, cell // SIDE), source) for source in _SOURCES] for cell in CELLS]
_GLOW = [blend("#10162F", "#4B3FB0", step / 9) for step in range(9)]
_GLOW += [blend("#4B3FB0", "#6FD8F2", step / 9) for step in range(7)]
_RIDERS = tuple(
    Rect(0, 0, 176, 176).move_to(
        center=(1112 + 202 * (index % 4), 236 + 270 * (index // 4) + 64 * (index % 2))
    )
    for index in range(len(EXTRAS))
)
_HALL = Rect(1000, 700, 827, 334)  # of fame. It takes the place of the lowest tiles and riders.
_SCORES = column_of(Rect(_HALL.x + 16, _HALL.y + 72, _HALL.width - 32, 76), 3, 8)
_TILES_ABOVE, _RIDERS_ABOVE = 11 * SIDE, 8
_BOB = 14
_ARRIVAL = theme.seconds(0.06)


class Title(Scene[Go]):
    pace = Pace.GENTLE

    def __init__(self, room: Room, saved: bool, scores: Sequence[HighScore]) -> None:
        super().__init__(room, "continue" if saved else "play")
        self.saved = saved
        self.scores = table_for(scores, len(room.roster.seats))[: len(_SCORES)]
        self.more = False
        self.idle = 0

    def _items(self) -> list[Item]:
        room = self.room
        leave = Item("quit", tr("Quit"), partial(room.send, Input(Action.QUIT)))
        if self.more:
            return [
                Item("code", tr("Enter code"), partial(self.finish, Go.ENTER_CODE)),
                Item("scores", tr("High scores"), partial(self.finish, Go.HIGH_SCORES)),
                Item("history", tr("History"), partial(self.finish, Go.HISTORY)),
                Item("settings", tr("Settings"), lambda: room.stack.open(SettingsScene(room))),
                Item("help", tr("Help"), partial(room.send, Input(Action.HELP))),
                *[leave] * self.saved,
                Item("back", tr("Back"), partial(self._show_more, False)),
            ]
        return [
            *([Item("continue", tr("Continue"), partial(self.finish, Go.CONTINUE))] if self.saved else []),
            Item("play", tr("Play"), partial(self.finish, Go.PLAY)),
            Item("arcade", tr("Arcade"), partial(self.finish, Go.ARCADE)),
            Item("campaign", tr("Campaign"), partial(self.finish, Go.CAMPAIGN)),
            Item("today", tr("Daily and puzzles"), partial(self.finish, Go.TODAY)),
            Item("learn", tr("Learn to play"), partial(self.finish, Go.LEARN)),
            Item("more", tr("More"), partial(self._show_more, True)),
            *[leave] * (not self.saved),
        ]

    def buttons(self) -> list[Button]:
        items = self._items()
        return [
            Button(
                key,
                box,
                str(label),
                press,
                Style.PRIMARY if key == self.focus.key else Style.PLAIN,
                size=theme.LARGE,
            )
            for box, (key, label, press) in zip(
                column_of(Rect(250, 486, 460, 66), len(items), 14), items, strict=True
            )
        ]

    @property
    def moment(self) -> Hashable:
        return self.more

    def weigh(self, event: Input) -> Weight:
        target = self.focus.target(event, self.buttons())
        return Weight.FINAL if event.action in PRESSES and target and target.key == "quit" else Weight.LIGHT

    def _show_more(self, more: bool) -> None:
        self.more, self.focus.key = more, "code" if more else "more"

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
        words = tr("One secret cell. Everyone knows a little.")
        canvas.centred(words, Rect(90, 416, 780, 50), theme.SUBHEAD, canvas.palette.soft)
        if self.scores:
            canvas.panel(_HALL)
            words = tr("High scores, {seats} seats", seats=self.scores[0].size)
            canvas.label(
                words,
                _HALL.inflate(-40, 0).move_to(y=_HALL.y + 12, height=50),
                theme.LARGE,
                canvas.palette.accent,
            )
            draw_scores(canvas, _SCORES, self.scores)
        self.draw_buttons(canvas)

    def animate(self, motion: Motion) -> None:
        time = 0 if self.room.calm else self.age / 40
        tiles, riders = (_TILES_ABOVE, _RIDERS_ABOVE) if self.scores else (None, None)
        heights = (sin(near * 1.05 - time) + sin(far * 1.05 - time) for near, far in _DISTANCES[:tiles])
        motion.tiles(_TILES[:tiles], [_GLOW[int((height + 2) ** 2 * 0.99)] for height in heights], 8)
        arrived = len(EXTRAS) if self.room.calm else self.age // _ARRIVAL  # which also spares the first frame
        for index, (extra, box) in enumerate(zip(EXTRAS[:arrived], _RIDERS[:riders], strict=False)):
            lift = sin(time + index * 2.4)
            mood = (Mood.WON, Mood.CIRCLE, Mood.CRACKED)[index % 3] if lift > 0.5 else Mood.WAITING
            motion.face(box.move(0, -round(_BOB * lift)), extra, mood)
