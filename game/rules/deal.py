"""A fair deal: the code, and clues that lead to it."""

from itertools import accumulate, islice
from operator import and_
from typing import NamedTuple

from .chance import Chance
from .clues import ENTANGLEMENTS, Entanglement, Hand, hand_cells
from .matrix import CELLS, EVERY_CELL, Cell, CellSet, cell_name, has
from .rule_sets import RuleSet

# Far beyond what any code of the three levels needs, so that no mission code ever meets it.
MOST_DRAWS = 2_000_000


class NoDealError(Exception):
    """The rule set has no fair deal for the code that was drawn, or no deck of its make-up."""


class Deal(NamedTuple):
    rules: RuleSet
    hands: tuple[Hand, ...]
    entanglement: Entanglement
    code: Cell


def fair_deal(rules: RuleSet, chance: Chance) -> Deal:
    """The code comes first, so every cell is as likely as any other."""
    return deal_for(chance.below(len(CELLS)), rules, chance)


def deal_for(code: Cell, rules: RuleSet, chance: Chance) -> Deal:
    """Draws clues that are true of the code until a draw is fair."""
    count, sizes = sum(rules.hand_sizes), chance.shuffled(rules.hand_sizes)
    true = [clue for clue in rules.catalogue if has(clue.cells, code)]
    links = [(link, link.cells) for link in ENTANGLEMENTS if has(link.cells, code)]
    fraction, goal = chance.fraction, 1 << code
    steps = [(place, len(true) - place) for place in range(count)]
    for _ in range(MOST_DRAWS if len(true) >= count else 0):
        link, left = links[int(fraction() * len(links))]
        for place, choices in steps:  # shuffles just the front of the list
            pick = place + int(fraction() * choices)
            true[place], true[pick] = true[pick], true[place]
            narrowed = left & true[place].cells
            if narrowed == left:  # a needless clue: most draws end here, which keeps dealing quick
                break
            left = narrowed
        else:
            if left == goal and all_needed([link.cells, *(clue.cells for clue in true[:count])]):
                pile = iter(true)
                deal = Deal(rules, tuple(tuple(islice(pile, size)) for size in sizes), link, code)
                if _is_balanced(deal):
                    return deal
    raise NoDealError(cell_name(code))


def all_needed(clues: list[CellSet]) -> bool:
    """Whether more than one cell is left without any one of the clues."""
    after = list(accumulate(reversed(clues), and_, initial=EVERY_CELL))
    before = EVERY_CELL
    for place, cells in enumerate(clues):
        if (before & after[-place - 2]).bit_count() < 2:
            return False
        before &= cells
    return True


def _is_balanced(deal: Deal) -> bool:
    """A featured clue is dealt, and no seat knows too much alone."""
    rules, linked = deal.rules, deal.entanglement.cells
    featuring = not rules.featured or any(clue in rules.featured for hand in deal.hands for clue in hand)
    return featuring and all(
        (hand_cells(hand) & linked).bit_count() >= rules.fewest_cells for hand in deal.hands
    )
