"""Joins the phones to what is on the screen, and puts their questions and troubles to the room."""

from typing import NamedTuple

from ..campaign.runs import Run
from ..phones.dispatcher import Dispatcher
from ..phones.listener import ListenError
from ..phones.publisher import Publisher
from ..play.lineup import MOST_AWAY
from ..play.people import Person, Return, Spot, Take
from ..presenters.cases import Question
from ..presenters.lobby import arrival_words, departure_words, question_for_room
from ..presenters.shown import Shown
from ..presenters.standing import Moment, Standing
from ..scenes.board.scene import Board
from ..scenes.ending.end import End
from ..scenes.ending.programme import Act
from ..scenes.menus.pause import Pause
from ..scenes.parts.dialog import Dialog
from ..scenes.runs.built import Built
from ..scenes.runs.doors import Doors
from ..scenes.runs.finale import FinaleScene
from ..scenes.runs.high_scores import RunOver
from ..scenes.runs.score import Score
from ..scenes.runs.unsealing import Unsealing
from ..storage.folder import DataFolder
from ..ui import theme
from ..ui.input.actions import Action, Input
from ..ui.names import players
from ..ui.room import Room
from ..words.language import Phrase, joined, tr


class Endpoint(NamedTuple):
    """None leaves the choice to the game."""

    address: str | None = None
    port: int | None = None


