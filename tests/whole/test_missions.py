"""Whole missions, by input events alone."""

import weakref

import pygame
import pytest

from game.play.seats import GateMode
from game.rules.matrix import parse_cell
from game.scenes.ending.end import End
from game.scenes.menus.pause import Pause
from game.scenes.secrets.curtain import Curtain
from game.shell.loop import Loop, Stepper
from game.storage.record import load_record
from game.ui.window import Window

from ..driver import Keyboard, Mouse, key_event
from ..samples import example


@pytest.mark.parametrize("ending", ["won", "missed", "decohered"])
@pytest.mark.parametrize(
    "table", [["people 4"], ["people 2", "open"], ["people 1", "critical"]], ids=" ".join
)
@pytest.mark.parametrize("hands", [Keyboard, Mouse])
def test_from_the_title_to_each_ending(game, hands, table, ending):
    game = game()
    player = hands(game)
    for key in ("play", *table, "start"):
        player.choose(key)
    player.hand_off()
    player.turn()
    record = load_record(game.folder / "current.json")
    assert len(record.mission.moves) == len(game.table.view.exchanges) > 0
    if ending == "decohered":
        while not game.at(End):
            player.turn()
    else:
        player.measure(record.mission.deal.code ^ (ending == "missed"))
    (kept,) = game.history()
    assert kept.mission.outcome.value == ending and ending in game.sounds
    assert (kept.stars > 0) == (ending == "won")
    assert kept.mission_code[:5] in player.details()


def test_confirm_alone_leads_to_the_first_curtain(game):
    game = game()
    while not game.at(Curtain):
        game.settle()
        game.key("return")
    assert (game.presses, len(game.table.humans)) == (4, 4)


@pytest.mark.parametrize(("mode", "presses"), [(GateMode.PRIVATE, 4), (GateMode.OPEN, 2)])
def test_presses_in_an_ordinary_turn(game, mode, presses):
    game = game(example("in-play", gate_mode=mode))
    game.pause()
    Keyboard(game).turn()
    assert (game.presses, game.table.view.turn) == (presses, 10)


def test_continue_returns_to_the_same_moment_on_a_public_screen(game):
    first = game()
    for key in ("return", "return", "right", "return", "p", "return", "p"):
        first.pause()
        first.key(key)
    assert first.top.private
    second = game(folder=first.folder)
    second.key("return")
    assert second.at(Curtain) and "Sky only" in second.words()
    Keyboard(second).hand_off()
    Keyboard(second).gate(second.table.peek(0).valid_cells.bit_length() - 1)
    third = game(folder=second.folder)
    third.key("return")
    assert third.top.readers.wanted and third.table.view == second.table.view


@pytest.mark.parametrize("stall", [0, 600])
def test_the_same_inputs_give_the_same_game_at_any_frame_rate(game, stall):
    record = example("decohered")
    script = {1: ["right", "left", "return"], 2: ["2"], 3: ["down"], 20: ["m", "right", "return"]}

    def played(frames_a_second):
        playing = game(record._replace(moves=record.moves[:0]), size=(320, 180))
        Keyboard(playing).aim(parse_cell("J7"))
        stepper = Stepper(playing.app)
        for second in range(21):
            for _ in range(frames_a_second):
                stepper.advance(1 / frames_a_second)
                playing.app.draw(playing.surface)
            if second == 18:
                stepper.advance(stall if frames_a_second == 144 else 0)
            if second == 4:
                playing.feed(key_event("up"))
            if second == 5:
                playing.feed(key_event("up", pygame.KEYUP))
            playing.key(*script.get(second, []))
        return playing.table.reveal().mission, playing.sounds

    assert played(30) == played(60) == played(144)


def test_a_stall_is_not_caught_up_and_closes_the_private_view(game):
    game = game(example("in-play"))
    game.key("p")
    game.pause()
    game.key("p")
    Stepper(game.app).advance(600)
    assert not game.top.private and game.top.age <= 15


@pytest.mark.parametrize(("people", "talking"), [("people 1", False), ("people 2", True)])
def test_the_briefing_gives_the_talking_rules_only_to_company(game, people, talking):
    game = game()
    for key in ("play", people, "start"):
        Keyboard(game).choose(key)
    assert ("Keep your clue secret" in game.words(), "Bots hold" not in game.words()) == (talking, talking)


def test_finished_missions_are_let_go(game):
    game = game(size=(640, 360))
    keys, alive = Keyboard(game), []
    game.do_idle_work()
    for key in ("play", "people 2", "start"):
        keys.choose(key)
    for _ in range(8):
        keys.hand_off()
        game.picture()
        keys.measure(0)
        game.ticks(500)
        game.picture()
        alive.append(weakref.ref(game.top))
        keys.choose("again")
        game.picture()
        game.do_idle_work()
    assert not any(mission() for mission in alive[:4])


def test_a_resting_loop_keeps_time_and_answers_a_press_at_once(game):
    game = game(example("in-play"), reduced_motion=True, fullscreen=False)
    loop = Loop(game.app, Window(game.room.settings, game.surface.size))
    for _ in range(600):
        loop.poll(1 / 60)
    ages = []
    for _ in range(120):
        loop.poll(1 / 60)
        ages.append(game.top.age)
    assert len(set(ages)) < 15 and 705 < ages[-1] <= 720
    pygame.event.post(key_event("escape"))
    loop.poll(1 / 60)
    assert game.at(Pause)


def test_a_tick_that_is_borrowed_for_a_phone_is_paid_back(game):
    game = game()
    stepper = Stepper(game.app)
    for ticks, early, age, ahead in (
        (0.25, False, 0, 0),
        (0, True, 1, 0),
        (0, True, 2, 0.75),
        (0.5, False, 2, 0.25),
        (1.25, False, 2, 0),
        (1, False, 3, 0),
    ):
        stepper.advance(ticks / 60, early)
        assert game.top.age == age and stepper.ahead * 60 == pytest.approx(ahead)


def test_phones_skip_a_frame_with_a_new_picture_but_never_two(game, monkeypatch):
    game = game(example("in-play"), fullscreen=False)
    loop, served = Loop(game.app, Window(game.room.settings, game.surface.size)), []
    for _ in range(120):
        loop.frame(1 / 60)
    monkeypatch.setattr(game.app.phone_link, "after_frame", lambda: served.append(frame))
    for frame in range(8):
        if frame in (1, 3, 4, 5, 6):
            pygame.event.post(key_event("right" if frame % 2 else "down"))
        loop.frame(1 / 60)
    assert served == [0, 2, 4, 6, 7]
