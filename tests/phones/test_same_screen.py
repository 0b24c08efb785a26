"""A phone and a private view of the same seat say and offer the same."""

from random import Random

import pytest

from game.deduction.notebook import Assist
from game.presenters.cases import case_for, naming
from game.rules.deck import Card
from game.rules.matrix import CELLS, has, members
from game.rules.rule_sets import Level
from game.rules.views import public_view, seat_view

from ..samples import NAMES, example, long_mission, record_of, stage_record
from .handset import LOOPBACK, seated


def on_phone(cases, cell):
    return next(then for cells, then in cases if has(int(cells, 16), cell))


def phone_at(game, record):
    game = game(record, phones=LOOPBACK)
    return game, seated(game, record.seats[record.mission.active].name)[0]


def test_every_verdict_refusal_and_warning_is_the_same_on_both(game):
    warnings, random = set(), Random(0)
    records = [
        record_of(long_mission(4, turns, Level.GROUND), assist=each) for each in Assist for turns in (4, 22)
    ]
    for record in (*records, example("everyone-circles"), stage_record(3), stage_record(29)):
        laptop, phone = phone_at(game, record)
        page = phone.page["mission"]
        laptop.table.looked.add(record.mission.active)
        for _ in range(2):
            laptop.pause()
            laptop.key("p")
        screen = laptop.top.screen
        for cell in CELLS:
            question = on_phone(page["may"]["measurements"], cell)
            assert question == vars(case_for(screen.measurements, cell))
            assert on_phone(page["may"]["gates"], cell)["refusal"] == case_for(screen.gates, cell).refusal
            assert on_phone(page["prompts"], cell)["advice"] == screen.prompt(cell).advice
            assert cell != record.deal.code or not question["warning"]
            warnings.add(question["warning"][:11])
        for cell in random.sample(CELLS, 5):
            laptop.top.cursor.aim(cell)
            assert naming(on_phone(page["verdicts"], cell), cell) in laptop.words()
    assert warnings == {"", "It breaks a", "It carries ", "It is ruled", "The code is"}


def test_a_phone_asks_before_a_turn_is_wasted_on_a_seat_that_has_answered(game):
    mission = long_mission(4, 4, Level.GROUND)
    own = seat_view(mission, 0)
    cell = next(members(own.valid_cells & own.public.tokens[3].cells & ~own.public.tokens[1].cells))
    _, phone = phone_at(game, record_of(mission.gate(cell)))
    readers = phone.page["mission"]["may"]["readers"]
    assert readers["1"]["question"] is None and "already has a token" in readers["3"]["question"]["words"]


@pytest.mark.parametrize(("number", "readers"), [(28, {"1", "4"}), (29, {"1", "2", "3", "4"})])
def test_under_relay_a_phone_offers_only_the_neighbours(game, number, readers):
    record = next(
        each for seed in range(9) if (each := stage_record(number, 5, seed)).deck[0] is not Card.CASCADE
    )
    _, phone = phone_at(game, record._replace(moves=record.mission.gate(record.deal.code).moves))
    page = phone.page["mission"]
    assert set(page["may"]["readers"]) == readers
    assert set(page["may"]["barred"]) == {"1", "2", "3", "4"} - readers
    assert all("Relay" in each["refusal"] for each in page["may"]["barred"].values())
    assert ("Relay" in page["first_prompt"]["advice"]) == (number == 28)


def test_a_cascades_line_says_whose_each_token_is(game):
    mission = long_mission(6, 4, Level.GROUND)
    _, phone = phone_at(game, record_of(mission))
    circles, _, squares = phone.page["mission"]["log"][2].partition("A square from")
    readings = public_view(mission).exchanges[2].readings
    assert squares and all(NAMES[each.seat] in (circles if each.circle else squares) for each in readings)


def test_a_phone_shows_names_as_typed_though_the_laptop_cannot_draw_them(game):
    names = ("Mira", "\U00013000", "A\U00013001", "A\U00013002")
    laptop, phone = phone_at(game, record_of(long_mission(4, 4, Level.GROUND), names))
    assert "Seat 2" in laptop.words()
    assert tuple(seat["name"] for seat in phone.page["mission"]["seats"]) == names
