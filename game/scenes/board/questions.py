"""What the board asks before a step that cannot be taken back. Each rests on what is on show already."""

from ...deduction.notebook import Notebook
from ...play.seats import Player
from ...rules.matrix import Cell, cell_name, has, spaced_digits
from ...ui.room import Room
from ...words.language import tr
from ..parts.dialog import Dialog


def measurement(room: Room, book: Notebook, cell: Cell, kind: type[Dialog] = Dialog) -> Dialog:
    warning = ""
    if not has(book.knowledge.linked, cell):
        warning = tr("It breaks a public clue, so it cannot be the code.")
    elif any(not token.circle for token in book.view.tokens_on(cell)):
        warning = tr("It carries a square, so it cannot be the code.")
    elif not has(book.knowledge.possible, cell):
        warning = tr("It is ruled out, so it cannot be the code.")
    elif book.announced and book.announced.cell != cell:
        warning = tr("The code is {cell}, not this cell.", cell=cell_name(book.announced.cell))
    words = tr("This is final. The code wins, and any other cell loses.")
    return kind(
        room, tr("Measure {cell}?", cell=cell_name(cell)), words, tr("Measure"), spaced_digits(cell), warning
    )


def last_chance(room: Room) -> Dialog:
    words = tr(
        "The third Noise is certain to come before a human can measure again. A gate now loses the mission."
    )
    return Dialog(room, tr("This is the last chance"), words, tr("Gate anyway"))


def nothing_new(room: Room, player: Player, cell: Cell) -> Dialog:
    words = tr(
        "{name} already has a token on {cell}, so asking again will tell you nothing new.",
        name=player.name,
        cell=cell_name(cell),
    )
    return Dialog(room, tr("Ask again?"), words, tr("Ask anyway"))


def unmoved(room: Room, cell: Cell) -> Dialog:
    words = tr("The cursor has not moved this turn. Is this the cell that you mean?")
    return Dialog(room, tr("Gate on {cell}?", cell=cell_name(cell)), words, tr("Gate here"))


def first_hint(room: Room) -> Dialog:
    words = tr("A hint shows one true step and notes it down. With hints, a win earns two stars at most.")
    return Dialog(room, tr("Take a hint?"), words, tr("Show a hint"))
