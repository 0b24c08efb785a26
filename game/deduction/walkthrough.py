"""A puzzle's proof as steps, each of which keeps some of the cells before it."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import product
from math import prod
from typing import NamedTuple

from ..rules.clues import hand_cells
from ..rules.matrix import CellSet, common, united
from ..rules.views import SeatView
from .hands import candidates
from .odds import fair_codes
from .proof import deduced_by

MOST_COMBINATIONS = 16


class StepKind(Enum):
    ALLOWED = auto()
    SURE = auto()
    ALONE = auto()
    NEEDED = auto()
    CODE = auto()


class Step(NamedTuple):
    kind: StepKind
    cells: CellSet  # those that are left
    seat: int | None = None


def walkthrough(own: SeatView) -> list[Step]:
    steps, left = [], own.public.linked & own.valid_cells
    for step in _narrowing(own):
        if left & ~step.cells:
            left &= step.cells
            steps.append(step._replace(cells=left))
    # A record from elsewhere may call itself a puzzle and have no proof.
    return [*steps, Step(StepKind.CODE, left)] if left.bit_count() == 1 else steps


def _narrowing(own: SeatView) -> Iterator[Step]:
    view, known = own.public, deduced_by(own)
    if known.proof and known.possible.bit_count() > 1:
        yield from (Step(StepKind.SURE, known.sure[seat], seat) for seat in view.teammates)
        return
    yield from (Step(StepKind.ALLOWED, known.allowed[seat], seat) for seat in view.teammates)
    others = [candidates(view, seat) for seat in view.teammates]
    if not known.proof and prod(map(len, others)) <= MOST_COMBINATIONS and (fair := fair_codes(own, others)):
        lefts = (
            known.possible & common(map(hand_cells, hands))
            for hands in product(*(each.hands for each in others))
        )
        yield Step(StepKind.ALONE, united(left for left in lefts if left.bit_count() == 1))
        yield Step(StepKind.NEEDED, sum(1 << cell for cell in fair))
