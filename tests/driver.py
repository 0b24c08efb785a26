"""Plays the game without a window. It may read the game's state, but changes it by input events alone."""

from collections import deque
from datetime import date
from itertools import count

import pygame

from game.phones import listener
from game.presenters.cards import group_of
from game.rules.matrix import SIDE
from game.scenes.board.card_draw import CardDraw
from game.scenes.board.climax import Climax
from game.scenes.board.instrument_moment import InstrumentMoment
from game.scenes.board.scene import Board
from game.scenes.ending.end import End
from game.scenes.parts.dialog import Dialog
from game.scenes.parts.grid import EVEN
from game.scenes.secrets.clue_card import ClueCard
from game.scenes.secrets.curtain import Curtain
from game.shell.app import App
from game.shell.idle_work import IdleWork
from game.storage.folder import DataFolder
from game.storage.record import load_record
from game.ui import theme
from game.ui.focus import neighbour
from game.ui.screen import compose, look_of

listener.USUAL_PORT = 0  # tests run side by side
DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def key_event(name, kind=pygame.KEYDOWN, mod=0):
    scancode = getattr(pygame, f"KSCAN_{name.upper()}")
    key = getattr(pygame, f"K_{name if len(name) == 1 else name.upper()}")
    return pygame.Event(kind, key=key, scancode=scancode, mod=mod)


class Game:
    def __init__(self, folder, start=None, size=(1280, 720), seed=1, phones=None, **settings):
        pygame.display.init()
        pygame.font.init()
        self.today, overrides = date.today(), {"language": "en"} | settings
        self.app = App(DataFolder(folder), overrides, start, count(seed).__next__, phones, lambda: self.today)
        self.room, self.roster = self.app.room, self.app.room.roster
        self.room.phones.listener.addresses = lambda: ["127.0.0.1"]
        self.idle_work = IdleWork(self.app)
        self.sounds = []
        self.room.sound.play = self.sounds.append
        self.presses = 0
        self.resize(size)

    def resize(self, size):
        self.surface = pygame.Surface(size)
        self.app.pixels = self.app.points = size

    @property
    def folder(self):
        """The data folder, once everything has been written to it."""
        self.app.folder.writer.finish()
        return self.app.folder.root

    @property
    def top(self):
        return self.room.stack.top

    @property
    def table(self):
        return self.room.stack.base.table

    def at(self, kind):
        return isinstance(self.top, kind)

    def feed(self, event):
        self.app.feed(event)

    def ticks(self, number):
        for _ in range(number):
            self.app.tick()
            self.app.phone_link.after_frame()

    def pause(self):
        """Long enough for a press to count as deliberate."""
        self.ticks(theme.GUARD + 1)

    def until(self, condition, most=6000):
        for _ in range(most):
            if condition():
                return
            self.ticks(1)
        raise AssertionError(f"still on {type(self.top).__name__} after {most} ticks")

    def settle(self):
        """Until a human is needed."""
        self.until(
            lambda: (
                not self.at(CardDraw | Climax | InstrumentMoment)
                and not (self.at(Board) and self.top.playback.beat)
            )
        )
        self.pause()

    def breathe(self):
        """Long enough for the next press not to be the second half of a double one."""
        self.ticks(theme.DOUBLE_PRESS)

    def key(self, *names):
        for name in names:
            self.presses += name not in DIRECTIONS
            self.feed(key_event(name))
            self.feed(key_event(name, pygame.KEYUP))

    def type(self, text):
        self.feed(pygame.Event(pygame.TEXTINPUT, text=text))

    def point(self, place):
        position = look_of(self.room, self.surface.size).viewport.pixels(place).center
        self.feed(pygame.Event(pygame.MOUSEMOTION, pos=position))
        return position

    def click(self, place, button=1):
        self.presses += 1
        place = self.button(place).box if isinstance(place, str) else place
        self.feed(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=self.point(place), button=button))

    def button(self, key):
        return {button.key: button for button in self.top.buttons()}[key]

    def cell_box(self, cell):
        return getattr(self.top, "grid", EVEN).box(cell)

    def history(self):
        return [load_record(self.folder / "history" / name) for name in DataFolder(self.folder).history()]

    def do_idle_work(self):
        while self.idle_work.step(idle=True):
            pass

    def picture(self):
        self.app.screen.expose()
        self.app.draw(self.surface)
        return self.surface

    def pixels(self):
        return self.picture().get_buffer().raw

    def canvas(self):
        return compose(self.room, look_of(self.room, self.surface.size))

    def check_picture(self):
        """Whatever the screen has left standing is what a fresh drawing would give."""
        fresh, shown = self.canvas().blits, self.app.screen.blits
        assert [place for _, place in fresh] == [place for _, place in shown], type(self.top)
        for (new, _), (old, _) in zip(fresh, shown, strict=True):
            assert new == old or new.get_buffer().raw == old.get_buffer().raw, type(self.top)

    def words(self):
        return " ".join(label.words for label in self.canvas().labels)


