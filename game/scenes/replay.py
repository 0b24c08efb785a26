"""A finished mission, turn by turn, with a chart of how many cells were still possible."""

from functools import partial
from itertools import islice
from math import log2

from pygame import Rect

from ..debrief import cells_by_turn, falls
from ..rules.matrix import cell_name
from ..rules.mission import Outcome
from ..rules.views import public_view
from ..storage.record import Record
from ..ui import theme
from ..ui.actions import PAGE_TURNS, Action, Input
from ..ui.buttons import Button, Style, row_of
from ..ui.canvas import Align, Canvas
from ..ui.names import players
from ..ui.scene import Room, Scene
from ..ui.theme import Face
from . import matrix
from .clue_list import draw_clue_list
from .verdict import INNER, PANEL
from .words import counted, turn_summary

CHART = INNER.move_to(y=330, height=230)
_CHARTED_A_TICK = 4
_STEPS = {Action.LEFT: -1, Action.RIGHT: 1, **PAGE_TURNS}


class Replay(Scene[None]):
    def __init__(self, room: Room, record: Record) -> None:
        super().__init__(room, "next")
        self.mission, self.players = record.mission, players(record.seats)
        self.falls, self.moves = falls(record.mission), 0
        self._uncharted = cells_by_turn(record.mission)
        self.possible = [next(self._uncharted)]  # the rest follow over the next few ticks

    def buttons(self) -> list[Button]:
        earlier, later, done = row_of(Rect(1070, 1012, 832, 54), 3, 16)
        lit = Style.PRIMARY if self.moves < len(self.mission.moves) else Style.PLAIN
        bars = (
            Button(
                f"bar {moves}", box, "", partial(self._go, moves), Style.BARE, focusable=False, sound="move"
            )
            for moves, box in enumerate(self._columns())
        )
        return [
            Button("earlier", earlier, "← Earlier", partial(self._go, self.moves - 1), sound="move"),
            Button("next", later, "Later →", partial(self._go, self.moves + 1), lit, sound="move"),
            Button("done", done, "Back", partial(self.finish, None), shortcut=Action.BACK),
            *bars,
        ]

    def _columns(self) -> list[Rect]:
        count = len(self.mission.moves) + 1
        return row_of(CHART, count, 4 if count < 60 else 0)

    def _go(self, moves: int) -> None:
        self.moves = min(max(moves, 0), len(self.mission.moves))
        self._chart(max(0, self.moves + 1 - len(self.possible)))

    def _chart(self, turns: int) -> None:
        for cells in islice(self._uncharted, turns):
            self.possible.append(cells)
            self.room.stale = True

    def tick(self) -> None:
        super().tick()
        self._chart(_CHARTED_A_TICK)

    def handle(self, event: Input) -> None:
        if event.action in _STEPS:
            self._go(self.moves + _STEPS[event.action])
            self.room.sound.play("move")
        elif event.action is Action.BACK:
            self.finish(None)
        else:
            super().handle(event)

    def _story(self) -> tuple[str, str]:
        if not self.moves:
            code = cell_name(self.mission.deal.code)
            return (
                "Before the first turn",
                f"Only the Entanglement Clue is known. The green ring marks the code, {code}.",
            )
        view, turn = public_view(self.mission), self.moves - 1
        title, name = (
            f"Turn {self.moves}: {view.cards[turn].title}",
            self.players[turn % len(self.players)].name,
        )
        if turn == len(view.turns):
            verdict = "the code" if view.outcome is Outcome.WON else "not the code"
            return title, f"{name} measured {cell_name(self.mission.moves[turn].cell)}: {verdict}."
        ending = " Then came the third Noise." if self.moves == len(self.mission.moves) else ""
        gate = cell_name(view.turns[turn].gate.cell)
        return title, f"{name} gated {gate}. {turn_summary(view.turns[turn], self.players)}{ending}"

    def draw(self, canvas: Canvas) -> None:
        palette, deal = canvas.palette, self.mission.deal
        latest = self.mission.moves[self.moves - 1].cell if self.moves else None
        matrix.draw_matrix(
            canvas, matrix.shades(palette.cells, self.possible[self.moves], deal.entanglement.cells), latest
        )
        matrix.draw_tokens(canvas, public_view(self.mission.after(self.moves)), self.players)
        matrix.outline(canvas, 1 << deal.code, palette.mint, 4)
        if latest is not None:
            matrix.outline(canvas, 1 << latest, palette.text, 4)
        canvas.panel(PANEL)
        title, story = self._story()
        canvas.heading(title, INNER.move_to(y=34, height=80))
        canvas.text(story, INNER.move_to(y=120, height=116), theme.BODY, None, Align.CENTRE)
        count = (
            f"{counted(self.possible[self.moves].bit_count(), 'cell')} still possible, by the tokens alone"
        )
        canvas.text(
            count, INNER.move_to(y=246, height=50), theme.LARGE, palette.accent, Align.CENTRE, Face.BOLD
        )
        self._draw_chart(canvas)
        draw_clue_list(
            canvas, INNER.move_to(y=620, height=366), self.falls, self.players, len(self.falls), counts=False
        )
        self.draw_buttons(canvas)

    def _draw_chart(self, canvas: Canvas) -> None:
        """Each halving of the cells takes the same height off a bar."""
        palette = canvas.palette
        for moves, (column, cells) in enumerate(zip(self._columns(), self.possible, strict=False)):
            height, current = (
                round((CHART.height - 12) * (1 + log2(cells.bit_count())) / 8),
                moves == self.moves,
            )
            bar = Rect(column.x, column.bottom - height, column.width, height)
            canvas.box(
                bar, palette.accent if current else palette.line if moves < self.moves else palette.raised, 4
            )
            if column.width >= 50:
                canvas.digits(
                    str(cells.bit_count()), Rect(bar.x, bar.y - 32, bar.width, 30), colour=palette.soft
                )
            if column.width >= 50 or current:
                place = Rect(0, 0, 50, 32).move_to(midtop=(column.centerx, column.bottom + 4))
                canvas.digits(str(moves), place, colour=palette.text if current else palette.soft)
