"""Joins the phones to what is on the screen, and puts their questions and troubles to the room."""

from functools import partial
from typing import NamedTuple

from ..phones.line import NoLineError
from ..phones.publisher import Publisher
from ..phones.shown import Shown
from ..phones.switchboard import Switchboard
from ..play.guests import Claim, Guest
from ..scenes.board.scene import Board
from ..scenes.menus.pause import Pause
from ..scenes.parts.dialog import Dialog
from ..storage.folder import DataFolder
from ..ui import theme
from ..ui.names import players, tidy_name
from ..ui.room import Room
from ..words.language import Phrase, tr


class Endpoint(NamedTuple):
    """None leaves the choice to the game."""

    address: str | None = None
    port: int | None = None


class PhoneLink:
    def __init__(self, room: Room, folder: DataFolder) -> None:
        self.room, self.folder, self.party = room, folder, room.party
        self.switchboard, self.publisher = Switchboard(room.party), Publisher(room.party, players)
        self.trouble: Phrase | None = None
        self._board: Board | None = None
        self._kept = self._keepsake()
        self._ticks, self._lost = 0, False

    def listen(self, endpoint: Endpoint) -> None:
        line = self.party.line
        before = line.place
        try:
            line.open(*endpoint)
        except NoLineError as error:
            self.trouble = Phrase("{cause} The laptop still plays everything.", cause=error)
        if line.is_open and line.place != before and len(self.party.guests):
            self.trouble = Phrase("The address for phones has changed. Pause shows the new QR code.")

    def listen_again(self) -> None:
        """Only where the phones will look: on another network, nobody has chosen to listen."""
        party = self.party
        if party.chosen and len(party.guests) and not party.line.is_open:
            self.listen(Endpoint(party.line.address))

    def follow(self, board: Board) -> None:
        if board.table.begun and board.table.fingerprint == self.party.cleared_for:
            self.listen_again()
        self._board = board
        if self.party.line.is_open:
            self.party.sit_down(_shown(board))

    def let_go(self) -> None:
        self._board = None
        self.party.disperse()

    def tick(self) -> None:
        """Before the scenes tick, so that a move shows in the frame that finds it."""
        party = self.party
        if party.line.is_open:
            self._ticks += 1
            if self._board and not party.shown:  # phones were turned on in mid-mission
                party.sit_down(_shown(self._board))
            if self.switchboard.serve() or self._ticks % theme.PHONES_TIDY == 0:
                party.tidy()
            if self._ticks % theme.PHONES_CHECK == 0:
                self._check_line()
        self._ask_room()

    def after_frame(self) -> None:
        """Phones hear of a thing only once it has been drawn."""
        party = self.party
        if party.line.is_open:
            if self._board and party.shown:
                party.shown = _shown(self._board)
            self.publisher.step()
        self._keep()

    def close(self) -> None:
        self.party.line.close()
        self._keep()

    def _keepsake(self) -> object:
        party = self.party
        guests = [(each.digest, each.name, each.colour, each.wants_seat) for each in party.guests]
        return (
            party.line.is_open,
            party.line.place,
            party.chosen,
            party.cleared_for,
            party.deals,
            guests,
            guests and party.guests.seats,
        )

    def _keep(self) -> None:
        if self.party.line.port and (keepsake := self._keepsake()) != self._kept:
            self._kept = keepsake
            self.folder.save_party(self.party.file)

    def _check_line(self) -> None:
        lost, self._lost = self._lost, self.party.line.is_lost
        if self._lost and not lost:
            self.trouble = Phrase(
                "This laptop has lost its address, so phones cannot reach it. Play on: every seat has its "
                "curtain. If the network does not come back, Pause offers another address."
            )

    def _ask_room(self) -> None:
        stack = self.room.stack
        if stack.top.private or not stack.top.interruptible or stack.base.unattended:
            return
        if self.trouble:
            words, self.trouble = self.trouble(), None
            stack.open(Dialog(self.room, tr("About the phones"), words))
        for guest in self.party.guests if stack.top.interruptible and self.party.line.is_open else ():
            if guest.claim and self.party.guests.seat_of(guest.claim.colour) in self.party.open_seats(
                sharing=False
            ):
                stack.open(self._question(guest, guest.claim), partial(self.party.answer, guest, guest.claim))
                return

    def _question(self, guest: Guest, claim: Claim) -> Dialog:
        guests = self.party.guests
        seat = guests.seat_of(claim.colour) or 0
        asker, holder = tidy_name(guest.name), players(guests.seats)[seat].name
        if claim.sharing:
            words = tr(
                "A phone named {asker} asks to share {name}'s seat. It will see that seat's clues.",
                asker=asker,
                name=holder,
            )
        else:
            words = tr(
                "A phone named {asker} asks for {name}'s seat. It will see that seat's clues.",
                asker=asker,
                name=holder,
            )
        warning = (
            tr("The phone that it replaces will be signed out.")
            if guests.at(seat) and not claim.sharing
            else ""
        )
        return Dialog(self.room, tr("Is that the right phone?"), words, tr("Yes, let it in"), warning=warning)


def _shown(board: Board) -> Shown:
    playback = board.playback
    paused = any(isinstance(scene, Pause) for scene in board.room.stack.scenes)
    ready = playback.caught_up and board.table.hand_off is None and not paused
    return Shown(board.table, playback.view, ready, playback.next_view.measured is not None)
