from collections import Counter

import pytest

from game.deduction.notebook import Assist, Notebook
from game.deduction.proof import Way, deduced
from game.rules.matrix import members, parse_cell
from game.rules.views import public_view, seat_view

from ..samples import example, positions
from . import brute


def test_sure_ruled_out_and_proven_are_exact_and_a_proven_cell_is_the_code():
    ways = Counter()
    for mission in positions(4):
        view, own = public_view(mission), seat_view(mission, mission.active)
        for seen_by in (None, own):
            known, (sure, allowed) = deduced(view).seen_by(seen_by), brute.sure_and_allowed(view, seen_by)
            assert [set(members(cells)) for cells in (*known.sure, *known.allowed)] == [*sure, *allowed]
            assert (known.proof and known.proof.cell) == brute.proven(view, seen_by)
            if known.proof:
                assert known.proof.cell == mission.deal.code
                assert (known.proof.way is Way.FITS_EVERYONE) == bool(brute.proofs(view, seen_by)[0])
                ways[known.proof.way] += 1
    assert min(ways[way] for way in Way) > 5


@pytest.mark.parametrize("assist", Assist)
def test_what_each_assist_announces(assist):
    circled, sure = example("everyone-circles").mission, example("sure-cell").mission
    assert Notebook(public_view(circled), assist).announced.cell == parse_cell("D7")
    assert not Notebook(public_view(sure), assist).announced
    private = Notebook(public_view(sure), assist, own=seat_view(sure, 3))
    assert (private.announced and private.announced.cell) == (
        parse_cell("H15") if assist is Assist.FULL else None
    )
