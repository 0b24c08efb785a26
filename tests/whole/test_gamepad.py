"""A whole mission on one of SDL's own virtual gamepads."""

import ctypes
from pathlib import Path

import pygame
import pytest

from game.scenes.board.scene import Board
from game.scenes.ending.end import End
from game.storage.record import load_record

from ..driver import Keyboard
from ..runs import to_the_doors

LIBRARIES = list((Path(pygame.__file__).parent.parent / "pygame_ce.libs").glob("libSDL2-*"))
BUTTONS = {
    "confirm": 0,
    "back": 1,
    "theories": 2,
    "mark": 7,
    "undo": 8,
    "tab": 10,
    "private": 3,
    "measure": 4,
    "up": 11,
    "down": 12,
}
STICK = {"left": -32000, "right": 32000}


class Pad(Keyboard):
    def plug_in(self):
        self.sdl = ctypes.CDLL(str(LIBRARIES[0]))
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.index = self.sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self.stick = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        for trigger in (4, 5):
            self.sdl.SDL_JoystickSetVirtualAxis(self.stick, trigger, -32768)
        self.pump()

    def pull_out(self):
        self.sdl.SDL_JoystickClose(self.stick)
        self.sdl.SDL_JoystickDetachVirtual(self.index)
        self.pump()

    def pump(self):
        for event in pygame.event.get():
            self.game.feed(event)

    def do(self, action):
        for down in (1, 0):
            if action in STICK:
                self.sdl.SDL_JoystickSetVirtualAxis(self.stick, 0, STICK[action] * down)
            else:
                self.sdl.SDL_JoystickSetVirtualButton(self.stick, BUTTONS[action], down)
            self.pump()

    def ask(self, seat):
        for _ in self.game.top.readers.askable:
            if self.game.top.readers.chosen != seat:
                self.do("down")
        self.do("confirm")


@pytest.mark.skipif(not LIBRARIES, reason="needs the SDL library of pygame-ce's Linux wheel")
def test_a_pad_alone_wins_a_mission_and_is_replugged_mid_turn(game):
    game = game()
    game.room.devices.gamepads.start()
    pygame.event.clear()
    pad = Pad(game)
    pad.plug_in()
    for key in ("play", "name 0", "a", "l", "done", "start"):
        pad.choose(key)
    pad.hand_off()
    code = load_record(game.folder / "current.json").mission.deal.code
    pad.gate(code)
    pad.pull_out()
    game.pause()
    pad.plug_in()
    if game.top.readers.wanted:
        pad.ask(3)
    game.settle()
    clue = load_record(game.folder / "current.json").deal.hands[0][0]
    pad.theorise(0, clue)
    pad.choose("by 2")
    pad.do("back")
    for action in ("mark", "mark", "undo"):
        pad.do(action)
    assert game.table.sheet().theory(0, clue).by == "Jade" and game.table.sheet().starred_cells == 1 << code
    assert "RS" in game.words().split() and {"redo", "help"}.isdisjoint(
        each.key for each in game.top.buttons()
    )
    pad.measure(code)
    pad.pull_out()
    assert game.at(End) and game.top.won and game.top.players[0].name == "Al"


@pytest.mark.skipif(not LIBRARIES, reason="needs the SDL library of pygame-ce's Linux wheel")
def test_a_pad_alone_reaches_the_campaign_a_hand_over_and_a_puzzle(game):
    game = game()
    game.room.devices.gamepads.start()
    pygame.event.clear()
    pad = Pad(game)
    pad.plug_in()
    for key in ("campaign", "mission 9", "people 3", "start"):
        pad.choose(key)
    pad.hand_off()
    pad.do("back")
    for key in ("seats", "seat 2", "1", "done", "resume"):
        pad.choose(key)
    game.ticks(1)
    game.settle()
    pad.measure(load_record(game.folder / "current.json").deal.code)
    game.ticks(700)
    assert game.top.record.seats[2].bot and game.top.won
    for key in ("title", "back", "today", "grade 2"):
        pad.choose(key)
    game.until(lambda: game.at(Board))
    game.pause()
    pad.measure(0)
    pad.pull_out()
    assert game.top.record.kind.grade == 2


@pytest.mark.skipif(not LIBRARIES, reason="needs the SDL library of pygame-ce's Linux wheel")
def test_a_pad_alone_takes_a_door_and_uses_its_instrument(game):
    game = game()
    game.room.devices.gamepads.start()
    pygame.event.clear()
    pad = Pad(game)
    pad.plug_in()
    to_the_doors(game)
    pad.choose("door 1")
    game.ticks(90)
    pad.hand_off()
    pad.do("tab")
    game.pause()
    pad.choose("target 0")
    assert game.table.view.findings
    pad.pull_out()
