"""Joining and changing seats, one ordinary job at a time."""

from dataclasses import replace

import pytest

from game.rules.codes import MissionCode
from game.rules.deck import Card
from game.rules.rule_sets import Level
from game.scenes.board.scene import Board
from game.scenes.ending.end import End
from game.scenes.menus.set_up import SetUpScene
from game.scenes.menus.title import Title
from game.scenes.parts.dialog import Dialog
from game.scenes.parts.go import Go
from game.scenes.secrets.curtain import Curtain
from game.ui import theme

from ..driver import Keyboard
from ..samples import NAMES, long_mission, record_of, valid_cells
from .handset import LOOPBACK, Handset, seated
from .test_guests import names_at, playing, setting_up


def go(game, *keys):
    for key in keys:
        game.pause()
        Keyboard(game).choose(key)


def let_in(game, phone, verb, **values):
    assert phone.send(verb, **values) == ""
    game.ticks(1)
    Keyboard(game).agree()
    game.ticks(1)


def test_a_take_over_and_a_new_name_last_into_the_campaign(game):
    game, _, (mira,) = playing(game, "Mira")
    let_in(game, ann := Handset(game, "Ann"), "take", seat=1)
    assert "Ann takes Theo's seat" in game.words()
    mira.send("name", name="Miranda")
    game.key("escape")
    go(game, "leave", "campaign", "mission 1")
    assert names_at(game) == ["Miranda", "Ann", "Zoë", "Kwame"]
    assert [phone.page["seat"]["name"] for phone in (mira, ann)] == ["Miranda", "Ann"]


def test_a_look_at_the_set_up_unseats_nobody_and_a_new_name_comes_along(game):
    game, _, (mira, theo) = playing(game, "Mira", "Theo")
    mira.send("highlight", on=False)
    game.key("escape")
    go(game, "leave", "play", "remove 1")
    mira.send("name", name="Miranda")
    go(game, "back", "continue")
    assert (mira.own["seat"], theo.own["seat"]) == (0, 1) and game.at(Board)
    assert [seat.name for seat in game.table.seats] == ["Miranda", "Theo", "Zoë", "Kwame"]


def test_a_look_at_a_smaller_shared_mission_leaves_the_table_as_it_was(game):
    game, phones = setting_up(game, *NAMES[:4])
    go(game, "back", "more", "code")
    game.type(str(MissionCode(Level.GROUND, 2, 1)))
    game.key("return")
    assert len(names_at(game)) == 2 and len(game.room.settings.seats) == 4
    go(game, "back", "play")
    assert [phone.page["seat"]["name"] for phone in phones] == names_at(game) == list(NAMES[:4])


def test_a_second_ann_is_told_types_another_name_and_can_leave(game):
    game, (first, second) = setting_up(game, "Ann", "ann")
    assert second.page["naming"] and not game.at(Dialog)
    second.send("name", name="Annie")
    assert names_at(game)[:2] == ["Ann", "Annie"]
    assert "has that name" in second.send("name", name="ANN")
    second.send("leave")
    assert names_at(game) == ["Ann", "Jade", "Rose"] and first.signed_in and not second.signed_in


def test_a_guest_who_joins_while_a_name_is_typed_keeps_their_own(game):
    game, _ = setting_up(game)
    go(game, "name 0")
    ann = Handset(game, "Ann")
    game.type("Bob")
    game.key("return")
    assert names_at(game)[:2] == ["Bob", "Ann"] and ann.page["name"] == "Ann"


def test_a_curtain_follows_its_seat_to_a_newcomer(game):
    game, _, _ = playing(game)
    game.key("p")
    let_in(game, Handset(game, "Ann"), "take", seat=0)
    assert game.at(Curtain) and "Ann only" in game.words()


def test_the_hand_off_passes_over_a_seat_that_a_phone_takes(game):
    game, _ = setting_up(game)
    go(game, "start", "deal")
    let_in(game, ann := Handset(game, "Ann"), "take", seat=0)
    assert game.at(Curtain) and "Sky only" in game.words() and ann.own["seat"] == 0


