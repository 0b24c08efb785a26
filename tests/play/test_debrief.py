import re
from collections import Counter
from itertools import islice
from math import prod
from random import Random

import pytest

from game.play.debrief import blame, cells_by_turn, falls, proven_after, rated, stars
from game.play.model_team import Team, par, play_out, played_by
from game.play.strategies import bot_command
from game.rules.clues import CLUES
from game.rules.matrix import cell_name, parse_cell
from game.rules.mission import Outcome
from game.rules.rule_sets import Level
from game.rules.views import Token, seat_view
from game.words.endings import story

from ..deduction import brute
from ..samples import NAMES, example, mission_codes, positions, record_of


@pytest.mark.parametrize(
    ("turns", "hints", "expected"), [(3, 0, 3), (6, 0, 3), (6, 1, 2), (7, 0, 2), (9, 5, 2), (10, 0, 1)]
)
def test_stars_against_a_par_of_five(turns, hints, expected):
    assert stars(turns, 5, hints) == expected


def test_a_loss_has_no_stars_and_a_stored_rating_stands():
    assert rated(example("missed")).stars == 0
    assert rated(example("won", par=99, stars=1)) == example("won", par=99, stars=1)


@pytest.mark.parametrize("humans", [1, 3])
def test_par_is_the_first_proof_on_a_humans_turn_and_never_after_their_last(humans):
    capped = 0
    for code in mission_codes(Level.CRITICAL, 3, 0, 12):
        mission = code.mission(tuple(seat >= humans for seat in range(3)))
        played = play_out(mission, bot_command)
        chances = [turn for turn in range(len(played.moves)) if turn % 3 < humans]
        views = {turn: seat_view(played.after(turn), turn % 3) for turn in chances}
        proofs = [turn for turn, own in views.items() if brute.proven(own.public, own) is not None]
        assert par(mission) == min([*proofs, chances[-1]]) + 1
        capped += not proofs
    assert 0 < capped < 12


def test_every_sentence_of_a_debrief_is_true():
    random, said = Random(0), Counter()
    for mission in islice(positions(3), 0, None, 4):
        code, own = mission.deal.code, seat_view(mission, mission.active)
        possible = brute.proofs(own.public, own)[1]
        cell = random.choice([code, random.choice(sorted(possible)), random.randrange(256)])
        words = story(record_of(mission.measure(cell)), NAMES)
        views = [
            [seat_view(mission.after(n), seat) for n in range(len(mission.moves) + 1)]
            for seat in own.public.seats
        ]
        first = [
            next((n for n, v in enumerate(each) if brute.proven(v.public, v) is not None), None)
            for each in views
        ]
        assert proven_after(mission.measure(cell)) == first
        proven = brute.proven(own.public, own)
        assert ("That was a proof" in words) == (proven == cell)
        assert ("already proven to" in words) == (proven not in (None, cell))
        assert ("gamble" in words) == (proven is None and cell in possible)
        assert ("never proven" in words) == (set(first) == {None})
        for count, odds in re.findall(r"among (\d+) possible cells, with odds of about (\d+)%", words):
            hands = [brute.surviving(own.public, seat).values() for seat in own.public.teammates]
            weights = {c: prod(sum(c in fits for fits in each) for each in hands) for c in possible}
            assert (
                int(count) == len(possible)
                and abs(int(odds) - 100 * weights[cell] / sum(weights.values())) <= 1
            )
        for who, turn, why in re.findall(
            r"\. ([^.]*) (?:could first prove|first proved) the code after turn (\d+)\. (.*)", words
        ):
            assert int(turn) == min(n for n in first if n is not None) and cell_name(code) in why
            for name in who.split(", "):
                then = views[NAMES.index(name) if name in NAMES else 0][int(turn)]
                fitting, left = brute.proofs(then.public, then if name in NAMES else None)
                assert (fitting if "sure for" in why else left) == {code}
        said.update(re.findall("a proof|gamble|already|never|could first|The board", words))
    assert len(said) == 6


def test_first_timers_win_as_often_as_designed():
    """A coarse check; the benchmark has the whole table."""
    wins = {
        level: sum(
            played_by(Team.FIRST_TIMERS, code.mission((False,) * 3), code.seed).outcome is Outcome.WON
            for code in mission_codes(level, 3, 0, 100)
        )
        for level in Level
    }
    assert list(wins.values()) == pytest.approx([97, 85, 41], abs=10)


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
