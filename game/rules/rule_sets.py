"""What may differ from one mission to the next, and the three levels that are presets of it."""

from dataclasses import dataclass
from enum import Enum
from functools import cache

from .clues import BALANCE, BAND, CODE_COUNTS, LINE_COUNTS, PULSE, SPIN, Catalogue
from .twists import Twist

TEAM_SIZES = range(2, 7)


class Level(Enum):
    GROUND = "ground"
    EXCITED = "excited"
    CRITICAL = "critical"


@dataclass(frozen=True)
class RuleSet:
    catalogue: Catalogue
    hand_sizes: tuple[int, ...]  # one for each seat; they fall to the seats at random
    cards: int
    cascades: int  # unless a twist says otherwise
    fewest_cells: int = 1  # that one hand and the Entanglement Clue leave
    featured: Catalogue = ()  # if there are any, every deal holds one of them
    level: Level | None = None  # of a preset, or of the one that it was made from
    given: int = 0  # how many digits the dealer makes public
    twists: tuple[Twist, ...] = ()
    # Some codes have hardly any fair deal in a small catalogue. After this many draws they give way.
    draws_a_code: int = 1500
    spare_gates: int = 0  # that each hand keeps for the tokens and turns that instruments may add

    @property
    def is_preset(self) -> bool:
        return self.level is not None and self == preset(self.level, len(self.hand_sizes))

    @property
    def observing(self) -> Twist | None:
        """The twist that leaves measuring to one human."""
        return next((twist for twist in self.twists if twist.effect.observer), None)

    @property
    def silencing(self) -> Twist | None:
        return next((twist for twist in self.twists if twist.effect.silent), None)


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
FEWEST_CELLS = {2: 8, 3: 12, 4: 16, 5: 16, 6: 16}
_DRAWS_A_CODE = 2_000_000  # far beyond what any code needs, so every cell is as likely as any other


@cache
def preset(level: Level, seats: int) -> RuleSet:
    """
    >>> [len(preset(level, 4).catalogue) for level in Level]
    [32, 42, 54]
    """
    levels = list(_ADDED)[: list(_ADDED).index(level) + 1]
    catalogue = tuple(clue for each in levels for clue in _ADDED[each])
    clues, cards, cascades = _SIZES[level][seats]
    sizes, fewest = hand_sizes(clues, seats), FEWEST_CELLS[seats]
    return RuleSet(
        catalogue, sizes, cards, cascades, fewest, _ADDED[level], level, draws_a_code=_DRAWS_A_CODE
    )


def hand_sizes(clues: int, seats: int) -> tuple[int, ...]:
    return (2,) * (clues - seats) + (1,) * (2 * seats - clues)


def default_level(seats: int) -> Level:
    """Two seats at Ground are only a warm-up."""
    return Level.EXCITED if seats == 2 else Level.GROUND
