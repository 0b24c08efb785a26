"""The short run that ends each chapter of the campaign."""

from dataclasses import replace
from typing import NamedTuple

from .deck import PILES
from .instruments import Instrument
from .rule_sets import RuleSet
from .stages import stage_rules
from .twists import Twist


class Finale(NamedTuple):
    """Its rounds are like those missions. One that is lost costs a life, and is dealt afresh."""

    stages: tuple[int, ...]
    more_cards: tuple[int, ...]  # than each of them has
    prize: Instrument
    lives: int = 2
    twist: Twist | None = None
    banks_cards: bool = False  # those left after a win go into the next round's deck
    lends_instruments: bool = False  # to every seat, in every round
    needs_certainty: bool = False  # a lucky guess loses the round
    takes_all_instruments: bool = False  # that the crew has earned, and not just one


FINALES = {
    1: Finale((6, 8), (0, 0), Instrument.WEAK_MEASUREMENT, twist=Twist.OBSERVER),
    2: Finale((12, 14), (0, -6), Instrument.PROBE, banks_cards=True),
    3: Finale((21, 22, 23), (0, 0, -3), Instrument.SPECTROMETER, lends_instruments=True),
    4: Finale((25, 27), (0, 0), Instrument.SHIELD, needs_certainty=True),
    5: Finale((34, 35, 36), (3, 3, 0), Instrument.AMPLIFIER, lives=1, takes_all_instruments=True),
}


def banked(finale: Finale, cards_saved: int) -> int:
    """In threes, so that the piles stay equal."""
    return cards_saved // PILES * PILES * finale.banks_cards


def finale_rules(finale: Finale, place: int, seats: int, cards_saved: int) -> RuleSet:
    """For the round in that place, from 0."""
    rules = stage_rules(finale.stages[place], seats)
    # Enough cards that an Observer may get a third turn.
    fewest = PILES * (seats if finale.twist is Twist.OBSERVER else 2)
    cards = max(rules.cards + finale.more_cards[place], fewest) + banked(finale, cards_saved)
    twists = (*rules.twists, *filter(None, [finale.twist]))
    return replace(rules, cards=cards, twists=twists, spare_gates=seats)
