import re
from itertools import chain
from random import Random

import pytest

from game.campaign.puzzles import puzzle
from game.deduction.hints import next_hint, written
from game.deduction.notebook import Assist, Notebook
from game.deduction.sheet import BLANK, Sheet
from game.deduction.steps import Reason
from game.deduction.theories import Theory
from game.deduction.walkthrough import walkthrough
from game.rules.codes import GRADES, PuzzleCode
from game.rules.matrix import members
from game.rules.views import public_view, seat_view
from game.words.hints import hint_words

from ..effort import effort
from ..samples import NAMES, example, positions, random_sheet, stage_positions, valid_cells
from . import brute


def check(step, view, own, deal):
    """Against brute force, and the deal."""
    reason, seat, cells = step.reason, step.seat, set(members(step.cells))
    hands = brute.surviving(view, seat) if seat is not None else {}
    (sure, allowed), (fitting, possible) = brute.sure_and_allowed(view, own), brute.proofs(view, own)
    doubt = reason in (Reason.UNBROKEN, Reason.STILL_POSSIBLE, Reason.STAR_RULED_OUT, Reason.LEAVES_NO_CELL)
    possible = fitting if doubt and fitting else possible
    viable = {clue for hand, fits in hands.items() if fits & possible for clue in hand}
    held = [*(own.hand if own else ()), *(clue for _, clue in step.mix)]
    held += [
        clue for other in view.seats for clue in set.intersection(*map(set, brute.surviving(view, other)))
    ]
    left = brute.bright(view).intersection(*map(brute.cells, held))
    cell = min(cells, default=None)
    claims = {
        Reason.UNBROKEN: lambda: set(step.clues) <= viable,
        Reason.STILL_POSSIBLE: lambda: cells <= possible,
        Reason.STAR_RULED_OUT: lambda: not cells & possible,
        Reason.LEAVES_NO_CELL: lambda: (
            step.clues[0] not in viable and any(step.clues[0] in hand for hand in hands)
        ),
        Reason.CRACK: lambda: all(step.clues[0] in hand for hand in hands),
        Reason.ALLOWED: lambda: deal.code in cells and cells <= allowed[seat],
        Reason.SURE: lambda: deal.code in cells and cells <= sure[seat],
        Reason.MIX_TOO_WIDE: lambda: len(cells) > 1 and cells == left,
        Reason.MIX_NEEDLESS: lambda: cells == left and len(cells) == 1,
        Reason.MIX_FAIR: lambda: cells == left == brute.fair_codes(own) == {deal.code},
        Reason.FITS_EVERYONE: lambda: cells == fitting == {deal.code},
        Reason.LAST_CELL: lambda: cells == possible == {deal.code},
        Reason.TRY: lambda: (
            step.clues[0] in viable - set(own.hand if own else ())
            and (seat != view.active or view.bots[seat])
        ),
        Reason.LAST_CHANCE: lambda: view.risk == 1 and cell in possible,
        Reason.ASK_WHERE_OPEN: lambda: cell == view.pending and cell in allowed[seat] - sure[seat],
        Reason.GATE_THE_BRIGHTEST: lambda: (
            cell in (allowed[seat] - sure[seat]) & sure[view.active] & possible
        ),
        Reason.TELL_APART: lambda: all(any(clue in hand for hand in hands) for clue in step.clues),
        Reason.NO_TOKEN_YET: lambda: (
            not (view.tokens[seat].cells or view.all_answer) and seat in view.readers
        ),
        Reason.NOTHING_MORE: lambda: brute.proven(view, own) is None,
    }
    assert claims[reason](), step
    words = hint_words(step, view, NAMES)
    assert "{" not in words and (seat is None or step.mix or NAMES[seat] in words)


