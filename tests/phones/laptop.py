"""The game, running by itself in another process, so that browsers can talk to it and a test can kill it."""

import time
from multiprocessing import get_context

import pygame

from game.shell.phone_link import Endpoint
from game.storage.record import decode_record, encode_record

from ..driver import Game, Keyboard, Mouse
from ..runs import to_the_doors


def _run(pipe, folder, start, flag, options):
    game = Game(
        folder,
        start and decode_record(start),
        phones=Endpoint("127.0.0.1", 0) if flag else None,
        animation_speed=200,
        **options,
    )
    names = {
        "game": game,
        "keys": Keyboard(game),
        "mouse": Mouse(game),
        "phones": game.room.phones,
        "pygame": pygame,
        "to_the_doors": to_the_doors,
    }
    names["seen"] = set()
    while True:
        while pipe.poll():
            try:
                pipe.send(eval(pipe.recv(), names))
            except Exception as error:
                pipe.send(error)
        for _ in range(2):
            game.ticks(1)
            names["seen"].add(type(game.top).__name__)
        time.sleep(0.008)


class Laptop:
    def __init__(self, folder, start=None, flag=True, **options):
        start = start and encode_record(start)
        self._pipe, theirs = get_context("spawn").Pipe()
        self._process = get_context("spawn").Process(
            target=_run, args=(theirs, folder, start, flag, options), daemon=True
        )
        self._process.start()
        theirs.close()

    def __call__(self, expression):
        """Evaluates it between two frames."""
        self._pipe.send(expression)
        if isinstance(result := self._pipe.recv(), Exception):
            raise result
        return result

    def choose(self, *keys):
        for key in keys:
            self(f"game.pause() or keys.choose({key!r})")

    def at(self, scene):
        return self("type(game.top).__name__") == scene

    def kill(self):
        self._process.kill()
        self._process.join()