class Keyboard:
    KEYS = {"confirm": "return", "private": "p", "measure": "m", "back": "escape", "theories": "t"}  # noqa: RUF012

    def __init__(self, game):
        self.game = game

    def do(self, action):
        self.game.key(self.KEYS.get(action, action))

    def skip_ceremony(self):
        if self.game.at(End) and not self.game.top.programme.over:
            self.game.breathe()
            self.game.key(*["return"] * (not self.game.top.programme.over))
            self.game.pause()

    def details(self):
        """Opens the end screen's report, and returns its words."""
        self.skip_ceremony()
        self.game.pause()
        self.choose("details")
        self.game.pause()
        return self.game.words()

    def choose(self, key):
        """Walks the focus to a button by the shortest way, and presses it."""
        self.skip_ceremony()
        scene = self.game.top
        if scene.focus.key is None:
            self.do("down")
        buttons = scene.buttons()
        ways = deque([(self.game.button(scene.focus.key).key, [])])
        by_key, seen = {button.key: button for button in buttons}, set()
        while ways[0][0] != key:
            here, way = ways.popleft()
            for name, step in DIRECTIONS.items():
                there = neighbour(buttons, by_key[here], step).key
                tabs = ("card ",) if key.startswith("group ") else ("card ", "group ")
                turns = there != key and there.startswith(tabs)
                if there not in seen and not turns and not (by_key[here].adjust and step[0]):
                    seen.add(there)
                    ways.append((there, [*way, name]))
            assert ways, f"the focus cannot reach {key}"
        for name in ways[0][1]:
            self.do(name)
        if not ways[0][1]:
            self.game.breathe()
        self.do("confirm")

    def aim(self, cell):
        if self.game.top.cursor.cell == cell:
            self.do("right" if cell % SIDE == 0 else "left")
        (row, column), (to_row, to_column) = divmod(self.game.top.cursor.cell, SIDE), divmod(cell, SIDE)
        across = ["right"] * (to_column - column) + ["left"] * (column - to_column)
        for name in ["down"] * (to_row - row) + ["up"] * (row - to_row) + across:
            self.do(name)

    def open_curtain(self):
        self.do("private")

    def ask(self, seat):
        self.game.key(str(seat + 1))

    def open_card(self, seat):
        if not self.game.top.desk.card:
            self.do("theories")
        while self.game.top.desk.card.seat != seat:
            self.do("tab")

    def theorise(self, seat, clue):
        """Leaves the card open."""
        self.open_card(seat)
        keys = [button.key for button in self.game.top.buttons()]
        if "all" in keys:
            self.choose("all")
        if clue.id not in [button.key for button in self.game.top.buttons()]:
            self.choose(f"group {group_of(clue)}")
        self.choose(clue.id)

    def hand_off(self):
        game = self.game
        while not game.at(CardDraw):
            game.pause()
            if game.at(Curtain):
                self.open_curtain()
            else:
                self.choose(game.top.focus.key)
        game.settle()

    def gate(self, cell):
        game = self.game
        if game.top.gates_in_private:
            self.do("confirm")
            self.agree()
            game.pause()
            self.open_curtain()
            game.pause()
            if game.at(ClueCard):
                self.choose("done")
                game.pause()
        self.aim(cell)
        self.do("confirm")
        self.agree()

    def agree(self):
        if self.game.at(Dialog):
            self.game.pause()
            self.choose("agree")

    def turn(self, cell=None, reader=None):
        game = self.game
        view = game.table.view
        own = game.table.peek(view.active).valid_cells
        self.gate(own.bit_length() - 1 if cell is None else cell)
        if game.at(Board) and game.top.readers.wanted:
            game.pause()
            self.ask(view.teammates[0] if reader is None else reader)
            self.agree()
        game.settle()
        while game.at(Board) and game.top.readers.wanted:  # for the bots
            self.ask(game.top.readers.askable[0])
            self.agree()
            game.settle()

    def measure(self, cell):
        self.aim(cell)
        self.do("measure")
        self.agree()
        self.game.until(lambda: self.game.at(End))


class Mouse(Keyboard):
    def do(self, action):
        self.game.breathe()
        self.game.click(action)

    def choose(self, key):
        self.skip_ceremony()
        self.do(key)

    def aim(self, cell):
        self.game.click(self.game.cell_box(cell))

    def open_curtain(self):
        self.game.click("show")

    def ask(self, seat):
        self.game.click(f"reader {seat}")

    def open_card(self, seat):
        self.game.breathe()
        self.game.click(self.game.button(f"card {seat}").box.move_to(width=40))
