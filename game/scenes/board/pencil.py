"""Writing on the table's sheet from the laptop: theories, marks, undoing them, and hints."""

from functools import partial

from ...deduction.hints import next_hint, written
from ...deduction.notebook import Notebook
from ...deduction.sheet import CellMark
from ...deduction.steps import Reason
from ...deduction.theories import Status, new_theory, status
from ...rules.clues import Clue
from ...rules.matrix import Cell
from ...ui import theme
from ...ui.buttons import Button, Style, row_of
from ...ui.draw.canvas import Canvas
from ...ui.draw.text import width_of
from ...ui.input.actions import Action, Input
from ...ui.names import names_of
from ...ui.room import Room
from ...ui.theme import Face
from ...words.cells import cell_words
from ...words.hints import hint_words
from ...words.language import Phrase, joined, tr
from ...words.twists import twist_rule
from ..parts.grid import grid_of
from . import questions
from .desk import Desk
from .foot import Tone
from .layout import FOOT

SIGNING = FOOT.move_to(y=FOOT.bottom - 40, height=40)
WRITING = (Action.HINT, Action.UNDO, Action.REDO, Action.MARK, Action.OTHER_CLICK)
_NEXT_MARK = {CellMark.NONE: CellMark.STAR, CellMark.STAR: CellMark.CROSS, CellMark.CROSS: CellMark.NONE}
_MARKED = {
    CellMark.STAR: Phrase("You starred {cell}. Press again to cross it out."),
    CellMark.CROSS: Phrase("You crossed out {cell}. Press again to clear it."),
    CellMark.NONE: Phrase("Your mark on {cell} is gone."),
}
_SIGNING_LABEL = 220


class Pencil:
    def __init__(self, room: Room, desk: Desk) -> None:
        self.room, self.desk, self.table = room, desk, desk.table
        self._made: set[tuple[int, Clue]] = set()  # here, so that their author is not known

    def act(self, event: Input, book: Notebook) -> None:
        desk = self.desk
        if event.action is Action.HINT:
            self._hint(book)
        elif event.action in (Action.UNDO, Action.REDO):
            self._undo(book, back=event.action is Action.UNDO)
        elif event.action is Action.OTHER_CLICK:
            self._mark(grid_of(book.view).cell_at(event.point))
        elif not desk.card:
            self._mark(desk.cursor.cell)
        elif clue := desk.pointed_clue:
            self.cross(book, desk.card.seat, clue)

    # Theories and marks.

    def press(self, book: Notebook, seat: int, clue: Clue) -> None:
        view, sheet, authors = book.view, self.table.sheet(), self._authors(seat)
        if clue in book.facts(seat) or sheet.theory(seat, clue):
            return
        by = self.table.seats[authors[0]].name if len(authors) == 1 else ""
        self.table.write(sheet.with_theory(view, new_theory(view, seat, clue, by)))
        self._made.add((seat, clue))
        if status(view, seat, clue) is Status.BROKEN:
            self.room.sound.play("breaks")

    def cross(self, book: Notebook, seat: int, clue: Clue) -> None:
        """A theory is taken down with it."""
        sheet = self.table.sheet().without_theory(book.view, seat, clue)
        self.table.write(sheet.with_crossed(seat, clue, (seat, clue) not in sheet.crossed))
        self.room.sound.play("mark")

    def _mark(self, cell: Cell | None) -> None:
        if cell is not None:
            sheet = self.table.sheet()
            mark = _NEXT_MARK[sheet.mark(cell)]
            self.table.write(sheet.with_mark(1 << cell, mark))
            self.room.sound.play("mark")
            self.desk.say(_MARKED[mark](cell=cell_words(cell)))

    def _undo(self, book: Notebook, back: bool) -> None:
        before = self.table.sheet()
        self.table.undo(book.view, back=back)
        if self.table.sheet() != before:
            self.room.sound.play("back")
        else:
            self.desk.say(tr("Nothing is left to undo.") if back else tr("Nothing is left to redo."))

    # Whose idea it was.

    def _authors(self, about: int) -> list[int]:
        """The people who may make a theory about that seat."""
        return [seat for seat in self.table.humans if seat != about]

    def signing(self, book: Notebook) -> list[Button]:
        """For a theory that was made here, where more than one person could have thought of it."""
        card, sheet = self.desk.card, self.table.sheet()
        slots = book.slots[card.seat] if card else []
        theories = [slot.theory for slot in slots if slot.theory and not slot.lacking]
        theories = [each for each in theories if each[:2] in self._made or not (each.by or each.hinted)]
        if not (card and theories):
            return []
        theory = min(theories, key=lambda each: (each.clue is not card.tried, bool(each.by)))
        if len(seats := self._authors(theory.seat)) < 2:
            return []
        seats.sort(key=lambda seat: self.table.seats[seat].colour)  # the order of turns changes every mission
        row = SIGNING.move_to(x=SIGNING.x + _SIGNING_LABEL, width=SIGNING.width - _SIGNING_LABEL)
        buttons = []
        for seat, box in zip(seats, row_of(row, len(seats), 6), strict=True):
            name, player = self.table.seats[seat].name, self.desk.players[seat]
            sign = partial(self.table.write, sheet.signed(name, theory.__eq__))
            label = (
                player.name if width_of(player.name, Face.BOLD, theme.SMALL) < box.width else player.initial
            )
            style = Style.CHOSEN if theory.by == name else Style.PLAIN
            buttons.append(Button(f"by {seat}", box, label, sign, style, size=theme.SMALL))
        return buttons

    def draw_signing(self, canvas: Canvas) -> None:
        canvas.bold(tr("Whose idea?"), SIGNING.move_to(width=_SIGNING_LABEL - 10), colour=canvas.palette.mint)

    # Hints.

    def _hint(self, book: Notebook) -> None:
        if twist := book.view.rules.silencing:
            self.desk.say(twist_rule(twist)())
        elif self.table.hints or next_hint(book, self.table.hints_given).is_free:
            self._show_hint(book)
        else:
            questions.first_hint(self.room, self.table.kind).ask(partial(self._show_hint, book))

    def _show_hint(self, book: Notebook) -> None:
        hint, desk = next_hint(book, self.table.hints_given), self.desk
        self.room.sound.play("hint")
        self.table.note_hint(hint)
        self.table.write(written(hint, book.view, self.table.sheet()))
        desk.close()
        if hint.seat is not None and hint.clues and not hint.mix:
            desk.open(book, hint.seat)
            if desk.card:
                desk.card.show(book, hint.clues[0])
                if any(chip.clue is hint.clues[0] for chip in desk.card.chips(book)):
                    desk.focus.key = hint.clues[0].id
        words = hint_words(hint, book.view, names_of(desk.players))
        desk.say(joined([words, tr("This hint is free.")]) if hint.is_free else words, Tone.LESSON)
        desk.evidence = hint.cells if hint.reason is not Reason.CRACK else 0
