"""What the board asks before a step that cannot be taken back. Each rests on what is on show already."""

from ...campaign.runs import FOR_A_HINT
from ...play.kinds import Kind, Round
from ...presenters.cases import case_for
from ...presenters.seat_screen import SeatScreen
from ...rules.matrix import Cell, spaced_digits
from ...ui.buttons import Style
from ...ui.room import Room
from ...words.cells import cell_words
from ...words.language import tr
from ..parts.dialog import Dialog


def measurement(room: Room, screen: SeatScreen, cell: Cell, kind: type[Dialog] = Dialog) -> Dialog:
    return kind.of(room, case_for(screen.measurements, cell).about(cell), spaced_digits(cell))


def unmoved(room: Room, cell: Cell, kind: type[Dialog] = Dialog) -> Dialog:
    words = tr("The cursor started on this cell. Is it the one that you mean?")
    return kind(room, tr("Gate on {cell}?", cell=cell_words(cell)), words, tr("Gate here"), style=Style.PLAIN)


def first_hint(room: Room, kind: Kind) -> Dialog:
    words = tr("A hint suggests a next step. With hints, a win earns two stars at most.")
    if kind.earns_points:
        words = tr(
            "Each hint suggests a next step, and costs up to {number} points before multipliers. "
            "A clue that a hint cracks earns no points.",
            number=-FOR_A_HINT,
        )
    elif isinstance(kind, Round):
        words = tr("A hint suggests a next step.")
    return Dialog(room, tr("Take a hint?"), words, tr("Show a hint"))
