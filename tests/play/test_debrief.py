import re
from collections import Counter
from itertools import islice
from random import Random

import pytest

from game.deduction.notebook import Assist
from game.deduction.sheet import Sheet
from game.deduction.theories import Theory
from game.play.credits import credits_of
from game.play.debrief import blame, cells_by_turn, deciding_gate, falls, proven_after, rated
from game.play.judge import judge
from game.play.model_team import Team, par, play_out, played_by
from game.play.strategies import bot_command
from game.rules.clues import CLUES
from game.rules.codes import StageCode
from game.rules.matrix import members, parse_cell
from game.rules.mission import Outcome
from game.rules.rule_sets import Level
from game.rules.views import Token, seat_view
from game.words.endings import rating_words, story

from ..deduction import brute
from ..effort import effort
from ..samples import NAMES, example, long_mission, mission_codes, positions, record_of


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


@pytest.mark.parametrize(
    ("moves", "changes", "expected"),
    [
        (1, {"par": 3}, 1),
        (None, {"par": 99}, 3),
        (None, {"par": 10}, 3),
        (None, {"par": 9}, 2),
        (None, {"par": 99, "hints": 1}, 2),
        (None, {"par": 99, "assist": Assist.FULL, "lower_assist": Assist.PENCIL}, 2),
    ],
)
def test_stars_are_for_finding_being_certain_and_being_quick_unaided(moves, changes, expected):
    mission = example("in-play").mission
    mission = mission.after(moves) if moves else mission.gate(mission.deal.code).ask(3)
    assert rated(record_of(mission.measure(mission.deal.code), **changes)).stars == expected


def test_every_sentence_of_a_debrief_is_true():
    random, said = Random(0), Counter()
    for mission in islice(positions(3), 0, None, effort(5, 3)):
        code, own = mission.deal.code, seat_view(mission, mission.active)
        cell = random.choice([code, code, random.choice(sorted(brute.proofs(own.public, own)[1]))])
        ended = mission.measure(cell)
        words, (rivals, certain_after, _) = story(record_of(ended), NAMES), judge(ended).judgement
        could, proven = {code, *members(rivals.cells)}, brute.proven(own.public, own)
        first = [
            next(
                (
                    n
                    for n in range(len(mission.moves) + 1)
                    if brute.proven((v := seat_view(mission.after(n), seat)).public, v) is not None
                ),
                None,
            )
            for seat in own.public.seats
        ]
        assert proven_after(ended) == first
        assert all(
            plain is None or certain <= plain for certain, plain in zip(certain_after, first, strict=True)
        )
        assert ("That was no guess" in words) == (proven == cell)
        assert ("Brilliant" in words) == (proven is None and could == {cell})
        assert ("could have been certain of" in words) == (len(could) == 1 and cell != code)
        assert ("gamble" in words) == (len(could) > 1 and cell in could) and "%" not in words
        assert ("Nobody could" in words) == (set(certain_after) == {None})
        for cells, more in re.findall(r"any of (.*?)(?: and (\d+) more)?\.", words):
            named = set(map(parse_cell, cells.replace("-", "").split(", ")))
            assert named <= could and len(named) + int(more or 0) == len(could)
        for who, turn in re.findall(r"\. ([^.]*) could first be certain after turn (\d+)", words):
            firsts = [name for name, moves in zip(NAMES, certain_after, strict=False) if moves == int(turn)]
            assert int(turn) == min(filter(None, certain_after)) and who in (
                " and ".join(filter(None, (", ".join(firsts[:-1]), firsts[-1]))),
                "Everyone" * (len(firsts) == len(first)),
            )
        said.update(re.findall("no guess|Brilliant|gamble|certain of|Nobody|could first", words))
    assert len(said) == 6


def test_being_certain_from_the_start_has_words_of_its_own():
    missions = (
        StageCode(number, 2, seed).mission((False, False)) for seed in range(40) for number in range(1, 13)
    )
    ended = next(each.measure(0) for each in missions if 0 in judge(each).judgement.certain_after)
    assert "could be certain before the first turn" in story(record_of(ended), NAMES)


def test_the_first_right_theory_is_credited_and_a_hints_is_not():
    record = example("won")
    (first, _), (second, third), (fourth,) = record.deal.hands
    table = (Theory(0, first, "Theo", 4), Theory(1, second, "", 3), Theory(1, third, "", 2, hinted=True))
    private = (
        Theory(0, first, "Zoë", 2, True),
        Theory(1, third, "Zoë", 3),
        Theory(1, fourth, "Zoë", 0, True),
    )
    record = record.with_sheet(None, Sheet(table)).with_sheet(2, Sheet(private))
    assert [credit.theory for credit in credits_of(record)] == [private[0], table[1]]


def test_the_deciding_gate_is_the_one_that_made_the_winner_certain():
    mission = example("certain-not-gamble").mission
    turn, decisive = deciding_gate(mission)
    before, after = (brute.fair_codes(seat_view(mission.after(n), mission.active)) for n in (turn, turn + 1))
    assert decisive and len(before) > len(after) == 1


def test_theorists_win_as_often_as_designed():
    """A coarse check; the benchmark has the whole table."""
    wins = [
        sum(
            played_by(Team.THEORISTS, code.mission((False,) * 4), code.seed).outcome is Outcome.WON
            for code in mission_codes(level, 4, 0, 100)
        )
        for level in Level
    ]
    assert wins == pytest.approx([100, 87, 75], abs=10)


def test_a_clue_that_full_had_filled_in_credits_nobody():
    record = example("won", assist=Assist.FULL)
    late, early = (Theory(0, clue, "Theo", 1, bool(place)) for place, clue in enumerate(record.deal.hands[0]))
    assert [credit.theory for credit in credits_of(record.with_sheet(None, Sheet((late, early))))] == [early]


def test_an_old_one_star_proof_is_not_told_to_be_certain():
    assert "be certain" not in rating_words(example("certain-not-gamble", stars=1))


def test_the_chart_falls_to_one_cell_once_the_tokens_prove_the_code():
    mission = long_mission(2, 0, Level.GROUND)
    before, after = cells_by_turn(mission.gate(mission.deal.code))
    assert before.bit_count() == 128 and after == 1 << mission.deal.code
