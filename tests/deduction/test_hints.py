from random import Random

from game.deduction.hints import next_hint
from game.deduction.notebook import Assist, Mark, Note, Notebook
from game.rules.clues import CLUES, catalogue
from game.rules.matrix import members, parse_cell
from game.rules.views import public_view

from ..samples import NAMES, example, positions
from . import brute

KINDS = (
    "has a circle on",
    "has a square on",
    "so the second clue",
    "Only one clue",
    "one clue in common",
    "The tokens show that",
    "Measure it",
    "about a cell where",
    "no token yet",
    "Nothing more follows",
)


def test_hints_are_true_new_and_follow_from_the_tokens_whatever_the_team_has_marked():
    random, seen, count = Random(0), set(), 0
    for mission in positions(12):
        view, deal = public_view(mission), mission.deal
        surviving, possible = [brute.surviving(view, seat) for seat in view.seats], brute.possible(view)
        on_board = {turn.gate.cell for turn in view.turns}
        assist = random.choice(list(Assist))
        notes = tuple(
            Note(random.choice(view.seats), random.choice(catalogue(view.level)), random.choice(list(Mark)))
            for _ in range(random.choice([0, 0, 4]))
        )
        for _ in range(40):
            book = Notebook(view, assist, notes)
            hint = next_hint(book, NAMES)
            seen |= {kind for kind in KINDS if kind in hint.words}
            count += 1
            if "Measure it" in hint.words:
                assert set(members(hint.evidence)) == possible == {deal.code}
            if not hint.notes:
                break
            assert hint.notes[0].clue.words in hint.words and NAMES[hint.seat] in hint.words
            assert set(members(hint.evidence)) <= on_board
            for seat, clue, mark in hint.notes:
                assert book.pages[seat].mark(clue) is not mark
                assert (clue in deal.hands[seat]) == (mark is Mark.PINNED)
                if mark is Mark.PINNED:
                    assert all(clue in hand for hand in surviving[seat])
                else:
                    assert not any(clue in hand and fits & possible for hand, fits in surviving[seat].items())
            notes += hint.notes
    assert count > 5000
    assert seen == set(KINDS)


def test_a_wrong_pin_is_corrected_first():
    view = public_view(example("in-play").mission)
    hint = next_hint(Notebook(view, Assist.PENCIL, (Note(3, CLUES["spin:1:0"], Mark.PINNED),)), NAMES)
    assert hint.words.startswith(
        "Kwame has a circle on C11, where q1 is 1. So “q1 is 0” is not Kwame's clue."
    )
    assert "19 more" in hint.words and len(hint.notes) == 20  # a circle fits 12 of the 32 clues
    assert hint.evidence == 1 << parse_cell("C11")