class PhoneLink:
    def __init__(self, room: Room, folder: DataFolder) -> None:
        self.room, self.folder, self.hub, self.roster = room, folder, room.phones, room.roster
        self.dispatcher, self.publisher = Dispatcher(self.hub), Publisher(self.hub, players)
        self.trouble: Phrase | None = None
        self._board: Board | None = None
        self._asked: tuple[Dialog, Person, object, Question] | None = None
        self._kept = self.hub.file
        self._listening: str | bool = False
        self._ticks, self._lost = 0, False
        self.roster.on_change = self._roster_changed
        self._admit_phones()

    def listen(self, endpoint: Endpoint) -> None:
        listener = self.hub.listener
        before = listener.place
        try:
            listener.open(*endpoint)
        except ListenError as error:
            self.trouble = Phrase("{cause} The laptop still plays everything.", cause=error)
        if listener.is_open and listener.place != before and self.roster.guests:
            self.trouble = Phrase(
                "The address for phones has changed. The set-up and the pause menu show the new QR code."
            )

    def listen_again(self) -> None:
        """Only where the phones will look: on another network, nobody has chosen to listen."""
        listener = self.hub.listener
        if self.hub.chosen and self.roster.guests and listener.address and not listener.is_open:
            self.listen(Endpoint(listener.address))

    def sit_down(self, board: Board, run: Run | None) -> None:
        self._board = board
        self.roster.sit_down(board.table)
        self.hub.shown, self.hub.standing = _shown(board), Standing(run)
        if any(guest.chair for guest in self.roster.guests):
            self.listen_again()

    def tick(self) -> None:
        """Before the scenes tick, so that a move shows in the frame that finds it."""
        is_open = self.hub.listener.is_open
        self.roster.follow(frozenset(self.hub.mailbox.heard if is_open else ()))
        if is_open:
            self._ticks += 1
            if self.hub.mailbox.mail.is_set():
                self._serve()
            if self._ticks % theme.PHONES_CHECK == 0:
                self._check_address()
        self._ask_room()

    def after_frame(self) -> None:
        """Phones hear of a thing only once it has been drawn."""
        if self.hub.listener.is_open:
            self.hub.shown = _shown(self._board) if self._board else None
            self.hub.ballot = base.ballot if isinstance(base := self.room.stack.base, Doors) else None
            sealed = any(isinstance(each, Unsealing) and not each.over for each in self.room.stack.scenes)
            self.hub.standing = self._standing()._replace(sealed=sealed)
            self.publisher.step()
        if (where := self.hub.listener.is_open and self.hub.listener.place) != self._listening:
            self._listening = where
            self._keep_phones()

    def close(self) -> None:
        self.hub.listener.close()
        self._keep_phones()

    def _serve(self) -> None:
        events, present = self.roster.table.events if self.roster.table else [], self._present()
        before = len(events)
        self.dispatcher.serve()
        if self.room.stack.top.private and any(event.hand_over for event in events[before:]):
            self.room.send(Input(Action.LOOK_AWAY))
        self._announce(present)

    def _present(self) -> list[Person]:
        return [guest for guest in self.roster.guests if guest.place is not Spot.NAMESAKE]

    def _announce(self, before: list[Person]) -> None:
        now = self._present()
        news = [
            *(arrival_words(guest) for guest in now if guest not in before),
            *(departure_words(guest) for guest in before if guest not in now and not guest.chair),
        ]
        if news:
            self.room.stack.base.announce(joined(news[:2]))
            self.room.sound.play("vote")

    def _standing(self) -> Standing:
        """Points and stars count once they have landed."""
        base, known = self.room.stack.base, self.hub.standing
        if base is self._board:
            return known
        if isinstance(base, RunOver):
            return Standing(base.run, Moment.AFTER_THE_BEST_RUN if base.rank == 1 else Moment.AFTER_THE_RUN)
        if isinstance(base, Doors | FinaleScene) or (isinstance(base, Score) and base.over):
            return Standing(base.run, Moment.AFTER_A_ROUND)
        if not self._board or isinstance(base, Built):
            return Standing()
        if isinstance(base, End) and base.programme.beat.act > Act.STAR:
            return known._replace(stars=base.programme.shown(Act.STAR))
        return known

    def _roster_changed(self) -> None:
        roster, settings = self.roster, self.room.settings
        if roster.table is None:
            self._board = self.hub.shown = None
        self._admit_phones()
        seats, away = roster.usual_seats, tuple(person.name for person in roster.away[:MOST_AWAY])
        if (seats, away, roster.choices) != (settings.seats, settings.away, settings.characters):
            self.room.preferences.change(seats=seats, away=away, characters=roster.choices)
        self._keep_phones()

    def _admit_phones(self) -> None:
        self.hub.mailbox.keep_only({each.phone.digest for each in self.roster.people if each.phone})

    def _keep_phones(self) -> None:
        if self.hub.listener.port and (file := self.hub.file) != self._kept:
            self._kept = file
            self.folder.save_phones(file)

    def _check_address(self) -> None:
        lost, self._lost = self._lost, self.hub.listener.is_lost
        if self._lost and not lost:
            self.trouble = Phrase(
                "This laptop has lost its address, so phones cannot reach it. Play on: every seat has its "
                "curtain. If the network does not come back, the set-up and the pause menu offer "
                "another address."
            )

    def _ask_room(self) -> None:
        stack, roster = self.room.stack, self.roster
        if self._asked and stack.top is self._asked[0]:
            dialog, guest, request, question = self._asked
            asking = guest in roster.asking and guest.request is request
            if not asking or question != question_for_room(roster, guest, players):
                dialog.finish(None)
        if stack.top.private or not stack.top.interruptible or stack.base.unattended:
            return
        if self.trouble:
            words, self.trouble = self.trouble(), None
            stack.open(Dialog(self.room, tr("About the phones"), words))
        elif (asking_first := next(iter(roster.asking), None)) and asking_first.request:
            self._ask_about(asking_first, asking_first.request)

    def _ask_about(self, guest: Person, request: Return | Take) -> None:
        question = question_for_room(self.roster, guest, players)
        self._asked = (dialog := Dialog.of(self.room, question)), guest, request, question
        self.room.stack.open(
            dialog, lambda agreed: None if agreed is None else self.roster.answer(guest, request, agreed)
        )


def _shown(board: Board) -> Shown:
    playback = board.playback
    paused = any(isinstance(scene, Pause) for scene in board.room.stack.scenes)
    ready = playback.caught_up and board.table.hand_off is None and not paused
    measuring = playback.next_view.measured is not None
    return Shown(board.table, playback.view, ready, measuring, playback.hand_over)
