"""The slowest frame of an evening that visits every scene, in the real loop, from a cold start."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple, TypeVar

import pygame

from game.play import debrief
from game.play.plans import Plan
from game.scenes.board.scene import Board
from game.scenes.ending.end import End
from game.scenes.menus.history import HistoryScene
from game.scenes.menus.title import Title
from game.shell.loop import Loop
from game.storage.record import encode_record
from game.ui import theme
from game.ui.window import Window
from game.words.help_pages import TABS
from tests.driver import Game, Keyboard
from tests.samples import long_mission, record_of
from tests.tour import play_tutorial

from .measuring import FOLDERS, FULL_HD, in_a_new_process, milliseconds, show

T = TypeVar("T")

EVENINGS = 5


class Frame(NamedTuple):
    spent: float
    scene: str


class Looped(Game):
    def __init__(self, folder: Path, language: str = "en") -> None:
        super().__init__(folder, size=FULL_HD, fullscreen=False, language=language)
        del self.room.sound.play
        self.loop = Loop(self.app, Window(self.room.settings, FULL_HD))
        self.loop.window.real.size = FULL_HD  # larger than the stand-in display
        self.loop.frame(0)  # the first frame belongs to the launch
        self.frames: list[Frame] = []
        self.excused = 0.0

    def excusing(self, work: Callable[..., T]) -> Callable[..., T]:
        def excused(*arguments: object) -> T:
            start, result = time.perf_counter(), work(*arguments)
            self.excused += (time.perf_counter() - start) * 1000
            return result

        return excused

    def feed(self, event: pygame.Event) -> None:
        pygame.event.post(event)
        if event.type != pygame.KEYDOWN:
            self.ticks(1)

    def ticks(self, number: int) -> None:
        for _ in range(number):
            self.excused = 0
            spent = milliseconds(self.loop.frame, 1 / theme.TICKS_A_SECOND)
            self.frames.append(Frame(spent - self.excused, type(self.top).__name__))


def _long_history(missions: int = 1000) -> Path:
    (history := next(FOLDERS) / "history").mkdir(parents=True)
    record = encode_record(debrief.rated(record_of(long_mission(6, 24))))
    for number in range(missions):
        with (history / f"{number}.json").open("wb", buffering=0) as file:
            file.write(record)
    os.sync()
    return history.parent


def _change_the_look(game: Game, keys: Keyboard) -> None:
    for setting in ("high_contrast", "large_text"):
        keys.choose(setting)
        game.pause()
        game.key("return")
        game.pause()
    keys.choose("tv_margin")
    game.pause()
    game.key("left")
    game.ticks(theme.seconds(0.1))
    game.key("escape")


def _menus(game: Game, keys: Keyboard) -> None:
    keys.choose("more")
    keys.choose("history")
    game.ticks(1100)
    game.key("right", "return", *["right"] * 24, "escape", "escape", "f1", *["tab"] * len(TABS), "escape")
    keys.choose("more")
    keys.choose("settings")
    _change_the_look(game, keys)
    keys.choose("code")
    game.type("wrong code")
    game.key("return", "escape")


def _mission(game: Game, keys: Keyboard) -> None:
    for key in ("play", "people 6", "critical", "start"):
        game.pause()  # as a person would
        keys.choose(key)
    keys.hand_off()
    while not game.at(End):
        game.key("tab", "right", "return", "tab", "return", "escape")
        game.pause()
        if game.table.view.turn == 8:
            game.key("i")
            keys.agree()
            game.key(*["escape"] * bool(game.top.desk.card), "l", "escape", "f1", "escape", "escape")
            keys.choose("settings")
            _change_the_look(game, keys)
            game.key("escape")
            game.pause()
        keys.turn()
    game.until(lambda: game.top.programme.over)
    game.pause()
    keys.choose("details")
    game.pause()
    keys.choose("replay")
    game.key("right", "escape")
    while not game.at(Title):
        game.pause()
        game.key("escape")


def _campaign_and_puzzle(game: Game, keys: Keyboard) -> None:
    for key in ("campaign", "mission 33", "start"):
        game.pause()
        keys.choose(key)
    keys.hand_off()
    game.key("tab", "escape")
    game.pause()
    keys.turn()
    keys.measure(0)
    keys.skip_ceremony()
    game.key("escape", "escape")
    for key in ("today", "grade 4"):
        keys.choose(key)
    game.until(lambda: game.at(Board))
    game.key("tab", "tab", "i")
    keys.agree()
    game.key(*["escape"] * bool(game.top.desk.card))
    keys.measure(0)
    keys.skip_ceremony()
    game.key("escape", "escape")


def _arcade(game: Game, keys: Keyboard) -> None:
    for key in ("arcade", "start"):
        game.pause()
        keys.choose(key)
    for wins in (True, False, False):
        keys.hand_off()
        if game.top.screen.instrument:
            game.key("e")
            game.pause()
            keys.choose("target 0")
            game.settle()
        keys.measure(game.app.router.runs.saved[0].record.deal.code ^ (not wins))
        keys.choose("onward")
        game.until(lambda: game.top.over)
        game.pause()
        keys.choose("next")
        game.ticks(theme.FINALE)
        keys.choose("door 0" if game.app.router.runs.saved else "back")
        game.ticks(2 * theme.DOOR_OPENS)


def evening(folder: Path, language: str) -> list[Frame]:
    game = Looped(folder, language)
    keys = Keyboard(game)
    debrief.par = game.excusing(debrief.par)
    Plan.dealt = game.excusing(Plan.dealt)
    game.ticks(120)
    _menus(game, keys)
    _mission(game, keys)
    _campaign_and_puzzle(game, keys)
    _arcade(game, keys)
    keys.choose("learn")
    for _ in play_tutorial(game, keys):
        pass
    keys.skip_ceremony()
    game.key("escape")
    game.until(lambda: not game.at(Title))
    game.until(lambda: game.at(Title), most=20_000)  # the demo
    return game.frames


def frames() -> None:
    for language in ("en", "ja"):
        _frames_in(language)


def _frames_in(language: str) -> None:
    evenings = [in_a_new_process(evening, _long_history(), language) for _ in range(EVENINGS)]
    slowest = [max(each).spent for each in evenings]
    figure = f"median {median(slowest):.1f} ms, worst {max(slowest):.1f} ms"
    show(f"Slowest frame, {language}, {EVENINGS} evenings", figure, "33 ms")
    # Every evening has the same frames, so this leaves out what else the machine was doing.
    costliest = max(sorted(alike)[EVENINGS // 2] for alike in zip(*evenings, strict=True))
    show("Costliest frame, by its median", f"{costliest.spent:.1f} ms ({costliest.scene})", "33 ms")
    opening = median(
        next(frame.spent for frame in each if frame.scene == "HistoryScene") for each in evenings
    )
    show("Opening History with 1,000 missions", f"{opening:.1f} ms", "33 ms")


def history() -> None:
    folder = _long_history(10_000)
    for opening in ("first", "second"):
        seconds, slowest = in_a_new_process(count_history, folder)
        figure = f"{seconds:.2f} s, slowest frame {slowest:.1f} ms"
        show(
            f"Totals of 10,000 missions, {opening} opening", figure, "33 ms" + ", 1 s" * (opening == "second")
        )


def count_history(folder: Path) -> tuple[float, float]:
    game = Looped(folder)
    game.ticks(120)
    Keyboard(game).choose("more")
    game.frames.clear()
    Keyboard(game).choose("history")
    game.until(lambda: game.at(HistoryScene))
    game.app.folder.writer.finish()
    # History opens only once progress has read it, and the player waits for both.
    spent = [frame.spent for frame in game.frames if frame.scene in ("Waiting", "HistoryScene")]
    return sum(max(each, 1000 / theme.TICKS_A_SECOND) for each in spent) / 1000, max(spent)
