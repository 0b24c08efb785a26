from game.deduction.hands import candidates, possible_cells
from game.deduction.notebook import Assist, Mark, Note, Notebook
from game.rules.clues import CLUES
from game.rules.matrix import has, members
from game.rules.views import public_view, seat_view

from ..samples import example, positions
from . import brute

IN_PLAY = example("in-play").mission


def test_the_assists_agree_with_brute_force_and_never_lose_the_truth():
    checked = 0
    for mission in positions(8):
        view, deal = public_view(mission), mission.deal
        books = {assist: Notebook(view, assist, ()) for assist in Assist}
        for seat in view.seats:
            hands, page = brute.surviving(view, seat), books[Assist.CROSS_OFF].pages[seat]
            assert set(candidates(view, seat).hands) == set(hands)
            assert set(page.left) == {clue for hand in hands for clue in hand} >= set(deal.hands[seat])
            assert set(page.known) == set.intersection(*map(set, hands)) <= set(deal.hands[seat])
            assert books[Assist.PENCIL].pages[seat].left == view.rules.catalogue
        assert set(members(possible_cells(view))) == brute.possible(view)
        proven = brute.proven(view)
        assert set(members(books[Assist.FULL].lit)) == (brute.possible(view) if proven is None else {proven})
        assert not any(book.lit & squares for book in books.values() for _, squares in view.tokens)
        assert all(has(book.lit, deal.code) for book in books.values())
        checked += 1
    assert checked > 1200


def test_pins_add_up_to_the_code_so_far():
    notes = (Note(1, CLUES["band:5:01"], Mark.PINNED), Note(3, CLUES["band:3:10"], Mark.PINNED))
    book = Notebook(public_view(IN_PLAY), Assist.PENCIL, notes)
    assert book.pages[1].digits == "????01??"
    assert book.code_so_far == "??10011?"  # q7 follows from q4, through the Entanglement Clue


def test_a_private_notebook_adds_its_players_own_clues():
    notes = (Note(1, CLUES["band:5:01"], Mark.PINNED), Note(2, CLUES["spin:2:0"], Mark.PINNED))
    book = Notebook(public_view(IN_PLAY), Assist.PENCIL, notes, seat_view(IN_PLAY, 2))
    assert book.code_so_far == "?1??01?1"


def test_crossing_off_all_but_one_settles_it():
    book = Notebook(public_view(IN_PLAY), Assist.CROSS_OFF, (Note(3, CLUES["band:7:10"], Mark.CROSSED),))
    assert book.pages[3].known == (CLUES["band:3:10"],)


def test_a_later_note_replaces_an_earlier_one_and_clashing_pins_show():
    pins = tuple(Note(0, CLUES[name], Mark.PINNED) for name in ("spin:1:0", "spin:1:1"))
    assert not Notebook(public_view(IN_PLAY), Assist.PENCIL, pins).lit
    cleared = (*pins, pins[0]._replace(mark=Mark.OPEN))
    assert Notebook(public_view(IN_PLAY), Assist.PENCIL, cleared).code_so_far == "1???????"
