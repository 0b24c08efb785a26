"""Writing in the team's notebook: marks, undoing them, and hints."""

from collections.abc import Sequence
from functools import partial

from ...deduction.hints import next_hint
from ...deduction.notebook import Note, Notebook
from ...ui.names import names_of
from ...ui.room import Room
from ...words.clues import clue_words
from ...words.hints import hint_words
from ...words.language import tr
from . import questions
from .desk import Desk


class Pencil:
    def __init__(self, room: Room, desk: Desk) -> None:
        self.room, self.desk, self.table = room, desk, desk.table

    def write(self, notes: Sequence[Note]) -> None:
        if notes:
            self.table.write(*notes)
            self.room.sound.play("mark")
        else:
            self.desk.say(tr("That token rules out nothing more by itself."))

    def undo(self) -> None:
        if self.table.notes:
            seat, clue, _ = self.table.notes[-1]
            self.table.undo_note()
            self.room.sound.play("back")
            if self.desk.pages.seat != seat:
                name = self.desk.pages.players[seat].name
                self.desk.say(tr("Undone: {name}, “{clue}”.", name=name, clue=clue_words(clue)))

    def hint(self, book: Notebook) -> None:
        if self.table.hints or next_hint(book).is_free:
            self._show_hint(book)
        else:
            questions.first_hint(self.room).ask(partial(self._show_hint, book))

    def _show_hint(self, book: Notebook) -> None:
        hint, desk = next_hint(book), self.desk
        self.room.sound.play("hint")
        if hint.seat is not None:
            desk.pages.turn_to(hint.seat)
        self.table.write(*hint.notes, hinted=not hint.is_free)
        desk.pages.touched = frozenset(note.clue for note in hint.notes)
        desk.say(hint_words(hint, book.view, names_of(desk.pages.players)))
        desk.evidence, desk.focus.key = hint.evidence, None
