from collections import Counter
from dataclasses import replace
from itertools import chain
from math import prod

from game.deduction import certainty
from game.deduction.hands import candidates
from game.play.debrief import proven_after, rated
from game.play.judge import Judge, judge
from game.rules.clues import CLUES
from game.rules.codes import STAGES
from game.rules.matrix import members
from game.rules.views import seat_view
from game.words.endings import story

from ..effort import effort
from ..samples import NAMES, example, positions, stage_positions
from . import brute

MOST_DEALS = effort(4000, 30_000)


def is_small(own):
    return (
        prod(len(candidates(own.public, seat)) for seat in own.public.seats if seat != own.seat) < MOST_DEALS
    )


def test_the_cells_that_could_be_the_code_are_those_of_every_fair_deal():
    seen = Counter()
    for mission in chain(positions(effort(1, 3)), stage_positions(STAGES)):
        if is_small(own := seat_view(mission, mission.active)) and own.public.may_measure:
            rivals = Judge(mission.measure(0)).judgement.rivals
            assert rivals.complete and {mission.deal.code, *members(rivals.cells)} == brute.fair_codes(own)
            seen[
                "gamble"
                if rivals.cells
                else "proof"
                if brute.proven(own.public, own) is not None
                else "certain"
            ] += 1
            seen.update(
                [own.public.rules.level, *own.public.rules.twists, own.public.given.pattern != "?" * 8]
            )
    assert min(seen[kind] for kind in ("gamble", "proof", "certain")) > 20 and len(seen) == 3 + 4 + 7 + 2


def test_each_seat_is_first_certain_just_where_brute_force_says():
    checked = 0
    for mission in [each for each in positions(2, seed=1) if len(each.moves) == 2 * len(each.bots)]:
        for seat, moves in enumerate(Judge(mission).judgement.certain_after):
            before = seat_view(
                mission.after(len(mission.moves) if moves is None else max(0, moves - 1)), seat
            )
            if is_small(before):
                checked += 1
                assert (len(brute.fair_codes(before)) > 1) == (moves != 0)
                assert moves is None or len(brute.fair_codes(seat_view(mission.after(moves), seat))) == 1
    assert checked > 30


def test_a_win_with_no_other_code_possible_is_no_gamble():
    record = rated(example("certain-not-gamble", par=None, stars=None))
    words = story(record, NAMES)
    assert "Brilliant! No other code was possible" in words and "gamble" not in words and record.stars >= 2


def test_past_the_limit_it_cannot_tell_and_gives_the_star(monkeypatch):
    monkeypatch.setattr(certainty, "MOST_WORK", -1)
    record = example("certain-not-gamble", par=None, stars=None)
    judge.cache_clear()
    words, stars = story(record, NAMES), rated(record).stars
    judge.cache_clear()
    assert words.count("cannot tell") == 2 and "Brilliant" not in words and stars >= 2


def test_a_deal_that_is_not_fair_is_judged_by_the_plain_proofs():
    mission = example("won").mission
    hands = (*mission.deal.hands[:2], (*mission.deal.hands[2], CLUES["spin:1:0"]))
    unfair = replace(mission, deal=mission.deal._replace(hands=hands))
    assert mission.deal.is_fair and not unfair.deal.is_fair
    assert list(Judge(unfair).judgement.certain_after) == proven_after(unfair)
