"""A finished mission, turn by turn, with a chart of how many cells were still possible."""

from collections.abc import Hashable
from functools import partial
from itertools import islice
from math import log2

from pygame import Rect

from ...deduction.notebook import Assist, open_notebook
from ...play.debrief import cells_by_turn, discovery, falls
from ...play.judge import judge
from ...play.record import Record
from ...presenters.cells import dots
from ...presenters.faces import moods
from ...rules.mission import Outcome
from ...rules.views import PublicView, public_view, seat_view
from ...ui import theme
from ...ui.buttons import Button, Style, row_of
from ...ui.draw.canvas import Canvas
from ...ui.input.actions import Action, Input
from ...ui.names import names_of, players
from ...ui.room import Room
from ...words.cells import cell_words
from ...words.endings import discovery_words
from ...words.instruments import brief_finding
from ...words.language import joined, tr, trn
from ...words.turns import names_on, turn_summary, turn_title
from ..board.coach import DOTS
from ..parts import matrix
from ..parts.clue_list import draw_clue_list
from ..parts.code_button import CodeButton
from ..parts.field import draw_field
from ..parts.grid import dealt_grid
from .guided import was_guided
from .stepping import Stepping
from .verdict import COPY, INNER, PANEL

CHART = INNER.move_to(y=408, height=152)
_FACE = 106
_CHARTED_A_TICK = 4
_CAPTION = Rect(18, 1012, 1030, 54)
_JUDGED_A_TICK = 4


