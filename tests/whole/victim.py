"""The real program, playing by itself at speed. It prints what each frame shows, until it is killed."""

import json
import os
import sys
import time

import pygame

from game.cli.main import main
from game.scenes.board.scene import Board
from game.scenes.ending.end import End
from game.scenes.secrets.hand_off import HandOff
from game.shell import loop
from game.ui import theme

from ..driver import Game, Keyboard


class Live(Game):
    def __init__(self, running):
        self.loop, self.app, self.room = running, running.app, running.app.room
        self.presses, self.mission_code = 0, None
        self.frame(0)  # which tells the app its window's size
        self.surface = pygame.Surface(self.app.points)

    def feed(self, event):
        pygame.event.post(event)
        self.frame(0)

    def ticks(self, number):
        for _ in range(-(-number // loop.MOST_TICKS_A_FRAME)):
            self.frame(loop.MOST_TICKS_A_FRAME / theme.TICKS_A_SECOND)

    def frame(self, seconds):
        self.loop.frame(seconds)
        scene = self.room.stack.base
        if isinstance(scene, Board) and self.mission_code:
            tokens = sum(1 + len(turn.readings) for turn in scene.view.exchanges)
            print(
                json.dumps([self.mission_code, tokens, scene.table.sheet().starred_cells.bit_count()]),
                flush=True,
            )


def play_for_ever(running):
    game = Live(running)
    keys = Keyboard(game)
    game.key("return")  # Continue, if a mission is saved; or else Play
    while True:
        if isinstance(game.room.stack.base, HandOff | Board):
            if isinstance(game.room.stack.base, HandOff):
                keys.hand_off()
            game.mission_code = game.app.folder.saves()[0].record.mission_code
            game.pause()
            while not game.at(End):
                game.settle()
                marked = game.table.sheet().starred_cells
                game.click(game.cell_box(marked.bit_length()), button=3)
                if game.top.readers.wanted:
                    keys.ask(game.top.readers.askable[0])
                    keys.agree()
                    game.settle()
                else:
                    keys.turn()
            game.mission_code = None
        game.pause()
        game.key("return")


if __name__ == "__main__":
    os.fsync = lambda _: time.sleep(0.05)  # a slow disk, so that most kills find saves waiting
    loop.Loop.run = play_for_ever
    sys.exit(main())
