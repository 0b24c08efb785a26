"""One seat's screen: its prompt, what is said of each cell, the moves on offer, and the question before each.

The board, a private view and a phone all draw this, so they cannot disagree. It knows only its notebook.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache

from ..deduction.notebook import Notebook
from ..play.seats import Seat
from ..rules.deck import Card
from ..rules.matrix import EVERY_CELL, Cell, has, members, united
from ..words.cells import cell_words
from ..words.instruments import instrument_name
from ..words.language import Phrase, joined, spoken, tr
from ..words.theories import meeting_words
from ..words.turns import author_name
from ..words.twists import twist_rule
from . import cells
from .cards import SlotFace, slot_faces
from .cases import CELL, Case, Question, case_for, naming
from .instruments import InstrumentOffer, instrument_offer


class Voice(Enum):
    """To whom the screen speaks."""

    ROOM = auto()
    CURTAIN = auto()
    PHONE = auto()


class Task(Enum):
    GATE = auto()
    GATE_FOR_ALL = auto()  # under a Cascade
    ASK = auto()
    MEASURE_CODE = auto()
    LAST_CHANCE = auto()


_UNLESS_SHIELDED = Phrase("Unless a Shield is used in time, a gate now loses the mission.")
_GATE, _PICK = Phrase("{name}: apply a gate"), Phrase("{name} only: pick a cell")
_PROMPTS = {  # in the order of the voices
    Task.GATE: (_GATE, _PICK, Phrase("Your turn: pick a cell")),
    Task.GATE_FOR_ALL: (_GATE, _PICK, Phrase("Your turn: everyone will answer")),
    Task.ASK: (
        Phrase("{name}: ask about {cell}"),
        Phrase("{name} only"),
        Phrase("Whom do you ask about {cell}?"),
    ),
    Task.MEASURE_CODE: (
        Phrase("{name}: measure {cell}!"),
        Phrase("{name} only: measure {cell}!"),
        Phrase("Your turn: measure {cell}!"),
    ),
    Task.LAST_CHANCE: (
        Phrase("{name}: measure now"),
        Phrase("{name} only: measure now"),
        Phrase("Your turn: measure now"),
    ),
}


@dataclass(frozen=True)
class Prompt:
    task: Task
    words: str  # for the seat whose turn it is
    advice: str  # on whatever is unusual
    urges_measure: bool


@dataclass(frozen=True)
class Choice:
    """A gate or a reader."""

    refusal: str = ""
    question: Question | None = None


class SeatScreen:
    """`may_move` says whether the human on turn can gate or measure here and now."""

    def __init__(
        self,
        book: Notebook,
        names: tuple[str, ...],
        seats: tuple[Seat, ...],
        voice: Voice,
        may_move: bool,
        scored: bool = False,
    ) -> None:
        self.book, self.view, self.names, self.voice = book, book.view, names, voice
        self.seats, self.scored = seats, scored  # whether right theories earn points
        self.may_move, self.may_measure = may_move, may_move and book.view.may_measure

    # What it says.

    @cached_property
    def prompts(self) -> list[Case[Prompt]]:
        """By the chosen cell. Short of Full, the code is named only once somebody has chosen it."""
        special = list(members(self.book.knowledge.fitting_everyone))
        others = self._prompt(next(cell for cell in members(EVERY_CELL) if cell not in special))
        return [*(Case(1 << cell, self._prompt(cell)) for cell in special), Case(EVERY_CELL, others)]

    @cached_property
    def first_prompt(self) -> Prompt:
        """While no cell is chosen."""
        return self._prompt(None)

    def prompt(self, chosen: Cell | None) -> Prompt:
        return self.first_prompt if chosen is None else case_for(self.prompts, chosen)

    @cached_property
    def verdicts(self) -> list[Case[str]]:
        return list(cells.verdicts(self.book, self.names))

    def verdict(self, cell: Cell) -> str:
        return naming(case_for(self.verdicts, cell), cell)

    @cached_property
    def answers(self) -> list[list[Case[cells.Answer]]]:
        return [cells.answers(self.book, seat) for seat in self.view.seats]

    @cached_property
    def slots(self) -> list[list[SlotFace]]:
        return [self._slots(seat, bool(self.book.ideas_about(seat))) for seat in self.view.seats]

    @cached_property
    def opened_slots(self) -> list[list[SlotFace]]:
        """An open card has a button for the three ideas, so its slots do not mention them."""
        return [self._slots(seat, offered=False) for seat in self.view.seats]

    def _slots(self, seat: int, offered: bool) -> list[SlotFace]:
        return list(slot_faces(self.book, seat, self.author, self.seats, offered, self.voice is Voice.PHONE))

    @cached_property
    def meeting(self) -> str:
        return meeting_words(self.book, self.names)

    def author(self, stored: str) -> str:
        return author_name(stored, self.seats, self.names)

    def _prompt(self, chosen: Cell | None) -> Prompt:
        book, view, known = self.book, self.view, self.book.knowledge
        fitting = chosen is not None and has(known.fitting_everyone, chosen)
        code = book.announced.cell if book.announced else chosen if fitting else None
        task = Task.GATE_FOR_ALL if view.cards and view.all_answer else Task.GATE
        cell = None
        if view.pending is not None:
            task, cell = Task.ASK, view.pending
        elif view.may_measure and code is not None:
            task, cell = Task.MEASURE_CODE, code
        elif view.is_last_chance:
            task = Task.LAST_CHANCE
        phrase = _PROMPTS[task][list(Voice).index(self.voice)]
        words = phrase(name=self.names[view.active], cell="" if cell is None else cell_words(cell))
        advice = self._reminder() if code is None else self._how_to_win(cell_words(code))
        return Prompt(task, words, advice, self.may_measure and (cell is not None or view.is_last_chance))

    def _how_to_win(self, code: str) -> str:
        if self._points_to_win and self.may_measure:
            return self._points_to_win
        if self.view.rules.observing and not self.may_measure:
            return tr("{cell} is the code! The Observer must measure it on their turn.", cell=code)
        if self.may_move:
            return tr("To win, measure {cell} in place of a gate.", cell=code)
        return tr("{cell} is the code! Measure it when your turn comes.", cell=code)

    @property
    def _points_to_win(self) -> str:
        slots = (slot for seat in self.book.suggestible for slot in self.book.slots[seat])
        lacking = self.scored and any(slot.lacking for slot in slots)
        if not lacking or self.voice is Voice.CURTAIN:  # no theory can be made there
            return ""
        return tr("Name teammates' clues first: right theories score.")

    def _reminder(self) -> str:
        view = self.view
        if view.pending is not None:
            return next((reader.refusal for reader in self.readers.values() if reader.refusal), "")
        if not self.may_move:
            return ""
        if view.risk == 1 and view.shield_may_help:
            return _UNLESS_SHIELDED()
        if view.is_last_chance and self.can_use_instrument:
            return tr("This is the last chance to use your instrument.")
        if view.is_last_chance:
            return tr("A gate now loses. Pick your best guess and measure.")
        if view.card is Card.CASCADE:
            return tr("This turn is a Cascade: everyone else will answer.")
        if view.instrument and view.risk and self.can_use_instrument:
            return tr(
                "You still hold an instrument: {instrument}.", instrument=instrument_name(view.instrument)
            )
        return self.measure_refusal or next((twist_rule(each)() for each in view.bars if view.bars[each]), "")

    # What it offers.

    @cached_property
    def gates(self) -> list[Case[Choice]]:
        """Where the clues of the seat on turn are not on show, only the table can refuse a cell for them."""
        view, own = self.view, self.book.own
        unfit = EVERY_CELL ^ own.valid_cells if own and own.seat == view.active else 0
        return [
            *(Case(barred, Choice(twist_rule(twist)())) for twist, barred in view.bars.items()),
            Case(unfit, Choice(tr("{cell} does not fit your clues. Pick another.", cell=CELL))),
            Case(EVERY_CELL, Choice(question=self.last_chance)),
        ]

    @cached_property
    def instrument(self) -> InstrumentOffer | None:
        return instrument_offer(self.view, self.names) if self.may_move else None

    @property
    def can_use_instrument(self) -> bool:
        return bool(self.instrument and self.instrument.targets)

    @cached_property
    def last_chance(self) -> Question | None:
        words = tr(
            "The third Noise is certain to come before a human can measure again. "
            "A gate now loses the mission."
        )
        if self.view.shield_may_help:
            words = _UNLESS_SHIELDED()
        return (
            Question(tr("This is the last chance"), words, tr("Gate anyway"))
            if self.view.risk == 1 and self.view.may_measure
            else None
        )

    @cached_property
    def readers(self) -> dict[int, Choice]:
        """For each teammate, while a gate waits."""
        cell = self.view.pending
        return {} if cell is None else {seat: self._reader(seat, cell) for seat in self.view.teammates}

    def _reader(self, seat: int, cell: Cell) -> Choice:
        if twist := self.view.against_asking(seat):
            return Choice(twist_rule(twist)())
        if not has(self.view.tokens[seat].cells, cell):
            return Choice()
        words = tr(
            "{name} already has a token on {cell}, so asking again will tell you nothing new.",
            name=self.names[seat],
            cell=cell_words(cell),
        )
        return Choice(question=Question(tr("Ask again?"), words, tr("Ask anyway")))

    @property
    def measure_refusal(self) -> str:
        if not self.may_move:
            return tr("You can measure only on your own turn, in place of a gate.")
        if self.may_measure:
            return ""
        return tr("Only {name}, the Observer, may measure.", name=self.names[self.view.measurers[0]])

    @cached_property
    def measurements(self) -> list[Case[Question]]:
        title = tr("Measure {cell}?", cell=CELL)
        words = tr("This is final. The code wins, and any other cell loses.")
        unproven = (
            words
            if self.book.puzzle
            else joined([words, tr("Afterwards you learn whether that was certain, or a guess.")])
        )
        known, announced = self.book.knowledge, self.book.announced
        proven = 1 << announced.cell if announced else known.fitting_everyone
        assurance = joined(filter(None, [tr("This cell is proven to be the code."), self._points_to_win]))
        return [
            Case(proven, Question(title, assurance, tr("Measure"), safe=True)),
            *(
                Case(each.cells, Question(title, words if each.then else unproven, tr("Measure"), each.then))
                for each in self._warnings()
            ),
        ]

    def _warnings(self) -> Iterator[Case[str]]:
        known, announced = self.book.knowledge, self.book.announced
        squares = united(tokens.squares for tokens in self.view.tokens)
        yield Case(EVERY_CELL ^ known.linked, tr("It breaks a public clue, so it cannot be the code."))
        yield Case(squares, tr("It carries a square, so it cannot be the code."))
        yield Case(EVERY_CELL ^ known.possible, tr("It is ruled out, so it cannot be the code."))
        if announced:
            words = tr("The code is {cell}, not this cell.", cell=cell_words(announced.cell))
            yield Case(EVERY_CELL ^ 1 << announced.cell, words)
        yield Case(EVERY_CELL, "")


def seat_screen(
    book: Notebook,
    names: tuple[str, ...],
    seats: tuple[Seat, ...],
    voice: Voice,
    may_move: bool,
    scored: bool = False,
) -> SeatScreen:
    """For callers that ask many times between moves."""
    return _kept(spoken(), book, names, seats, voice, may_move, scored)


_kept = lru_cache(maxsize=4)(lambda language, *grounds: SeatScreen(*grounds))
