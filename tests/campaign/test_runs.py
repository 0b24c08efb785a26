"""The Arcade and the finales, apart from their screens."""

import json
from collections import Counter
from dataclasses import replace
from datetime import date
from hashlib import sha256
from random import Random
from statistics import median

import pytest

from game.campaign.high_scores import KEPT, HighScore, table_for, with_score
from game.campaign.model_runs import model_run, played_round, played_to_the_end
from game.campaign.runs import FinaleRun, Played
from game.play.model_team import Team
from game.rules.arcade import LAST_ROUND, deal_round, doors_after
from game.rules.clues import Family, hand_cells
from game.rules.codes import RunCode, parse_code
from game.rules.deck import is_stacked
from game.rules.finales import FINALES
from game.rules.instruments import Instrument
from game.rules.matrix import members
from game.rules.mission import Outcome
from game.rules.rule_sets import TEAM_SIZES
from game.rules.twists import Twist
from game.rules.views import public_view
from game.storage.record import decode_record, encode_record

from ..deduction import brute
from ..effort import effort
from ..runs import OWLS, set_up
from ..samples import DATA

WON = Played(4, Outcome.WON, cards_left=7, cracked=3, guessed=0, hints=0, certain=True, used=())
LOST = WON._replace(outcome=Outcome.MISSED, certain=False)


def arcade(seed=1, seats=4):
    return model_run(RunCode(seats, seed), set_up(seats))


def finale(chapter, seats=4, seed=1, **more):
    return FinaleRun(
        id="", code=RunCode(seats, seed), crew=OWLS.ref, set_up=set_up(seats), chapter=chapter, **more
    )


def assert_fair(mission):
    deal = mission.deal
    clues = [
        brute.cells(clue) for clue in (deal.entanglement, *(clue for hand in deal.hands for clue in hand))
    ]
    assert brute.cells(deal.given).intersection(*clues) == {deal.code} and is_stacked(mission.deck)
    for place in range(len(clues)):
        assert len(brute.cells(deal.given).intersection(*clues[:place], *clues[place + 1 :])) > 1


@pytest.mark.parametrize("seats", TEAM_SIZES)
def test_every_door_of_every_round_deals_fairly_what_it_shows(seats):
    random, seen = Random(seats), set()
    for seed in range(effort(2, 6)):
        code, taken = RunCode(seats, seed, alone=seed % 2), []
        while len(taken) + 1 < LAST_ROUND:
            doors = doors_after(code, taken)
            assert [door.multiplier for door in doors] == [1, 2, 3] and doors[0].reward and doors[1].reward
            assert len({door.novelty for door in doors}) == 3
            for door in doors:
                sitting = random.choice([seats, random.choice(TEAM_SIZES)])  # people come and go
                assert_fair(mission := deal_round(code, [*taken, door], (False,) * sitting))
                families = {clue.family for hand in mission.deal.hands for clue in hand}
                assert door.novelty in (*families, *mission.deal.rules.twists)
                assert len(taken) >= 2 or isinstance(door.novelty, Family)
                assert not (code.alone and door.novelty in (Twist.OBSERVER, Twist.SILENCE))
                seen.add(door.novelty)
            taken.append(random.choice(doors))
    assert len(seen) >= 7 + len(Twist) - 3


def digest_of(code, picks):
    run = model_run(code, set_up(code.seats))
    told = []
    for pick in picks:
        mission = run.dealt().mission
        told.append((mission.deal[1:], mission.deck, run.doors))
        run = run.with_round(WON).through(pick)
    plain = [
        (
            repr(hands),
            tuple(link),
            cell,
            starts,
            [card.value for card in deck],
            [(d.novelty.name, d.reward and d.reward.value) for d in doors],
        )
        for (hands, link, cell, _, starts), deck, doors in told
    ]
    return sha256(repr(plain).encode()).hexdigest()[:12]


def test_a_code_and_its_doors_give_the_same_deals_for_ever():
    for text, picks, digest in json.loads((DATA / "released" / "run-codes.json").read_bytes()):
        assert digest_of(parse_code(text), picks) == digest


def test_the_score():
    run = arcade().with_round(WON)
    assert run.score == (500 + 700 + 600) * 2
    assert run.through(2).with_round(WON._replace(certain=False, hints=1)).score == 3600 + 1600 * 3
    assert run.through(1).with_round(WON._replace(hints=99)).score == 3600 + 500 * 2 * 2
    assert run.through(2).with_round(LOST).score == 3600
    assert run.through(0).with_round(WON._replace(guessed=2, hints=7)).score == 3600 + 600 * 2


