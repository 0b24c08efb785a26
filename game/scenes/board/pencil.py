"""Writing in the team's notebook: marks, undoing them, and hints."""

from functools import partial

from ...deduction.hints import next_hint
from ...deduction.notebook import Note, Notebook
from ...ui.input.actions import Action
from ...ui.names import names_of
from ...ui.room import Room
from ...words.clues import wording
from ...words.hints import hint_words
from ...words.language import tr
from . import questions
from .desk import Desk
from .script import Script


class Pencil:
    def __init__(self, room: Room, desk: Desk, script: Script) -> None:
        self.room, self.desk, self.table, self.script = room, desk, desk.table, script

    def write(self, note: Note) -> None:
        if self.script.allows(note):
            self.table.write(note)
            self.room.sound.play("mark")

    def undo(self) -> None:
        if self.table.notes and Action.UNDO not in self.script.cue(self.room.device).without:
            seat, clue, _ = self.table.notes[-1]
            self.table.undo_note()
            self.room.sound.play("back")
            if self.desk.pages.seat != seat:
                name = self.desk.pages.players[seat].name
                self.desk.say(tr("Undone: {name}, “{clue}”.", name=name, clue=wording(clue).brief))

    def hint(self, book: Notebook) -> None:
        if self.table.hints:
            self._show_hint(book)
        else:
            questions.first_hint(self.room).ask(partial(self._show_hint, book))

    def _show_hint(self, book: Notebook) -> None:
        hint, desk = next_hint(book), self.desk
        self.room.sound.play("hint")
        if hint.seat is not None:
            desk.pages.turn_to(hint.seat)
        self.table.write(*hint.notes, hinted=True)
        desk.pages.touched = frozenset(note.clue for note in hint.notes)
        desk.say(hint_words(hint, book.view, names_of(desk.pages.players)))
        desk.evidence, desk.focus.key = hint.evidence, None
