"""How the mission ended, and the clues falling on the matrix until one cell is left."""

from collections.abc import Hashable, Sequence
from functools import partial

from pygame import Rect

from ...campaign.results import Tally
from ...play.debrief import blame, discovery, falls
from ...play.judge import judge
from ...play.record import Record
from ...rules.matrix import CELLS, EVERY_CELL, SIDE, members, united
from ...rules.mission import Outcome
from ...rules.views import public_view
from ...ui import theme
from ...ui.buttons import Button, Style, row_of
from ...ui.draw.canvas import Canvas
from ...ui.draw.motion import Motion
from ...ui.input.actions import Action, Input
from ...ui.input.guard import Weight, presses_are_final
from ...ui.layer import Pace
from ...ui.names import players
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Colour
from ...words.kinds import tonight_words
from ...words.language import tr
from ..board.layout import TOOLBAR
from ..parts import matrix
from ..parts.clue_list import draw_clue_list
from ..parts.code_button import CodeButton
from ..parts.grid import grid_of
from ..parts.menu import Item
from . import finale
from .credits import credits_place, draw_credits
from .verdict import COPY, CREDITS, INNER, draw_verdict


class End(Scene[Item | None]):
    """Ends with the way on that was chosen, or with None for the replay."""

    def __init__(
        self,
        room: Room,
        record: Record,
        ways: Sequence[Item],
        back: Item,
        tally: Tally | None,
        boast: str,
        unattended: bool,
    ) -> None:
        super().__init__(room, ways[0].key)
        self.record, self.unattended = record, unattended
        self.ways, self.back, self.tally = ways, back, tally
        self.view, self.players = public_view(record.mission), players(record.seats)
        self.grid = grid_of(self.view)
        self.code = CodeButton(record.mission_code, COPY, boast)
        self.falls, self.blame = falls(record.mission), blame(record.mission)
        self.won = self.view.outcome is Outcome.WON
        self.rivals = judge(record.mission).judgement.rivals.cells
        blamed = (
            [self.view.measured or 0, *(token.cell for token in self.blame.shown_by)] if self.blame else []
        )
        place = credits_place(record, self.rivals | united(1 << cell for cell in blamed))
        self.credits: Rect | None = place[0] if place else None
        self.crediting = bool(place and place[1])
        self.fallen = self.skips = 0
        self.rows_swept = SIDE  # each clue sweeps down the matrix
        self.pace = Pace.FULL

    def start(self) -> None:
        if not self.age:
            self.room.sound.play(self.view.outcome.value)

    def buttons(self) -> list[Button]:
        found = discovery(self.record.mission)
        replay = (
            tr("See the proof")
            if not self.record.kind.has_turns or (found and None not in found.ways)
            else tr("Replay")
        )
        boxes = row_of(TOOLBAR, 6, 14)[::-1]
        return [
            *(
                Button(
                    way.key,
                    box,
                    str(way.label),
                    partial(self.finish, way),
                    Style.PRIMARY if way is self.ways[0] else Style.PLAIN,
                )
                for way, box in zip(self.ways, boxes, strict=False)
            ),
            Button("replay", boxes[-2], replay, partial(self.finish, None)),
            Button(
                "title",
                boxes[-1],
                str(self.back.label),
                partial(self.finish, self.back),
                shortcut=Action.BACK,
            ),
            *self.code.buttons(),
            *[self._credits_button()] * bool(self.credits),
        ]

    def _credits_button(self) -> Button:
        toggle, style = (
            partial(setattr, self, "crediting", not self.crediting),
            Style.CHOSEN if self.crediting else Style.PLAIN,
        )
        return Button("credits", CREDITS, tr("Who worked it out"), toggle, style, size=theme.SMALL)

    @property
    def moment(self) -> Hashable:
        return self.skips

    @property
    def showing(self) -> Hashable:
        return self.fallen, self.rows_swept

    def _is_skip(self, event: Input) -> bool:
        return (
            self.fallen < len(self.falls)
            and event.action is Action.CONFIRM
            and self.focus.key == self.ways[0].key
        )

    def weigh(self, event: Input) -> Weight:
        return Weight.LIGHT if self._is_skip(event) else presses_are_final(event)

    def handle(self, event: Input) -> None:
        if event.action is Action.BACK:
            self.finish(self.back)
        elif event.action is Action.COPY:
            self.code.copy()
        elif self._is_skip(event):
            self._skip()
        else:
            super().handle(event)

    def act(self, event: Input) -> None:
        if event.action is Action.CLICK:
            self._skip()

    def _skip(self) -> None:
        self.fallen, self.age = len(self.falls), max(self.age, self.room.paced(theme.FINALE))
        self.rows_swept = SIDE
        self.skips += 1

    def tick(self) -> None:
        super().tick()
        if self.fallen < len(self.falls) and self.age > self.room.paced(
            theme.FINALE + theme.CLUE_FALL * self.fallen
        ):
            self.fallen += 1
            self.rows_swept = SIDE if self.room.calm else 0
            self.room.sound.play("clue")
        elif self.rows_swept < SIDE:
            self.rows_swept += 1
        self.pace = Pace.FULL if self.age <= self.room.paced(theme.FINALE) + theme.FADE else Pace.STILL
        if self.unattended and self.age > theme.DEMO_ENDING:
            self.finish(self.back)

    def draw(self, canvas: Canvas) -> None:
        self._draw_matrix(canvas)
        if self.credits and self.crediting and self.fallen == len(self.falls):
            draw_credits(canvas, self.record, self.credits)
        draw_verdict(
            canvas, self.record, tonight_words(self.tally) if self.tally and self.tally.played else ""
        )
        draw_clue_list(
            canvas, INNER.move_to(y=598, height=330), self.falls, self.players, self.fallen, counts=True
        )
        self.code.draw(canvas, INNER.x)
        self.draw_buttons(canvas)

    def _fills(self, canvas: Canvas, fallen: int) -> list[Colour]:
        palette = canvas.palette
        if fallen <= 0:
            return [palette.cells[1] if self.won else palette.alarm] * len(CELLS)
        # The cells that the latest clue has just removed linger in the middle shade.
        before = self.falls[fallen - 2].left if fallen > 1 else EVERY_CELL
        tones = (palette.picked_cell, *palette.cells[1:])
        return matrix.shades(tones, self.falls[fallen - 1].left, before if fallen < len(self.falls) else 0)

    def _draw_matrix(self, canvas: Canvas) -> None:
        palette, code, done = canvas.palette, self.record.deal.code, self.fallen == len(self.falls)
        swept = self.rows_swept * SIDE
        fills = self._fills(canvas, self.fallen)[:swept] + self._fills(canvas, self.fallen - 1)[swept:]
        matrix.draw_matrix(canvas, self.grid, fills, code if done else None)
        if done:
            canvas.sprite("glow", self.grid.box(code).inflate(130, 130), palette.mint)
        matrix.draw_tokens(canvas, self.grid, self.view, self.players)
        if self.blame and self.view.measured is not None:
            matrix.outline(
                canvas, self.grid, sum(1 << token.cell for token in self.blame.shown_by), palette.text, 3
            )
            matrix.outline(canvas, self.grid, 1 << self.view.measured, palette.danger, 5)
        for cell in members(self.rivals * done):
            canvas.sprite("meeting", self.grid.box(cell), palette.soft)
        if done or self.won:
            matrix.outline(canvas, self.grid, 1 << code, palette.mint, 5)

    def animate(self, motion: Motion) -> None:
        part = self.age / self.room.paced(theme.FINALE)
        if part < 1 and not self.room.calm:
            if self.won:
                finale.fireworks(motion, self.grid.box(self.record.deal.code), part)
            else:
                finale.crumble(motion, self.grid, part)
