"""The board's one line of advice, from what is on show."""

from ...rules.deck import Card
from ...rules.matrix import Cell, has
from ...rules.views import PublicView, SeatView

GOAL = "Work out each other's clues to find the code."
DIGITS = "Every cell is eight digits. Move the cursor to see them."
OWN_CLUES = "A gate must match all of your own clues."
DIM_CELLS = "Dim cells are legal gates. They just aren't the code."
CIRCLES = "A circle means “fits their clues”, not “near the code”."
STRIKES = "Two strikes are not the end. Only the third Noise is."
CASCADE = "Cascade: everyone else will read this gate."
LAST_CHANCE = "A gate now loses. Pick your best guess and measure."


def tip(view: PublicView, cursor: Cell, aimed: bool, own: SeatView | None) -> str | None:
    """For first-timers, at the five places where they are likely to stick."""
    seats = len(view.seats)
    if view.strikes == 2 and Card.NOISE in view.cards[-seats:]:
        return STRIKES
    if view.turn > seats:
        return None
    if aimed and view.pending is None:
        return gate_tip(view, cursor, own)
    return CIRCLES if view.turns else DIGITS


def gate_tip(view: PublicView, cursor: Cell, own: SeatView | None) -> str:
    """`own` is the seat whose clues are on show, if any are."""
    refused = own is not None and not has(own.valid_cells, cursor)
    return OWN_CLUES if refused or has(view.entanglement.cells, cursor) else DIM_CELLS


def reminder(view: PublicView) -> str | None:
    """What makes this turn unusual for the human who is about to gate."""
    if view.risk == 1:
        return LAST_CHANCE
    return CASCADE if view.card is Card.CASCADE else None


def routine(view: PublicView, waiting: bool) -> str:
    if waiting:
        return "A seat's tab shows its tokens as digits."
    if view.pending is not None:
        return "Ask the one whose answer you cannot foresee."
    if len(view.seats) > 2 and view.bots.count(False) > 1:
        return "Suggest whom to ask, not which cell to gate."
    return "Gate a cell that fits your clues, or measure."
