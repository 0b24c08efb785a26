"""What the board asks before a step that cannot be taken back. Each rests on public facts alone."""

from ...rules.matrix import Cell, cell_name, has, spaced_digits
from ...rules.views import PublicView
from ...ui.names import Player
from ...ui.room import Room
from ...words.language import tr
from ..parts.dialog import Dialog


def measurement(room: Room, view: PublicView, cell: Cell, kind: type[Dialog] = Dialog) -> Dialog:
    squared = any(not token.circle for token in view.tokens_on(cell))
    warning = {
        (False, False): "",
        (True, False): tr("It carries a square, so it cannot be the code."),
        (False, True): tr("It breaks the Entanglement Clue, so it cannot be the code."),
        (True, True): tr("It carries a square and breaks the Entanglement Clue, so it cannot be the code."),
    }[squared, not has(view.entanglement.cells, cell)]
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
    words = tr("The cursor has not moved this turn. Move it to a cell that matches your clues, or gate here.")
    return Dialog(room, tr("Gate on {cell}?", cell=cell_name(cell)), words, tr("Gate here"))


def first_hint(room: Room) -> Dialog:
    words = tr("A hint shows one true step and notes it down. With hints, a win earns two stars at most.")
    return Dialog(room, tr("Take a hint?"), words, tr("Show a hint"))