class Replay(Stepping):
    def __init__(self, room: Room, record: Record, at_proof: bool = False) -> None:
        super().__init__(room, "next")
        self.record, self.mission, self.players = record, record.mission, players(record.seats)
        self.grid = dealt_grid(public_view(self.mission))
        self.code = CodeButton(record.mission_code, COPY)
        self.falls, self.moves = falls(record.mission), 0
        self._uncharted = cells_by_turn(record.mission)
        self.possible = [next(self._uncharted)]  # the rest follow over the next few ticks
        telling = not was_guided(record)
        self.discovery = discovery(record.mission) if at_proof and telling else None  # or else it follows too
        self._judging = telling and not at_proof
        if self.discovery:
            self._go(self.discovery.moves)

    def buttons(self) -> list[Button]:
        bars = (
            Button(
                f"bar {moves}", box, "", partial(self._go, moves), Style.BARE, focusable=False, sound="move"
            )
            for moves, box in enumerate(self._columns())
        )
        return [*super().buttons(), *self.code.buttons(), *bars]

    @property
    def at_the_end(self) -> bool:
        return self.moves == len(self.mission.moves)

    def step(self, way: int) -> None:
        self._go(self.moves + way)

    def _columns(self) -> list[Rect]:
        count = len(self.mission.moves) + 1
        return row_of(CHART, count, 4 if count < 60 else 0)

    def _go(self, moves: int) -> None:
        self.moves = min(max(moves, 0), len(self.mission.moves))
        self._chart(max(0, self.moves + 1 - len(self.possible)))

    def _chart(self, turns: int) -> None:
        self.possible += islice(self._uncharted, turns)

    @property
    def showing(self) -> Hashable:
        return len(self.possible), self.discovery

    def tick(self) -> None:
        super().tick()
        if len(self.possible) <= len(self.mission.moves):
            self._chart(_CHARTED_A_TICK)
        elif self._judging and len(list(islice(judge(self.mission).steps, _JUDGED_A_TICK))) < _JUDGED_A_TICK:
            self.discovery, self._judging = discovery(self.mission), False

    def handle(self, event: Input) -> None:
        if event.action is Action.COPY:
            self.code.copy()
        else:
            super().handle(event)

    def _story(self) -> tuple[str, str]:
        if not self.moves:
            code = cell_words(self.mission.deal.code)
            return (tr("Before the first turn"), tr("The green ring marks the code, {code}.", code=code))
        view, turn = public_view(self.mission), self.moves - 1
        title, names = turn_title(view, turn), names_of(self.players)
        name, cell = (
            names_on(self.record.authors, turn, names)[turn % len(names)],
            cell_words(self.mission.moves[turn].cell),
        )
        if turn == len(view.exchanges) and view.outcome is Outcome.WON:
            return title, tr("{name} measured {cell}: the code.", name=name, cell=cell)
        if turn == len(view.exchanges):
            return title, tr("{name} measured {cell}: not the code.", name=name, cell=cell)
        story = [tr("{name} gated {cell}.", name=name, cell=cell), turn_summary(view.exchanges[turn], names)]
        if self.discovery and self.discovery.moves == self.moves:
            story = [story[1], discovery_words(self.mission, names)]
        elif self.at_the_end:
            story.append(tr("Then came the third Noise."))
        return title, joined(story)

    def draw(self, canvas: Canvas) -> None:
        palette, deal = canvas.palette, self.mission.deal
        latest = self.mission.moves[self.moves - 1].cell if self.moves else None
        then = self.mission.after(self.moves)
        view, found = public_view(then), self.discovery
        # At the moment of the proof, the matrix is as its discoverer could have seen it.
        own = seat_view(then, found.seats[0]) if found and found.moves == self.moves else None
        draw_field(canvas, self.grid, book := open_notebook(view, Assist.FULL, own=own), self.players)
        matrix.draw_margins(canvas, self.grid, latest)
        matrix.draw_tokens(canvas, self.grid, view, self.players)
        matrix.outline(canvas, self.grid, 1 << deal.code, palette.mint, 4)
        if latest is not None:
            matrix.outline(canvas, self.grid, 1 << latest, palette.text, 4)
        canvas.panel(PANEL)
        title, story = self._story()
        if finding := view.finding_on(self.moves - 1):
            story = joined([brief_finding(finding, names_of(self.players)), story])
        canvas.heading(title, INNER.move_to(y=20, height=72))
        self._draw_cast(canvas, view)
        canvas.centred(story, INNER.move_to(y=200, height=130), theme.BODY)
        count = trn(
            "{count} cell still possible, by public facts",
            "{count} cells still possible, by public facts",
            self.possible[self.moves].bit_count(),
        )
        canvas.label(count, INNER.move_to(y=330, height=44), theme.LARGE, palette.accent)
        self._draw_chart(canvas)
        if own:
            words = tr("Here the matrix also uses {name}'s own clues.", name=self.players[own.seat].name)
            canvas.centred(words, _CAPTION, theme.CAPTION, palette.soft)
        elif any(cells & ~view.tokens[seat].cells for seat, cells in dots(book).items()):
            canvas.centred(DOTS(), _CAPTION, theme.CAPTION, palette.soft)
        draw_clue_list(canvas, INNER.move_to(y=606, height=320), self.falls, self.players, counts=False)
        self.code.draw(canvas, INNER.x)
        self.draw_buttons(canvas)

    def _draw_cast(self, canvas: Canvas, view: PublicView) -> None:
        """As they looked at the end of that turn."""
        row = Rect(0, 92, len(self.players) * (_FACE + 16) - 16, _FACE).move_to(centerx=INNER.centerx)
        worn = moods(view if view.over else view.before_draw())
        for box, player, mood in zip(row_of(row, len(worn), 16), self.players, worn, strict=True):
            canvas.face(box, player, mood)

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
            if self.discovery and self.discovery.moves == moves:
                star = Rect(0, 0, 24, 24).move_to(midbottom=bar.midbottom)
                canvas.box(star, palette.well, 12)
                canvas.sprite("star-full", star)
            if column.width >= 50:
                canvas.digits(
                    str(cells.bit_count()), Rect(bar.x, bar.y - 32, bar.width, 30), colour=palette.soft
                )
            if column.width >= 50 or current:
                place = Rect(0, 0, 50, 32).move_to(midtop=(column.centerx, column.bottom + 4))
                canvas.digits(str(moves), place, colour=palette.text if current else palette.soft)