def test_hints_are_true_and_reach_the_proof_whatever_has_been_written():
    random, seen = Random(0), set()
    for mission in chain(positions(effort(1, 6)), stage_positions(range(1, 41, effort(4, 1)))):
        if random.random() < 0.2 and not mission.deal.rules.twists:
            mission = mission.gate(random.choice(valid_cells(mission)))
        view, assist = public_view(mission), random.choice(list(Assist))
        own = seat_view(mission, mission.active) if random.random() < 0.3 else None
        sheet, given = random_sheet(mission, random, random.choice([0, 8])), []
        while (hint := next_hint(Notebook(view, assist, sheet, own), given)).key not in given:
            check(hint, view, own, mission.deal)
            seen.add(hint.reason)
            sheet, given = written(hint, view, sheet), [*given, hint.key]
        assert (hint.reason in (Reason.FITS_EVERYONE, Reason.LAST_CELL)) == (
            brute.proven(view, own) is not None
        )
        assert not any(
            (seat, clue) in sheet.crossed
            for seat, hand in enumerate(mission.deal.hands)
            for clue in hand
            if not own
        )
        assert all(each.clue in mission.deal.hands[each.seat] for each in sheet.theories if each.hinted)
    assert seen >= {each for each in Reason if "MIX" not in each.name} - {
        Reason.NOTHING_MORE,
        Reason.USE_INSTRUMENT,
    }


@pytest.mark.parametrize("grade", GRADES)
def test_a_puzzles_hints_are_its_walkthrough_to_the_end_of_the_proof(grade):
    for seed in range(effort(4, 15)):
        mission = puzzle(PuzzleCode(grade, seed))
        own = seat_view(mission, 0)
        steps, sheet, given = walkthrough(own.public, own, puzzle=True), BLANK, []
        assert steps[-1].cells == 1 << mission.deal.code and (steps[-1].reason is Reason.MIX_FAIR) == (
            grade == 4
        )
        for step in steps:
            check(step, own.public, own, mission.deal)
            book = Notebook(own.public, Assist.PENCIL, sheet, own, puzzle=True)
            assert next_hint(book, given) == (steps[-1]._replace(on_show=True) if book.announced else step)
            sheet, given = written(step, own.public, sheet), [*given, step.key]


def test_a_true_clue_that_was_crossed_off_is_questioned_first():
    mission = example("in-play").mission
    view, (clue,) = public_view(mission), mission.deal.hands[3]
    sheet = BLANK.with_crossed(3, clue, True)
    hint = next_hint(Notebook(view, Assist.PENCIL, sheet))
    assert re.fullmatch(
        "You crossed off “.*”, but no token breaks it. Kwame may still hold it.",
        hint_words(hint, view, NAMES),
    )
    assert hint.clues == (clue,) and written(hint, view, sheet) == BLANK


def test_no_hint_suggests_a_clue_that_ones_own_already_give():
    tries = 0
    for mission in positions(2):
        own, given = seat_view(mission, 0), set()
        book = Notebook(own.public, Assist.PENCIL, own=own)
        while (hint := next_hint(book, given)).key not in given:
            given.add(hint.key)
            if hint.reason is Reason.TRY:
                tries += 1
                assert own.valid_cells & own.public.linked & ~hint.clues[0].cells
    assert tries > 100


def test_a_hint_prefers_a_gate_where_the_theories_meet():
    def gate(book):
        given = set()
        while (
            step := next_hint(book, given)
        ).key not in given and step.reason is not Reason.GATE_THE_BRIGHTEST:
            given.add(step.key)
        return step.cells * (step.reason is Reason.GATE_THE_BRIGHTEST)

    moved = 0
    for mission in positions(1):
        view, seat = public_view(mission), (mission.active + 1) % len(mission.bots)
        book = Notebook(view, Assist.PENCIL, Sheet((Theory(seat, mission.deal.hands[seat][0]),)))
        if (plain := gate(Notebook(view, Assist.PENCIL))) != (guided := gate(book)) and plain and guided:
            assert guided & book.meeting
            moved += 1
    assert moved
