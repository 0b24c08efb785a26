"""A fair deal: the code, and clues that lead to it."""

from itertools import accumulate, islice
from operator import and_
from typing import NamedTuple

from .chance import Chance
from .clues import ENTANGLEMENTS, Entanglement, Hand, Level, catalogue, hand_cells
from .matrix import CELLS, EVERY_CELL, Cell, CellSet, has

TEAM_SIZES = range(2, 7)
_CLUES_DEALT = {
    Level.GROUND: {2: 4, 3: 5, 4: 5, 5: 5, 6: 6},
    Level.EXCITED: {2: 4, 3: 5, 4: 5, 5: 5, 6: 6},
    Level.CRITICAL: {2: 4, 3: 6, 4: 6, 5: 6, 6: 7},
}
_FEWEST_CELLS_ALONE = {2: 8, 3: 12, 4: 16, 5: 16, 6: 16}


class Deal(NamedTuple):
    level: Level
    hands: tuple[Hand, ...]
    entanglement: Entanglement
    code: Cell


def fair_deal(level: Level, seats: int, chance: Chance) -> Deal:
    """The code comes first, so every cell is as likely as any other."""
    return deal_for(chance.below(len(CELLS)), level, seats, chance)


def deal_for(code: Cell, level: Level, seats: int, chance: Chance) -> Deal:
    """Draws clues that are true of the code until a draw is fair."""
    count = _CLUES_DEALT[level][seats]
    sizes = chance.shuffled([2] * (count - seats) + [1] * (2 * seats - count))
    true = [clue for clue in catalogue(level) if has(clue.cells, code)]
    links = [(link, link.cells) for link in ENTANGLEMENTS if has(link.cells, code)]
    fraction, goal = chance.fraction, 1 << code
    steps = [(place, len(true) - place) for place in range(count)]
    while True:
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
                deal = Deal(level, tuple(tuple(islice(pile, size)) for size in sizes), link, code)
                if _is_balanced(deal):
                    return deal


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
    """The level shows in some clue, and no seat knows too much alone."""
    linked, fewest = deal.entanglement.cells, _FEWEST_CELLS_ALONE[len(deal.hands)]
    return any(clue.level is deal.level for hand in deal.hands for clue in hand) and all(
        (hand_cells(hand) & linked).bit_count() >= fewest for hand in deal.hands
    )
