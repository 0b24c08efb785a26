"""Dealer 2: a campaign mission from its code."""

from contextlib import suppress

from ..rules.chance import Chance
from ..rules.clues import hand_cells
from ..rules.codes import StageCode
from ..rules.deal import Deal, NoDealError, deal_for
from ..rules.deck import stacked_deck
from ..rules.matrix import CELLS, members
from ..rules.mission import Mission
from ..rules.rule_sets import RuleSet, Twist
from .stages import stage_rules

# Some codes have hardly any fair deal in a small catalogue. They give way to another, so that nobody waits.
DRAWS_A_CODE = 1500
_MOST_CODES = 200


def stage_mission(code: StageCode, bots: tuple[bool, ...]) -> Mission:
    return mission_under(stage_rules(code.stage, code.seats), bots, Chance(code.number))


def mission_under(rules: RuleSet, bots: tuple[bool, ...], chance: Chance) -> Mission:
    """Raises NoDealError."""
    deal = _fair_deal(rules, chance)
    if Twist.HEAD_START in rules.twists:
        circles = (chance.one_of(list(members(hand_cells(hand)))) for hand in deal.hands)
        deal = deal._replace(head_start=tuple(enumerate(circles)))
    return Mission(deal._replace(rules=_as_played(deal)), stacked_deck(rules, chance), bots)


def _fair_deal(rules: RuleSet, chance: Chance) -> Deal:
    for _ in range(_MOST_CODES):
        with suppress(NoDealError):
            return deal_for(chance.below(len(CELLS)), rules, chance, DRAWS_A_CODE)
    raise NoDealError(rules)


def _as_played(deal: Deal) -> RuleSet:
    """A clue that the given digits decide would be false or needless, so the notebook does not list it."""
    rules, bright = deal.rules, deal.given.cells
    catalogue = tuple(clue for clue in rules.catalogue if clue.cells & bright not in (0, bright))
    return RuleSet(catalogue, tuple(map(len, deal.hands)), rules.cards, rules.cascades, twists=rules.twists)
