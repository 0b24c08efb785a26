"""One true step from the tokens. What people have written chooses the step, but never supports it."""

from collections.abc import Collection, Iterator
from itertools import chain, permutations

from ..rules.clues import hand_cells
from ..rules.matrix import CellSet, has
from ..rules.views import PublicView
from .aiming import choose_aim
from .hands import candidates
from .notebook import Assist, Notebook
from .proof import Knowledge, deduced, worth_asking
from .sheet import CellMark, Sheet
from .steps import Reason, Step
from .theories import new_theory
from .walkthrough import walkthrough

_CONCLUSIONS = (Reason.FITS_EVERYONE, Reason.LAST_CELL, Reason.MIX_FAIR)


def next_hint(book: Notebook, given: Collection[str] = ()) -> Step:
    """A doubtful mark comes first. After that, the first step whose key is not among those given."""
    view, known = book.view, deduced(book.view).seen_by(book.own)
    if doubt := next(_doubts(book, known), None):
        return doubt
    steps = [
        step
        for step in walkthrough(view, book.own, book.puzzle)
        if not (step.reason is Reason.CRACK and step.clues[0] in book.facts(step.seat or 0))
    ]
    if steps and steps[-1].reason in _CONCLUSIONS:
        if book.announced:
            return steps[-1]._replace(on_show=True)
        return next((step for step in steps if step.key not in given), steps[-1])
    last = Step(Reason.NOTHING_MORE)
    for step in chain(steps, () if book.puzzle else _advice(book, known)):
        if step.key not in given:
            return step
        last = step
    return last


def written(hint: Step, view: PublicView, sheet: Sheet) -> Sheet:
    """With what follows from the hint."""
    if hint.reason in (Reason.STILL_POSSIBLE, Reason.STAR_RULED_OUT):
        return sheet.with_mark(hint.cells, CellMark.NONE)
    for seat, clue in ((hint.seat or 0, clue) for clue in hint.clues):
        if hint.reason is Reason.UNBROKEN:
            sheet = sheet.with_crossed(seat, clue, False)
        elif hint.reason is Reason.LEAVES_NO_CELL:
            sheet = sheet.without_theory(view, seat, clue)
        elif hint.reason is Reason.CRACK:
            sheet = sheet.with_theory(view, new_theory(view, seat, clue)._replace(hinted=True))
    return sheet


def _doubts(book: Notebook, known: Knowledge) -> Iterator[Step]:
    view, sheet = book.view, book.sheet
    possible = 1 << known.proof.cell if known.proof else known.possible
    viable = {seat: candidates(view, seat).meeting(possible).clues for seat in book.others}
    for seat, clues in viable.items():
        if crossed := tuple(clue for clue in clues if (seat, clue) in sheet.crossed):
            yield Step(Reason.UNBROKEN, seat, crossed)
    if cells := sheet.crossed_cells & possible:
        yield Step(Reason.STILL_POSSIBLE, cells=cells)
    if cells := sheet.starred_cells & ~possible:
        yield Step(Reason.STAR_RULED_OUT, cells=cells)
    for theory in book.standing:
        if theory.clue not in viable[theory.seat]:
            yield Step(Reason.LEAVES_NO_CELL, theory.seat, (theory.clue,))


def _advice(book: Notebook, known: Knowledge) -> Iterator[Step]:
    view = book.view
    to_gate = view.turn == len(view.exchanges) and not view.bots[view.active]
    if to_gate and choose_aim(view) is not None:
        yield Step(Reason.USE_INSTRUMENT, view.active)
    if to_gate and view.is_last_chance:
        yield Step(Reason.LAST_CHANCE, cells=1 << known.brightest()[0])
        return
    if (cell := view.pending) is not None and view.has_choice_of_reader:
        for seat in _most_open_first(view, known, cell)[:1]:
            heard = view.tokens[seat].cells
            yield (
                Step(Reason.ASK_WHERE_OPEN, seat, cells=1 << cell)
                if heard
                else Step(Reason.NO_TOKEN_YET, seat)
            )
    # The seat that is nearest to being settled comes first.
    seats = sorted(book.others, key=lambda seat: len(candidates(view, seat)))
    about = (seat for seat in seats if seat in book.suggestible)
    yield from (step for seat in about for step in _something_to_try(book, known, seat))
    if to_gate:
        yield from _gate(view, known, book.meeting)
        yield from (
            step for seat in reversed(seats) if seat in view.readers for step in _question(view, seat)
        )


def _something_to_try(book: Notebook, known: Knowledge, seat: int) -> Iterator[Step]:
    named, hands = book.named(seat), candidates(book.view, seat).meeting(known.possible)
    # Every clue is needed, so the seat holds none that follows from those that are known.
    given = book.view.linked & hand_cells(clue for other in book.view.seats for clue in book.facts(other))
    unnamed = [clue for clue in hands.holding(*named).clues if clue not in named and given & ~clue.cells]
    if unnamed and book.view.tokens[seat].cells:
        likeliest = max(unnamed, key=lambda clue: len(hands.holding(clue)))
        yield Step(Reason.TRY, seat, (likeliest,), on_show=book.assist is not Assist.PENCIL)


def _gate(view: PublicView, known: Knowledge, meeting: CellSet) -> Iterator[Step]:
    """Only a cell that is known to be legal, so that nobody has to admit that they cannot play it."""
    legal = known.sure[view.active] & ~view.barred
    for cell in (*known.brightest(legal & meeting), *known.brightest(legal)):
        if known.sure_count(cell) > 1 and (readers := _most_open_first(view, known, cell)):
            yield Step(Reason.GATE_THE_BRIGHTEST, readers[0], cells=1 << cell)
            return


def _most_open_first(view: PublicView, known: Knowledge, cell: int) -> list[int]:
    readers = worth_asking(view, known, cell)
    return sorted(readers, key=lambda seat: abs(candidates(view, seat).circle_chance(cell) - 0.5))


def _question(view: PublicView, seat: int) -> Iterator[Step]:
    """Whom to ask, and about which digits. It names no cell, since the gate must suit its player."""
    hands = candidates(view, seat)
    if not view.tokens[seat].cells:
        if not view.all_answer:
            yield Step(Reason.NO_TOKEN_YET, seat)
        return
    for fitting, failing in permutations((clue for clue in hands.clues if clue not in hands.settled), 2):
        cells = fitting.cells & ~failing.cells
        if any(0 < votes < len(hands) and has(cells, cell) for cell, votes in enumerate(hands.votes)):
            yield Step(Reason.TELL_APART, seat, (fitting, failing))
            return
