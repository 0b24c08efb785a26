"""Every twist, on every kind of rule set. A new twist is covered without a word more."""

from dataclasses import replace
from itertools import combinations

import pytest

from game.play.model_team import play_out
from game.rules.chance import Chance
from game.rules.dealer import deal_mission
from game.rules.deck import Card
from game.rules.rule_sets import Level, preset
from game.rules.stages import stage_rules
from game.rules.twists import Twist
from game.rules.views import public_view
from game.storage.assets import ASSETS
from game.storage.record import decode_record, encode_record
from game.words.novelties import TOPICS

from ..samples import record_of

HUMANS = (False,) * 5


def dealt(*twists, rules=None, seed=0):
    return deal_mission(replace(rules or preset(Level.GROUND, 5), twists=twists), HUMANS, Chance(seed))


@pytest.mark.parametrize("twist", Twist)
def test_a_twist_is_dealt_played_and_saved_alone_and_beside_any_other(twist):
    assert TOPICS[twist].words() and (ASSETS / "sprites" / f"{TOPICS[twist].picture}.svg").exists()
    pairs = [pair for pair in combinations(Twist, 2) if pair[0] is twist]
    for seed, twists in enumerate([(twist,), *pairs]):
        for rules in (preset(Level.EXCITED, 5), stage_rules(4, 5)):
            record = record_of(play_out(dealt(*twists, rules=rules, seed=seed)))
            assert decode_record(encode_record(record)) == record
            assert (record.deal.rules.twists, record.deal.rules.level) == (twists, rules.level)


def test_the_dealer_honours_a_twist_on_a_preset():
    assert [(token.seat, token.circle) for token in public_view(dealt(Twist.HEAD_START)).head_start] == [
        (seat, True) for seat in range(5)
    ]
    cascades = [dealt(*twists).deck.count(Card.CASCADE) for twists in ([], [Twist.VACUUM], [Twist.RESONANCE])]
    assert cascades == [4, 0, 11]
