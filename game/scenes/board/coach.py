"""The board's prompt and its line of advice, from what is on show."""

from collections.abc import Sequence

from ...deduction.notebook import Notebook
from ...rules.deck import Card
from ...rules.matrix import Cell, cell_name, has
from ...rules.views import PublicView, SeatView
from ...words.language import Phrase, tr
from ...words.turns import turn_summary
from .cursor import Cursor
from .foot import Remark, Tone
from .playback import Phase, Playback

GOAL = Phrase("Work out each other's clues to find the code.")
DIGITS = Phrase("Every cell is eight digits. Move the cursor to see them.")
OWN_CLUES = Phrase("A gate must match all of your own clues.")
DIM_CELLS = Phrase("Dim cells are legal gates. They just aren't the code.")
CIRCLES = Phrase("A circle means “fits their clues”, not “near the code”.")
STRIKES = Phrase("Two strikes are not the end. Only the third Noise is.")
CASCADE = Phrase("Cascade: everyone else will read this gate.")
LAST_CHANCE = Phrase("A gate now loses. Pick your best guess and measure.")


def tip(view: PublicView, cursor: Cell, aimed: bool, own: SeatView | None) -> Phrase | None:
    """For first-timers, at the five places where they are likely to stick."""
    seats = len(view.seats)
    if view.strikes == 2 and Card.NOISE in view.cards[-seats:]:
        return STRIKES
    if view.turn > seats:
        return None
    if aimed and view.pending is None:
        return gate_tip(view, cursor, own)
    return CIRCLES if view.exchanges else DIGITS


def gate_tip(view: PublicView, cursor: Cell, own: SeatView | None) -> Phrase:
    """`own` is the seat whose clues are on show, if any are."""
    refused = own is not None and not has(own.valid_cells, cursor)
    return OWN_CLUES if refused or has(view.entanglement.cells, cursor) else DIM_CELLS


def reminder(view: PublicView) -> Phrase | None:
    """What makes this turn unusual for the human who is about to gate."""
    if view.risk == 1:
        return LAST_CHANCE
    return CASCADE if view.card is Card.CASCADE else None


def routine(view: PublicView, waiting: bool) -> str:
    if waiting:
        return tr("A seat's tab shows its tokens as digits.")
    if view.pending is not None:
        return tr("Ask the one whose answer you cannot foresee.")
    if len(view.seats) > 2 and view.bots.count(False) > 1:
        return tr("Suggest whom to ask, not which cell to gate.")
    return tr("Gate a cell that fits your clues, or measure.")


def prompt(playback: Playback, book: Notebook, cursor: Cursor, name: str) -> str:
    view, phase = playback.view, playback.phase
    if phase is Phase.DRAW:
        return tr("Drawing a card")
    if phase is Phase.COLLAPSE:
        return tr("{name} measures…", name=name)
    if phase is Phase.THOUGHT and view.pending is None:
        return tr("{name} is thinking…", name=name)
    if phase:
        return tr("{name} gated {cell}", name=name, cell=cell_name(view.exchanges[-1].gate.cell))
    if view.pending is not None:
        return tr("{name}: ask a teammate", name=name)
    if cursor.target(book) == book.answer:
        return tr("{name}: measure {cell}?", name=name, cell=cell_name(cursor.target(book)))
    return tr("{name}: measure now", name=name) if view.risk == 1 else tr("{name}: apply a gate", name=name)


def remarks(
    book: Notebook, cursor: Cursor, names: Sequence[str], coaching: bool, may_move: bool, waiting: bool
) -> list[Remark]:
    """What has just happened, and what to do about it."""
    view = book.view
    news = Remark(turn_summary(view.exchanges[-1], names) if view.exchanges else GOAL(), Tone.NEWS)
    advice = (may_move and reminder(view)) or (coaching and tip(view, cursor.cell, cursor.aimed, book.own))
    return [news, Remark(advice(), Tone.ADVICE) if advice else Remark(routine(view, waiting))]
