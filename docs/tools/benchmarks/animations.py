"""The cost of a frame while the most is moving."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from statistics import median
from typing import Any

import pygame

from game.deduction.hands import candidates
from game.deduction.notebook import Assist
from game.rules.deck import DECK_CARDS, Card
from game.rules.views import public_view
from game.scenes.board.card_draw import CardDraw
from game.scenes.ending.end import End
from game.shell.app import Start
from game.ui.draw.pictures import Size
from tests.driver import Game, Keyboard
from tests.samples import NAMES, long_mission, record_of, valid_cells
from tests.tour import theories_of

from .measuring import FOLDERS, FOUR_K, FULL_HD, milliseconds, p99, show


class Timed(Game):
    """Draws after every tick, as the loop does, and charges each input to the frame that follows it."""

    def __init__(self, start: Start, size: Size, **options: Any) -> None:
        super().__init__(next(FOLDERS), start, size, **options)
        del self.room.sound.play
        self.app.draw(self.surface)
        self.do_idle_work()
        self.frames: list[tuple[float, str]] = []
        self.owed = 0.0

    def feed(self, event: pygame.Event) -> None:
        spent = milliseconds(super().feed, event)
        self.owed += spent
        if event.type == pygame.KEYUP:
            self.ticks(1)

    def ticks(self, number: int) -> None:
        for _ in range(number):
            spent = milliseconds(self.app.tick) + milliseconds(self.app.draw, self.surface) + self.owed
            self.frames.append((spent, type(self.top).__name__))
            self.owed = 0


def frame_times(size: Size) -> dict[str, list[float]]:
    """The frame times of each animation, over ten plays, on a full board with six seats and theories."""
    found: dict[str, list[float]] = defaultdict(list)
    mission = long_mission(6, 12)
    for play in range(10):
        card = DECK_CARDS[play % len(DECK_CARDS)]
        mission = replace(
            mission, deck=(mission.deck[0], Card.COHERENCE, *mission.deck[2:13], card, *mission.deck[14:])
        )
        game = Timed(record_of(mission, assist=Assist.CROSS_OFF, sheet=theories_of(mission, NAMES)), size)
        keys = Keyboard(game)

        def record(name: str, done: Callable[[], bool], game: Timed = game) -> None:
            game.frames.clear()
            game.until(done)
            # A change of scene has a figure of its own.
            found[name] += [spent for spent, scene in game.frames if scene == game.frames[0][1]]

        game.pause()
        keys.gate(valid_cells(mission)[play])
        record("readings", lambda game=game: game.at(CardDraw))
        record(f"{card.value} card", lambda game=game: not game.at(CardDraw))
        game.pause()
        keys.aim(mission.deal.code ^ play % 2)
        keys.do("measure")
        keys.agree()
        record("collapse", lambda game=game: game.at(End))
        game.until(lambda game=game: game.at(End))
        game.app.draw(game.surface)
        record("loss" if play % 2 else "win", lambda game=game: game.top.programme.over)
        if clues := candidates(public_view(mission), 5).settled:
            game = Timed(record_of(mission, assist=Assist.PENCIL), size)
            game.pause()
            Keyboard(game).theorise(5, clues[0])
            record("crack", lambda game=game: not game.top.news.moving, game)
    return found


def animations() -> None:
    for size, limit in ((FULL_HD, 12), (FOUR_K, 5)):
        source, target = pygame.Surface(size), pygame.Surface(size)
        source.fill("red")
        blit = median(milliseconds(target.blit, source) for _ in range(300))
        for name, times in frame_times(size).items():
            figure = f"{p99(times):.1f} ms = {p99(times) / blit:.1f} x blit of {blit:.2f} ms"
            show(f"Update + draw, 99th percentile, {size[1]}p, {name}", figure, f"{limit} x")
