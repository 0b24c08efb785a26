"""One true step from the tokens. The team's marks choose the step, but never support it."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import chain, combinations
from typing import NamedTuple

from ..rules.clues import Clue
from ..rules.matrix import Cell, CellSet, has, members, united
from ..rules.views import PublicView
from .hands import candidates
from .notebook import Mark, Note, Notebook
from .proof import Knowledge, Way, deduced, worth_asking


class Reason(Enum):
    ONLY_CLUE = auto()
    CLUE_IN_EVERY_PAIR = auto()
    FITS_EVERYONE = auto()
    ONE_CELL_LEFT = auto()
    LAST_CHANCE = auto()
    ASK_WHERE_OPEN = auto()
    GATE_THE_BRIGHTEST = auto()
    CLASHES_WITH_OWN = auto()
    CIRCLE_BREAKS_IT = auto()
    SQUARE_FITS_IT = auto()
    SQUARES_UNEXPLAINED = auto()
    NO_PARTNER = auto()
    CLASHES_WITH_CLUE = auto()
    CLASHES_WITH_CLUE_AND_LINK = auto()
    CLASHES_WITH_LINK = auto()
    CLASHES_WITH_SEAT = auto()
    CLASHES_WITH_THE_REST = auto()
    NO_TOKEN_YET = auto()
    TELL_APART = auto()
    NOTHING_MORE = auto()


class Hint(NamedTuple):
    reason: Reason
    seat: int | None = None  # whose page it concerns
    clue: Clue | None = None
    evidence: CellSet = 0  # the cells to light up
    notes: tuple[Note, ...] = ()  # the marks that follow from it
    cited: CellSet = 0  # the cells that it names
    other_seat: int | None = None
    other_clue: Clue | None = None

    @property
    def is_free(self) -> bool:
        """Anyone could have said it, so it costs no star."""
        return self.reason in (Reason.NO_TOKEN_YET, Reason.NOTHING_MORE)


def next_hint(book: Notebook) -> Hint:
    """The most useful step that the notebook does not show yet."""
    view, known = book.view, deduced(book.view).seen_by(book.own)
    if known.proof:
        reason = Reason.FITS_EVERYONE if known.proof.way is Way.FITS_EVERYONE else Reason.ONE_CELL_LEFT
        return Hint(reason, evidence=1 << known.proof.cell, cited=1 << known.proof.cell)
    to_gate = view.turn == len(view.exchanges) and not view.bots[view.active]
    if to_gate and view.is_last_chance:
        best = known.brightest()
        return Hint(Reason.LAST_CHANCE, evidence=sum(1 << cell for cell in best), cited=1 << best[0])
    # The seat that is nearest to being settled comes first.
    unknown = [seat for seat in view.seats if not (book.own and book.own.seat == seat)]
    seats = sorted(unknown, key=lambda seat: len(candidates(view, seat)))
    steps = chain(
        _reader(view, known),
        (hint for seat in seats for hint in _wrong_pins(book, seat)),
        (hint for seat in seats for hint in _settled(book, seat)),
        (hint for seat in seats for hint in _crossed_off(book, seat)),
        _gate(view, known) if to_gate else (),
        (hint for seat in seats for hint in _clashes(book, seat, known)),
        (hint for seat in reversed(seats) if to_gate for hint in _questions(book, seat)),
    )
    return next(steps, Hint(Reason.NOTHING_MORE))


def _wrong_pins(book: Notebook, seat: int) -> Iterator[Hint]:
    for clue, mark in book.pages[seat].marks.items():
        if mark is Mark.PINNED and clue not in candidates(book.view, seat).clues:
            yield _refutation(book, seat, clue)


def _settled(book: Notebook, seat: int) -> Iterator[Hint]:
    reason = Reason.ONLY_CLUE if book.view.hand_sizes[seat] == 1 else Reason.CLUE_IN_EVERY_PAIR
    for clue in candidates(book.view, seat).settled:
        if clue not in book.pages[seat].known and book.pages[seat].mark(clue) is not Mark.PINNED:
            yield Hint(reason, seat, clue, book.view.tokens[seat].cells, (Note(seat, clue, Mark.PINNED),))


def _reader(view: PublicView, known: Knowledge) -> Iterator[Hint]:
    if (cell := view.pending) is not None and view.has_choice_of_reader:
        for seat in sorted(worth_asking(view, known, cell), key=lambda each: -_doubt(view, each, cell)):
            if view.tokens[seat].cells:
                yield Hint(Reason.ASK_WHERE_OPEN, evidence=1 << cell, cited=1 << cell, other_seat=seat)
            else:
                yield Hint(Reason.NO_TOKEN_YET, other_seat=seat)


def _gate(view: PublicView, known: Knowledge) -> Iterator[Hint]:
    """Only a cell that is known to be legal, so that nobody has to admit that they cannot play it."""
    for cell in known.brightest(known.sure[view.active] & ~view.barred):
        if known.sure_count(cell) > 1 and (readers := worth_asking(view, known, cell)):
            seat = max(readers, key=lambda each: _doubt(view, each, cell))
            yield Hint(Reason.GATE_THE_BRIGHTEST, evidence=1 << cell, cited=1 << cell, other_seat=seat)


def _doubt(view: PublicView, seat: int, cell: Cell) -> float:
    return -abs(candidates(view, seat).circle_chance(cell) - 0.5)


def _crossed_off(book: Notebook, seat: int) -> Iterator[Hint]:
    alive = candidates(book.view, seat).clues
    for clue in book.pages[seat].left:
        if clue not in alive:
            yield _refutation(book, seat, clue)


def _refutation(book: Notebook, seat: int, clue: Clue) -> Hint:
    """Why a clue is in no hand that agrees with the seat's tokens."""
    view, left = book.view, book.pages[seat].left
    circles, squares = view.tokens[seat]
    alike: list[Clue] = []  # those that the same token rules out
    if broken := circles & ~clue.cells:
        reason, cited = Reason.CIRCLE_BREAKS_IT, 1 << next(members(broken))
        evidence, alike = cited, [other for other in left if not other.cells & cited]
    elif view.hand_sizes[seat] == 1:
        reason, cited = Reason.SQUARE_FITS_IT, 1 << next(members(squares & clue.cells))
        evidence, alike = cited, [other for other in left if other.cells & cited]
    else:
        cited = squares & clue.cells
        reason, evidence = Reason.SQUARES_UNEXPLAINED if cited else Reason.NO_PARTNER, cited | circles
    crossed = (clue, *(other for other in alike if other is not clue))
    return Hint(
        reason, seat, clue, evidence, tuple(Note(seat, each, Mark.CROSSED) for each in crossed), cited
    )


