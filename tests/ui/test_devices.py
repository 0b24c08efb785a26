import sys
from itertools import chain

import pygame
import pytest

from game.rules.matrix import parse_cell
from game.scenes.menus.title import Title
from game.ui.input.actions import Action
from game.ui.input.devices import Devices
from game.ui.window import fitted

from ..driver import key_event
from ..samples import example


def actions(devices, kind, **details):
    return [each.action for each in devices.inputs(pygame.Event(kind, **details), False, lambda point: point)]


@pytest.mark.parametrize(
    ("letter", "scancode", "expected"),
    [
        ("з", pygame.KSCAN_P, [Action.PRIVATE]),  # Russian
        ("ь", pygame.KSCAN_M, [Action.MEASURE]),
        ("m", pygame.KSCAN_SEMICOLON, [Action.MEASURE]),  # AZERTY
        (",", pygame.KSCAN_M, []),
        ("é", pygame.KSCAN_2, [Action.SEAT]),
    ],
)
def test_shortcuts_on_other_layouts(letter, scancode, expected):
    assert actions(Devices(), pygame.KEYDOWN, key=ord(letter), scancode=scancode, mod=0) == expected


def test_a_stick_steps_once_and_repeats_until_its_pad_is_pulled_out():
    devices = Devices()
    moves = [
        action
        for value in (5000, 21_000, 19_000, 22_000)
        for action in actions(devices, pygame.CONTROLLERAXISMOTION, instance_id=3, axis=0, value=value)
    ]
    assert moves == [Action.RIGHT]
    assert len([each for _ in range(60) for each in devices.tick()]) > 5
    actions(devices, pygame.CONTROLLERDEVICEREMOVED, instance_id=3)
    assert not [each for _ in range(60) for each in devices.tick()]


def test_prompts_follow_the_device_last_used(game):
    game = game(example("in-play"))
    assert "Enter" in game.words()
    game.feed(
        pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_DPAD_UP)
    )
    assert "RT" in game.words() and "Enter" not in game.words()
    game.click(game.cell_box(0))
    assert "RT" not in game.words()


def test_clicks_on_a_display_with_two_pixels_to_a_point(game):
    game = game(example("in-play"), size=(2560, 1600), tv_margin=5)
    x, y = game.point(game.cell_box(parse_cell("P16")))
    game.app.points = (1280, 800)
    game.feed(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x // 2, y // 2), button=1))
    assert game.top.cursor.cell == parse_cell("P16")


@pytest.mark.skipif(sys.platform == "darwin", reason="a Mac has no Num Lock")
@pytest.mark.parametrize(("mod", "expected"), [(0, [Action.DOWN]), (pygame.KMOD_NUM, [Action.SEAT] * 2)])
def test_keypad_keys_mean_what_they_say(mod, expected):
    keys = ((pygame.K_KP_2, pygame.KSCAN_KP_2), (pygame.K_KP_3, pygame.KSCAN_KP_3))
    found = [actions(Devices(), pygame.KEYDOWN, key=key, scancode=place, mod=mod) for key, place in keys]
    assert list(chain(*found)) == expected


@pytest.mark.parametrize(
    ("key", "mod"), [("f11", 0), ("return", pygame.KMOD_LALT), ("f", pygame.KMOD_LCTRL | pygame.KMOD_LGUI)]
)
def test_three_ways_to_leave_fullscreen(game, key, mod):
    game = game()
    game.feed(key_event(key, mod=mod))
    assert game.at(Title) and not game.room.settings.fullscreen


def test_a_pad_that_will_not_open_leaves_the_others_working(monkeypatch):
    opened = []

    def open_pad(index):
        if index == 0:
            raise pygame.error("busy")
        opened.append(index)

    for name, stand_in in (
        ("get_count", lambda: 3),
        ("is_controller", lambda _: True),
        ("Controller", open_pad),
    ):
        monkeypatch.setattr(f"game.ui.input.gamepads.controller.{name}", stand_in)
    Devices().gamepads.start()
    assert opened == [1, 2]


@pytest.mark.parametrize(
    ("wanted", "display", "size"),
    [
        (None, (1024, 768), (921, 518)),
        (None, (1920, 1080), (1280, 720)),
        ((1920, 1080), (1920, 1080), (1920, 1080)),
        ((3840, 2160), (1280, 720), (1152, 648)),
    ],
)
def test_a_window_fits_its_display(wanted, display, size):
    assert fitted(wanted, display) == size
