"""Turns what the room chooses into commands, and asks first where a step is final.

Each command is for the view that was on show, so one that has been overtaken does nothing.
"""

from collections.abc import Callable
from functools import partial

from ...deduction.notebook import Notebook
from ...play.commands import ApplyGate, AskReader, Command, Measure
from ...rules.errors import GateRefusedError, IllegalMoveError
from ...rules.matrix import Cell, has
from ...rules.views import PublicView
from ...ui.input.actions import Action, cap
from ...ui.room import Room
from ...words.errors import move_fault
from ...words.language import as_sentence, tr
from . import questions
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
        except GateRefusedError:
            self.desk.say(self._refusal(), Tone.WARNING)
        except IllegalMoveError as error:
            self.desk.say(as_sentence(move_fault(error)), Tone.WARNING)
        self.sent()

    def despite_risk(self, view: PublicView, then: Callable[[], None]) -> None:
        def accept() -> None:
            self._risk_accepted_on = view.turn
            then()

        if view.is_last_chance and self._risk_accepted_on != view.turn:
            questions.last_chance(self.room).ask(accept)
        else:
            then()

    def gate(self, view: PublicView, cell: Cell, aimed: bool) -> None:
        send = partial(self.send, ApplyGate(view.active, view.turn, cell))
        if aimed or view.is_last_chance:
            self.despite_risk(view, send)
        else:  # so that no run of presses, however slow, lands a gate by itself
            questions.unmoved(self.room, cell).ask(send)

    def ask(self, view: PublicView, reader: int) -> None:
        cell, command = view.pending, AskReader(view.active, view.turn, reader)
        if cell is None or reader not in view.teammates:
            self.desk.say(tr("Choose one of the other seats."))
        elif not self.script.allows(command):
            return
        elif reader in view.readers and has(view.tokens[reader].cells, cell):
            questions.nothing_new(self.room, self.desk.pages.players[reader], cell).ask(
                partial(self.send, command)
            )
        else:
            self.send(command)

    def measure(self, book: Notebook, cell: Cell) -> None:
        view = book.view
        if self.script.allows(command := Measure(view.active, view.turn, cell)):
            questions.measurement(self.room, book, cell).ask(partial(self.send, command))

    def _refusal(self) -> str:
        if self.desk.table.on_show:
            return tr("That cell does not match your clues.")
        key = cap(Action.PRIVATE, self.room.device) or tr("My clue")
        return tr("That cell does not match your clues. {key} shows yours.", key=key)