def _clashes(book: Notebook, seat: int, known: Knowledge) -> Iterator[Hint]:
    """Every clue is true of the code, so a clue that cannot share a cell with the others is nobody's."""
    own = candidates(book.view, seat)
    viable = own.meeting(known.possible).clues
    for clue in book.pages[seat].left:
        if clue in own.clues and clue not in viable:
            yield _clash(book, seat, clue)


def _clash(book: Notebook, seat: int, clue: Clue) -> Hint:
    view = book.view
    linked, others = view.linked, [other for other in view.seats if other != seat]
    reach = candidates(view, seat).narrowed([clue]).cells & linked

    def hint(reason: Reason, involved: list[int]) -> Hint:
        evidence = united(view.tokens[each].cells for each in involved)
        return Hint(reason, seat, clue, evidence, (Note(seat, clue, Mark.CROSSED),))

    for other in others:
        for held in candidates(view, other).settled:
            if not (shared := held.cells & clue.cells) & linked:
                reason = Reason.CLASHES_WITH_CLUE_AND_LINK if shared else Reason.CLASHES_WITH_CLUE
                return hint(reason, [other])._replace(other_seat=other, other_clue=held)
    if not reach:
        return hint(Reason.CLASHES_WITH_LINK, [seat])
    if book.own and not reach & book.own.valid_cells:
        return hint(Reason.CLASHES_WITH_OWN, [seat])
    for other in others:
        if not reach & candidates(view, other).cells:
            return hint(Reason.CLASHES_WITH_SEAT, [other])._replace(other_seat=other)
    return hint(Reason.CLASHES_WITH_THE_REST, others)


def _questions(book: Notebook, seat: int) -> Iterator[Hint]:
    """Whom to ask, and about which digits. It names no cell, since the gate must suit its player."""
    view, marks = book.view, book.pages[seat].marks
    hands = candidates(view, seat).narrowed(lacking=[clue for clue in marks if marks[clue] is Mark.CROSSED])
    if seat not in view.readers or len(hands) < 2:
        return
    if not (tokens := view.tokens[seat].cells):
        yield Hint(Reason.NO_TOKEN_YET, other_seat=seat)
        return
    unsettled = [clue for clue in hands.clues if clue not in hands.settled]
    for pair in combinations(unsettled, 2):
        for fitting, failing in (pair, pair[::-1]):
            cells = fitting.cells & ~failing.cells
            if any(0 < votes < len(hands) and has(cells, cell) for cell, votes in enumerate(hands.votes)):
                yield Hint(Reason.TELL_APART, seat, fitting, tokens, other_clue=failing)
                return
