from itertools import permutations
from random import Random

import pytest

from game.play.seats import LONGEST_NAME, Seat
from game.ui.names import players

from ..samples import example
from ..scenes.test_layout import faults

AWKWARD = [
    "",
    " ",
    "\u200b",
    "😀",
    "漢字",
    "\0\x1b",
    "\ud800",
    "Mira",
    "mira",
    "Mira 2",
    "Seat 1",
    "W" * 900,
    "ß",
    "a\u0301" * 9,
]


def shown(*names):
    return players(tuple(Seat(name, False, colour) for colour, name in enumerate(names)))


def test_accents_greek_and_cyrillic_show_as_they_are():
    names = ("Zoë", "Ελένη", "Жанна", "Nguyễn")
    assert tuple(player.name for player in shown(*names)) == names


def test_what_cannot_be_drawn_is_left_out():
    assert [player.name for player in shown("😀", "Jo 🎉\u200b", "Jo")] == ["Seat 1", "Jo 2", "Jo 3"]


def test_seats_stay_distinguishable():
    random = Random(0)
    for _ in range(2000):
        table = shown(*random.choices(AWKWARD, k=6))
        assert (
            len({player.name.casefold() for player in table})
            == len({player.initial for player in table})
            == 6
        )
        assert all(0 < len(player.name) <= LONGEST_NAME for player in table)


@pytest.mark.parametrize("start", range(0, len(AWKWARD), 4))
def test_awkward_names_in_a_record_leave_the_board_intact(game, start):
    record = example("crowded")
    names = (AWKWARD * 2)[start:]
    game = game(record._replace(seats=tuple(seat._replace(name=names[seat.colour]) for seat in record.seats)))
    for _ in range(8):
        assert not list(faults(game.canvas()))
        game.key("tab")


def test_marks_stay_letters_and_stay_with_the_person():
    table = ("Maria", "Marco", "Mo", "Theo")
    for order in permutations(table):
        assert {player.name: player.initial for player in shown(*order)} == dict(
            zip(table, ("Mi", "Mc", "Mo", "T"), strict=True)
        )
