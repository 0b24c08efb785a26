from collections import Counter
from dataclasses import replace

import pytest

from game.rules.chance import Chance
from game.rules.clues import CLUES, SPIN, is_possible_pair
from game.rules.codes import SET_UPS
from game.rules.dealer import NoDealError, deal_for, deal_mission, fair_deal, stacked_deck
from game.rules.deck import Card
from game.rules.matrix import CELLS, members
from game.rules.rule_sets import Level, preset

from ..effort import effort

HANDS = {2: "22", 3: "221", 4: "2111", 5: "11111", 6: "111111"}
CRITICAL_HANDS = {2: "22", 3: "222", 4: "2211", 5: "21111", 6: "211111"}
FEWEST = {2: 8, 3: 12, 4: 16, 5: 16, 6: 16}
CATALOGUES = {level: list(CLUES.values())[:size] for level, size in zip(Level, (32, 42, 54), strict=True)}
FIRST_NEW = dict(zip(Level, (0, 32, 42), strict=True))
DECKS = {
    Level.GROUND: [(9, 1), (12, 2), (18, 3), (21, 4), (24, 4)],
    Level.EXCITED: [(9, 1), (12, 2), (15, 3), (18, 3), (21, 4)],
    Level.CRITICAL: [(6, 1), (9, 1), (15, 3), (15, 3), (18, 3)],
}


def left_by(clues):
    return set(CELLS).intersection(*(members(clue.cells) for clue in clues))


@pytest.mark.parametrize(("level", "seats"), SET_UPS)
def test_every_code_gets_a_fair_deal(level, seats):
    chance, larger_hands = Chance(seats), set()
    for code in CELLS[seats % effort(3, 1) :: effort(3, 1)]:
        deal = deal_for(code, preset(level, seats), chance)
        held = [clue for hand in deal.hands for clue in hand]
        clues = [deal.entanglement, *held]
        assert left_by(clues) == {code} == {deal.code}
        assert all(len(left_by(clues[:out] + clues[out + 1 :])) > 1 for out in range(len(clues)))
        assert set(held) <= set(CATALOGUES[level])
        assert any(CATALOGUES[level].index(clue) >= FIRST_NEW[level] for clue in held)
        assert all(len(left_by([deal.entanglement, *hand])) >= FEWEST[seats] for hand in deal.hands)
        assert all(is_possible_pair(*hand) for hand in deal.hands if len(hand) == 2)
        sizes = "".join(sorted((str(len(hand)) for hand in deal.hands), reverse=True))
        assert sizes == (CRITICAL_HANDS if level is Level.CRITICAL else HANDS)[seats]
        larger_hands |= {seat for seat, hand in enumerate(deal.hands) if len(hand) == int(sizes[0])}
    assert larger_hands == set(range(seats))


def test_the_code_is_uniform():
    chance = Chance(0)
    counts = Counter(fair_deal(preset(Level.EXCITED, 4), chance).code for _ in range(256 * 20))
    assert len(counts) == 256
    assert sum((count - 20) ** 2 / 20 for count in counts.values()) < 330  # chi-squared, p = 0.001


@pytest.mark.parametrize(("level", "seats"), SET_UPS)
def test_decks_are_stacked(level, seats):
    size, cascades = DECKS[level][seats - 2]
    chance, pile, seen = Chance(1), size // 3, set()
    for _ in range(300):
        deck = stacked_deck(preset(level, seats), chance)
        assert (len(deck), deck.count(Card.CASCADE)) == (size, cascades)
        assert [place // pile for place, card in enumerate(deck) if card is Card.NOISE] == [0, 1, 2]
        seen |= set(enumerate(deck))
    assert seen >= {(place, card) for place in range(size) for card in (Card.NOISE, Card.CASCADE)}


@pytest.mark.parametrize(
    "changes",
    [
        {"catalogue": SPIN, "hand_sizes": (1, 1)},  # too few digits are told
        {"catalogue": SPIN[:2]},
        {"fewest_cells": 200},
        {"cards": 10},
        {"cascades": 9},
    ],
)
def test_a_dealer_gives_up_where_no_deal_exists(changes, monkeypatch):
    with pytest.raises(NoDealError):
        deal_mission(
            replace(preset(Level.GROUND, 2), draws_a_code=200_000, **changes), (False, False), Chance(0)
        )
