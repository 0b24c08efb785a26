"""The notebook on screen: its tabs, the page that lies open, and the buttons on that page."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from ...deduction.hands import ruled_out_by
from ...deduction.notebook import Assist, Mark, Note, Notebook
from ...play.seats import Player
from ...play.table import Table
from ...presenters.seat_screen import SeatScreen
from ...rules.clues import Clue
from ...rules.matrix import Cell
from ...rules.views import Token
from ...ui import theme
from ...ui.buttons import Button, Style, row_of
from ...ui.draw import text
from ...ui.draw.canvas import Canvas
from ...ui.draw.remembered import remembered
from ...ui.input.actions import Action, cap
from ...ui.names import players
from ...ui.theme import Face
from ...words.language import Phrase, tr, trn
from . import log_page, token_rows
from .chips import PIN_WIDTH, ChipLayout, draw_chips, lay_out
from .code_page import draw_code_page
from .layout import TABS
from .team_page import draw_team_page

T = TypeVar("T")
Write = Callable[[Sequence[Note]], None]
TEAM, LOG, CODE = -1, -2, -3  # other pages are numbered by seat
_NEXT_MARK = {Mark.OPEN: Mark.CROSSED, Mark.CROSSED: Mark.PINNED, Mark.PINNED: Mark.OPEN}
_TABS = {TEAM: Phrase("Team"), CODE: Phrase("Digits"), LOG: Phrase("Log")}
_CONTROLS = 35


class Pages:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.order = _order(len(table.seats))
        self.turn_to(TEAM)

    @property
    def players(self) -> Sequence[Player]:
        return players(self._table.seats)

    @property
    def seat(self) -> int | None:
        return self.page if self.page >= 0 else None

    def turn_to(self, page: int) -> None:
        self.page, self.sheet, self.show_all = page, 0, False
        # A clue keeps its place until the page is turned, so that nothing moves under the pointer.
        self.touched: frozenset[Clue] = frozenset()

    def turn_by(self, step: int) -> None:
        self.turn_to(self.order[(self.order.index(self.page) + step) % len(self.order)])

    def buttons(
        self, book: Notebook, area: Rect, write: Write | None, undo: Callable[[], None] | None
    ) -> Iterator[Button]:
        for page, box in zip(self.order, _tab_boxes(len(self.players)), strict=True):
            yield Button(f"tab {page}", box, "", partial(self.turn_to, page), Style.BARE)
        box = Rect(TABS.right - 70, TABS.y, 70, TABS.height)
        yield Button("next page", box, "", partial(self.turn_by, 1), Style.BARE, focusable=False)
        _, more, everything, last = row_of(Rect(area.x, area.bottom - 33, area.width, 33), 4, 8)
        small = partial(Button, size=theme.SMALL)
        if self.page == LOG and len(book.view.exchanges) > log_page.capacity(_above_controls(area)):
            yield small("sheet", last, tr("More turns"), self._next_sheet)
        if self.seat is None:
            return
        listed = self._chips(book, area)
        tokens, rows = (
            token_rows.seat_tokens(book.view, self.seat),
            token_rows.token_boxes(_above(listed, area), book.view),
        )
        if write and book.assist is Assist.PENCIL:
            for token, row in zip(self._on_sheet(tokens, len(rows)), rows, strict=False):
                yield Button(
                    f"token {token.cell}",
                    row,
                    "",
                    partial(self._apply, write, book, token),
                    Style.BARE,
                    sound=None,
                )
        if listed.sheets > 1 or len(tokens) > len(rows):
            yield small(
                "sheet", more, tr("More clues") if listed.sheets > 1 else tr("More tokens"), self._next_sheet
            )
        if self.show_all or len(self._listed(book)) < len(book.view.rules.catalogue):
            yield small(
                "all", everything, tr("Hide crossed") if self.show_all else tr("Show all"), self._toggle_all
            )
        if undo and book.notes:
            yield small("undo", last, tr("Undo"), undo, shortcut=Action.UNDO, sound=None)
        for clue, box, _ in listed.chips:
            mark = book.pages[self.seat].mark(clue)
            marking = partial(self._mark, write, clue)
            pin = partial(marking, Mark.OPEN if mark is Mark.PINNED else Mark.PINNED)
            yield Button(
                clue.id, box, "", partial(marking, _NEXT_MARK[mark]), Style.BARE, other_press=pin, sound=None
            )
            if write and not listed.topics:
                place = Rect(box.right + 8, box.y, PIN_WIDTH, box.height)
                yield small(
                    f"{clue.id} pin",
                    place,
                    tr("Unpin") if mark is Mark.PINNED else tr("Pin"),
                    pin,
                    sound=None,
                )

    def _mark(self, write: Write | None, clue: Clue, mark: Mark) -> None:
        if write:
            self.touched |= {clue}
            write([Note(self.page, clue, mark)])

    def _apply(self, write: Write, book: Notebook, token: Token) -> None:
        marks = book.pages[token.seat].mark
        clues = [clue for clue in ruled_out_by(book.view, token) if marks(clue) is not Mark.CROSSED]
        self.touched |= set(clues)
        write([Note(token.seat, clue, Mark.CROSSED) for clue in clues])

    def _next_sheet(self) -> None:
        self.sheet += 1

    def _toggle_all(self) -> None:
        self.show_all, self.touched = not self.show_all, frozenset()

    def _listed(self, book: Notebook) -> list[Clue]:
        page = book.pages[self.page]
        kept = {
            *page.left,
            *self.touched,
            *(clue for clue, mark in page.marks.items() if mark is Mark.PINNED),
        }
        return [clue for clue in book.view.rules.catalogue if self.show_all or clue in kept]

    def _chips(self, book: Notebook, area: Rect) -> ChipLayout:
        tokens = len(token_rows.seat_tokens(book.view, self.page))
        return lay_out(
            self._listed(book),
            area.bottom - _CONTROLS,
            area.height - _CONTROLS - token_rows.PITCH * (1 + max(tokens, 2)),
            self.sheet,
        )

    def _on_sheet(self, rows: Sequence[T], most: int) -> Sequence[T]:
        start = self.sheet % max(1, -(-len(rows) // most)) * most
        return rows[start : start + most]

    def reminder(self, book: Notebook) -> str:
        """The line under a seat's page."""
        name = self.players[self.page].name
        if book.view.bots[self.page] or book.own:
            if book.assist is Assist.PENCIL:
                return tr("Press a token to cross off what it rules out, or press a clue.")
            return tr("Dotted cells are sure to fit {name}. Dark ones are ruled out.", name=name)
        return trn(
            "{name} holds {count} clue, and must stay silent here.",
            "{name} holds {count} clues, and must stay silent here.",
            book.view.hand_sizes[self.page],
            name=name,
        )

    def draw(
        self, canvas: Canvas, screen: SeatScreen, area: Rect, cell: Cell, listening: tuple[int, ...]
    ) -> None:
        book, view = screen.book, screen.view
        _draw_tabs(canvas, self.players, self.page, view.active if view.cards else None)
        if self.page == TEAM:
            draw_team_page(canvas, area, screen, self.players, cell, listening)
        elif self.page == CODE:
            draw_code_page(canvas, area, book, self.players)
        elif self.seat is None:
            room = _above_controls(area)
            latest_first = range(len(view.exchanges))[::-1]
            log_page.draw_log(
                canvas,
                room,
                view,
                self.players,
                self._table.authors,
                self._on_sheet(latest_first, log_page.capacity(room)),
            )
        else:
            player, page, listed = self.players[self.seat], book.pages[self.seat], self._chips(book, area)
            room, tokens = _above(listed, area), token_rows.seat_tokens(view, self.seat)
            token_rows.draw_token_rows(
                canvas,
                room,
                view,
                player,
                tuple(self._on_sheet(tokens, len(token_rows.token_boxes(room, view)))),
            )
            draw_chips(canvas, listed, page, canvas.colour_of(player))
            count = trn("{count} clue left", "{count} clues left", len(page.left))
            canvas.text(count, Rect(area.x + 4, area.bottom - 33, 190, 33), colour=canvas.palette.soft)


