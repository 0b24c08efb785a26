"""Phones joining, and who holds each seat. In mid-mission a seat can change hands here."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial

from pygame import Rect

from ...phones.line import NoLineError
from ...play.guests import Guest
from ...play.seats import Seat
from ...play.table import Table
from ...ui import theme
from ...ui.buttons import Button, Style, column_of, row_of
from ...ui.draw.canvas import Align, Canvas
from ...ui.input.actions import Action, Input
from ...ui.names import players, tidy_name
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Face
from ...words.language import listed, tr, trn
from ..parts.dialog import Dialog
from .hand_over import offer_hand_over
from .join_panel import TO_TRY, draw_join_panel

SEATS = Rect(920, 140, 910, 780)
ROWS = column_of(Rect(SEATS.x + 30, SEATS.y + 26, SEATS.width - 60, 84), 6, 10)
_FOOT = Rect(ROWS[0].x, ROWS[-1].bottom + 12, ROWS[0].width, 176)


class SeatsScene(Scene[None]):
    """Without a table, it shows the one that is being set up."""

    def __init__(self, room: Room, table: Table | None = None) -> None:
        super().__init__(room, "done" if table or room.party.line.is_open else "on")
        self.table, self.party = table, room.party
        self.message, self._quiet, self._joined = "", 0, len(room.party.guests)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.table.seats if self.table else tuple(self.party.circle.seats if self.party.circle else ())

    @property
    def _may_hand_over(self) -> bool:
        return self.table is not None and self.table.hand_off is None and not self.table.view.over

    def _present(self, guests: Sequence[Guest]) -> list[str]:
        return [tidy_name(guest.name) for guest in guests if guest.heard and self.party.line.is_open]

    def buttons(self) -> list[Button]:
        is_open = self.party.line.is_open
        done = Button(
            "done",
            Rect(1430, 950, 400, 84),
            tr("Done"),
            partial(self.finish, None),
            Style.PRIMARY if is_open or self.table else Style.PLAIN,
            Action.BACK,
            theme.LEAD,
        )
        rows = [
            Button(
                f"seat {seat}",
                Rect(row.right - 182, row.y + 12, 170, 60),
                tr("Change"),
                partial(offer_hand_over, self.room, self.table, seat),
            )
            for seat, row in enumerate(ROWS[: len(self.seats)])
            if self.table and self._may_hand_over
        ]
        return [done, *rows, *self._line_buttons()]

    def _line_buttons(self) -> Iterator[Button]:
        party, boxes = self.party, row_of(Rect(90, 956, 1310, 72), 4, 16)
        if not party.line.is_open:
            style = Style.PLAIN if self.table else Style.PRIMARY
            yield Button(
                "on",
                Rect(90, 950, 800, 84),
                tr("Turn on phones"),
                partial(self._attempt, party.turn_on),
                style,
                size=theme.LEAD,
            )
            return
        yield Button("off", boxes[0], tr("Turn off phones"), self._turn_off)
        yield Button("address", boxes[1], tr("Another address"), self._next_address)
        if party.door.jammed:
            yield Button("code", boxes[2], tr("New code"), partial(self._attempt, party.door.new_code))
        if party.guests.watchers:
            yield Button(
                "watchers", boxes[3], tr("Sign out watchers"), partial(self._attempt, self._dismiss_watchers)
            )

    def _attempt(self, change: Callable[[], None]) -> None:
        self.message, self._quiet, self.focus.key = "", 0, "done"
        try:
            change()
        except NoLineError as error:
            self.message = tr("{cause} The laptop still plays everything.", cause=error)
        self.party.tidy()

    def _next_address(self) -> None:
        if self.party.line.addresses() == [self.party.line.address]:
            self.message = tr("This laptop has no other address.")
        else:
            self._attempt(self.party.line.next_address)

    def _turn_off(self) -> None:
        words = tr("Every phone is signed out, and its seat goes behind the curtain.")
        Dialog(self.room, tr("Turn off phones?"), words, tr("Turn off")).ask(
            partial(self._attempt, self.party.hang_up)
        )

    def _dismiss_watchers(self) -> None:
        for guest in self.party.guests.watchers:
            self.party.guests.dismiss(guest)

    def act(self, event: Input) -> None:
        if event.action is Action.BACK:
            self.finish(None)

    def tick(self) -> None:
        super().tick()
        self._quiet += self.party.line.is_open
        if len(self.party.guests) > self._joined:
            self.play("circle")
        self._joined = len(self.party.guests)

    @property
    def _stuck(self) -> bool:
        return self._quiet > theme.PHONES_ADVICE and not self._present(list(self.party.guests))

    @property
    def showing(self) -> Hashable:
        guests = tuple((guest.name, guest.colour, guest.heard) for guest in self.party.guests)
        return (
            guests,
            self.party.guests.seats,
            self.seats,
            self.party.door.jammed,
            self._stuck,
            self._may_hand_over,
        )

    def draw(self, canvas: Canvas) -> None:
        palette = canvas.palette
        canvas.heading(tr("Seats and phones"), Rect(90, 34, 1740, 84), align=Align.LEFT)
        draw_join_panel(canvas, self.party)
        canvas.panel(SEATS)
        for seat, player, row in zip(self.seats, players(self.seats), ROWS, strict=False):
            phones = self._present([guest for guest in self.party.guests if guest.colour == seat.colour])
            canvas.box(row, palette.well)
            canvas.token(Rect(row.x + 14, row.y + 14, 56, 56), player)
            line = Rect(row.x + 86, row.y + 5, row.width - 280, 40)
            canvas.text(player.name, line, theme.OPTION, canvas.colour_of(player), face=Face.BOLD)
            words = _holder_words(seat, phones, player.name)
            canvas.text(
                words, line.move_to(y=line.bottom, height=34), colour=palette.mint if phones else palette.soft
            )
        watching = len(self._present(self.party.guests.watchers))
        if self.message or self._stuck:
            canvas.text(
                self.message or TO_TRY(),
                _FOOT,
                theme.CAPTION,
                palette.danger if self.message else palette.text,
            )
        elif watching:
            canvas.text(
                trn("{count} phone is watching.", "{count} phones are watching.", watching),
                _FOOT,
                theme.BODY,
                palette.soft,
            )
        self.draw_buttons(canvas)


def _holder_words(seat: Seat, phones: list[str], name: str) -> str:
    partners = [each for each in phones if each != name]
    if not phones:
        return tr("A bot") if seat.bot else tr("On the laptop")
    if len(partners) > 2:
        return trn("On {count} phone", "On {count} phones", len(phones))
    return tr("On a phone, with {names}", names=listed(partners)) if partners else tr("On a phone")
