"""The Environment deck: three equal piles with one Noise in each."""

from enum import Enum

PILES = 3


class Card(Enum):
    COHERENCE = "coherence"
    CASCADE = "cascade"
    NOISE = "noise"
    SHIELD = "shield"  # in no deck: it stands for the card that a Shield has spared


DECK_CARDS = (Card.COHERENCE, Card.CASCADE, Card.NOISE)

Deck = tuple[Card, ...]


def is_stacked(deck: Deck) -> bool:
    pile, spare = divmod(len(deck), PILES)
    return not spare and all(deck[i * pile : (i + 1) * pile].count(Card.NOISE) == 1 for i in range(PILES))
