from datetime import date

import pytest

from game.deduction.notebook import Assist
from game.rules.codes import MissionCode, daily_seed, parse_code
from game.rules.rule_sets import Level
from game.scenes.board.scene import Board
from game.scenes.ending.end import End
from game.scenes.ending.replay import Replay
from game.scenes.learn.demo import Demo
from game.scenes.menus.history import HistoryScene
from game.scenes.menus.title import Title
from game.scenes.parts.dialog import Dialog
from game.scenes.parts.text_entry import TextEntry
from game.scenes.secrets.hand_off import HandOff
from game.storage.folder import DataFolder
from game.storage.record import load_record
from game.ui import theme

from ..driver import Keyboard, Mouse
from ..samples import example, example_path


def saved(game):
    return load_record(game.folder / "current.json")


def choose(game, *keys, hands=Keyboard):
    for key in keys:
        hands(game).choose(key)
    return game


@pytest.mark.parametrize("hands", [Keyboard, Mouse])
def test_a_table_is_set_up_and_remembered(game, hands):
    first = choose(
        game(), "play", "people 3", "kind 1", "add", "remove 2", "colour 0", "critical", hands=hands
    )
    choose(first, "full", "people 2", "open", "name 1", "j", "o", "o", "erase", "done", "start", hands=hands)
    record = saved(first)
    assert [seat[:2] for seat in record.seats] == [("Sky", False), ("Jo", False)]
    assert (record.mission.deal.rules.level, record.assist, record.gate_mode.value) == (
        Level.CRITICAL,
        Assist.FULL,
        "open",
    )
    assert choose(game(folder=first.folder), "play").top.seating.set_up()[0] == record.seats


def test_the_defaults_follow_the_table(game):
    seating = choose(game(), "play", "people 2").top.seating
    assert (seating.level, seating.assist) == (Level.EXCITED, Assist.CROSS_OFF)
    seating = choose(game(), "play", "people 1", "critical").top.seating
    assert ([seat.bot for seat in seating.seats], seating.assist) == ([False, True, True], Assist.PENCIL)


def test_the_last_human_stays_human(game):
    assert "must be human" in choose(game(), "play", "people 1", "kind 0").words()


@pytest.mark.parametrize(
    ("typed", "message"),
    [("😀", "cannot draw"), ("\u200b", "cannot draw"), ("\0", "cannot draw"), ("a" * 13, "room for 12")],
)
def test_a_character_that_cannot_go_in_a_name_is_explained(game, typed, message):
    game = choose(game(), "play", "name 0")
    game.type(typed)
    assert message in game.words()


def test_a_name_must_be_there_and_be_its_own(game):
    game = choose(game(), "play", "name 0")
    game.key("backspace")
    game.type("  ")
    game.key("return")
    assert "at least one character" in game.words()
    game.type("SKY")
    game.key("return")
    assert "Another seat" in game.words()
    game.key("backspace", "backspace", "backspace", "p", "space")
    game.type("Zoe\u0308 Жλ")
    game.key("return")
    assert game.top.seating.seats[0].name == "Zoë Жλ"


def test_a_mission_code_deals_its_mission(game):
    code = MissionCode(Level.EXCITED, 5, 77)
    game = choose(game(), "more", "code")
    game.type(str(code)[:-1] + "Z")
    game.key("return")
    assert game.at(TextEntry) and "mistyped" in game.words()
    game.key("backspace")
    game.type("-" + str(code)[-1].lower())
    game.key("return")
    choose(game, "people 2", "start")
    assert saved(game).mission == code.mission((False, False, True, True, True))


def test_the_daily_mission(game):
    code = parse_code(saved(choose(game(), "more", "daily", "start")).mission_code)
    assert code == (Level.GROUND, 4, daily_seed(date.today()))


def test_a_new_mission_over_an_unfinished_one_asks_first(game):
    first = choose(game(), "play", "start")
    before = saved(first)
    second = choose(game(folder=first.folder, seed=50), "play", "start")
    second.pause()
    second.key("return")
    assert saved(second) == before
    Keyboard(choose(second, "start")).agree()
    assert saved(second).mission != before.mission


def test_opening_a_record_never_costs_the_saved_mission(game):
    first = choose(game(), "play", "start")
    before = saved(first)
    second = game(example("reader-pending"), first.folder)
    assert second.top.readers.wanted
    second.key("1")
    assert saved(second) == before
    third = choose(game(folder=first.folder), "continue")
    assert "Mira + 3" in third.words() and "Amber + 3" in third.words()
    assert game(example("won"), first.folder).at(End) and saved(first) == before


def test_play_again_rotates_the_table(game):
    game = game(example("won"))
    game.key("return")
    game.pause()
    game.key("return")
    assert game.at(HandOff) and [seat.name for seat in game.table.seats] == ["Theo", "Zoë", "Mira"]


def test_history_lists_and_replays_both_ways(game, tmp_path):
    folder = DataFolder(tmp_path / "kept")
    for _ in range(20):
        folder.save(folder.current, example("won"))
    folder.writer.finish()
    game = choose(game(folder=folder.root), "more", "history")
    game.pause()
    assert "Won 20 of 20 (100%) · streak 20" in game.words()
    game.key("right", "right", "right", "return", "right", "right", "right", "left")
    assert game.at(Replay) and "Theo gated E7" in game.words()
    game.key("escape")
    assert game.at(HistoryScene) and "Page 3 of 3" in game.words()


def test_settings_change_mid_mission_and_persist_but_flags_do_not(game):
    first = game(example("in-play"), mute=True)
    first.key("escape")
    choose(first, "settings", "high_contrast", "tv_margin")
    first.key("right", "f11", "escape", "escape")
    assert first.at(Board) and first.room.settings.mute
    kept = game(folder=first.folder).room.settings
    assert (kept.high_contrast, kept.tv_margin, kept.fullscreen, kept.mute) == (True, 2, False, False)


def test_the_title_left_alone_plays_a_demo_and_saves_nothing(game):
    game = game()
    game.ticks(theme.DEMO_AFTER)
    assert isinstance(game.room.stack.base.script, Demo)
    game.until(lambda: game.at(End), 20_000)
    game.until(lambda: game.at(Title))
    game.ticks(theme.DEMO_AFTER + 300)
    game.key("return")
    assert game.at(Title) and not game.folder.exists()


def test_a_folder_that_cannot_be_written_is_mentioned_once_and_play_goes_on(game):
    game = choose(game(folder=example_path("won") / "beneath a file"), "play", "start")
    game.app.folder.writer.finish()
    game.pause()
    assert game.at(Dialog) and "cannot save" in game.words()
    game.pause()
    game.key("return")
    Keyboard(game).hand_off()
    Keyboard(game).turn()
    game.key("escape")
    choose(game, "leave", "continue")
    assert game.at(Board) and len(game.table.view.exchanges) == 1


def test_a_replay_fills_in_its_chart_and_can_be_used_before_it_has(game):
    hasty, patient = (choose(game(example("decohered"), reduced_motion=True), "replay") for _ in range(2))
    last = f"bar {len(example('decohered').mission.moves)}"
    patient.pause()
    assert len(patient.top.possible) == len(example("decohered").mission.moves) + 1
    for each in (hasty, patient):
        each.click(last)
    assert "Then came the third Noise" in hasty.words() and hasty.words() == patient.words()
