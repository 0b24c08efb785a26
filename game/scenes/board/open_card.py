"""A seat's card, opened: its slots, the clues to try, and its tokens as rows of digits."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil

from pygame import Rect

from ...deduction.notebook import Notebook
from ...deduction.theories import breaker
from ...play.cast import Mood
from ...play.seats import Player
from ...presenters.cards import DIGITS, Group, clue_states, group_of, groups, places_of
from ...presenters.seat_screen import SeatScreen
from ...rules.clues import CLUES, Clue
from ...ui import theme
from ...ui.buttons import Button, Style, draw_cap, row_of
from ...ui.draw.canvas import Canvas
from ...ui.input.actions import Action, cap
from ...ui.theme import Face
from ...words.language import tr, trn
from ...words.theories import THREE_TO_TRY
from . import chips, token_rows
from .chips import GONE, PICKER, Chip, Heading
from .layout import INNER, TOOLS
from .slots import draw_slot

_TOP = Rect(INNER.x, 192, INNER.width, 50)
_SLOTS = Rect(INNER.x, 246, INNER.width, 76)
_SIDE = Rect(INNER.x, PICKER.y, PICKER.x - INNER.x - 10, PICKER.height)
_CAP_WIDTH = 70
_OFFER = TOOLS["theories"].union(TOOLS["mark"])  # those two are not shown while a card is open


class OpenCard:
    def __init__(self, book: Notebook, seat: int) -> None:
        self.seat, self.sheet = seat, 0
        self.tried: Clue | None = None  # the last that was pressed
        self._offer: tuple[Clue, ...] = ()  # once it is taken up
        self._offered_at = book.view.tokens[seat]
        left = (each.key for each in groups(book, seat) if set(each.clues.values()) != {"struck"})
        self.group = next(left, DIGITS)

    def show(self, book: Notebook, clue: Clue) -> None:
        """Turns to that clue, and to the token that breaks it."""
        self.tried, token = clue, breaker(book.view, self.seat, clue)
        if clue not in self._three(book):
            self.group, self._offer = group_of(clue), ()
        sheets = token_rows.sheets_of(book.view, self.seat)
        self.sheet = next((place for place, sheet in enumerate(sheets) if token in sheet), self.sheet)

    def slot_boxes(self, book: Notebook) -> list[Rect]:
        return row_of(_SLOTS, book.view.hand_sizes[self.seat], 8)

    def chips(self, book: Notebook) -> list[Chip]:
        return self._laid_out(book)[0]

    def first_clue(self, book: Notebook) -> Clue:
        """The first on show that is worth pressing, if any is."""
        states = clue_states(book, self.seat, book.struck(self.seat))
        return min((chip.clue for chip in self.chips(book)), key=lambda clue: states[clue] in GONE)

    def buttons(
        self,
        book: Notebook,
        turn_to: Callable[[int], None],
        press: Callable[[Clue], None],
        cross: Callable[[Clue], None],
    ) -> Iterator[Button]:
        for seat, box in _seat_boxes(book).items():
            yield Button(f"card {seat}", box, "", partial(turn_to, seat), Style.BARE)
        shown = self._groups(book)
        for group, box in zip(shown if len(shown) > 1 else (), _group_boxes(len(shown)), strict=False):
            style = Style.CHOSEN if group.key == self.group else Style.PLAIN
            yield Button(
                f"group {group.key}",
                box,
                group.label,
                partial(setattr, self, "group", group.key),
                style,
                size=theme.SMALL,
            )
        if self._three(book):
            yield Button("all", _OFFER, tr("Show all"), partial(self._take, book, ()), size=theme.CAPTION)
        elif ideas := book.ideas_about(self.seat):
            take = partial(self._take, book, ideas)
            yield Button(
                "three", _OFFER, tr("Stuck? Get three ideas"), take, Style.CHOSEN, size=theme.CAPTION
            )
        sheets = token_rows.sheets_of(book.view, self.seat)
        if len(sheets) > 1:
            hidden = sum(map(len, sheets)) - len(sheets[self.sheet % len(sheets)])
            label = trn("{count} more token", "{count} more tokens", hidden)
            yield Button(
                "sheet",
                token_rows.MORE,
                label,
                partial(setattr, self, "sheet", self.sheet + 1),
                size=theme.SMALL,
            )
        laid_out = self.chips(book)
        stacked = Counter(places_of(each.clue) for each in laid_out)
        for clue, box, _, pictured in laid_out:
            chip = Button(
                clue.id,
                box,
                "",
                partial(press, clue),
                Style.BARE,
                other_press=partial(cross, clue),
                sound=None,
            )
            yield chip
            if not pictured and len(places_of(clue)) == 1 and stacked[places_of(clue)] == 1:
                column = box.move_to(
                    y=box.bottom,
                    height=token_rows.rows_of(book.view, self.seat)[len(sheets[0]) - 1].bottom - box.bottom,
                )
                yield chip._replace(key=f"{clue.id} column", box=column, focusable=False)

    def draw(
        self, canvas: Canvas, screen: SeatScreen, players: Sequence[Player], pointed: Clue | None
    ) -> None:
        book, palette, player = screen.book, canvas.palette, players[self.seat]
        colour, boxes = canvas.colour_of(player), _seat_boxes(book)
        title = trn("{name}'s clue", "{name}'s clues", book.view.hand_sizes[self.seat], name=player.name)
        place = _TOP.move_to(width=boxes[book.others[0]].x - _TOP.x - 10)
        if len(boxes) > 1 and (key := cap(Action.NEXT_PAGE, canvas.device)):
            place.width -= _CAP_WIDTH
            draw_cap(canvas, key, place.right + 6, place.centery)
        canvas.text(title, place, theme.LEAD, colour, face=Face.DISPLAY)
        for seat, box in boxes.items():
            here = seat == self.seat
            canvas.box(box, palette.raised if here else palette.well, 10, colour if here else None)
            canvas.face(
                Rect(0, 0, 46, 46).move_to(center=box.center),
                players[seat],
                Mood.ASKED if here else Mood.WAITING,
            )
        for face, box in zip(screen.opened_slots[self.seat], self.slot_boxes(book), strict=True):
            draw_slot(canvas, box, face, colour)
        laid_out, headings = self._laid_out(book)
        states = clue_states(book, self.seat, book.struck(self.seat))
        for chip in laid_out:
            chips.draw_chip(canvas, chip, states[chip.clue], colour)
        for words, box in headings:
            canvas.text(words, box, colour=palette.soft)
        if self._three(book):
            canvas.centred(
                THREE_TO_TRY(),
                _SIDE,
                colour=palette.mint,
            )
        sheets = token_rows.sheets_of(book.view, self.seat)
        group = group_of(pointed) if pointed and self._three(book) else self.group
        token_rows.draw_token_rows(
            canvas, book.view, self.seat, player, sheets[self.sheet % len(sheets)], group, pointed
        )

    def _take(self, book: Notebook, clues: tuple[Clue, ...]) -> None:
        self._offer, self._offered_at = clues, book.view.tokens[self.seat]

    def _three(self, book: Notebook) -> tuple[Clue, ...]:
        """An offer outlasts a wrong pick, but not a new token."""
        return self._offer if book.view.tokens[self.seat] == self._offered_at else ()

    def _groups(self, book: Notebook) -> list[Group]:
        return [] if self._three(book) else groups(book, self.seat)

    def _laid_out(self, book: Notebook) -> tuple[list[Chip], list[Heading]]:
        if self._three(book):
            return chips.lay_out_three(self._three(book)), []
        shown = self._groups(book)
        group = next((each for each in shown if each.key == self.group), shown[0])
        return chips.lay_out([CLUES[each] for each in group.clues])


def _seat_boxes(book: Notebook) -> dict[int, Rect]:
    row = _TOP.move_to(width=62 * len(book.others) - 6)
    return dict(zip(book.others, row_of(row.move_to(right=_TOP.right), len(book.others), 6), strict=True))


def _group_boxes(count: int) -> list[Rect]:
    columns = 1 if count <= 5 else 2
    pitch = min(54, _SIDE.height // max(1, ceil(count / columns)))
    rows = (_SIDE.move_to(y=_SIDE.y + pitch * row, height=pitch - 4) for row in range(count))
    return [box for row in rows for box in row_of(row, columns, 4)]
