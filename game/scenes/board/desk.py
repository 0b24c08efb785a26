"""The matrix with its cursor, and the seats' cards beside it. A private view has a desk of its own."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from pygame import Rect

from ...deduction.notebook import Notebook
from ...deduction.theories import Status
from ...play.seats import Player
from ...play.table import Table
from ...presenters.seat_screen import SeatScreen
from ...rules.clues import CLUES, Clue
from ...rules.matrix import QUBITS, Cell, CellSet, flipped, members, stepped
from ...ui.buttons import Button, Style
from ...ui.focus import Focus
from ...ui.input.actions import PAGE_TURNS, PRESSES, STEPS, Action, Device, Input
from ...ui.input.guard import Weight, presses_are_final
from ...ui.names import players
from ...words.language import tr
from ..parts.grid import Grid
from . import header
from .card_layout import card_boxes
from .cursor import Cursor
from .foot import Remark, Tone
from .open_card import OpenCard
from .seat_cards import Acting
from .slots import switch_box

_DIGIT_KEYS = {f"q{position}": position for position in QUBITS}


class Spread(NamedTuple):
    """What a scene lays on its desk at one moment."""

    screen: SeatScreen
    prompt: str
    seat: int | None  # whose colour the prompt takes
    remarks: list[Remark]
    acting: Acting
    held: Cell | None = None  # a gate that the prompt is about
    deck: bool = True  # or else the public clues take its place
    digits: bool = True  # of the cell in view, and of the public clues
    arrival: str = ""  # who has just come or gone

    @property
    def book(self) -> Notebook:
        return self.screen.book


class Writer(Protocol):
    def press(self, book: Notebook, seat: int, clue: Clue) -> None: ...

    def cross(self, book: Notebook, seat: int, clue: Clue) -> None: ...


class Desk:
    """The directions and confirm belong to the matrix, unless a card is open."""

    def __init__(
        self,
        table: Table,
        cursor: Cursor,
        focus: Focus,
        play: Callable[[str], None],
        grid: Callable[[], Grid],
    ) -> None:
        self.table, self.cursor, self.focus, self._play = table, cursor, focus, play
        self._grid = grid
        self.card: OpenCard | None = None
        self.muted: frozenset[tuple[int, Clue]] = frozenset()
        self.hover: str | None = None
        self.hovered_cell: Cell | None = None
        self.message: Remark | None = None  # lasts until the next action
        self.evidence: CellSet = 0
        self.idle = 0  # ticks

    @property
    def players(self) -> Sequence[Player]:
        return players(self.table.seats)

    def say(self, words: str, tone: Tone = Tone.ADVICE) -> None:
        self.message = Remark(words, tone)

    def hush(self) -> None:
        self.message, self.evidence = None, 0

    @property
    def pointed_clue(self) -> Clue | None:
        """The one that is being tried on the open card."""
        key = (self.hover or self.focus.key or "").removesuffix(" column")
        return (CLUES.get(key) or self.card.tried) if self.card else None

    def cell_in_view(self, spread: Spread) -> Cell:
        """The one whose digits and answers are shown. A gate holds them until its turn is over."""
        return next(cell for cell in (spread.held, self.hovered_cell, self.cursor.cell) if cell is not None)

    def open(self, book: Notebook, seat: int) -> None:
        if seat in book.others:
            self.card, self.hovered_cell = OpenCard(book, seat), None
            self.focus.key = self.focus.key and f"card {seat}"

    def close(self) -> None:
        self.card = self.focus.key = self.hover = None

    # Buttons.

    def buttons(
        self, book: Notebook, writer: Writer | None = None, askable: Sequence[int] = ()
    ) -> Iterator[Button]:
        """Without a writer, clues can only be tried. A card that can be asked opens by its slots alone."""
        if card := self.card:
            press = partial(self._press, book, card, writer)
            cross = partial(writer.cross, book, card.seat) if writer else press
            yield from card.buttons(book, partial(self.open, book), press, cross)
            yield from self._switches(book, card.seat, card.slot_boxes(book), focusable=True)
            return
        for key, position in _DIGIT_KEYS.items():
            yield Button(
                key, header.digit_box(position), "", partial(self._flip, position), Style.BARE, sound=None
            )
        for seat, boxes in enumerate(card_boxes(book.view.hand_sizes)):
            if seat in book.others:
                box = boxes.slots[0].unionall(boxes.slots) if seat in askable else boxes.whole
                yield Button(
                    f"card {seat}", box, "", partial(self.open, book, seat), Style.BARE, focusable=False
                )
                yield from self._switches(book, seat, boxes.slots, focusable=False)

    def _switches(
        self, book: Notebook, seat: int, boxes: Sequence[Rect], focusable: bool
    ) -> Iterator[Button]:
        for place, (slot, box) in enumerate(zip(book.slots[seat], boxes, strict=True)):
            if slot.clue and slot.status is Status.STANDING:
                switch = partial(self._switch, seat, slot.clue)
                yield Button(
                    f"switch {seat} {place}", switch_box(box), "", switch, Style.BARE, focusable=focusable
                )

    def _press(self, book: Notebook, card: OpenCard, writer: Writer | None, clue: Clue) -> None:
        card.show(book, clue)
        if writer:
            self.muted -= {(card.seat, clue)}
            writer.press(book, card.seat, clue)
        else:
            self.say(tr("Here you can only try clues. Theories go up on the shared board."))

    def _switch(self, seat: int, clue: Clue) -> None:
        self.muted ^= {(seat, clue)}

    # Input.

    def is_for_matrix(self, event: Input, buttons: list[Button]) -> bool:
        if event.action is Action.CLICK:
            return self.focus.target(event, buttons) is None
        return self.card is None and (event.action in STEPS or event.action is Action.CONFIRM)

    def is_confirmation(self, event: Input) -> bool:
        second_click = self.cursor.clicked and self._cell_of(event) == self.cursor.cell
        return self.card is None and (second_click or event.action is Action.CONFIRM)

    def is_spare_button(self, event: Input, device: Device, screen: SeatScreen) -> bool:
        """A pad has no button left for an instrument, but its right shoulder is idle with no card open."""
        idle = event.action is Action.NEXT_PAGE and device is Device.GAMEPAD and not self.card
        return idle and screen.instrument is not None

    def weigh(self, event: Input, buttons: list[Button]) -> Weight:
        if not self.is_for_matrix(event, buttons):
            target = self.focus.target(event, buttons) if event.action in PRESSES else None
            return Weight.STEERING if target and target.key in _DIGIT_KEYS else Weight.LIGHT
        if event.action is Action.CLICK and (self.card or self._cell_of(event) != self.cursor.cell):
            return Weight.RESTLESS
        return presses_are_final(event)

    def handle(
        self, event: Input, book: Notebook, buttons: Callable[[], list[Button]], act: Callable[[Input], None]
    ) -> None:
        """Hands `act` whatever no button takes."""
        before, self.idle = buttons(), 0
        if event.action is Action.POINT:
            pointed = self.focus.target(event, before)
            self.hover, self.hovered_cell = (
                pointed.key if pointed else None,
                self._grid().cell_at(event.point),
            )
            if self.focus.key and (key := (self.hover or "").removesuffix(" column")) in CLUES:
                self.focus.key = key  # so that confirm presses the clue that is on show
            return
        self.hovered_cell = None
        if event.action is Action.CLICK:
            self.focus.key = None
        elif event.action in (*STEPS, *PAGE_TURNS, Action.THEORIES, Action.SEAT):
            self.hover = None
        if self.card and not self.focus.key and event.action in (*STEPS, Action.CONFIRM):
            self._focus_on_card(book)
        elif self.is_for_matrix(event, before) or not self.focus.offer(event, before):
            act(event)
        elif event.action in STEPS and (key := self.focus.key or "").startswith(("card ", "group ")):
            next(button for button in before if button.key == key).press()  # tabs turn as the focus passes
        if self.focus.key and all(button.key != self.focus.key for button in buttons()):
            self._focus_on_card(book)

    def act(self, event: Input, book: Notebook) -> None:
        action, card = event.action, self.card
        if action in STEPS:
            self._aim(stepped(self.cursor.cell, *STEPS[action]))
        elif not card and action in (Action.MEETING, Action.PREVIOUS_PAGE):
            cells = list(members(book.meeting or book.lit))
            self._aim(next((cell for cell in cells if cell > self.cursor.cell), cells[0]))
        elif (cell := self._cell_of(event)) is not None:
            self.close()
            self._aim(cell, clicked=True)
        elif card and action in (Action.BACK, Action.THEORIES):
            self.close()
        elif action in (*PAGE_TURNS, Action.THEORIES, Action.SEAT):
            self.open(book, self._seat_for(event, book))
            self._focus_on_card(book)
        elif action is Action.HIGHLIGHT and book.own:
            self.table.toggle_highlight(book.own.seat)

    def _seat_for(self, event: Input, book: Notebook) -> int:
        """Unless one is named: the next card, or else the one that most needs a theory."""
        if event.action is Action.SEAT:
            return event.seat
        if self.card:
            return book.others[
                (book.others.index(self.card.seat) + PAGE_TURNS[event.action]) % len(book.others)
            ]
        return book.neediest

    def _focus_on_card(self, book: Notebook) -> None:
        self.focus.key = self.card.first_clue(book).id if self.card else None

    def _aim(self, cell: Cell, clicked: bool = False) -> None:
        self.cursor.aim(cell, clicked)
        self._play("move")

    def _flip(self, position: int) -> None:
        self._aim(flipped(self.cursor.cell, position))

    def _cell_of(self, event: Input) -> Cell | None:
        return self._grid().cell_at(event.point) if event.action is Action.CLICK else None
