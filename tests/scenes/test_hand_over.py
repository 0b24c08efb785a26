import json

from game.cli.report import report_text, report_values
from game.play.seats import stock_seat
from game.rules.rule_sets import Level
from game.scenes.board.log import Log
from game.scenes.board.private import PrivateView
from game.scenes.board.scene import Board
from game.scenes.secrets.clue_card import ClueCard
from game.storage.record import decode_record, encode_record, load_record
from game.ui.input.actions import Action, Input

from ..driver import Keyboard
from ..phones.handset import LOOPBACK, Handset, seated
from ..samples import long_mission, record_of, stage_record

MISSION = long_mission(3, 3, Level.GROUND)


def change(game, seat, label, name=None):
    keys = Keyboard(game)
    game.key("escape")
    for key in ("seats", f"seat {seat}"):
        keys.choose(key)
    keys.choose(next(button.key for button in game.top.buttons() if label in button.label))
    if name:
        game.type(name)
        game.key("return")
    game.key("escape", "escape")
    game.ticks(1)
    game.settle()


def saved(game):
    return load_record(game.folder / "current.json")


def test_a_renamed_seat_is_the_same_player(game):
    game = game(record_of(MISSION))
    change(game, 0, "Rename", "Miranda")
    assert "Miranda: apply a gate" in game.words()
    assert not saved(game).authors and json.loads(encode_record(saved(game)))["format"] == 1


def test_a_bot_stands_in_and_the_record_keeps_who_played(game):
    game = game(record_of(MISSION), guide_bots=False)
    change(game, 0, "bot")
    assert game.table.view.turn == 4
    change(game, 0, "newcomer", "Ann")
    record = saved(game)
    assert record.authors == ((0, "Mira", False, False), (3, "Wu", True, True))
    assert record.seats[0][:2] == ("Ann", False)
    assert decode_record(encode_record(record)) == record and json.loads(encode_record(record))["format"] == 2
    assert report_values(record)["log"][0]["by"] == "Mira" and "(played by a bot)" in report_text(record)


def test_the_last_human_keeps_their_curtain_and_with_none_the_game_waits(game):
    first = game(record_of(MISSION))
    change(first, 1, "bot")
    change(first, 2, "bot")
    assert "Your clue" not in first.words() and game(saved(first)).top.own is None
    change(first, 0, "bot")
    for waiting in (first, game(saved(first))):
        for key in ("return", "p", "m", "1", "tab", "return", "escape"):
            waiting.pause()
            waiting.key(key)
        waiting.ticks(600)
        assert (
            waiting.at(Board) and "Waiting for a player" in waiting.words() and waiting.table.view.turn == 3
        )
    change(first, 2, "Hand it to Zoë")
    assert first.table.view.pending is not None and first.top.readers.wanted


def test_a_seat_goes_from_a_phone_to_the_curtain_and_to_another_phone(game):
    game = game(record_of(MISSION), phones=LOOPBACK)
    (mira,), ann = seated(game, "Mira"), Handset(game, "Ann")
    change(game, 0, "plays on the laptop")
    assert not mira.signed_in and "Mira: apply a gate" in game.words()
    change(game, 0, "Ann's phone")
    assert ann.own["seat"] == 0 and "Ann: play on your phone" in game.words()
    mira = Handset(game, "Mira")
    change(game, 0, "Mira's phone")
    assert mira.own["seat"] == 0 and ann.own is None
    change(game, 0, "bot")
    assert mira.own is None


def test_the_observer_keeps_the_role_until_a_bot_takes_their_seat(game):
    record = stage_record(30, 4)
    game = game(record.with_holder(0, stock_seat(True, 0)), guide_bots=False)
    game.settle()
    assert game.table.view.active == 1 and game.top.screen.may_measure
    change(game, 0, "newcomer", "Ann")
    assert game.top.screen.may_measure and json.loads(encode_record(saved(game)))["format"] == 3
    change(game, 1, "newcomer", "Bo")
    assert saved(game).mission.measurers == (1,) and game.top.screen.may_measure
    change(game, 1, "bot")
    assert saved(game).mission.measurers == (0,) and json.loads(encode_record(saved(game)))["format"] == 2


def test_a_curtain_shows_nothing_once_its_seat_is_a_bots(game):
    game = game(record_of(MISSION))
    game.key("p")
    game.roster.hand_to(game.roster.chairs[0], None)
    game.pause()
    game.key("p")
    assert not game.top.private


def test_a_newcomer_gets_the_clue_card_although_the_seat_has_played(game):
    game = game(record_of(MISSION))
    for expected in (PrivateView, ClueCard):
        for key in ("p", "p"):
            game.pause()
            game.key(key)
        assert game.at(expected)
        game.key("escape")
        change(game, 0, "newcomer", f"{expected.__name__[0]}ia")


def test_the_log_opens_from_a_pause_over_a_curtain(game):
    game = game(record_of(MISSION))
    game.key("p")
    game.app.handle(Input(Action.PAUSE))
    Keyboard(game).choose("log")
    assert game.at(Log)
