"""Phones joining, and who holds each seat. In mid-mission a seat can change hands here."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial

from pygame import Rect

from ...phones.listener import ListenError
from ...play.cast import Mood
from ...play.people import Person, Spot
from ...play.roster import Roster
from ...ui import theme
from ...ui.buttons import Button, Style, column_of, row_of
from ...ui.draw.canvas import Align, Canvas
from ...ui.input.actions import Action
from ...ui.names import players
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Face
from ...words.language import Phrase, joined, listed, tr, trn
from ...words.names import tidy_name
from ..parts.dialog import Dialog
from .hand_over import offer_hand_over
from .join_panel import draw_join_panel
from .phone_advice import PhoneAdvice

SEATS = Rect(920, 140, 910, 780)
ROWS = column_of(Rect(SEATS.x + 30, SEATS.y + 26, SEATS.width - 60, 84), 6, 10)
_FOOT = Rect(ROWS[0].x, ROWS[-1].bottom + 12, ROWS[0].width, 176)
_TO_TRY = Phrase(
    "Nobody yet? Check that phones are on this Wi-Fi, with mobile data and any VPN off, and that the "
    "firewall allows the game. “Trouble joining?” has more to try."
)


class SeatsScene(Scene[None]):
    def __init__(self, room: Room) -> None:
        self.hub, self.roster, self.in_mission = room.phones, room.roster, room.roster.table is not None
        super().__init__(room, "done" if self.in_mission or self.hub.listener.is_open else "on")
        self.message, self._quiet, self._joined = "", 0, len(self.roster.guests)

    def buttons(self) -> list[Button]:
        is_open = self.hub.listener.is_open
        style = Style.PRIMARY if is_open or self.in_mission else Style.PLAIN
        box, leave = Rect(1430, 950, 400, 84), partial(self.finish, None)
        done = Button("done", box, tr("Done"), leave, style, Action.BACK, theme.LEAD)
        rows = [
            Button(
                f"seat {seat}",
                Rect(row.right - 182, row.y + 12, 170, 60),
                tr("Change"),
                partial(offer_hand_over, self.room, chair),
            )
            for seat, (chair, row) in enumerate(zip(self.roster.chairs, ROWS, strict=False))
            if self.roster.bots_may_swap
        ]
        return [done, *rows, *self._phone_buttons()]

    def _phone_buttons(self) -> Iterator[Button]:
        hub, boxes = self.hub, row_of(Rect(90, 956, 1310, 72), 4, 16)
        if not hub.listener.is_open:
            style = Style.PLAIN if self.in_mission else Style.PRIMARY
            turn_on = partial(self._attempt, hub.turn_on)
            yield Button("on", Rect(90, 950, 800, 84), tr("Turn on phones"), turn_on, style, size=theme.LEAD)
            return
        yield Button("off", boxes[0], tr("Turn off phones"), self._turn_off)
        yield Button(
            "address", boxes[1], tr("Another address"), partial(self._attempt, hub.listener.next_address)
        )
        style = Style.CHOSEN if self._stuck else Style.PLAIN
        yield Button("advice", Rect(1430, 40, 400, 72), tr("Trouble joining?"), self._advise, style)
        if hub.key.jammed:
            yield Button("code", boxes[2], tr("New code"), partial(self._attempt, hub.key.new_code))
        if self.roster.onlookers:
            yield Button("watchers", boxes[3], tr("Sign out watchers"), self._dismiss_watchers)

    def _attempt(self, change: Callable[[], None]) -> None:
        self.message, self._quiet, self.focus.key = "", 0, "done"
        try:
            change()
        except ListenError as error:
            self.message = (
                tr("{cause} The address stays as it was.", cause=error)
                if self.hub.listener.is_open
                else tr("{cause} The laptop still plays everything.", cause=error)
            )

    def _advise(self) -> None:
        self.room.stack.open(PhoneAdvice(self.room))

    def _turn_off(self) -> None:
        words = tr("Every phone is signed out, and its seat goes behind the curtain.")
        Dialog(self.room, tr("Turn off phones?"), words, tr("Turn off")).ask(
            partial(self._attempt, self.hub.turn_off)
        )

    def _dismiss_watchers(self) -> None:
        def dismiss() -> None:
            self.roster.sign_out(*(each for each in self.roster.onlookers if each in watchers))

        watchers, words = self.roster.onlookers, tr("Those who play, and those in line for a seat, stay.")
        Dialog(self.room, tr("Sign out the watchers?"), words, tr("Sign out")).ask(
            partial(self._attempt, dismiss)
        )

    def tick(self) -> None:
        super().tick()
        self._quiet += self.hub.listener.is_open
        if len(self.roster.guests) > self._joined:
            self.play("circle")
        self._joined = len(self.roster.guests)

    @property
    def _stuck(self) -> bool:
        return self._quiet > theme.PHONES_ADVICE and not _present(self.roster.guests)

    @property
    def showing(self) -> Hashable:
        return self.roster.revision, self.hub.key.jammed, self._stuck

    def draw(self, canvas: Canvas) -> None:
        palette = canvas.palette
        canvas.heading(tr("Seats and phones"), Rect(90, 34, 1310, 84), align=Align.LEFT)
        draw_join_panel(canvas, self.hub)
        canvas.panel(SEATS)
        for chair, player, row in zip(self.roster.chairs, players(self.roster.seats), ROWS, strict=False):
            phones = _present(self.roster.at(chair))
            canvas.box(row, palette.well)
            canvas.face(Rect(row.x + 6, row.y - 2, 88, 88), player, Mood.CIRCLE if phones else Mood.WAITING)
            line = Rect(row.x + 106, row.y + 5, row.width - 300, 40)
            canvas.text(player.name, line, theme.OPTION, canvas.colour_of(player), face=Face.DISPLAY)
            words = _holder_words(chair.bot, phones, player.name)
            canvas.text(
                words, line.move_to(y=line.bottom, height=34), colour=palette.mint if phones else palette.soft
            )
        if self.message or self._stuck:
            canvas.text(
                self.message or _TO_TRY(),
                _FOOT,
                theme.CAPTION,
                palette.danger if self.message else palette.text,
            )
        else:
            canvas.text(joined(_standing_words(self.roster)), _FOOT, theme.BODY, palette.soft)
        self.draw_buttons(canvas)


def _present(people: Sequence[Person]) -> list[str]:
    return [tidy_name(person.name) for person in people if person.in_touch]


def _standing_words(roster: Roster) -> Iterator[str]:
    if waiting := _present(roster.at(Spot.IN_LINE)):
        yield tr("In line for a seat: {names}.", names=listed([*waiting[:3], *["…"] * (len(waiting) > 3)]))
    if watching := len(_present(roster.onlookers)):
        yield trn("{count} phone is watching.", "{count} phones are watching.", watching)


def _holder_words(bot: bool, phones: list[str], name: str) -> str:
    partners = [each for each in phones if each != name]
    if not phones:
        return tr("A bot") if bot else tr("On the laptop")
    if len(partners) > 2:
        return trn("On {count} phone", "On {count} phones", len(phones))
    return tr("On a phone, with {names}", names=listed(partners)) if partners else tr("On a phone")
