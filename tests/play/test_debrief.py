from dataclasses import replace

import pytest

from game.play.debrief import blame, cells_by_turn, falls, rated, stars
from game.play.model_team import mission_codes, par, play_out
from game.rules.clues import CLUES
from game.rules.deck import Card
from game.rules.matrix import parse_cell
from game.rules.mission import Outcome
from game.rules.rule_sets import Level
from game.rules.views import Token

from ..samples import example


@pytest.mark.parametrize(
    ("turns", "hints", "expected"), [(3, 0, 3), (6, 0, 3), (6, 1, 2), (7, 0, 2), (9, 5, 2), (10, 0, 1)]
)
def test_stars_against_a_par_of_five(turns, hints, expected):
    assert stars(turns, 5, hints) == expected


def test_a_loss_has_no_stars_and_a_stored_rating_stands():
    assert rated(example("missed")).stars == 0
    assert rated(example("won", par=99, stars=1)) == example("won", par=99, stars=1)


@pytest.mark.parametrize("humans", [1, 4])
def test_par_is_when_the_model_team_wins_with_noise_ignored(humans):
    for code in mission_codes(Level.CRITICAL, 4, 0, 20):
        mission = code.mission(tuple(seat >= humans for seat in range(4)))
        calm = tuple(Card.COHERENCE if card is Card.NOISE else card for card in mission.deck)
        played = play_out(replace(mission, deck=calm + (Card.COHERENCE,) * 90))
        assert (played.outcome, len(played.moves)) == (Outcome.WON, par(mission))


def test_the_clues_fall_to_the_code():
    assert [fall.left.bit_count() for fall in falls(example("won").mission)] == [128, 32, 16, 8, 2, 1]


def test_the_chart_never_rises():
    counts = [cells.bit_count() for cells in cells_by_turn(example("decohered").mission)]
    assert counts == sorted(counts, reverse=True) and counts[0] == 128 > counts[-1]


def test_blame():
    assert blame(example("won").mission) is None
    assert blame(example("missed").mission) == (
        0,
        CLUES["energy:column:mid"],
        [Token(0, parse_cell("N2"), False)],
    )
    in_play = example("in-play").mission
    assert blame(in_play.measure(parse_cell("A1"))).seat is None
    assert blame(in_play.after(0).measure(parse_cell("H7"))) == (0, CLUES["spin:1:1"], [])
