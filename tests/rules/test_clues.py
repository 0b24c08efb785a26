import json

import pytest

from game.rules.clues import CLUES, ENTANGLEMENTS, possible_hands
from game.rules.matrix import CELLS, cell_name, digits, has, members, parse_cell
from game.rules.rule_sets import Level, preset
from game.words.clues import wording

from ..samples import DATA


def test_the_catalogue_equals_the_independent_model():
    expected = json.loads((DATA / "clue-cells.json").read_bytes())
    found = {name: set(map(cell_name, members(clue.cells))) for name, clue in list(CLUES.items())[:54]}
    assert found == {name: set(cells.split()) for name, cells in expected.items()}


def test_the_number_of_possible_pairs():
    assert [len(possible_hands(preset(level, 4).catalogue, 2)) for level in Level] == [400, 745, 1302]


def test_entanglement_clues_compare_two_digits():
    assert len(set(ENTANGLEMENTS)) == 56
    for clue in ENTANGLEMENTS:
        for cell in CELLS:
            equal = digits(cell)[clue.first - 1] == digits(cell)[clue.second - 1]
            assert has(clue.cells, cell) == (equal == clue.same)


def test_no_two_clues_read_alike():
    assert (
        len({wording(clue).full for clue in CLUES.values()})
        == len({(*wording(clue)[1:], clue.pattern) for clue in CLUES.values()})
        == len(CLUES)
    )


@pytest.mark.parametrize("name", ["", "Q1", "A0", "A17", "7K", "K 7", "K٧"])
def test_bad_cell_names(name):
    with pytest.raises(ValueError):
        parse_cell(name)
