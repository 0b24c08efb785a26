"""How the mission ended, and the clues falling on the matrix until one cell is left."""

from functools import partial

from pygame import Rect

from ..debrief import blame, falls
from ..rules.matrix import CELLS, EVERY_CELL, SIDE
from ..rules.mission import Outcome
from ..rules.views import public_view
from ..storage.record import Record
from ..ui import theme
from ..ui.actions import PRESSES, STEPS, Action, Input
from ..ui.buttons import Button, Style, row_of
from ..ui.canvas import Canvas
from ..ui.motion import Motion
from ..ui.names import players
from ..ui.scene import Pace, Room, Scene
from ..ui.theme import Colour
from . import finale, matrix
from .clue_list import draw_clue_list
from .routes import Go
from .verdict import INNER, draw_verdict


class End(Scene[Go]):
    def __init__(self, room: Room, record: Record, again: str = "Play again") -> None:
        super().__init__(room, "again")
        self.record, self.again = record, again
        self.view, self.players = public_view(record.mission), players(record.seats)
        self.falls, self.blame = falls(record.mission), blame(record.mission)
        self.won = self.view.outcome is Outcome.WON
        self.fallen = 0
        self.rows_swept = SIDE  # each clue sweeps down the matrix
        self.pace = Pace.FULL
        self.guard()

    def start(self) -> None:
        if not self.age:
            self.room.sound.play(self.view.outcome.value)

    def buttons(self) -> list[Button]:
        again, replay, title = row_of(Rect(1070, 1012, 832, 54), 3, 16)
        return [
            Button("again", again, self.again, partial(self.finish, Go.AGAIN), Style.PRIMARY),
            Button("replay", replay, "Replay", partial(self.finish, Go.REPLAY)),
            Button("title", title, "Title", partial(self.finish, Go.TITLE), shortcut=Action.BACK),
        ]

    def handle(self, event: Input) -> None:
        if event.action in STEPS:
            self.drop_guard()
        if event.action is Action.BACK:
            self.finish(Go.TITLE)
        elif event.action not in PRESSES:
            super().handle(event)
        elif self.fallen < len(self.falls) and event.action is Action.CONFIRM and self.focus == "again":
            self._skip()
        elif not self.hasty():
            super().handle(event)

    def act(self, event: Input) -> None:
        if event.action is Action.CLICK:
            self._skip()

    def _skip(self) -> None:
        self.fallen, self.age = len(self.falls), max(self.age, self.paced(theme.FINALE))
        self.rows_swept = SIDE
        self.guard()

    def tick(self) -> None:
        super().tick()
        if self.fallen < len(self.falls) and self.age > self.paced(
            theme.FINALE + theme.CLUE_FALL * self.fallen
        ):
            self.fallen += 1
            self.rows_swept = SIDE if self.room.calm else 0
            self.room.stale = True
            self.room.sound.play("clue")
        elif self.rows_swept < SIDE:
            self.rows_swept += 1
            self.room.stale = True
        self.pace = Pace.FULL if self.age <= self.paced(theme.FINALE) + theme.FADE else Pace.STILL

    def draw(self, canvas: Canvas) -> None:
        self._draw_matrix(canvas)
        draw_verdict(canvas, self.record)
        draw_clue_list(
            canvas, INNER.move_to(y=540, height=384), self.falls, self.players, self.fallen, counts=True
        )
        self.draw_buttons(canvas)

    def _fills(self, canvas: Canvas, fallen: int) -> list[Colour]:
        palette = canvas.palette
        if fallen <= 0:
            return [palette.cells[1] if self.won else palette.alarm] * len(CELLS)
        # The cells that the latest clue has just removed linger in the middle shade.
        before = self.falls[fallen - 2].left if fallen > 1 else EVERY_CELL
        tones = (palette.pointed_cells[0], *palette.cells[1:])
        return matrix.shades(tones, self.falls[fallen - 1].left, before if fallen < len(self.falls) else 0)

    def _draw_matrix(self, canvas: Canvas) -> None:
        palette, code, done = canvas.palette, self.record.mission.deal.code, self.fallen == len(self.falls)
        swept = self.rows_swept * SIDE
        fills = self._fills(canvas, self.fallen)[:swept] + self._fills(canvas, self.fallen - 1)[swept:]
        matrix.draw_matrix(canvas, fills, code if done else None)
        if done:
            canvas.sprite("glow", matrix.cell_box(code).inflate(130, 130), palette.mint)
        matrix.draw_tokens(canvas, self.view, self.players)
        if self.blame and self.view.measured is not None:
            matrix.outline(canvas, sum(1 << token.cell for token in self.blame.shown_by), palette.text, 3)
            matrix.outline(canvas, 1 << self.view.measured, palette.danger, 5)
        if done or self.won:
            matrix.outline(canvas, 1 << code, palette.mint, 5)

    def animate(self, motion: Motion) -> None:
        part = self.age / self.paced(theme.FINALE)
        if part < 1 and not self.room.calm:
            if self.won:
                finale.fireworks(motion, self.record.mission.deal.code, part)
            else:
                finale.crumble(motion, part)
