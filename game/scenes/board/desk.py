"""What the board and the private view share: the matrix with its cursor, and the notebook beside it."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import sin

from pygame import Rect

from ...deduction.notebook import Note, Notebook
from ...rules.clues import CLUES, Clue
from ...rules.matrix import CELLS, QUBITS, Cell, CellSet, flipped, stepped
from ...rules.views import PublicView, SeatView
from ...table import Table
from ...ui.actions import PAGE_TURNS, STEPS, Action, Input
from ...ui.buttons import Button, Style, draw_button
from ...ui.canvas import Canvas
from ...ui.motion import Motion, blend
from ...ui.names import players
from ...ui.scene import Outcome, Room, Scene, button_at
from ...ui.theme import Colour
from .. import matrix
from ..words import sentence
from . import header
from .foot import LINE, Remark, Tone, draw_foot, foot_height
from .layout import BOOK, INNER, PAGE_TOP, TOOLS
from .pages import LOG, TEAM, Pages

_notebook = lru_cache(maxsize=4)(Notebook)


class Desk(Scene[Outcome]):
    """While `focus` is None, the directions and confirm belong to the matrix."""

    def __init__(
        self, room: Room, table: Table, view: PublicView, cursor: Cell, own: SeatView | None
    ) -> None:
        super().__init__(room)
        self.table, self.view, self.cursor, self.own = table, view, cursor, own
        self.players = players(table.seats)
        self.pages = Pages(self.players)
        self.hover: str | None = None
        self.clicked: Cell | None = None  # a second click on it confirms
        self.aimed = False  # somebody has placed the cursor this turn
        self.message: Remark | None = None  # lasts until the next action
        self.evidence: CellSet = 0
        self.write: Callable[[Note], None] | None = None  # None keeps the notebook read-only
        self.undo: Callable[[], None] | None = None

    # What the board and the private view each fill in.

    def prompt(self) -> tuple[str, int | None]:
        """The words, and the seat whose colour they take."""
        raise NotImplementedError

    def remarks(self) -> list[Remark]:
        raise NotImplementedError

    def tools(self) -> list[Button]:
        raise NotImplementedError

    def confirm(self) -> None:
        raise NotImplementedError

    def beacon(self) -> Rect | None:
        """What a lesson points at."""
        return None

    # Input.

    @property
    def book(self) -> Notebook:
        return _notebook(self.view, self.table.assist, self.table.notes, self.own)

    @property
    def answer(self) -> Cell | None:
        """The one cell that the notebook on show has narrowed down to, if it has."""
        return self.book.lit.bit_length() - 1 if self.book.lit.bit_count() == 1 else None

    @property
    def target(self) -> Cell:
        """What Measure offers: the notebook's answer, unless somebody has placed the cursor."""
        return self.cursor if self.aimed or self.answer is None else self.answer

    def buttons(self) -> list[Button]:
        flips = (
            Button(
                f"q{position}",
                header.digit_box(position),
                "",
                partial(self._flip, position),
                Style.BARE,
                sound=None,
            )
            for position in QUBITS
        )
        return [
            *self.pages.buttons(self.book, self._page_area(), self.write, self.undo),
            *flips,
            *self.tools(),
        ]

    def handle(self, event: Input) -> None:
        action = event.action
        if action is Action.POINT:
            pointed = button_at(self.buttons(), event)
            if (hover := pointed and pointed.key) != self.hover:
                self.hover, self.room.stale = hover, True
            return
        if action is Action.CLICK:
            self.focus = None
        elif action is not Action.OTHER_CLICK:
            self.hover = None
        if self.focus is None and (action in STEPS or action is Action.CONFIRM):
            self.act(event)
        else:
            super().handle(event)
        if self.focus and all(button.key != self.focus for button in self.buttons()):
            self.focus = f"tab {self.pages.page}"

    def act(self, event: Input) -> None:
        action = event.action
        if action in STEPS:
            self.aim(stepped(self.cursor, *STEPS[action]))
        elif action is Action.CONFIRM:
            self.confirm()
        elif action is Action.CLICK and (cell := matrix.cell_at(event.point)) is not None:
            if cell == self.clicked:
                self.confirm()
            elif not self.hasty() or cell != self.cursor:
                self.aim(cell, deliberate=False)
                self.clicked = cell
        elif action in PAGE_TURNS:
            self.pages.turn_by(PAGE_TURNS[action])
        elif action is Action.LOG:
            self.pages.turn_to(TEAM if self.pages.page == LOG else LOG)
        elif action is Action.NOTEBOOK:
            self.focus = None if self.focus else self.first_focus()
        elif action is Action.HIGHLIGHT and self.own:
            self.table.toggle_highlight(self.own.seat)

    def first_focus(self) -> str:
        return next(
            (button.key for button in self.buttons() if button.key in CLUES), f"tab {self.pages.page}"
        )

    def aim(self, cell: Cell, deliberate: bool = True) -> None:
        """Moving the cursor with a direction shows that the next press is meant."""
        self.cursor, self.aimed, self.clicked = cell, True, None
        if deliberate:
            self.drop_guard()
        if not self.private:  # the room could count the steps
            self.room.sound.play("move")

    def _flip(self, position: int) -> None:
        self.aim(flipped(self.cursor, position))

    def say(self, words: str, tone: Tone = Tone.ADVICE) -> None:
        self.message = Remark(words, tone)

    def tool(self, place: int, label: str, action: Action, style: Style = Style.PLAIN) -> Button:
        """A button that does just what its key does."""

        def press() -> None:
            if action is not Action.NOTEBOOK:
                self.focus = None
            self.room.send(Input(action))

        return Button(action.name.lower(), TOOLS[place], label, press, style, action, 28, sound=None)

    def highlight_tool(self, seat: int) -> Button:
        on = self.table.seats[seat].highlight
        return self.tool(1, f"Highlight: {'on' if on else 'off'}", Action.HIGHLIGHT)

    # Drawing.

    def pointed_clue(self) -> Clue | None:
        key = self.hover or self.focus
        return CLUES.get(key.removesuffix(" pin")) if key and self.pages.seat is not None else None

    def _remarks(self) -> list[Remark]:
        """A short message takes the last line's place, so that the page above does not move."""
        usual = self.remarks()
        if self.message is None or usual[0].tone is Tone.LESSON:
            return usual
        return [*usual[:-1], self.message] if self.message.height == LINE else [self.message]

    def _page_area(self) -> Rect:
        foot = foot_height(self._remarks(), self.own.hand if self.own else ())
        return Rect(INNER.x, PAGE_TOP, INNER.width, BOOK.bottom - 10 - foot - PAGE_TOP)

    def draw(self, canvas: Canvas) -> None:
        self._draw_matrix(canvas)
        header.draw_status(canvas, self.view)
        words, seat = self.prompt()
        header.draw_prompt(
            canvas, words, None if seat is None else canvas.colour_of(self.players[seat]), self.private
        )
        canvas.panel(BOOK)
        header.draw_readout(canvas, self.view, self.players, self.cursor)
        area = self._page_area()
        self.pages.draw(canvas, self.book, area)
        self._draw_foot(canvas, area.bottom + 4)
        self.draw_popup(canvas)
        for button in self.buttons():
            draw_button(canvas, button, button.key == (self.hover or self.focus))

    def draw_popup(self, canvas: Canvas) -> None:
        """Whatever lies over the matrix."""

    def _fills(self, canvas: Canvas) -> list[Colour]:
        palette, linked = canvas.palette, self.view.entanglement.cells
        own = self.own if self.own and self.table.seats[self.own.seat].highlight else None
        lit = _notebook(self.view, self.table.assist, self.table.notes, own).lit or linked
        if own:
            fills = [palette.invalid_cell] * len(CELLS)
            fills = matrix.overlaid(fills, matrix.shades(palette.valid_cells, lit, linked), own.valid_cells)
        else:
            fills = matrix.shades(palette.cells, lit, linked)
        if clue := self.pointed_clue():
            fills = matrix.overlaid(fills, matrix.shades(palette.pointed_cells, lit, linked), clue.cells)
        return fills

    def _draw_matrix(self, canvas: Canvas) -> None:
        matrix.draw_matrix(canvas, self._fills(canvas), self.cursor)
        matrix.draw_tokens(canvas, self.view, self.players, None if self.evidence else self.pages.seat)
        if self.view.turns:
            matrix.outline(canvas, 1 << self.view.turns[-1].gate.cell, canvas.palette.soft, 2)
        matrix.outline(canvas, self.evidence, canvas.palette.mint, 4)
        matrix.outline(
            canvas, 1 << self.cursor, canvas.palette.soft if self.focus else canvas.palette.text, 4
        )

    def _draw_foot(self, canvas: Canvas, y: int) -> None:
        remarks = self._remarks()
        if (clue := self.pointed_clue()) and remarks[0].height == LINE:
            remarks = [Remark(f"{sentence(clue.words)}: {clue.cells.bit_count()} cells.", Tone.NEWS)]
        draw_foot(canvas, y, remarks, self.own.hand if self.own else ())

    def animate(self, motion: Motion) -> None:
        if beacon := self.beacon():
            swell = 0.5 if self.room.calm else (1 + sin(self.age / 12)) / 2
            motion.frame(
                beacon.inflate(12 + 10 * swell, 12 + 10 * swell),
                blend("#3FB8AA", motion.palette.mint, swell),
                4,
            )
