"""What only the laptop adds to a seat's screen: the beats between moves, the news, and tips."""

from collections.abc import Sequence

from ...deduction.notebook import Assist, Notebook
from ...deduction.proof import deduced
from ...play.record import Author
from ...presenters.seat_screen import SeatScreen, Task
from ...rules.deck import Card
from ...rules.matrix import Cell, has
from ...ui.input.actions import Action, Device, cap
from ...words.cells import cell_words
from ...words.help_pages import GOAL
from ...words.instruments import brief_finding, fresh_finding
from ...words.language import Phrase, joined, tr, trn
from ...words.turns import names_on, turn_summary
from .cursor import Cursor
from .foot import Remark, Tone
from .playback import Phase, Playback

DOTS = Phrase("A dot: this cell is sure to fit that player.")
OWN_CLUES = Phrase("A gate must fit all of your own clues.")
DIM_CELLS = Phrase("Dark cells are legal gates. They just aren't the code.")
STRIKES = Phrase("Two strikes are not the end. Only the third Noise is.")
DIM_CARDS = Phrase("Dim cards in the deck are turns of players who cannot measure.")
VACANT = Phrase("Bots never measure. Pause, then Seats and phones, hands a seat to a person.")


def tip(book: Notebook, cursor: Cursor, device: Device) -> str:
    """For first-timers, at the places where they are likely to stick."""
    view, seats = book.view, len(book.view.seats)
    if view.strikes == 2 and view.card is Card.NOISE:
        return STRIKES()
    last_round = view.safe_turns and view.safe_turns[-1] <= view.turn + seats
    if last_round and view.spare_turns and view.pending is None:
        return DIM_CARDS()
    if view.turn > seats or view.pending is not None:
        return ""
    if cursor.aimed:
        return gate_tip(book, cursor.cell, device)
    dotted = any(sure & book.lit & ~view.tokens[seat].cells for seat, sure in enumerate(deduced(view).sure))
    return DOTS() if book.assist is Assist.FULL and dotted else ""


def gate_tip(book: Notebook, cursor: Cell, device: Device) -> str:
    """Arrows take long to reach a bright cell, so away from one it names the key that jumps there."""
    unfit = book.own is not None and not has(book.own.valid_cells, cursor)
    if not unfit and has(book.view.linked, cursor):
        return "" if book.own else OWN_CLUES()
    words, key = OWN_CLUES() if unfit else DIM_CELLS(), cap(Action.MEETING, device)
    return joined([words, tr("{key} jumps to a bright cell.", key=key)]) if key else words


def routine(book: Notebook, names: Sequence[str], waiting: bool, device: Device) -> str:
    """The next step, for a first mission."""
    view, slots, name = book.view, book.slots[book.neediest], names[book.neediest]
    if book.neediest not in book.suggestible:
        slots = []
    if any(slot.crackable for slot in slots):
        return tr("The tokens have settled a clue of {name}'s. Can you name it?", name=name)
    if waiting:
        return GOAL()
    if book.assist is Assist.FULL and view.pending is None:
        return tr("Gate the brightest cell that fits your clues.")
    if view.pending is not None and view.bots[view.active]:
        return tr("You choose for the bots. Whose answer would help?")
    untried = any(slot.lacking for slot in slots) and view.tokens[book.neediest].cells
    if untried and book.assist is not Assist.FULL:
        return tr("What is {name}'s clue? Open the card, and make a theory.", name=name)
    if view.pending is not None:
        return tr("Ask the one whose answer you cannot foresee.")
    if book.meeting:
        key = cap(Action.MEETING, device)
        return (
            tr("Gate where the theories meet. Press {key} to go there.", key=key)
            if key
            else tr("Gate where the theories meet, and the answer tests them.")
        )
    return tr("Gate a cell that may fit everyone, and find out.")


def prompt(playback: Playback, screen: SeatScreen, cursor: Cursor, on_phone: bool, curtained: bool) -> str:
    view, phase, name = playback.view, playback.phase, screen.names[playback.view.active]
    if phase is Phase.DRAW and not view.exchanges:
        return tr("Drawing a card")
    if phase in (Phase.COLLAPSE, Phase.INSTRUMENT):
        return tr("Everyone, look!")
    if phase is Phase.HAND_OVER:
        return tr("A seat changes hands")
    if phase is Phase.THOUGHT and view.pending is None:
        return tr("{name} is thinking…", name=name)
    if phase is Phase.WAVES:
        (gate, readings) = playback.next_view.exchanges[-1]
        if len(readings) > 1:
            return tr("Whom does {cell} fit?", cell=cell_words(gate.cell))
        return tr("Does {cell} fit {name}?", cell=cell_words(gate.cell), name=screen.names[readings[0].seat])
    if phase:
        return tr("{name} gated {cell}", name=name, cell=cell_words(view.exchanges[-1].gate.cell))
    if playback.held:
        return tr("The bots wait for you")
    usual = screen.prompt(cursor.chosen)
    if usual.task is Task.ASK and view.bots[view.active]:
        return tr("Whom should {name} ask?", name=name)
    if on_phone and usual.task in (Task.GATE, Task.GATE_FOR_ALL):
        return tr("{name}: play on your phone", name=name)
    if curtained and usual.task in (Task.GATE, Task.GATE_FOR_ALL) and view.turn < len(view.seats):
        return trn(
            "{name}: see your clue, then gate",
            "{name}: see your clues, then gate",
            view.hand_sizes[view.active],
            name=name,
        )
    return usual.words


def _gamble(screen: SeatScreen) -> str:
    book, cell = screen.book, screen.book.tested
    if cell is None or not (screen.may_measure and screen.view.risk and has(book.knowledge.possible, cell)):
        return ""
    return tr("If you trust the theories, measure {cell}.", cell=cell_words(cell))


def remarks(
    screen: SeatScreen,
    cursor: Cursor,
    authors: Sequence[Author],
    coaching: bool,
    waiting: bool,
    device: Device,
) -> list[Remark]:
    """What has just happened, and what to do about it."""
    book, turns = screen.book, screen.view.exchanges
    news = turn_summary(turns[-1], names_on(authors, len(turns) - 1, screen.names)) if turns else GOAL()
    if finding := fresh_finding(screen.view):
        news = brief_finding(finding, screen.names)
    advice = (
        screen.prompt(cursor.chosen).advice or _gamble(screen) or (coaching and tip(book, cursor, device))
    )
    usual = routine(book, screen.names, waiting, device) if coaching else ""
    return [
        Remark(news, Tone.NEWS),
        Remark(advice, Tone.ADVICE) if advice else Remark("" if usual == news else usual),
    ]
