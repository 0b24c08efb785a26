"""Whatever instruments have found, the game deduces just what brute force does."""

from collections import Counter
from itertools import islice

from game.deduction.aiming import choose_aim
from game.deduction.hands import candidates, tokens_aside
from game.deduction.hints import next_hint
from game.deduction.notebook import Assist, Notebook
from game.deduction.odds import fair_codes
from game.deduction.proof import deduced_by
from game.deduction.steps import Reason
from game.deduction.theories import Status, breaker, status
from game.play.judge import Judge
from game.rules.codes import STAGES
from game.rules.instruments import Instrument
from game.rules.matrix import members
from game.rules.views import public_view, seat_view
from game.words.hints import hint_words
from game.words.theories import trial_words

from ..effort import effort
from ..samples import NAMES, instrument_positions
from . import brute
from .test_certainty import is_small


def just_after_a_use(seed):
    return (each for each in instrument_positions(STAGES, seed) if public_view(each).finding_on(each.turn))


def test_hands_cells_proofs_and_theories():
    seen = Counter()
    for mission in islice(just_after_a_use(0), effort(60, 160)):
        own = seat_view(mission, mission.active)
        view, known = own.public, deduced_by(own)
        seen[view.findings[-1].instrument] += 1
        assert set(members(known.possible)) == brute.proofs(view, own)[1]
        assert (known.proof and known.proof.cell) == brute.proven(view, own)
        for seat in view.seats:
            hands = brute.surviving(view, seat)
            assert set(candidates(view, seat).hands) == set(hands)
            assert set(mission.deal.hands[seat]) in map(set, hands)
            for clue in view.rules.catalogue:
                held = sum(clue in hand for hand in hands)
                verdict = Status.CRACKED if held == len(hands) else Status.STANDING if held else Status.BROKEN
                assert status(view, seat, clue) is verdict
                excluded = clue not in tokens_aside(view, seat).clues
                assert (breaker(view, seat, clue) is not None) == (not held and not excluded)
                assert ("Spectrometer" in trial_words(view, seat, clue, "Jo")) == excluded
    assert len(seen) == len(Instrument)


def test_certainty():
    seen = Counter()
    for mission in instrument_positions(STAGES[: effort(24, 40)], seed=1):
        own = seat_view(mission, mission.active)
        if mission.uses and own.public.may_measure and is_small(own) and not deduced_by(own).proof:
            codes, rivals = brute.fair_codes(own), Judge(mission.measure(0)).judgement.rivals
            assert {mission.deal.code, *members(rivals.cells)} == codes
            assert (
                set(fair_codes(own, [candidates(own.public, seat) for seat in own.public.teammates])) == codes
            )
            seen.update(use.instrument for use in mission.uses)
    assert min(seen[each] for each in Instrument) > 3


def test_hints_stay_true_and_remind_the_holder_for_free():
    seen = Counter()
    for mission in instrument_positions(STAGES[::3], seed=2):
        view, given = public_view(mission), []
        while (hint := next_hint(Notebook(view, Assist.PENCIL), given)).key not in given:
            given.append(hint.key)
            seen[hint.reason] += bool(hint_words(hint, view, NAMES))
            if hint.reason is Reason.CRACK:
                assert hint.clues[0] in mission.deal.hands[hint.seat]
            elif hint.reason in (Reason.FITS_EVERYONE, Reason.LAST_CELL):
                assert hint.cells == 1 << mission.deal.code
            elif hint.reason is Reason.USE_INSTRUMENT:
                assert hint.is_free and mission.use(choose_aim(view)).uses
    assert seen[Reason.CRACK] and seen[Reason.USE_INSTRUMENT]
