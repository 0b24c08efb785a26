"""Writing in the team's notebook: marks, undoing them, and hints."""

from collections.abc import Sequence
from functools import partial

from ...deduction.hints import next_hint
from ...deduction.notebook import Note, Notebook
from ...deduction.walkthrough import walkthrough
from ...rules.views import SeatView
from ...ui.names import names_of
from ...ui.room import Room
from ...words.clues import clue_words
from ...words.hints import hint_words
from ...words.language import tr
from ...words.puzzles import step_words
from ...words.twists import twist_rule
from . import questions
from .desk import Desk
from .pages import TEAM


class Pencil:
    def __init__(self, room: Room, desk: Desk) -> None:
        self.room, self.desk, self.table = room, desk, desk.table
        self._steps_shown = desk.table.hints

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

    @property
    def gives_hints(self) -> bool:
        return not self.table.view.rules.silencing

    def hint(self, book: Notebook) -> None:
        show = (
            partial(self._show_step, book.own) if book.puzzle and book.own else partial(self._show_hint, book)
        )
        if twist := book.view.rules.silencing:
            self.desk.say(twist_rule(twist)())
        elif self.table.hints or (not book.puzzle and next_hint(book).is_free):
            show()
        else:
            questions.first_hint(self.room).ask(show)

    def _show_step(self, own: SeatView) -> None:
        """After the last step, they begin again, and are not counted twice."""
        steps, desk = walkthrough(own), self.desk
        if not steps:
            desk.say(tr("Nothing more follows from this board."))
            return
        step, self._steps_shown = steps[self._steps_shown % len(steps)], self._steps_shown + 1
        self.room.sound.play("hint")
        self.table.write(hinted=self.table.hints < min(self._steps_shown, len(steps)))
        desk.pages.turn_to(TEAM if step.seat is None else step.seat)
        desk.say(step_words(step, names_of(desk.pages.players)))
        desk.evidence, desk.focus.key = step.cells, None

    def _show_hint(self, book: Notebook) -> None:
        hint, desk = next_hint(book), self.desk
        self.room.sound.play("hint")
        if hint.seat is not None:
            desk.pages.turn_to(hint.seat)
        self.table.write(*hint.notes, hinted=not hint.is_free)
        desk.pages.touched = frozenset(note.clue for note in hint.notes)
        desk.say(hint_words(hint, book.view, names_of(desk.pages.players)))
        desk.evidence, desk.focus.key = hint.evidence, None
