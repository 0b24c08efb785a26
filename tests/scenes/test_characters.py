"""Picking a character, keeping it, and being told the talking rules once an evening."""

from datetime import timedelta

import pytest

from game.play.cast import CHARACTERS, Mood, characters_of
from game.play.lineup import MOST_CHOICES
from game.play.roster import Roster
from game.play.seats import FIRST_TABLE, Seat
from game.scenes.menus.picker import Picker
from game.scenes.menus.set_up import SetUpScene
from game.scenes.parts.go import Go
from game.ui.draw.canvas import Canvas
from game.words.help_pages import TALKING_RULES

from ..driver import Keyboard, Mouse
from ..samples import NAMES, long_mission, record_of, stage_record
from .test_menus import choose, saved


def faces(game):
    return dict(zip((seat.name for seat in game.roster.seats), characters_of(game.roster.seats), strict=True))


def name(game, seat, typed):
    choose(game, f"name {seat}").type(typed)
    game.key("return")
    return game


@pytest.mark.parametrize("hands", [Keyboard, Mouse])
def test_a_character_outlasts_a_name_a_colour_a_move_and_a_restart(game, hands):
    first = name(choose(game(), "play", "face 1", "tachyon", hands=hands), 1, "Jo")
    choose(first, "face 1", "ember", "done", "up 1", hands=hands)
    assert name(first, 0, "Joanna").roster.seats[0] == Seat("Joanna", False, 5, character="tachyon")
    seats = saved(choose(first, "start")).seats
    assert [seat.character for seat in seats] == ["tachyon", "", "", ""]
    assert choose(game(folder=first.folder), "play").roster.seats == seats


def test_a_character_waits_for_whoever_chose_it(game):
    game = choose(name(choose(game(), "play"), 0, "Jo"), "face 0", "pion")
    choose(name(game, 0, "Al"), "face 0", "tau")
    assert faces(name(game, 2, "JO")) == {"Al": "tau", "Sky": "muon", "JO": "pion", "Rose": "quark"}
    assert faces(name(choose(game, "remove 2"), 0, "Jo"))["Jo"] == "pion"


def test_a_character_is_kept_for_somebody_who_misses_a_night(game):
    first = choose(name(choose(game(), "play"), 0, "Jo"), "face 0", "pion", "remove 0")
    assert faces(name(choose(game(folder=first.folder), "play"), 1, "Jo"))["Jo"] == "pion"


def test_a_chosen_character_cannot_be_taken_but_one_that_was_only_lent_can(game):
    game = choose(game(), "play", "face 0", "muon")
    assert faces(game)["Amber"] == "muon" and len(set(faces(game).values())) == 4
    before = faces(game)
    assert choose(game, "face 1", "muon").at(Picker) and faces(game) == before


def test_a_bot_is_picked_by_its_colour(game):
    game = choose(game(), "play", "face 1", "pion", "kind 1", "face 1", "planck")
    assert game.at(SetUpScene) and faces(game)["Planck"] == "planck"
    assert faces(choose(game, "kind 1"))["Ember"] == "pion"


def test_two_who_chose_alike_keep_their_faces_whoever_goes_first():
    seats = [Seat(each, False, colour, character="tau") for colour, each in enumerate(NAMES[:3])]
    worn = characters_of(seats)
    assert len(set(worn)) == 3 and characters_of(seats[::-1]) == worn[::-1]


def test_only_the_oldest_choices_of_the_absent_are_forgotten():
    choices = [(f"guest {number}", CHARACTERS[number % 12]) for number in range(MOST_CHOICES + 5)]
    roster = Roster((Seat("Guest 0", False, 0), *FIRST_TABLE[1:]), choices=choices)
    roster.leave()
    assert roster.choices == (choices[0], *choices[5:])


def test_history_shows_the_faces_that_played(game, monkeypatch):
    record = record_of(long_mission(2, 2))
    game = game(record.with_seat(0, record.seats[0]._replace(character="higgs")))
    game.settle()
    Keyboard(game).measure(record.deal.code)
    game.app.router.go(Go.PLAY)
    game.until(lambda: game.at(SetUpScene))
    choose(game, "face 0", "tau", "back", "more", "history").pause()
    drawn = []
    monkeypatch.setattr(Canvas, "face", lambda _, box, player, mood: drawn.append((player.character, mood)))
    game.canvas()
    assert drawn == [("higgs", Mood.WON), ("muon", Mood.WON)]


def told_in_full(game):
    words = " ".join(game.words().split())
    assert all(heading() in words for heading, _ in TALKING_RULES)
    return "No side questions" in words


def test_the_talking_rules_are_spelt_out_once_an_evening_and_for_a_newcomer(game):
    game = choose(game(), "play", "start")
    evening = game.room.evening
    dusk = evening.now()

    def briefing(hours, *changes):
        evening.now = lambda: dusk + timedelta(hours=hours)
        game.app.router.go(Go.PLAY)
        choose(game, *changes, "start").pause()
        in_full = told_in_full(game)
        game.table.begin = lambda: None  # so that there is no save to replace
        choose(game, "deal")
        return in_full

    assert told_in_full(game)  # and they leave without going on
    assert briefing(0)
    assert not briefing(1, "up 2", "people 3")
    assert briefing(2, "people 5")
    assert not briefing(7)
    assert briefing(9)


def test_a_twists_rule_is_spelt_out_every_time(game):
    number = next(each for each in range(1, 41) if stage_record(each).deal.rules.silencing)
    game = game(stage_record(number, hand_off=0))
    game.room.evening.all_know = lambda *_: True
    assert "nobody speaks or signals" in " ".join(game.words().split())


def test_a_face_stays_with_whoever_wore_it_first(game):
    game = choose(name(choose(game(), "play"), 0, "Dee"), "face 0", "tau")
    choose(name(name(game, 0, "Al"), 1, "Bob"), "face 1", "tau")
    assert faces(game)["Al"] == "photon"  # and not Dee's
    assert faces(name(game, 0, "Dee")) == {"Dee": "photon", "Bob": "tau", "Jade": "neutrino", "Rose": "quark"}
    assert faces(name(game, 1, "Eve"))["Dee"] == "tau"


def test_in_a_mission_a_newcomer_cannot_take_a_face_that_was_only_lent(game):
    game = game(record_of(long_mission(3, 2)))
    game.roster._remember("Dee", "muon")  # noqa: SLF001
    game.roster.hand_to(game.roster.chairs[0], "Dee")
    assert characters_of(game.table.seats) == ("photon", "muon", "neutrino")