def test_a_run_ends_at_the_second_loss_or_after_the_last_round():
    run = arcade().with_round(LOST).through(0).with_round(WON)
    assert (run.lives, run.over) == (1, False) and run.through(0).with_round(LOST).over
    while not run.over:
        run = run.through(0).with_round(WON)
    assert run.cleared and len(run.rounds) == LAST_ROUND <= 30


def test_an_instrument_is_kept_until_it_is_used_and_the_newest_is_handed_out_first():
    run = arcade().with_round(WON).through(0).with_round(WON).through(1)
    first, second = (door.reward for door in run.taken)
    assert run.dealt().kit == (second, first, None, None)
    assert replace(run, set_up=set_up(humans=1)).dealt().kit == (second, None, None, None)
    assert run.with_round(WON._replace(used=(second,))).kit == (first,)


def test_measuring_blindly_on_turn_1_scores_far_below_thinking():
    def blind(run, random):
        while not run.over:
            run = run.through(2) if run.rounds else run
            mission = run.dealt().mission
            cells = public_view(mission).linked & hand_cells(mission.deal.hands[0])
            run = played_round(run, mission.measure(random.choice(list(members(cells)))))
        return run.score

    random = Random(0)
    blind_mean = sum(blind(arcade(seed, 2), random) for seed in range(200)) / 200
    for team in (Team.THEORISTS, Team.EXPERTS):
        assert (
            median(played_to_the_end(team, arcade(seed, 2))[0].score for seed in range(5))
            > 10 * blind_mean
            > 0
        )


def test_a_round_is_written_in_the_lowest_format_that_holds_it():
    first = arcade().dealt()
    second = arcade().with_round(WON).through(0).dealt()
    assert [json.loads(encode_record(each))["format"] for each in (first, second)] == [2, 3]
    assert decode_record(encode_record(second)) == second


@pytest.mark.parametrize("chapter", FINALES)
def test_each_round_of_a_finale_is_fair_and_a_lost_one_is_dealt_afresh(chapter):
    for seats in TEAM_SIZES:
        run = finale(chapter, seats)
        while not run.over:
            assert_fair(run.dealt().mission)
            assert run.with_round(LOST).dealt().deal != run.dealt().deal
            run = run.with_round(WON)
        assert run.cleared and 2 <= run.wins <= 3


def test_each_finale_has_its_own_rule():
    assert finale(1).dealt().mission.measurers == (0,)
    decks = [len(finale(2).with_round(WON._replace(cards_left=left)).dealt().deck) for left in (0, 2, 3, 7)]
    assert [size - decks[0] for size in decks] == [0, 0, 3, 6]
    assert all(finale(3, 6).with_round(WON._replace(used=tuple(Instrument))).dealt().kit)
    lucky = WON._replace(certain=False)
    assert (finale(4).with_round(lucky).lives, finale(1).with_round(lucky).lives) == (1, 2)
    last = finale(5, brought=(Instrument.PROBE, Instrument.SHIELD))
    assert last.with_round(LOST).over and last.with_round(WON._replace(used=(Instrument.PROBE,))).kit == (
        Instrument.SHIELD,
    )
    assert Counter(each.prize for each in FINALES.values()) == Counter(Instrument)


def test_each_number_of_seats_keeps_its_best_runs_once():
    scores = ()
    for number in range(2 * KEPT + 6):
        run = replace(
            arcade(), id=str(number), rounds=(WON._replace(seats=4 + number % 2, cards_left=number),)
        )
        scores = with_score(with_score(scores, new := HighScore.of(run, None)), new)
    assert [each.id for each in table_for(scores, 4)] == [str(number) for number in range(20, 4, -2)]
    assert len(scores) == 2 * KEPT


def test_stored_cards_outlast_a_lost_round_and_it_stores_none():
    won = finale(2).with_round(WON._replace(cards_left=3))
    assert len(won.with_round(LOST._replace(cards_left=9)).dealt().deck) == len(won.dealt().deck)


def test_a_score_must_be_beaten_to_lose_its_place():
    scores = ()
    for number in range(KEPT + 1):
        scores = with_score(scores, HighScore(str(number), 500, 1, 4, "", (), "", date(2027, 1, 1)))
    assert [each.id for each in table_for(scores, 4)] == [str(number) for number in range(KEPT)]
