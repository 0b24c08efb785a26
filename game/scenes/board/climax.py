"""The Measurement: the room is called back, and the cell is tried against one seat's clues at a time."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from ...deduction.hands import candidates
from ...play.cast import Mood
from ...play.seats import Player
from ...rules.matrix import Cell, has, spaced_digits
from ...rules.mission import Outcome
from ...rules.views import PublicView
from ...ui import theme
from ...ui.buttons import Button, column_of
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.motion import Motion, blend
from ...ui.input.actions import Action, Input
from ...ui.input.guard import Weight, presses_are_final
from ...ui.layer import Pace
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Colour, Face
from ...words.cells import cell_words
from ...words.language import tr
from ..parts.grid import AREA, grid_of
from ..parts.matrix import draw_matrix, draw_tokens, places, shades
from ..parts.waves import interfere
from . import effects
from .layout import TOOLS

PANEL = Rect(1070, 14, 832, 984)
_INNER = PANEL.inflate(-48, 0)
_CELL = Rect(0, 0, 420, 404).move_to(center=AREA.center)


def answer_box(row: Rect) -> Rect:
    side = min(56, row.height - 8)
    return Rect(row.right - 42 - side // 2, row.centery - side // 2, side, side)


def lane(row: Rect) -> Rect:
    """Between the name and the answer."""
    return Rect(row.x + 420, row.y + 2, row.width - 506, row.height - 4)


class Trial(NamedTuple):
    seat: int | None  # None for the Entanglement Clue
    fits: bool


def trials(view: PublicView, cell: Cell) -> list[Trial]:
    """All of them, the most doubtful last. The order rests on the tokens, and so gives nothing away."""
    seats = sorted(
        view.seats, key=lambda seat: (seat != view.active, -candidates(view, seat).circle_chance(cell))
    )
    return [Trial(None, has(view.linked, cell)), *(Trial(seat, view.measured_fits[seat]) for seat in seats)]


class Climax(Scene[None]):
    pace = Pace.FULL
    interruptible = False

    def __init__(self, room: Room, view: PublicView, players: Sequence[Player], cell: Cell) -> None:
        super().__init__(room, "skip")
        self.view, self.players, self.cell, self.trials = view, players, cell, trials(view, cell)
        self.grid = grid_of(view)
        self.rows = column_of(
            Rect(_INNER.x, 340, _INNER.width, min(116, 636 // len(self.trials)) - 10), len(self.trials), 10
        )
        self.call, self.trial = room.paced(theme.COLLAPSE), room.paced(theme.TRIAL)
        self.needed = next(
            (number for number, each in enumerate(self.trials, 1) if not each.fits), len(self.trials)
        )

    @property
    def tried(self) -> int:
        """How many have their answer; -1 while the room is being called."""
        return min(self.needed, (self.age - self.call) // self.trial) if self.age >= self.call else -1

    @property
    def showing(self) -> Hashable:
        return self.tried

    def start(self) -> None:
        self.play("measure")

    def buttons(self) -> list[Button]:
        skip = partial(self.finish, None)
        return [Button("skip", TOOLS["confirm"], tr("Skip"), skip, shortcut=Action.CONFIRM, sound=None)]

    def weigh(self, event: Input) -> Weight:
        return presses_are_final(event)

    def act(self, event: Input) -> None:
        if event.action in (Action.BACK, Action.CLICK):
            self.finish(None)

    def tick(self) -> None:
        before = self.tried
        super().tick()
        if self.tried > max(before, 0):
            self.play("circle" if self.trials[self.tried - 1].fits else "square")
        if before < self.tried < self.needed:
            self.play("reading")
        if self.age >= self.call + self.needed * self.trial + self.room.paced(theme.VERDICT_HOLD):
            self.finish(None)

    def draw(self, canvas: Canvas) -> None:
        palette, player = canvas.palette, self.players[self.view.active]
        self._draw_cell(canvas)
        canvas.panel(PANEL, palette.accent)
        canvas.heading(self._headline(), _INNER.move_to(y=36, height=84), palette.mint)
        words = tr("{name} measures {cell}", name=player.name, cell=cell_words(self.cell))
        canvas.label(words, _INNER.move_to(y=134, height=72), theme.CLUE, canvas.colour_of(player))
        canvas.digits(spaced_digits(self.cell), _INNER.move_to(y=216, height=100), theme.FIGURE)
        for number, ((seat, fits), row) in enumerate(zip(self.trials, self.rows, strict=True)):
            canvas.box(row, palette.well, 12, palette.text if number == self.tried < self.needed else None)
            name = tr("Public clue") if seat is None else self.players[seat].name
            place = Rect(row.x + 116, row.centery - 26, 290, 52)
            canvas.text(name, place, theme.LEAD, self._colour(canvas, seat), face=Face.DISPLAY)
            if seat is not None:
                face = Rect(0, 0, row.height - 6, row.height - 6).move_to(center=(row.x + 60, row.centery))
                canvas.face(face, self.players[seat], self._mood(number))
            if number < self.tried:
                verdict, tone = (tr("fits"), palette.mint) if fits else (tr("no fit"), palette.danger)
                canvas.text(verdict, lane(row), theme.LEAD, tone, Align.RIGHT, Face.BOLD)
                if seat is not None:
                    canvas.token(answer_box(row), self.players[seat], fits)
        self.draw_buttons(canvas)

    def _mood(self, trial: int) -> Mood:
        if self.tried == self.needed:
            return Mood.WON if self.view.outcome is Outcome.WON else Mood.LOST
        return Mood.CIRCLE if trial < self.tried else Mood.ASKED if trial == self.tried else Mood.WAITING

    def _headline(self) -> str:
        if self.tried < self.needed:
            return tr("Everyone, look!") if self.tried < 0 else tr("Does it fit everyone?")
        return tr("It fits everyone!") if self.view.outcome is Outcome.WON else tr("It is not the code")

    def _colour(self, canvas: Canvas, seat: int | None) -> Colour:
        return canvas.palette.accent if seat is None else canvas.colour_of(self.players[seat])

    def _draw_cell(self, canvas: Canvas) -> None:
        palette, linked = canvas.palette, self.view.linked
        if self.tried < 0:
            draw_matrix(canvas, self.grid, shades(palette.cells, linked, linked), self.cell)
            draw_tokens(canvas, self.grid, self.view, self.players)
            return
        done = self.trials[: self.tried]
        fitting = all(each.fits for each in done)
        fill = (
            blend(palette.cells[1], palette.glow, 0.8 * len(done) / len(self.trials))
            if fitting
            else palette.alarm
        )
        canvas.box(_CELL, fill, 36, palette.text if fitting else palette.danger, 6)
        canvas.label(cell_words(self.cell), _CELL.move_to(y=_CELL.y - 170, height=150), theme.CURTAIN)
        spots = places(_CELL.inflate(-60, -60), [each.seat for each in self.trials if each.seat is not None])
        for seat, fits in done:
            if seat is not None:
                canvas.token(spots[seat].inflate(-10, -10), self.players[seat], fits)

    def animate(self, motion: Motion) -> None:
        calm = self.room.calm
        if self.tried < 0:
            effects.collapse(motion, self.grid.box(self.cell), 1 if calm else self.age / self.call)
        elif self.tried < self.needed:
            (seat, fits), part = self.trials[self.tried], (self.age - self.call) % self.trial / self.trial
            colours, time = (motion.palette.text, self._colour(motion, seat)), self.age / theme.TICKS_A_SECOND
            interfere(
                motion, lane(self.rows[self.tried]), colours, fits, *((0.5, 0) if calm else (part, time))
            )
