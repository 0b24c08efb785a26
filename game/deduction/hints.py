"""One true step from the tokens, in words. The team's marks choose the step, but never support it."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations
from typing import NamedTuple

from ..rules.clues import Clue
from ..rules.matrix import CellSet, cell_name, digits, has, members, spaced_digits
from ..rules.views import PublicView
from .hands import candidates, possible_cells
from .notebook import Mark, Note, Notebook


class Hint(NamedTuple):
    words: str
    seat: int | None = None  # whose page it concerns
    evidence: CellSet = 0  # the cells to light up
    notes: tuple[Note, ...] = ()  # the marks that follow from it


def next_hint(book: Notebook, names: Sequence[str]) -> Hint:
    """The most useful step that the notebook does not show yet."""
    view = book.view
    # The seat that is nearest to being settled comes first.
    unknown = [seat for seat in view.seats if not (book.own and book.own.seat == seat)]
    seats = sorted(unknown, key=lambda seat: len(candidates(view, seat)))
    steps = chain(
        (hint for seat in seats for hint in _wrong_pins(book, seat, names)),
        (hint for seat in seats for hint in _settled(book, seat, names)),
        _solved(view),
        (hint for seat in seats for hint in _crossed_off(book, seat, names)),
        (hint for seat in seats for hint in _clashes(book, seat, names)),
        (hint for seat in reversed(seats) for hint in _questions(book, seat, names)),
    )
    return next(steps, Hint("Nothing more follows yet. Another reading will tell you more."))


def _wrong_pins(book: Notebook, seat: int, names: Sequence[str]) -> Iterator[Hint]:
    for clue, mark in book.pages[seat].marks.items():
        if mark is Mark.PINNED and clue not in candidates(book.view, seat).clues:
            yield _refutation(book, seat, clue, names[seat])


def _settled(book: Notebook, seat: int, names: Sequence[str]) -> Iterator[Hint]:
    circles, squares = book.view.tokens[seat]
    for clue in candidates(book.view, seat).settled:
        if clue not in book.pages[seat].known and book.pages[seat].mark(clue) is not Mark.PINNED:
            if book.view.hand_sizes[seat] == 1:
                why = f"Only one clue fits every circle of {names[seat]}'s and none of the squares."
            else:
                why = f"Every pair of clues that explains {names[seat]}'s tokens has one clue in common."
            words = f"{why} So {names[seat]} holds “{clue.words}”."
            yield Hint(words, seat, circles | squares, (Note(seat, clue, Mark.PINNED),))


def _solved(view: PublicView) -> Iterator[Hint]:
    cells = possible_cells(view)
    if cells.bit_count() == 1:
        name = cell_name(next(members(cells)))
        yield Hint(
            f"Only {name} fits the Entanglement Clue and what the tokens allow. Measure it.", None, cells
        )


def _crossed_off(book: Notebook, seat: int, names: Sequence[str]) -> Iterator[Hint]:
    alive = candidates(book.view, seat).clues
    for clue in book.pages[seat].left:
        if clue not in alive:
            yield _refutation(book, seat, clue, names[seat])


def _refutation(book: Notebook, seat: int, clue: Clue, name: str) -> Hint:
    """Why a clue is in no hand that agrees with the seat's tokens."""
    view, left = book.view, book.pages[seat].left
    circles, squares = view.tokens[seat]
    alike: list[Clue] = []  # those that the same token rules out
    if broken := circles & ~clue.cells:
        cell = next(members(broken))
        why, evidence = f"{name} has a circle on {cell_name(cell)}, where {_fact(clue, cell)}.", 1 << cell
        alike = [other for other in left if not has(other.cells, cell)]
    elif view.hand_sizes[seat] == 1:
        cell = next(members(squares & clue.cells))
        why, evidence = f"{name} has a square on {cell_name(cell)}, yet there {clue.words}.", 1 << cell
        alike = [other for other in left if has(other.cells, cell)]
    elif unexplained := squares & clue.cells:
        why = (
            f"“{clue.words}” fits {name}'s square on {_listed(unexplained)}, so the second clue would "
            "have to fail there and still fit every circle. No clue that can go with it does."
        )
        evidence = unexplained | circles
    else:
        why = f"{name} holds two clues, and none that can go with “{clue.words}” fits every circle."
        evidence = circles
    more = [other for other in alike if other is not clue]
    words = f"{why} So “{clue.words}” is not {name}'s clue."
    words += f" That token rules out {len(more)} more in the same way." if more else ""
    return Hint(words, seat, evidence, tuple(Note(seat, each, Mark.CROSSED) for each in (clue, *more)))


