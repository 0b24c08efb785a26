"""The matrix with its cursor and the notebook beside it. The board owns one, and so does a private view."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from ...deduction.notebook import Notebook
from ...play.table import Table
from ...presenters.seat_screen import SeatScreen
from ...rules.clues import CLUES, Clue
from ...rules.matrix import QUBITS, Cell, CellSet, flipped, stepped
from ...ui.buttons import Button, Style
from ...ui.focus import Focus
from ...ui.input.actions import PAGE_TURNS, PRESSES, STEPS, Action, Input
from ...ui.input.guard import Weight, presses_are_final
from ..parts import matrix
from . import header
from .cursor import Cursor
from .foot import LINE, Remark, Tone, foot_height
from .layout import BOOK, INNER, PAGE_TOP
from .pages import LOG, TEAM, Pages, Write

_DIGIT_KEYS = {f"q{position}": position for position in QUBITS}


class Spread(NamedTuple):
    """What a scene lays on its desk at one moment."""

    screen: SeatScreen
    prompt: str
    seat: int | None  # whose colour the prompt takes
    remarks: list[Remark]
    listening: tuple[int, ...] = ()  # the seats whose answers are on their way

    @property
    def book(self) -> Notebook:
        return self.screen.book


class Desk:
    """While nothing has the focus, the directions and confirm belong to the matrix."""

    def __init__(
        self, table: Table, cursor: Cursor, pages: Pages, focus: Focus, play: Callable[[str], None]
    ) -> None:
        self.table, self.cursor, self.pages, self.focus, self._play = table, cursor, pages, focus, play
        self.hover: str | None = None
        self.hovered_cell: Cell | None = None
        self.message: Remark | None = None  # lasts until the next action
        self.evidence: CellSet = 0

    def say(self, words: str, tone: Tone = Tone.ADVICE) -> None:
        self.message = Remark(words, tone)

    def hush(self) -> None:
        self.message, self.evidence = None, 0

    @property
    def pointed_clue(self) -> Clue | None:
        key = self.hover or self.focus.key
        return CLUES.get(key.removesuffix(" pin")) if key and self.pages.seat is not None else None

    def cell_in_view(self, book: Notebook) -> Cell:
        """The one whose digits and standings are shown. A gate holds them until it has been read."""
        return next(
            cell for cell in (book.view.pending, self.hovered_cell, self.cursor.cell) if cell is not None
        )

    def remarks(self, spread: Spread) -> list[Remark]:
        """A short message takes the last line's place, so that the page above does not move."""
        usual = spread.remarks
        if self.message is None or usual[0].tone is Tone.LESSON:
            return usual
        return [*usual[:-1], self.message] if self.message.height == LINE else [self.message]

    def page_area(self, spread: Spread) -> Rect:
        foot = foot_height(self.remarks(spread), spread.book.own.hand if spread.book.own else ())
        return Rect(INNER.x, PAGE_TOP, INNER.width, BOOK.bottom - 10 - foot - PAGE_TOP)

    def buttons(
        self, spread: Spread, write: Write | None = None, undo: Callable[[], None] | None = None
    ) -> list[Button]:
        """Without `write`, the notebook is read-only."""
        flips = (
            Button(key, header.digit_box(position), "", partial(self._flip, position), Style.BARE, sound=None)
            for key, position in _DIGIT_KEYS.items()
        )
        return [*self.pages.buttons(spread.book, self.page_area(spread), write, undo), *flips]

    def is_for_matrix(self, event: Input, buttons: list[Button]) -> bool:
        if event.action is Action.CLICK:
            return self.focus.target(event, buttons) is None
        return self.focus.key is None and (event.action in STEPS or event.action is Action.CONFIRM)

    def is_confirmation(self, event: Input) -> bool:
        second_click = self.cursor.clicked and _cell_of(event) == self.cursor.cell
        return second_click or event.action is Action.CONFIRM

    def weigh(self, event: Input, buttons: list[Button]) -> Weight:
        if not self.is_for_matrix(event, buttons):
            target = self.focus.target(event, buttons) if event.action in PRESSES else None
            return Weight.STEERING if target and target.key in _DIGIT_KEYS else Weight.LIGHT
        if event.action is Action.CLICK and _cell_of(event) != self.cursor.cell:
            return Weight.RESTLESS
        return presses_are_final(event)

    def handle(self, event: Input, buttons: Callable[[], list[Button]], act: Callable[[Input], None]) -> None:
        """Hands `act` whatever no button takes."""
        before = buttons()
        if event.action is Action.POINT:
            pointed = self.focus.target(event, before)
            self.hover = pointed.key if pointed else None
            self.hovered_cell = matrix.cell_at(event.point)
            return
        self.hovered_cell = None
        if event.action is Action.CLICK:
            self.focus.key = None
        elif event.action is not Action.OTHER_CLICK:
            self.hover = None
        if self.is_for_matrix(event, before) or not self.focus.offer(event, before):
            act(event)
        if self.focus.key and all(button.key != self.focus.key for button in buttons()):
            self.focus.key = f"tab {self.pages.page}"

    def act(self, event: Input, spread: Spread) -> None:
        action = event.action
        if action in STEPS:
            self._aim(stepped(self.cursor.cell, *STEPS[action]))
        elif (cell := _cell_of(event)) is not None:
            self._aim(cell, clicked=True)
        elif action in PAGE_TURNS:
            self.pages.turn_by(PAGE_TURNS[action])
        elif action is Action.SEAT and event.seat in spread.book.view.seats:
            self.pages.turn_to(event.seat)
        elif action is Action.LOG:
            self.pages.turn_to(TEAM if self.pages.page == LOG else LOG)
        elif action is Action.NOTEBOOK:
            clues = (button.key for button in self.buttons(spread) if button.key in CLUES)
            self.focus.key = None if self.focus.key else next(clues, f"tab {self.pages.page}")
        elif action is Action.HIGHLIGHT and spread.book.own:
            self.table.toggle_highlight(spread.book.own.seat)

    def _aim(self, cell: Cell, clicked: bool = False) -> None:
        self.cursor.aim(cell, clicked)
        self._play("move")

    def _flip(self, position: int) -> None:
        self._aim(flipped(self.cursor.cell, position))


def _cell_of(event: Input) -> Cell | None:
    return matrix.cell_at(event.point) if event.action is Action.CLICK else None
