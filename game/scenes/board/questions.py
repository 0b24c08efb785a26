"""What the board asks before a step that cannot be taken back. Each rests on public facts alone."""

from ...rules.matrix import Cell, cell_name, has, spaced_digits
from ...rules.views import PublicView
from ...ui.names import Player
from ...ui.scene import Room
from ..dialog import Dialog


def measurement(room: Room, view: PublicView, cell: Cell, kind: type[Dialog] = Dialog) -> Dialog:
    doubts = []
    if any(not token.circle for token in view.tokens_on(cell)):
        doubts.append("carries a square")
    if not has(view.entanglement.cells, cell):
        doubts.append("breaks the Entanglement Clue")
    warning = f"It {' and '.join(doubts)}, so it cannot be the code." if doubts else ""
    words = "This is final. The code wins, and any other cell loses."
    return kind(room, f"Measure {cell_name(cell)}?", words, "Measure", spaced_digits(cell), warning)


def last_chance(room: Room) -> Dialog:
    words = (
        "The third Noise is certain to come before a human can measure again. A gate now loses the mission."
    )
    return Dialog(room, "This is the last chance", words, "Gate anyway")


def nothing_new(room: Room, player: Player, cell: Cell) -> Dialog:
    words = (
        f"{player.name} already has a token on {cell_name(cell)}, so asking again will tell you nothing new."
    )
    return Dialog(room, "Ask again?", words, "Ask anyway")


def unmoved(room: Room, cell: Cell) -> Dialog:
    words = "The cursor has not moved this turn. Move it to a cell that matches your clues, or gate here."
    return Dialog(room, f"Gate on {cell_name(cell)}?", words, "Gate here")


def first_hint(room: Room) -> Dialog:
    words = "A hint shows one true step and notes it down. With hints, a win earns two stars at most."
    return Dialog(room, "Take a hint?", words, "Show a hint")
