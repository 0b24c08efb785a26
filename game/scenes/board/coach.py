"""The board's prompt and its line of advice, from what is on show."""

from collections.abc import Sequence

from ...deduction.notebook import Assist, Notebook
from ...deduction.proof import Standing, deduced
from ...rules.deck import Card
from ...rules.matrix import Cell, cell_name, has
from ...rules.rule_sets import Twist
from ...rules.views import PublicView, SeatView
from ...words.language import Phrase, tr
from ...words.novelties import TOPICS
from ...words.turns import turn_summary
from .cursor import Cursor
from .foot import Remark, Tone
from .playback import Phase, Playback

GOAL = Phrase("A bright cell that fits everyone is the code.")
DOTS = Phrase("A dot: this cell is sure to fit that player.")
OWN_CLUES = Phrase("A gate must fit all of your own clues.")
DIM_CELLS = Phrase("Dark cells are legal gates. They just aren't the code.")
STRIKES = Phrase("Two strikes are not the end. Only the third Noise is.")
CASCADE = Phrase("Cascade: everyone else will answer this gate.")
VACANT = Phrase("Bots never measure. Pause, then Seats and phones, hands a seat to a person.")
LAST_CHANCE = Phrase("A gate now loses. Pick your best guess and measure.")


def tip(book: Notebook, cursor: Cursor) -> Phrase | None:
    """For first-timers, at the places where they are likely to stick."""
    view, seats = book.view, len(book.view.seats)
    if view.strikes == 2 and view.card is Card.NOISE:
        return STRIKES
    if view.turn > seats or view.pending is not None:
        return None
    if cursor.aimed:
        return gate_tip(view, cursor.cell, book.own)
    dotted = any(sure & book.lit & ~view.tokens[seat].cells for seat, sure in enumerate(deduced(view).sure))
    return DOTS if book.assist is Assist.FULL and dotted else None


def gate_tip(view: PublicView, cursor: Cell, own: SeatView | None) -> Phrase | None:
    """`own` is the seat whose clues are on show, if any are."""
    if own is not None and not has(own.valid_cells, cursor):
        return OWN_CLUES
    if not has(view.linked, cursor):
        return DIM_CELLS
    return None if own else OWN_CLUES


def reminder(book: Notebook, names: Sequence[str]) -> str:
    """What makes this turn unusual for the human who is about to gate."""
    view = book.view
    if view.is_last_chance:
        return LAST_CHANCE()
    if view.card is Card.CASCADE:
        return CASCADE()
    if not view.may_measure:
        return tr("Only {name}, the Observer, may measure.", name=names[view.measurers[0]])
    return TOPICS[Twist.EXCLUSION].words() if view.barred else ""


def likely_reader(book: Notebook, cell: Cell) -> int:
    """Where the choice starts: on someone whose answer is open, and best of all unheard."""
    view, known = book.view, book.knowledge
    return min(
        view.readers,
        key=lambda seat: (
            seat == view.lone_human,
            known.standing(seat, cell) is not Standing.OPEN,
            bool(view.tokens[seat].cells),
        ),
    )


def found_code(book: Notebook, cursor: Cursor) -> Cell | None:
    """The code, if it is announced, or if the players have put the cursor on it and the page says so."""
    known = book.knowledge
    if book.announced:
        return book.announced.cell
    fits_all = has(known.linked, cursor.cell) and known.sure_count(cursor.cell) == len(known.sure)
    return cursor.cell if cursor.aimed and fits_all else None


def routine(book: Notebook, names: Sequence[str], waiting: bool) -> str:
    view = book.view
    if waiting:
        return GOAL()
    if view.pending is not None:
        if view.readers != view.teammates:
            return TOPICS[Twist.RELAY].words()
        if not view.tokens[reader := likely_reader(book, view.pending)].cells and reader != view.lone_human:
            return tr("{name} has no token yet, and so is worth asking.", name=names[reader])
        if book.assist is Assist.PENCIL:
            return tr("Ask the one whose answer you cannot foresee.")
        return tr("Only an open answer tells you something new.")
    if book.assist is Assist.FULL:
        return tr("Gate the brightest cell that fits your clues.")
    if book.assist is Assist.CROSS_OFF:
        return tr("Players' tabs show which bright cells are ruled out.")
    return tr("Gate a cell that may fit everyone, and find out.")


def prompt(playback: Playback, book: Notebook, cursor: Cursor, name: str, on_phone: bool) -> str:
    view, phase = playback.view, playback.phase
    if phase is Phase.DRAW:
        return tr("Drawing a card")
    if phase is Phase.COLLAPSE:
        return tr("Everyone, look!")
    if phase is Phase.THOUGHT and view.pending is None:
        return tr("{name} is thinking…", name=name)
    if phase:
        return tr("{name} gated {cell}", name=name, cell=cell_name(view.exchanges[-1].gate.cell))
    if view.pending is not None:
        if view.bots[view.active]:
            return tr("Whom should {name} ask?", name=name)
        return tr("{name}: ask about {cell}", name=name, cell=cell_name(view.pending))
    if view.may_measure and (code := found_code(book, cursor)) is not None:
        return tr("{name}: measure {cell}!", name=name, cell=cell_name(code))
    if on_phone and not view.is_last_chance:
        return tr("{name}: play on your phone", name=name)
    if view.may_measure and cursor.target(book) == book.answer:
        return tr("{name}: measure {cell}?", name=name, cell=cell_name(cursor.target(book)))
    return (
        tr("{name}: measure now", name=name) if view.is_last_chance else tr("{name}: apply a gate", name=name)
    )


def how_to_win(view: PublicView, code: Cell, may_move: bool) -> str:
    if Twist.OBSERVER in view.rules.twists and not (may_move and view.may_measure):
        return tr("{cell} is the code! The Observer must measure it.", cell=cell_name(code))
    if may_move:
        return tr("To win, measure {cell} in place of a gate.", cell=cell_name(code))
    return tr("{cell} is the code! Measure it when your turn comes.", cell=cell_name(code))


def remarks(
    book: Notebook, cursor: Cursor, names: Sequence[str], coaching: bool, may_move: bool, waiting: bool
) -> list[Remark]:
    """What has just happened, and what to do about it."""
    view = book.view
    news = Remark(turn_summary(view.exchanges[-1], names) if view.exchanges else GOAL(), Tone.NEWS)
    if (code := found_code(book, cursor)) is not None:
        return [news, Remark(how_to_win(view, code, may_move), Tone.ADVICE)]
    advice = (may_move and reminder(book, names)) or (coaching and tip(book, cursor))
    return [news, Remark(str(advice), Tone.ADVICE) if advice else Remark(routine(book, names, waiting))]
