"""Where cells and tokens lie."""

from itertools import combinations
from math import dist

import pytest

from game.rules.clues import hand_cells
from game.rules.matrix import CELLS, has, members
from game.rules.views import public_view
from game.scenes.parts.grid import AREA, EVEN, SLIVER, grid_of
from game.scenes.parts.matrix import places

from ..samples import long_mission, stage_record


def views():
    for number in (1, 2, 3, 4, 9, 11, 40):
        mission = stage_record(number, 4).mission
        yield public_view(mission)
        dead = mission.deal.given.cells
        for cell in [cell for cell in CELLS if not has(dead, cell)][::37]:
            if has(public_view(mission).linked | valid(mission), cell):
                yield public_view(mission.gate(cell))
    yield public_view(long_mission(6, 12))


def valid(mission):
    return hand_cells(mission.deal.hands[mission.active])


def test_every_cell_has_a_place_of_its_own_and_can_be_pointed_at():
    for grid in map(grid_of, views()):
        boxes = [grid.box(cell) for cell in CELLS]
        assert AREA.contains(grid.area)
        assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)
        for cell, box in enumerate(boxes):
            assert grid.cell_at(box.topleft) == grid.cell_at((box.right - 1, box.bottom - 1)) == cell


def test_the_first_mission_is_a_few_large_cells_among_slivers():
    view = public_view(stage_record(1, 4).mission)
    grid = grid_of(view)
    for cell in CELLS:
        side = min(grid.box(cell).size)
        assert side > 1.4 * EVEN.box(0).width if has(view.given.cells, cell) else side == SLIVER


def test_no_token_is_left_on_a_sliver_and_a_lone_one_fills_a_live_cell():
    for view in views():
        grid = grid_of(view)
        assert all(min(grid.box(cell).size) >= 50 for cell in members(view.occupied))
        for box in map(grid.box, members(view.given.cells)):
            assert places(box, [0])[0].width >= 0.7 * box.width


@pytest.mark.parametrize("count", range(1, 7))
def test_tokens_stay_in_their_cell_and_leave_each_others_marks_clear(count):
    boxes = places(EVEN.box(0), range(count)).values()
    assert len(boxes) == count and all(map(EVEN.box(0).contains, boxes))
    assert all(dist(one.center, other.center) >= 0.68 * one.width for one, other in combinations(boxes, 2))


def test_three_tokens_on_a_cell_hardly_overlap():
    one, two, three = places(EVEN.box(0), range(3)).values()
    assert max(one.right - two.left, one.bottom - three.top) <= one.width // 10