def _fact(clue: Clue, cell: int) -> str:
    """What is true of a cell that breaks the clue."""
    if clue.pattern is None:
        return f"the digits are {spaced_digits(cell)}"
    pairs = enumerate(zip(clue.pattern, digits(cell), strict=True), 1)
    return next(
        f"q{position} is {digit}" for position, (wanted, digit) in pairs if wanted not in ("?", digit)
    )


def _listed(cells: CellSet) -> str:
    first, *rest = map(cell_name, members(cells))
    if len(rest) > 1:
        return f"{first} and {len(rest)} more"
    return " and ".join([first, *rest])


def _clashes(book: Notebook, seat: int, names: Sequence[str]) -> Iterator[Hint]:
    """Every clue is true of the code, so a clue that cannot share a cell with the others is nobody's."""
    view = book.view
    own = candidates(view, seat)
    others = [other for other in view.seats if other != seat]
    viable = own.meeting(possible_cells(view)).clues
    for clue in book.pages[seat].left:
        if clue in viable or clue not in own.clues:
            continue
        reach = own.narrowed([clue]).cells
        why, involved = _clash_reason(view, clue, reach, others, names)
        words = f"{why} All clues are true of the code, so “{clue.words}” is not {names[seat]}'s clue."
        evidence = 0
        for each in involved or [seat]:
            evidence |= view.tokens[each].circles | view.tokens[each].squares
        yield Hint(words, seat, evidence, (Note(seat, clue, Mark.CROSSED),))


def _clash_reason(
    view: PublicView, clue: Clue, reach: CellSet, others: list[int], names: Sequence[str]
) -> tuple[str, list[int]]:
    linked = view.entanglement
    for other in others:
        for held in candidates(view, other).settled:
            if not held.cells & clue.cells:
                return f"The tokens show that {names[other]} holds “{held.words}”.", [other]
            if not held.cells & clue.cells & linked.cells:
                return f"The tokens show that {names[other]} holds “{held.words}”, and {linked.words}.", [
                    other
                ]
    if not reach & linked.cells:
        return f"No hand with “{clue.words}” fits the tokens and also “{linked.words}”.", []
    for other in others:
        if not reach & linked.cells & candidates(view, other).cells:
            return f"Nothing that {names[other]} may hold leaves a bright cell for a hand with that clue.", [
                other
            ]
    return "What the other seats may hold leaves no bright cell for a hand with that clue.", others


def _questions(book: Notebook, seat: int, names: Sequence[str]) -> Iterator[Hint]:
    """Whom to ask, and about which digits. It names no cell, since the gate must suit its player."""
    view = book.view
    page = book.pages[seat]
    hands = candidates(view, seat).narrowed(
        lacking=[c for c, mark in page.marks.items() if mark is Mark.CROSSED]
    )
    if seat == view.active or len(hands) < 2:
        return
    circles, squares = view.tokens[seat]
    name = names[seat]
    if not circles | squares:
        yield Hint(f"{name} has no token yet, so any cell will tell you something. Ask {name}.", seat)
        return
    unsettled = [clue for clue in hands.clues if clue not in hands.settled]
    for pair in combinations(unsettled, 2):
        for fitting, failing in (pair, pair[::-1]):
            cells = fitting.cells & ~failing.cells
            if any(0 < votes < len(hands) and has(cells, cell) for cell, votes in enumerate(hands.votes)):
                words = (
                    f"{name} may still hold “{fitting.words}” or “{failing.words}”. "
                    f"Ask {name} about a cell where the first is true and the second is not."
                )
                yield Hint(words, seat, circles | squares)
                return
