"""One short line for first-timers, at the five places where they are likely to stick."""

from ...rules.deck import Card
from ...rules.matrix import Cell, has
from ...rules.views import PublicView

DIGITS = "Every cell is eight digits. Move the cursor to see them."
OWN_CLUES = "A gate must match all of your own clues."
DIM_CELLS = "Dim cells are legal gates. They just aren't the code."
CIRCLES = "A circle means “fits their clues”, not “near the code”."
STRIKES = "Two strikes are not the end. Only the third Noise is."


def coaching(view: PublicView, cursor: Cell, aimed: bool) -> str | None:
    seats = len(view.seats)
    if view.strikes == 2 and Card.NOISE in view.cards[-seats:]:
        return STRIKES
    if view.turn > seats:
        return None
    if aimed and view.pending is None:
        return OWN_CLUES if has(view.entanglement.cells, cursor) else DIM_CELLS
    return CIRCLES if view.turns else DIGITS
