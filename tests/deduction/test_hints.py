import re
from random import Random

from game.deduction.hints import next_hint
from game.deduction.notebook import Assist, Mark, Note, Notebook
from game.rules.clues import CLUES
from game.rules.matrix import members, parse_cell
from game.rules.views import public_view
from game.words.clues import clue_words
from game.words.hints import hint_words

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


def check_claims(words, hint, view, surviving):
    """Reads the sentences back, and checks them against the board."""
    clues = {clue_words(clue): clue for clue in CLUES.values()}
    for name, shape, cell in re.findall(r"(\w+) has a (circle|square) on (\w+)", words):
        assert (NAMES.index(name), parse_cell(cell), shape == "circle") in view.tokens_on(parse_cell(cell))
    for cell, position, digit in re.findall(r"on (\w+), where q(\d) is (\d)", words):
        assert f"{parse_cell(cell):08b}"[int(position) - 1] == digit
    for cell, row, column in re.findall(r"on (\w+), where the digits are (\d+) (\d+)", words):
        assert int(row + column, 2) == parse_cell(cell)
    for cell, clue in re.findall(r"on (\w+), yet there (.*?)\.", words):
        assert parse_cell(cell) in brute.cells(clues[clue])
    for name, clue in re.findall(r"(\w+) holds “(.*?)”", words):
        assert all(clues[clue] in hand for hand in surviving[NAMES.index(name)])
    for name, *both in re.findall(r"(\w+) may still hold “(.*?)” or “(.*?)”", words):
        assert all(any(clues[clue] in hand for hand in surviving[NAMES.index(name)]) for clue in both)
    for clue, name in re.findall(r"“([^“]*)” is not (\w+)'s clue", words):
        assert hint.notes[0] == (NAMES.index(name), clues[clue], Mark.CROSSED)
    for name in re.findall(r"(\w+)'s (?:tokens|square|and none)", words) + re.findall(r"Ask (\w+)", words):
        assert NAMES.index(name) == hint.seat


def test_hints_are_true_new_and_follow_from_the_tokens_whatever_the_team_has_marked():
    random, seen, count = Random(0), set(), 0
    for mission in positions(12):
        view, deal = public_view(mission), mission.deal
        surviving, possible = [brute.surviving(view, seat) for seat in view.seats], brute.possible(view)
        on_board = {turn.gate.cell for turn in view.exchanges}
        assist = random.choice(list(Assist))
        notes = tuple(
            Note(random.choice(view.seats), random.choice(view.rules.catalogue), random.choice(list(Mark)))
            for _ in range(random.choice([0, 0, 4]))
        )
        for _ in range(40):
            book = Notebook(view, assist, notes)
            hint = next_hint(book)
            words = hint_words(hint, view, NAMES)
            check_claims(words, hint, view, surviving)
            seen |= {kind for kind in KINDS if kind in words}
            count += 1
            if "Measure it" in words:
                assert set(members(hint.evidence)) == possible == {deal.code}
            if not hint.notes:
                break
            assert clue_words(hint.notes[0].clue) in words and NAMES[hint.seat] in words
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
    hint = next_hint(Notebook(view, Assist.PENCIL, (Note(3, CLUES["spin:1:0"], Mark.PINNED),)))
    words = hint_words(hint, view, NAMES)
    assert words.startswith("Kwame has a circle on C11, where q1 is 1. So “q1 is 0” is not Kwame's clue.")
    assert "19 more" in words and len(hint.notes) == 20  # a circle fits 12 of the 32 clues
    assert hint.evidence == 1 << parse_cell("C11")