def test_taking_over_at_the_set_up_gives_the_seat_the_newcomers_name(game):
    game, (mira,) = setting_up(game, "Mira")
    ann = Handset(game, "Ann", watching=True)
    ann.send("take", seat=0)
    assert "share" not in game.words() and "Mira will lose the seat" in game.words()
    Keyboard(game).agree()
    assert names_at(game)[0] == "Ann" and "share" not in ann.page["note"] and "watching" in mira.page["note"]


@pytest.mark.parametrize("name", ["Ann", "Curie"])
def test_a_bots_seat_takes_its_new_holders_name_and_the_log_keeps_the_bots(game, name):
    game = game(record_of(long_mission(4, 4, bots=True), ("Mira", "Bohr", "Curie", "Dirac")), phones=LOOPBACK)
    let_in(game, guest := Handset(game, name), "take", seat=1)
    game.settle()
    assert guest.page["name"] == guest.page["seat"]["name"] == name == game.top.players[1].name
    game.key("l")
    assert "Bohr gated" in guest.page["mission"]["log"][1] and "Bohr" in game.words()


def test_a_guest_in_line_who_rejoins_at_the_title_keeps_their_one_place(game):
    game, _, _ = playing(game)
    old, _ = Handset(game, "Ann"), Handset(game, "Bo")
    game.app.router.go(Go.TITLE)
    game.ticks(theme.DEMO_AFTER + 1)
    let_in(game, new := Handset(game, "Ann"), "return")
    assert game.at(Title) and not old.signed_in
    go(game, "play")
    assert names_at(game) == [*NAMES[:4], "Ann", "Bo"] and new.page["seat"]["name"] == "Ann"


def test_a_refused_or_cancelled_request_keeps_the_place_in_line(game):
    game, _, _ = playing(game)
    ann, bo = Handset(game, "Ann"), Handset(game, "Bo")
    ann.send("take", seat=0)
    game.key("escape")
    bo.send("take", seat=0)
    assert game.at(Dialog)
    bo.send("cancel")
    assert game.at(Board) and "said no" in ann.page["note"] and "in line" in ann.page["note"]
    game.app.router.go(Go.PLAY)
    assert names_at(game)[4:] == ["Ann", "Bo"]


def test_the_second_request_for_a_bots_seat_lapses(game):
    game = game(record_of(long_mission(4, 4, bots=True)), phones=LOOPBACK)
    ann, bo = Handset(game, "Ann"), Handset(game, "Bo")
    ann.send("take", seat=1)
    let_in(game, bo, "take", seat=1)
    assert game.at(Board) and ann.own["seat"] == 1 and "no longer on offer" in bo.page["note"]


def test_a_guest_called_amber_is_not_a_colour(game):
    first = game(phones=LOOPBACK, language="de")
    go(first, "play")
    amber, sky = Handset(first, "Amber"), Handset(first, "Rose")
    assert [button.label for button in first.top.buttons() if button.key.startswith("name")][:2] == [
        "Amber",
        "Rose",
    ]
    again = game(folder=first.folder, language="de")
    go(again, "play")
    assert again.button("name 0").label == "Amber"
    go(first, "face 0", "sky", "done")
    assert (amber.page["seat"]["name"], sky.page["seat"]["name"]) == ("Amber", "Rose")
    assert amber.page["seat"]["colour"] == 1


def test_a_guest_picks_a_character_until_the_clues_are_out(game):
    game, (mira, theo) = setting_up(game, "Mira", "Theo")
    assert mira.send("character", character="tau") == ""
    assert [each["character"] for each in theo.page["cast"] if each["taken"]] == ["tau"]
    assert theo.send("character", character="tau") == "Somebody here has that character."
    go(game, "start")
    assert theo.send("character", character="pion") == ""
    Keyboard(game).hand_off()
    assert not mira.page["cast"] and mira.send("character", character="gluon")
    assert [seat.character for seat in game.table.seats[:2]] == ["tau", "pion"]
    assert [(each["character"], each["mood"]) for each in theo.page["mission"]["seats"][:2]] == [
        ("tau", "turn"),
        ("pion", "waiting"),
    ]


