"""A proof as people would find it: crack the clues that are settled, and see where the rest meet."""

from collections.abc import Iterator
from itertools import product
from math import prod

from ..rules.clues import Hand, hand_cells
from ..rules.matrix import CellSet, common
from ..rules.views import PublicView, SeatView
from .hands import candidates
from .proof import Knowledge, deduced
from .steps import Reason, Step

MOST_COMBINATIONS = 16


def walkthrough(view: PublicView, own: SeatView | None, puzzle: bool) -> list[Step]:
    """It ends with the code if there is a proof. Only in a puzzle may that rest on the deal being fair."""
    known, steps = deduced(view).seen_by(own), []
    others = [seat for seat in view.seats if not (own and own.seat == seat)]
    left = view.linked & (own.valid_cells if own else view.linked)
    for _, squares in view.tokens:
        left &= ~squares
    for seat in others:
        for clue in candidates(view, seat).settled:
            left &= clue.cells
            steps.append(Step(Reason.CRACK, seat, (clue,), left))
    mixes = _mixes(own, others, known) if own and puzzle and not known.proof else []
    if not (known.proof or mixes):
        return steps
    by_sure = known.proof is not None and known.possible.bit_count() > 1
    for seat in others:
        hands, cells = candidates(view, seat), (known.sure if by_sure else known.allowed)[seat]
        if left & ~cells:
            left &= cells
            unsettled = tuple(clue for clue in hands.clues if clue not in hands.settled)
            steps.append(Step(Reason.SURE if by_sure else Reason.ALLOWED, seat, unsettled, left))
    return [*steps, *(mixes or [Step(Reason.FITS_EVERYONE if by_sure else Reason.LAST_CELL, cells=left)])]


def _mixes(own: SeatView, others: list[int], known: Knowledge) -> list[Step]:
    """Every mix of the others' hands that leaves a cell, the fair ones last. None unless those agree."""
    hands = [candidates(own.public, seat).hands for seat in others]
    if prod(map(len, hands)) > MOST_COMBINATIONS:
        return []
    steps = [
        step
        for mix in product(*hands)
        for step in _tried(own, dict(zip(others, mix, strict=True)), known.possible)
    ]
    fair = [step for step in steps if step.reason is Reason.MIX_FAIR]
    agreed = len({step.cells for step in fair}) == 1
    return [*(step for step in steps if step not in fair), *fair] if agreed else []


def _tried(own: SeatView, hands: dict[int, Hand], possible: CellSet) -> Iterator[Step]:
    view = own.public
    held = [(seat, clue) for seat, hand in {**hands, own.seat: own.hand}.items() for clue in hand]
    mix = tuple(
        each for each in held if each[0] in hands and each[1] not in candidates(view, each[0]).settled
    )
    left = possible & hand_cells(clue for _, clue in held)
    if left.bit_count() > 1:
        yield Step(Reason.MIX_TOO_WIDE, cells=left, mix=mix)
    elif left:
        needless = [
            (seat, (clue,))
            for seat, clue in held
            if view.linked & common(other[1].cells for other in held if other != (seat, clue)) == left
        ]
        if needless:
            yield Step(Reason.MIX_NEEDLESS, *needless[0], left, mix)
        else:  # with no clue named, it is the Entanglement Clue that is needless
            unlinked = view.dealt_digits.cells & hand_cells(clue for _, clue in held)
            yield Step(Reason.MIX_NEEDLESS if unlinked == left else Reason.MIX_FAIR, cells=left, mix=mix)
