import re
from random import Random

from game.deduction.hints import Reason, next_hint
from game.deduction.notebook import Assist, Mark, Note, Notebook
from game.rules.clues import CLUES
from game.rules.matrix import members, parse_cell
from game.rules.views import public_view, seat_view
from game.words.clues import clue_words
from game.words.hints import hint_words

from ..samples import NAMES, example, positions, valid_cells
from . import brute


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


def check_advice(words, view, own):
    sure, allowed = brute.sure_and_allowed(view, own)
    fitting, possible = brute.proofs(view, own)
    assert ("It is the code" in words) == (brute.proven(view, own) is not None)
    for cell in re.findall(r"(\w+) is bright, and sure to fit everyone", words):
        assert fitting == {parse_cell(cell)}
    for cell in re.findall(r"Every cell but (\w+)", words):
        assert possible == {parse_cell(cell)}
    for cell in re.findall(r"sure for more seats than (\w+)", words):
        counts = {each: sum(each in cells for cells in sure) for each in possible}
        assert view.risk == 1 and counts[parse_cell(cell)] == max(counts.values())
    for cell, name in re.findall(r"(\w+) (?:is open for|fits your clues.*? from) (\w+)", words):
        assert parse_cell(cell) in allowed[NAMES.index(name)] - sure[NAMES.index(name)]
    for cell in re.findall(r"(\w+) fits your clues and could be the code", words):
        assert parse_cell(cell) in sure[view.active] & possible
    for name in re.findall(r"(\w+) has no token yet", words):
        assert not view.tokens[NAMES.index(name)].cells and NAMES.index(name) != view.active
    if "Gate it" in words or "about a cell where" in words:
        assert view.pending is None and view.risk < 1


def test_hints_are_true_new_and_follow_from_the_tokens_whatever_the_team_has_marked():
    random, seen, count = Random(0), set(), 0
    for mission in positions(12):
        if random.random() < 0.2:
            mission = mission.gate(random.choice(valid_cells(mission)))
        view, deal = public_view(mission), mission.deal
        own = seat_view(mission, mission.active) if random.random() < 0.3 else None
        surviving, possible = [brute.surviving(view, seat) for seat in view.seats], brute.proofs(view, own)[1]
        on_board = {turn.gate.cell for turn in view.exchanges}
        assist = random.choice(list(Assist))
        notes = tuple(
            Note(random.choice(view.seats), random.choice(view.rules.catalogue), random.choice(list(Mark)))
            for _ in range(random.choice([0, 0, 4]))
        )
        for _ in range(40):
            book = Notebook(view, assist, notes, own)
            hint = next_hint(book)
            words = hint_words(hint, view, NAMES)
            check_claims(words, hint, view, surviving)
            seen.add(hint.reason)
            count += 1
            if not hint.notes:
                check_advice(words, view, own)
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
    assert seen >= set(Reason) - {Reason.NO_PARTNER}  # which needs a catalogue with few pairs


def test_a_wrong_pin_is_corrected_first():
    view = public_view(example("in-play").mission)
    hint = next_hint(Notebook(view, Assist.PENCIL, (Note(3, CLUES["spin:1:0"], Mark.PINNED),)))
    words = hint_words(hint, view, NAMES)
    assert words.startswith("Kwame has a circle on C11, where q1 is 1. So “q1 is 0” is not Kwame's clue.")
    assert "19 more" in words and len(hint.notes) == 20  # a circle fits 12 of the 32 clues
    assert hint.evidence == 1 << parse_cell("C11")