def test_the_picker_closes_when_a_phone_takes_its_seat(game):
    game, _ = setting_up(game)
    go(game, "face 0")
    Handset(game, "Mira")
    game.ticks(2)
    assert game.at(SetUpScene)


def test_a_leaving_guest_hands_their_seat_to_a_bot_and_the_board_says_so(game):
    game, _, (mira, theo) = playing(game, "Mira", "Theo")
    assert "A bot will play your seat" in theo.page["offers"][-1]["question"]["words"]
    theo.send("leave")
    news = "Theo has left. A bot, Bohr, plays on."
    assert news in game.words() and mira.page["mission"]["news"] == news and game.table.view.bots[1]


def test_a_private_view_closes_when_its_seat_changes_hands(game):
    game, _, (mira,) = playing(game, "Mira")
    for _ in range(2):
        game.pause()
        game.key("p")
    assert game.top.private
    mira.send("leave")
    assert not game.top.private


def test_a_partner_keeps_the_seat_when_its_holder_goes_and_their_moves_follow_their_name(game):
    game, mission, (mira,) = playing(game, "Mira")
    let_in(game, ann := Handset(game, "Ann"), "share", seat=0)
    game.ticks(1)
    assert ann.send("gate", cell=valid_cells(mission)[0]) == ann.send("name", name="Anna") == ""
    mira.send("leave")
    game.settle()
    log = ann.page["mission"]["log"]
    assert names_at(game)[0] == "Anna" and "Mira gated" in log[0] and "Anna gated" in log[4]


def test_last_weeks_phone_needs_a_yes_before_it_sees_tonights_clue(game):
    first, (mira,) = setting_up(game, "Mira")
    first.app.phone_link.close()
    again = game(folder=first.folder, phones=LOOPBACK)
    go(again, "play", "start")
    Keyboard(again).hand_off()
    mira.reconnect(again)
    assert mira.own is None and again.at(Dialog)
    Keyboard(again).agree()
    assert mira.own["seat"] == 0
    (theo,) = seated(again, "Mira")
    assert theo.own["seat"] == 0 and not mira.signed_in


def test_seats_change_hands_alike_while_the_room_has_yet_to_see_the_end(game):
    deck = tuple(Card.NOISE if place in (1, 2, 4) else Card.COHERENCE for place in range(6))
    mission = replace(long_mission(5, 0, bots=True), deck=deck)
    game = game(record_of(mission), phones=LOOPBACK)
    (mira,), ann = seated(game, "Mira"), Handset(game, "Ann")
    game.settle()
    mira.send("gate", cell=valid_cells(mission)[0])
    game.settle()
    mira.send("ask", seat=1)
    assert game.table.view.over and not game.top.view.over
    mira.send("name", name="Miranda")
    let_in(game, ann, "take", seat=1)
    assert ann.own["seat"] == 1 and [seat.name for seat in game.table.seats[:2]] == ["Miranda", "Ann"]
    game.until(lambda: game.at(End))
    assert game.top.record.mission.bots == mission.bots and len(game.history()) == 1


def test_a_new_name_gives_way_to_its_bearer_in_a_continued_mission(game):
    game, _, (mira, theo) = playing(game, "Mira", "Theo")
    mira.send("highlight", on=False)
    game.key("escape")
    go(game, "leave", "play", "remove 3")
    assert theo.send("name", name="Kwame") == ""
    go(game, "back", "continue")
    assert tuple(seat.name for seat in game.table.seats) == NAMES[:4] and theo.own["seat"] == 1
