"""What may differ from one mission to the next, and the three levels that are presets of it."""

from dataclasses import dataclass
from enum import Enum
from functools import cache

from .clues import BALANCE, BAND, CODE_COUNTS, LINE_COUNTS, PULSE, SPIN, Catalogue

TEAM_SIZES = range(2, 7)


class Level(Enum):
    GROUND = "ground"
    EXCITED = "excited"
    CRITICAL = "critical"


class Twist(Enum):
    HEAD_START = "head-start"
    RESONANCE = "resonance"  # this and the next only announce the deck's make-up
    VACUUM = "vacuum"
    RELAY = "relay"
    EXCLUSION = "exclusion"
    OBSERVER = "observer"
    SILENCE = "silence"


@dataclass(frozen=True)
class RuleSet:
    catalogue: Catalogue
    hand_sizes: tuple[int, ...]  # one for each seat; they fall to the seats at random
    cards: int
    cascades: int
    fewest_cells: int = 1  # that one hand and the Entanglement Clue leave
    featured: Catalogue = ()  # if there are any, every deal holds one of them
    level: Level | None = None  # of a preset
    given: int = 0  # how many digits the dealer makes public
    twists: tuple[Twist, ...] = ()


# Dealer 1. Its mission codes and format 1's records depend on all that follows, order included.
_ADDED = {
    Level.GROUND: SPIN + BAND,
    Level.EXCITED: LINE_COUNTS,
    Level.CRITICAL: CODE_COUNTS + BALANCE + PULSE,
}
# By number of seats: the clues dealt, the cards, and how many of those are Cascades.
_SIZES = {
    Level.GROUND: {2: (4, 9, 1), 3: (5, 12, 2), 4: (5, 18, 3), 5: (5, 21, 4), 6: (6, 24, 4)},
    Level.EXCITED: {2: (4, 9, 1), 3: (5, 12, 2), 4: (5, 15, 3), 5: (5, 18, 3), 6: (6, 21, 4)},
    Level.CRITICAL: {2: (4, 6, 1), 3: (6, 9, 1), 4: (6, 15, 3), 5: (6, 15, 3), 6: (7, 18, 3)},
}
_FEWEST_CELLS = {2: 8, 3: 12, 4: 16, 5: 16, 6: 16}


@cache
def preset(level: Level, seats: int) -> RuleSet:
    """
    >>> [len(preset(level, 4).catalogue) for level in Level]
    [32, 42, 54]
    """
    levels = list(_ADDED)[: list(_ADDED).index(level) + 1]
    catalogue = tuple(clue for each in levels for clue in _ADDED[each])
    clues, cards, cascades = _SIZES[level][seats]
    hand_sizes = (2,) * (clues - seats) + (1,) * (2 * seats - clues)
    return RuleSet(catalogue, hand_sizes, cards, cascades, _FEWEST_CELLS[seats], _ADDED[level], level)


def default_level(seats: int) -> Level:
    """Two seats at Ground are only a warm-up."""
    return Level.EXCITED if seats == 2 else Level.GROUND
