"""The high scores: at the end of a run, or from the title."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from ...campaign.high_scores import KEPT, HighScore, table_for
from ...campaign.runs import ArcadeRun
from ...rules.rule_sets import TEAM_SIZES
from ...ui import theme
from ...ui.buttons import Button, Style, back_button, column_of, row_of
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.motion import Motion
from ...ui.input.actions import Action, Input
from ...ui.input.guard import Weight, presses_are_final
from ...ui.layer import Pace, Result
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Face
from ...words.language import tr
from ...words.runs import points_words, rounds_won, run_verdict
from ...words.terms import spaced_code
from ..ending.finale import fireworks
from ..menus.options import choice
from ..parts.code_button import CodeButton
from ..parts.score_table import draw_scores

_TABLE = Rect(160, 190, 1600, 748)
_ROWS = column_of(Rect(_TABLE.x + 24, _TABLE.y + 76, _TABLE.width - 48, 76), KEPT, 6)


class _Table(Scene[Result]):
    def __init__(self, room: Room, focus: str, scores: Sequence[HighScore], size: int) -> None:
        super().__init__(room, focus)
        self.scores, self.size = scores, size

    def draw_table(self, canvas: Canvas, own: str = "") -> None:
        palette, table = canvas.palette, table_for(self.scores, self.size)
        canvas.panel(_TABLE)
        line = Rect(_ROWS[0].x + 12, _TABLE.y + 12, 800, 54)
        canvas.text(
            tr("High scores, {seats} seats", seats=self.size),
            line,
            theme.LEAD,
            palette.accent,
            face=Face.DISPLAY,
        )
        draw_scores(canvas, _ROWS, table, own)
        if not table:
            canvas.centred(
                tr("Win a round in the Arcade to get on this table."), _ROWS[3], theme.LARGE, palette.soft
            )


class HighScores(_Table[None]):
    def __init__(self, room: Room, scores: Sequence[HighScore], size: int) -> None:
        super().__init__(room, f"seats {size}", scores, size)

    def buttons(self) -> list[Button]:
        sizes = (
            choice(f"seats {size}", box, str(size), size == self.size, partial(setattr, self, "size", size))
            for size, box in zip(TEAM_SIZES, row_of(Rect(1260, 80, 500, 72), len(TEAM_SIZES)), strict=True)
        )
        return [*sizes, back_button(partial(self.finish, None))]

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(tr("Arcade"), Rect(_TABLE.x, 74, 1000, 84), align=Align.LEFT)
        self.draw_table(canvas)
        self.draw_buttons(canvas)


class RunOver(_Table[str]):
    """Ends with the key of the way on: "again", "table" or "back"."""

    def __init__(self, room: Room, scores: Sequence[HighScore], run: ArcadeRun) -> None:
        super().__init__(room, "again", scores, run.size)
        self.run, ids = run, [each.id for each in table_for(scores, run.size)]
        self.rank = ids.index(run.id) + 1 if run.id in ids else None
        self.code = CodeButton(str(run.code), Rect(_TABLE.right - 194, _TABLE.y + 14, 170, 50))

    def start(self) -> None:
        self.play("high-score" if self.rank == 1 or self.run.cleared else "game-over")

    def buttons(self) -> list[Button]:
        return [
            Button(
                "again",
                Rect(1260, 950, 500, 84),
                tr("One more run"),
                partial(self.finish, "again"),
                Style.PRIMARY,
                size=theme.PROMPT,
            ),
            Button("table", Rect(880, 956, 360, 72), tr("Change the table"), partial(self.finish, "table")),
            back_button(partial(self.finish, "back"))._replace(label=tr("Title")),
            *self.code.buttons(),
        ]

    def weigh(self, event: Input) -> Weight:
        return Weight.FINAL if event.action is Action.BACK else presses_are_final(event)

    def act(self, event: Input) -> None:
        if event.action is Action.COPY:
            self.code.copy()
        super().act(event)

    def tick(self) -> None:
        super().tick()
        self.pace = Pace.FULL if self.rank == 1 and self.age <= theme.FINALE else Pace.STILL

    def draw(self, canvas: Canvas) -> None:
        palette, run = canvas.palette, self.run
        title = run_verdict(run, best=self.rank == 1)
        canvas.text(title, Rect(_TABLE.x, 40, 1040, 130), theme.CARD, palette.mint, face=Face.DISPLAY)
        figure = Rect(1220, 24, 540, 104)
        canvas.text(points_words(run.score), figure, theme.CARD, align=Align.RIGHT, face=Face.DISPLAY)
        words = " · ".join([rounds_won(run.wins), *[tr("Practice")] * (not run.counts)])
        canvas.text(
            words, figure.move_to(y=figure.bottom, height=48), theme.SUBHEAD, palette.soft, Align.RIGHT
        )
        self.draw_table(canvas, run.id)
        line = self.code.box.move_to(width=560, right=self.code.box.x - 20)
        canvas.text(
            tr("To replay this run: {code}", code=spaced_code(str(run.code))),
            line,
            theme.BODY,
            palette.soft,
            Align.RIGHT,
        )
        self.draw_buttons(canvas)

    def animate(self, motion: Motion) -> None:
        if self.rank == 1 and not self.room.calm and self.age < theme.FINALE:
            fireworks(motion, _ROWS[0], self.age / theme.FINALE)
