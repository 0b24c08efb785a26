"""The Environment deck: three equal piles with one Noise in each."""

from enum import Enum

from .chance import Chance
from .deal import NoDealError
from .rule_sets import RuleSet

PILES = 3


class Card(Enum):
    COHERENCE = "coherence"
    CASCADE = "cascade"
    NOISE = "noise"


Deck = tuple[Card, ...]


def stacked_deck(rules: RuleSet, chance: Chance) -> Deck:
    size, cascades = rules.cards, rules.cascades
    if size % PILES or not 0 <= cascades <= size - PILES:
        raise NoDealError(size, cascades)
    pile = size // PILES
    cards = chance.shuffled([Card.CASCADE] * cascades + [Card.COHERENCE] * (size - PILES - cascades))
    for start in range(0, size, pile):
        cards.insert(start + chance.below(pile), Card.NOISE)
    return tuple(cards)


def is_stacked(deck: Deck) -> bool:
    pile, spare = divmod(len(deck), PILES)
    return not spare and all(deck[i * pile : (i + 1) * pile].count(Card.NOISE) == 1 for i in range(PILES))
