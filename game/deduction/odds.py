"""How likely a cell is to be the code, and when a model expert therefore calls a Measurement."""

from collections import Counter
from collections.abc import Iterator
from math import prod

from ..rules.deal import all_needed
from ..rules.matrix import Cell, CellSet, members
from ..rules.views import SeatView
from .hands import Candidates, candidates, possible_cells

# How many combinations of the others' hands a player runs through; with more, each seat is judged alone.
# The first limit is about what a person would try. The second is for when the deck presses.
_AT_LEISURE = 16
_UNDER_RISK = 20_000


def choose_measurement(view: SeatView) -> Cell | None:
    """The likeliest cell, if it is certain or its odds beat the chance of another human turn."""
    weights = _weights(view, _UNDER_RISK if view.public.risk else _AT_LEISURE)
    best = max(weights, key=weights.__getitem__)
    return best if weights[best] >= (1 - view.public.risk) * sum(weights.values()) else None


def _weights(view: SeatView, most_combinations: int) -> dict[Cell, int]:
    """For each cell that can be the code, how many combinations of the others' hands lead to it."""
    suspects = possible_cells(view.public) & view.valid_cells
    others = [candidates(view.public, seat).meeting(suspects) for seat in view.public.teammates]
    # A record from elsewhere need not be a fair deal, and then there may be no fair code.
    if (
        suspects.bit_count() > 1
        and prod(map(len, others)) <= most_combinations
        and (fair := fair_codes(view, others))
    ):
        return dict(sorted(fair.items()))
    return {cell: prod(hands.votes[cell] for hands in others) for cell in members(suspects)}


def fair_codes(view: SeatView, others: list[Candidates]) -> Counter[Cell]:
    """The code of every deal of those hands in which the clues leave one cell and each of them is needed."""
    public, bright = view.public, view.public.dealt_digits.cells

    def codes(held: list[CellSet], left: CellSet, choices: list[list[list[CellSet]]]) -> Iterator[Cell]:
        if not choices:
            if left.bit_count() == 1 and left & public.linked and all_needed(held, bright):
                yield left.bit_length() - 1
            return
        for hand in choices[0]:
            narrowed = left & hand[0] & hand[-1]
            if narrowed not in (0, left):
                yield from codes(held + hand, narrowed, choices[1:])

    choices = [[[clue.cells for clue in hand] for hand in hands.hands] for hands in sorted(others, key=len)]
    held = [public.entanglement.cells, *(clue.cells for clue in view.hand)]
    return Counter(codes(held, bright & held[0] & view.valid_cells, choices))
