"""How the mission ended, and the clues falling on the matrix until one cell is left."""

from functools import partial

from pygame import Rect

from ..debrief import THREE_STARS_OVER_PAR, TWO_STARS_OVER_PAR, blame, falls
from ..rules.matrix import EVERY_CELL, cell_name
from ..rules.mission import Outcome
from ..rules.views import public_view
from ..storage.record import Record
from ..ui import theme
from ..ui.actions import PRESSES, STEPS, Action, Input
from ..ui.buttons import Button, Style, row_of
from ..ui.canvas import Align, Canvas
from ..ui.motion import Motion
from ..ui.names import players
from ..ui.scene import Pace, Room, Scene
from ..ui.theme import Face
from . import finale, matrix
from .clue_list import draw_clue_list
from .routes import Go
from .words import counted, spaced_code, spaced_digits

PANEL = Rect(1070, 14, 832, 984)
INNER = PANEL.inflate(-56, 0)
_HEADLINES = {Outcome.WON: "Code found!", Outcome.MISSED: "Missed", Outcome.DECOHERED: "Decohered"}


class End(Scene[Go]):
    def __init__(self, room: Room, record: Record, again: str = "Play again") -> None:
        super().__init__(room, "again")
        self.record, self.again = record, again
        self.view, self.players = public_view(record.mission), players(record.seats)
        self.falls, self.blame = falls(record.mission), blame(record.mission)
        self.won = self.view.outcome is Outcome.WON
        self.fallen = 0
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
        self.guard()

    def tick(self) -> None:
        super().tick()
        if self.fallen < len(self.falls) and self.age > self.paced(
            theme.FINALE + theme.CLUE_FALL * self.fallen
        ):
            self.fallen += 1
            self.room.stale = True
            self.room.sound.play("clue")
        self.pace = Pace.FULL if self.age <= self.paced(theme.FINALE) + theme.FADE else Pace.STILL

    def draw(self, canvas: Canvas) -> None:
        palette = canvas.palette
        self._draw_matrix(canvas)
        colour = palette.mint if self.won else palette.danger
        canvas.panel(PANEL, colour)
        canvas.text(
            _HEADLINES[self.view.outcome],
            INNER.move_to(y=34, height=104),
            92,
            colour,
            Align.CENTRE,
            Face.DISPLAY,
        )
        canvas.text(self._reason(), INNER.move_to(y=140, height=40), 28, palette.soft, Align.CENTRE)
        code = self.record.mission.deal.code
        canvas.box(INNER.move_to(y=194, height=88), palette.well, 14)
        canvas.text("The code", Rect(INNER.x + 24, 216, 170, 44), theme.BODY, palette.soft)
        canvas.digits(f"{cell_name(code)}  {spaced_digits(code)}", Rect(INNER.x + 200, 200, 556, 76), 60)
        if self.won:
            for star in range(3):
                name = "star-full" if star < (self.record.stars or 0) else "star-empty"
                canvas.sprite(name, Rect(INNER.centerx - 150 + 104 * star, 298, 92, 92))
            canvas.text(self._rating(), INNER.move_to(y=396, height=76), 28, None, Align.CENTRE)
        else:
            canvas.text(self._lesson(), INNER.move_to(y=296, height=176), theme.BODY, None, Align.CENTRE)
        canvas.bar(INNER.move_to(y=484, height=2), palette.raised)
        canvas.text(
            "The clues, and the cells left as each one is added",
            INNER.move_to(y=494, height=36),
            colour=palette.soft,
        )
        draw_clue_list(
            canvas, INNER.move_to(y=540, height=384), self.falls, self.players, self.fallen, counts=True
        )
        if self.record.mission_code:
            canvas.text("Mission code, to share", Rect(INNER.x, 938, 400, 40), colour=palette.soft)
            place = Rect(INNER.right - 340, 932, 340, 52)
            canvas.text(
                spaced_code(self.record.mission_code), place, 40, palette.accent, Align.RIGHT, Face.DIGITS
            )
        self.draw_buttons(canvas)

    def _draw_matrix(self, canvas: Canvas) -> None:
        palette, code, done = canvas.palette, self.record.mission.deal.code, self.fallen == len(self.falls)
        left = [EVERY_CELL, EVERY_CELL, *(fall.left for fall in self.falls)]
        # The cells that the latest clue has just removed linger in the middle shade.
        whole = palette.cells[1] if self.won else palette.alarm
        tones = (palette.pointed_cells[0] if self.fallen else whole, *palette.cells[1:])
        fills = matrix.shades(tones, left[self.fallen + 1], 0 if done else left[self.fallen])
        matrix.draw_matrix(canvas, fills, code if done else None)
        if done:
            canvas.sprite("glow", matrix.cell_box(code).inflate(130, 130), palette.mint)
        matrix.draw_tokens(canvas, self.view, self.players)
        if self.blame and self.view.measured is not None:
            matrix.outline(canvas, sum(1 << token.cell for token in self.blame.shown_by), palette.text, 3)
            matrix.outline(canvas, 1 << self.view.measured, palette.danger, 5)
        if done or self.won:
            matrix.outline(canvas, 1 << code, palette.mint, 5)

    def _reason(self) -> str:
        turn = self.view.turn + 1
        if self.view.measured is None:
            return f"The third Noise came on turn {turn}."
        return (
            f"{self.players[self.view.active].name} measured {cell_name(self.view.measured)} on turn {turn}."
        )

    def _rating(self) -> str:
        par = self.record.par or 0
        turns = counted(len(self.record.mission.moves), "turn")
        result = f"{turns}, par {par}, {self.record.assist.title} assist."
        if self.record.stars == 3:
            return result
        if len(self.record.mission.moves) <= par + THREE_STARS_OVER_PAR:
            return f"{result} Without hints, that would have been three stars."
        if self.record.stars == 2:
            return f"{result} For three stars, win within {THREE_STARS_OVER_PAR} turn of par with no hint."
        return f"{result} For two stars, win within {TWO_STARS_OVER_PAR} turns of par."

    def _lesson(self) -> str:
        par = f"Par was turn {self.record.par}."
        if self.blame is None or self.view.measured is None:
            return f"Nobody measured in time. When the risk climbs, a good guess beats waiting. {par}"
        seat, words, shown_by = self.blame
        cell = cell_name(self.view.measured)
        if seat is None:
            return f"{cell} breaks the Entanglement Clue, “{words}”. {par}"
        named = [f"{'circle' if token.circle else 'square'} on {cell_name(token.cell)}" for token in shown_by]
        if len(named) > 2:
            named = [f"{len(named)} ringed tokens"]
        shown = (
            f"The {' and the '.join(named)} had ruled it out." if named else "No token had ruled it out yet."
        )
        return f"{cell} breaks {self.players[seat].name}'s clue, “{words}”. {shown} {par}"

    def animate(self, motion: Motion) -> None:
        part = self.age / self.paced(theme.FINALE)
        if part < 1 and not self.room.calm:
            if self.won:
                finale.fireworks(motion, self.record.mission.deal.code, part)
            else:
                finale.crumble(motion, part)
