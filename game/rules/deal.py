"""A fair deal: the code, and clues that lead to it."""

from itertools import accumulate, combinations, islice
from operator import and_
from typing import NamedTuple

from .chance import Chance
from .clues import (
    ENTANGLEMENTS,
    NOTHING_GIVEN,
    Entanglement,
    Given,
    Hand,
    PublicClue,
    hand_cells,
    public_clues,
)
from .matrix import CELLS, EVERY_CELL, QUBITS, Cell, CellSet, cell_name, cells_like, digits, has
from .rule_sets import RuleSet, Twist

# Far beyond what any code of the three levels needs, so that no mission code ever meets it.
MOST_DRAWS = 2_000_000


class NoDealError(Exception):
    """The rule set has no fair deal for the code that was drawn, or no deck of its make-up."""


class Deal(NamedTuple):
    rules: RuleSet
    hands: tuple[Hand, ...]
    entanglement: Entanglement
    code: Cell
    given: Given = NOTHING_GIVEN
    head_start: tuple[tuple[int, Cell], ...] = ()  # a seat, and a cell that it has read before the first turn

    @property
    def public_clues(self) -> tuple[PublicClue, ...]:
        return public_clues(self.given, self.entanglement)


def fair_deal(rules: RuleSet, chance: Chance) -> Deal:
    """The code comes first, so every cell is as likely as any other."""
    return deal_for(chance.below(len(CELLS)), rules, chance)


def deal_for(code: Cell, rules: RuleSet, chance: Chance, most_draws: int | None = None) -> Deal:
    """Draws clues that are true of the code until a draw is fair."""
    count, sizes = sum(rules.hand_sizes), chance.shuffled(rules.hand_sizes)
    true = [clue for clue in rules.catalogue if has(clue.cells, code)]
    links = _public_choices(code, rules.given)
    fraction, goal = chance.fraction, 1 << code
    steps = [(place, len(true) - place) for place in range(count)]
    for _ in range((most_draws or MOST_DRAWS) if len(true) >= count else 0):
        link, given, bright, left = links[int(fraction() * len(links))]
        for place, choices in steps:  # shuffles just the front of the list
            pick = place + int(fraction() * choices)
            true[place], true[pick] = true[pick], true[place]
            narrowed = left & true[place].cells
            if narrowed == left:  # a needless clue: most draws end here, which keeps dealing quick
                break
            left = narrowed
        else:
            if left == goal and all_needed([link.cells, *(clue.cells for clue in true[:count])], bright):
                pile = iter(true)
                deal = Deal(rules, tuple(tuple(islice(pile, size)) for size in sizes), link, code, given)
                if _is_balanced(deal):
                    return deal
    raise NoDealError(cell_name(code))


def _public_choices(code: Cell, given: int) -> list[tuple[Entanglement, Given, CellSet, CellSet]]:
    """Each with the cells that its digits leave, and those that both leave."""
    patterns = (
        "".join(digit if place in places else "?" for place, digit in enumerate(digits(code)))
        for places in combinations(range(len(QUBITS)), given)
    )
    links = [(link, link.cells) for link in ENTANGLEMENTS if has(link.cells, code)]
    return [
        (link, shown, bright, bright & cells)
        for shown, bright in ((Given(pattern), cells_like(pattern)) for pattern in patterns)
        for link, cells in links
        if bright & ~cells
    ]


def all_needed(clues: list[CellSet], among: CellSet = EVERY_CELL) -> bool:
    """Whether more than one cell is left without any one of the clues."""
    after = list(accumulate(reversed(clues), and_, initial=EVERY_CELL))
    before = among
    for place, cells in enumerate(clues):
        if (before & after[-place - 2]).bit_count() < 2:
            return False
        before &= cells
    return True


def _is_balanced(deal: Deal) -> bool:
    """A featured clue is dealt, and no seat knows too much alone."""
    rules, linked = deal.rules, deal.entanglement.cells & deal.given.cells
    # Under Exclusion, every seat must have an empty cell to gate until the last card.
    room = (
        rules.cards + len(deal.hands) * (Twist.HEAD_START in rules.twists)
        if Twist.EXCLUSION in rules.twists
        else 0
    )
    featuring = not rules.featured or any(clue in rules.featured for hand in deal.hands for clue in hand)
    return featuring and all(
        (hand_cells(hand) & linked).bit_count() >= rules.fewest_cells and hand_cells(hand).bit_count() >= room
        for hand in deal.hands
    )