def _order(seats: int) -> list[int]:
    return [TEAM, *range(seats), CODE, LOG]


def _tab_boxes(seats: int) -> list[Rect]:
    return row_of(TABS.move_to(width=TABS.width - 76), len(_order(seats)), 6)


@remembered
def _draw_tabs(canvas: Canvas, players: Sequence[Player], open_page: int, active: int | None) -> None:
    palette, boxes = canvas.palette, _tab_boxes(len(players))
    for page, box in zip(_order(len(players)), boxes, strict=True):
        player = players[page] if page >= 0 else None
        colour, chosen = canvas.colour_of(player) if player else palette.text, page == open_page
        canvas.box(box, colour if chosen else palette.well, 10)
        label = player.name if player else _TABS[page]()
        if player and text.width_of(label, Face.BOLD, theme.SMALL) * 0.85 > box.width - 8:
            label = player.initial
        ink = palette.ink if chosen else colour
        canvas.label(label, box.inflate(-6, -6), colour=ink)
        if page == active and not chosen:
            canvas.box(box, None, 10, colour, 2)
    box = Rect(TABS.right - 70, TABS.y + 4, 70, TABS.height - 8)
    canvas.box(box, palette.well, 8)
    canvas.digits(cap(Action.NEXT_PAGE, canvas.device) or "›", box.inflate(-6, -4), colour=palette.soft)


def _above_controls(area: Rect) -> Rect:
    return area.move_to(height=area.height - _CONTROLS)


def _above(listed: ChipLayout, area: Rect) -> Rect:
    return area.move_to(height=listed.top - area.y - 2)
