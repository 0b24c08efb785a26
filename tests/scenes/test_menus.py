from datetime import date

import pygame
import pytest

from game.deduction.notebook import Assist
from game.play.seats import GateMode
from game.rules.codes import MissionCode, daily_seed, parse_code
from game.rules.rule_sets import Level
from game.scenes.board.scene import Board
from game.scenes.ending.end import End
from game.scenes.ending.replay import Replay
from game.scenes.learn.demo import Demo
from game.scenes.menus.history import HistoryScene
from game.scenes.menus.set_up import SetUpScene
from game.scenes.menus.title import Title
from game.scenes.parts.dialog import Dialog
from game.scenes.parts.text_entry import TextEntry
from game.scenes.secrets.curtain import Curtain
from game.scenes.secrets.hand_off import HandOff
from game.storage.folder import DataFolder
from game.storage.record import load_record
from game.ui import theme

from ..driver import Keyboard, Mouse, key_event
from ..samples import example, example_path, mission_codes, record_of


def saved(game):
    """A new mission is saved once a clue is seen."""
    while isinstance(game.room.stack.base, HandOff) and not game.table.begun:
        game.pause()
        game.key("p" if game.at(Curtain) else "return")
    return load_record(game.folder / "current.json")


def choose(game, *keys, hands=Keyboard):
    for key in keys:
        hands(game).choose(key)
    return game


@pytest.mark.parametrize("hands", [Keyboard, Mouse])
def test_a_table_is_set_up_and_remembered(game, hands):
    first = choose(
        game(),
        "play",
        "people 3",
        "kind 1",
        "add bot",
        "remove 2",
        "face 0",
        "sky",
        "done",
        "critical",
        hands=hands,
    )
    choose(first, "full", "people 2", "open", "name 1", "j", "o", "o", "erase", "done", "start", hands=hands)
    record = saved(first)
    assert [seat[:2] for seat in record.seats] == [("Sky", False), ("Jo", False)]
    assert (record.mission.deal.rules.level, record.assist, record.gate_mode.value) == (
        Level.CRITICAL,
        Assist.FULL,
        "open",
    )
    assert choose(game(folder=first.folder), "play").roster.seats == record.seats


@pytest.mark.parametrize("hands", [Keyboard, Mouse])
def test_an_empty_seat_takes_a_person_and_the_bots_stay(game, hands):
    game = choose(game(), "play", "people 1", "add person", hands=hands)
    assert [seat.bot for seat in game.roster.seats] == [False, True, True, True, False]
    choose(game, "add person", "start", hands=hands)
    assert game.table.humans == [0, 4, 5]


def test_an_added_person_is_not_the_one_who_was_just_removed(game):
    game = choose(game(), "play", "name 3")
    game.type("Li")
    game.key("return")
    assert game.roster.seats[3].name == "Li"
    choose(game, "remove 3", "add person")
    assert len(game.roster.seats) == 4 and game.roster.seats[3].stock


def test_the_defaults_follow_the_table(game):
    set_up = choose(game(), "play", "people 2").top
    assert (set_up.level, set_up.assist) == (Level.EXCITED, Assist.CROSS_OFF)
    set_up = choose(game(), "play", "people 1", "critical").top
    assert ([seat.bot for seat in set_up.roster.seats], set_up.assist) == (
        [False, True, True, True],
        Assist.CROSS_OFF,
    )
    assert choose(game(), "play").top.assist is Assist.PENCIL


def test_the_last_human_stays_human(game):
    assert "must be human" in choose(game(), "play", "people 1", "kind 0").words()


@pytest.mark.parametrize(
    ("typed", "message"),
    [("𓀀", "cannot draw"), ("a" * 13, "room for 12")],
)
def test_trouble_with_a_name_is_explained(game, typed, message):
    game = choose(game(), "play", "name 0")
    game.type(typed)
    assert message in game.words()


def test_a_name_must_be_there_and_be_its_own(game):
    game = choose(game(), "play", "name 1")
    game.type("Sky")
    choose(game, "done", "name 0")
    game.key("backspace")
    game.type("  ")
    game.key("return")
    assert "at least one character" in game.words()
    game.type("SKY")
    game.key("return")
    assert "Somebody here has that name" in game.words()
    game.key("backspace", "backspace", "backspace", "p", "space")
    game.type("Zoe\u0308 Жλ")
    game.key("return")
    assert game.roster.seats[0].name == "Zoë Жλ"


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
    code = parse_code(saved(choose(game(), "today", "daily mission", "start")).mission_code)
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


def test_a_file_opened_again_and_again_has_one_save_and_asks_before_turning_it_back(game):
    folder = saved(first := choose(game(), "play", "start")) and first.folder
    for _ in range(3):
        again = game(example("reader-pending"), folder)
        if not again.at(Board):
            assert "Continue from your turn 5" in again.words()
            choose(again, "1")
        again.key("1")
        assert len(DataFolder(again.folder).saves()) == 2


def test_continue_reaches_every_save(game, tmp_path):
    folder = DataFolder(tmp_path / "kept")
    for code in mission_codes(Level.GROUND, 2, 0, 10):
        folder.save(folder.slot(replacing=False), record_of(code.mission((False, False))))
    folder.writer.finish()
    assert (
        choose(game(folder=folder.root), "continue", "more", "9").table.peek(0).hand
        == folder.saves()[9].record.deal.hands[0]
    )


