from dataclasses import replace

import pytest

from game.deduction.bots import choose_gate, choose_reader
from game.rules.chance import Chance
from game.rules.dealer import fair_deal
from game.rules.mission import Mission
from game.rules.rule_sets import Level
from game.rules.views import seat_view

from ..samples import mission_codes, positions, valid_cells
from . import brute


def test_a_bot_moves_legally_and_never_wastes_a_reading():
    had_a_choice = 0
    for mission in positions(3):
        view = seat_view(mission, mission.active)
        informative = {}
        for seat in view.public.teammates:
            fits = list(brute.surviving(view.public, seat).values())
            informative[seat] = set().union(*fits) - frozenset.intersection(*fits)
        cell = choose_gate(view)
        assert cell in valid_cells(mission)
        if any(cells.intersection(valid_cells(mission)) for cells in informative.values()):
            assert cell in informative[choose_reader(view.public, cell)]
            had_a_choice += 1
    assert had_a_choice > 400


def test_a_bot_makes_the_same_move_in_missions_that_look_the_same_from_its_seat():
    chance, compared = Chance(3), 0
    for mission in positions(2):
        deal, seat = mission.deal, mission.active
        view = seat_view(mission, seat)
        stranger = fair_deal(deal.rules, chance)
        hands = [list(brute.surviving(view.public, other))[-1] for other in view.public.seats]
        hands[seat] = deal.hands[seat]
        twin = Mission(
            deal._replace(hands=tuple(hands), code=stranger.code), mission.deck, mission.bots, mission.moves
        )
        twin_view = seat_view(twin, seat)
        cell = choose_gate(view)
        assert choose_gate(twin_view) == cell
        assert choose_reader(twin_view.public, cell) == choose_reader(view.public, cell)
        compared += twin.deal.hands != deal.hands
    assert compared > 200


def test_a_lone_humans_bots_gate_only_cells_that_cannot_be_the_code():
    for mission in positions(2):
        bots = tuple(seat != (mission.active + 1) % len(mission.bots) for seat in range(len(mission.bots)))
        view = seat_view(replace(mission, bots=bots), mission.active)
        assert choose_gate(view) not in brute.possible(view.public)


def test_a_bot_does_not_ask_a_lone_human_what_they_already_know():
    for code in mission_codes(Level.GROUND, 3, 0, 20):
        mission = code.mission((True, False, True))
        view = seat_view(mission, 0)
        assert choose_reader(view.public, choose_gate(view)) == 2


def test_a_bot_asks_the_seat_whose_answer_is_least_foreseeable():
    for mission in positions(1):
        view = seat_view(mission, mission.active)
        cell = choose_gate(view)
        hands = {seat: brute.surviving(view.public, seat).values() for seat in view.public.teammates}
        bias = {
            seat: abs(sum(cell in each for each in fits) / len(fits) - 0.5) for seat, fits in hands.items()
        }
        assert bias[choose_reader(view.public, cell)] == pytest.approx(min(bias.values()))
