"""The Environment deck: three equal piles with one Noise in each."""

from enum import Enum

from .chance import Chance
from .clues import Level

PILES = 3


class Card(Enum):
    COHERENCE = "coherence"
    CASCADE = "cascade"
    NOISE = "noise"

    @property
    def title(self) -> str:
        return self.value.title()


Deck = tuple[Card, ...]

# By level and number of seats: how many cards, and how many of them are Cascades.
MAKE_UP = {
    Level.GROUND: {2: (9, 1), 3: (12, 2), 4: (18, 3), 5: (21, 4), 6: (24, 4)},
    Level.EXCITED: {2: (9, 1), 3: (12, 2), 4: (15, 3), 5: (18, 3), 6: (21, 4)},
    Level.CRITICAL: {2: (6, 1), 3: (9, 1), 4: (15, 3), 5: (15, 3), 6: (18, 3)},
}


def stacked_deck(level: Level, seats: int, chance: Chance) -> Deck:
    size, cascades = MAKE_UP[level][seats]
    pile = size // PILES
    cards = chance.shuffled([Card.CASCADE] * cascades + [Card.COHERENCE] * (size - PILES - cascades))
    for start in range(0, size, pile):
        cards.insert(start + chance.below(pile), Card.NOISE)
    return tuple(cards)


def is_stacked(deck: Deck) -> bool:
    pile, spare = divmod(len(deck), PILES)
    return not spare and all(deck[i * pile : (i + 1) * pile].count(Card.NOISE) == 1 for i in range(PILES))