def test_backing_out_of_the_briefing_saves_and_replaces_nothing(game):
    first = choose(game(), "play", "people 3", "start", "back")
    assert len(first.roster.humans) == 3 and not DataFolder(first.folder).saves()
    first = game(example("in-play"))
    first.key("4", "return")
    second = choose(game(folder=first.folder), "play", "start")
    Keyboard(second).agree()
    second.key("escape")
    assert second.at(SetUpScene) and len(saved(second).moves) == 9 and not second.history()


def test_an_abandoned_mission_counts_as_played_and_ends_the_streak(game, tmp_path):
    folder = DataFolder(tmp_path / "kept")
    for name in ("won", "in-play"):
        folder.save(folder.current, example(name))
    folder.writer.finish()
    first = choose(game(folder=folder.root), "play", "start")
    Keyboard(first).agree()
    assert not saved(first).moves
    second = choose(game(folder=first.folder), "more", "history")
    second.pause()
    assert "Won 1 of 2 (50%) · streak 0" in second.words() and "Abandoned" in second.words()
    second.key("return")
    assert "clues stay secret" in second.words()


def names(game):
    return [seat.name for seat in game.roster.seats]


def test_the_set_up_keeps_names_their_order_and_a_chosen_assist(game):
    first = choose(game(), "play", "people 6", "name 5")
    first.type("Jun")
    choose(first, "done", "up 5", "cross-off", "people 3", "back")
    second = choose(game(folder=first.folder), "play", "people 6", "critical")
    assert names(second)[3] == "Jun" and len(set(names(second))) == 6
    assert second.top.assist is Assist.CROSS_OFF


def test_play_again_lets_the_next_human_go_first(game):
    for people, order in (
        ("people 1", ["Amber", "Bohr", "Curie", "Dirac"]),
        ("people 3", ["Sky", "Jade", "Amber"]),
    ):
        playing = choose(game(), "play", people, "start")
        Keyboard(playing).hand_off()
        Keyboard(playing).measure(0)
        playing.ticks(900)
        choose(playing, "again")
        assert [seat.name for seat in saved(playing).seats] == order
        assert names(choose(game(folder=playing.folder), "play")) == order


@pytest.mark.parametrize(("route", "key", "people"), [([], "play", 4), (["play"], "remove 1", 3)])
def test_a_double_click_acts_once(game, route, key, people):
    game = choose(game(), *route)
    place = game.button(key).box
    for _ in range(2):
        game.click(place)
        game.ticks(9)
    assert game.at(SetUpScene) and len(game.roster.humans) == people


def test_a_window_that_moves_under_the_pointer_keeps_the_focus(game):
    game = choose(game(), "more", "settings")
    game.feed(pygame.Event(pygame.WINDOWMOVED))
    game.click("mute")
    assert game.top.focus.key == "language" and not game.room.settings.mute
    game.ticks(theme.WINDOW_SETTLES)
    game.point(game.button("mute").box)
    assert game.top.focus.key == "mute"


def test_a_mission_code_is_copied_and_pasted(game):
    code = MissionCode(Level.EXCITED, 5, 77)
    game(example("won", mission_code=str(code))).feed(key_event("c", mod=pygame.KMOD_LCTRL))
    game = choose(game(), "more", "code")
    game.type("В")
    game.key("return")
    assert "“В” is not one of" in game.words()
    game.feed(key_event("v", mod=pygame.KMOD_LGUI))
    choose(game, "done")
    assert game.top.plan.code == code


@pytest.mark.parametrize("key_first", [True, False])
def test_the_enter_that_commits_composed_text_does_not_confirm(game, key_first):
    game = choose(game(), "play", "name 0")
    game.feed(pygame.Event(pygame.TEXTEDITING, text="zoe", start=0, length=3))
    game.pause()
    for event in [key_event("return"), pygame.Event(pygame.TEXTINPUT, text="Zoë")][:: 1 if key_first else -1]:
        game.feed(event)
    assert game.at(TextEntry)
    game.ticks(1)
    game.key("return")
    assert names(game)[0] == "Zoë"


def test_assist_and_gates_change_mid_mission_and_the_highest_assist_is_kept(game):
    first = game(example("in-play"))
    for choices in (["full", "cancel"], ["pencil", "private", "done"]):
        first.key("escape")
        choose(first, "mission", *choices, "resume")
    assert (saved(first).assist, saved(first).gate_mode) == (Assist.CROSS_OFF, GateMode.PRIVATE)
    second = choose(game(folder=first.folder), "continue")
    assert second.top.book.assist is Assist.PENCIL and second.top.gates_in_private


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
    game.table.begin()
    game.app.folder.writer.finish()
    game.ticks(3 * theme.SAVE_RETRY)
    assert game.at(Dialog) and "cannot save" in game.words()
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


def test_a_pads_x_erases_a_letter(game):
    game = game()
    for key in ("play", "name 0"):
        Keyboard(game).choose(key)
    game.type("Bea")
    game.feed(pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_X))
    assert game.top.text == "Be"


def test_help_on_the_controls_gives_every_use_of_the_shoulder_buttons(game):
    game = game()
    game.key("f1")
    words = choose(game, "controls").words()
    for part in ("RB and LB turn", "LB goes to the next", "RB uses an instrument", "E uses an instrument"):
        assert part in words
