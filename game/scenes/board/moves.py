"""Turns what the room chooses into commands, and asks first where a step is final.

Each command is for the view that was on show, so one that has been overtaken does nothing.
"""

from collections.abc import Callable
from functools import partial

from ...play.commands import ApplyGate, AskReader, Command, Measure, UseInstrument
from ...presenters.cases import case_for
from ...presenters.seat_screen import SeatScreen
from ...rules.errors import Fault, IllegalMoveError
from ...rules.instruments import Aim
from ...rules.matrix import Cell
from ...ui.input.actions import Action, cap
from ...ui.room import Room
from ...words.errors import move_refusal
from ...words.language import tr
from ..parts.dialog import Dialog
from . import questions
from .aiming import Aiming
from .desk import Desk
from .foot import Tone
from .script import Script


class Moves:
    def __init__(self, room: Room, desk: Desk, script: Script, sent: Callable[[], None]) -> None:
        self.room, self.desk, self.script, self.sent = room, desk, script, sent
        self._risk_accepted_on = -1  # the turn on which the team chose to gate although it is certain to lose

    def send(self, command: Command) -> None:
        try:
            if self.script.allows(command):
                self.desk.table.send(command)
        except IllegalMoveError as error:
            self.desk.say(self._refusal(error), Tone.WARNING)
        self.sent()

    def despite_risk(self, screen: SeatScreen, then: Callable[[], None]) -> None:
        def accept() -> None:
            self._risk_accepted_on = screen.view.turn
            then()

        if screen.last_chance and self._risk_accepted_on != screen.view.turn:
            Dialog.of(self.room, screen.last_chance).ask(accept)
        else:
            then()

    def gate(self, screen: SeatScreen, cell: Cell, aimed: bool) -> None:
        view = screen.view
        send = partial(self.send, ApplyGate(view.active, view.turn, cell))
        if case_for(screen.gates, cell).refusal:
            send()  # for the table to refuse, with no question first
        elif aimed or view.is_last_chance:
            self.despite_risk(screen, send)
        else:  # so that no run of presses, however slow, lands a gate by itself
            questions.unmoved(self.room, cell).ask(send)

    def ask(self, screen: SeatScreen, reader: int) -> None:
        command = AskReader(screen.view.active, screen.view.turn, reader)
        if not self.script.allows(command):
            return
        if question := screen.readers[reader].question:
            Dialog.of(self.room, question).ask(partial(self.send, command))
        else:
            self.send(command)

    def measure(self, screen: SeatScreen, cell: Cell) -> None:
        if self.script.allows(command := Measure(screen.view.active, screen.view.turn, cell)):
            questions.measurement(self.room, screen, cell).ask(partial(self.send, command))

    def use(self, screen: SeatScreen, cell: Cell) -> None:
        def aimed(aim: Aim | None) -> None:
            if aim is not None:
                self.send(UseInstrument(screen.view.active, screen.view.turn, aim))

        if screen.instrument:
            self.room.stack.open(Aiming(self.room, screen.instrument, cell), aimed)
        elif any(screen.view.held):
            self.desk.say(tr("An instrument is used by its holder, at the start of their turn."))

    def _refusal(self, error: IllegalMoveError) -> str:
        if self.desk.table.on_show or error.reason is not Fault.UNFIT:
            return move_refusal(error)
        key = cap(Action.PRIVATE, self.room.device) or tr("My clue")
        return tr("That cell does not fit your clues. {key} shows yours.", key=key)
