"""The fixed-timestep loop: 60 ticks a second, however often the picture is drawn."""

import sys
import traceback
from collections.abc import Iterator
from datetime import datetime
from typing import Any

import pygame

from . import VERSION, warm_up
from .app import App, Start
from .scenes.hand_off import HandOff
from .scenes.matrix import AREA
from .storage.folder import DataFolder
from .ui import theme
from .ui.actions import Action, Input
from .ui.pictures import Size
from .ui.window import NoDisplayError, Window

MOST_TICKS_A_FRAME = theme.seconds(0.25)
_FRAMES_WHEN_MINIMISED = 10


class Stepper:
    """Turns the time that frames take into whole ticks."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._owed = 0.0

    def advance(self, seconds: float) -> None:
        self._owed += seconds * theme.TICKS_A_SECOND
        if self._owed >= theme.PRIVATE_LIMIT:  # the lid was closed; anyone may have opened it
            self.app.handle(Input(Action.LOOK_AWAY))
        ticks = int(self._owed + 1e-6)
        self._owed -= ticks
        for _ in range(min(ticks, MOST_TICKS_A_FRAME)):
            self.app.tick()


class Loop:
    def __init__(self, app: App, window: Window) -> None:
        self.app, self.window = app, window
        self.stepper = Stepper(app)
        self.minimised = False
        self._devices, self._pictures = warm_up.devices_and_tables(app), warm_up.large_pictures(app)
        self._public_pointer: tuple[int, int] | None = None

    def run(self) -> None:
        clock, seconds = pygame.Clock(), 0.0
        while self.app.router.running:
            self.frame(seconds)
            seconds = clock.tick(_FRAMES_WHEN_MINIMISED if self.minimised else theme.TICKS_A_SECOND) / 1000

    def frame(self, seconds: float) -> None:
        app, real, scene = self.app, self.window.real, self.app.room.scenes[0]
        self.stepper.advance(seconds)
        for event in pygame.event.get():
            if event.type in (
                pygame.WINDOWMINIMIZED,
                pygame.WINDOWRESTORED,
                pygame.WINDOWMAXIMIZED,
                pygame.WINDOWEXPOSED,
            ):
                self.minimised = event.type == pygame.WINDOWMINIMIZED
            app.feed(event)
        self._hide_pointer_trail()
        self.window.follow(app.room.settings, app.room.top.typing)
        if self.minimised:
            return
        surface, look = real.get_surface(), app.screen.look  # afresh: a resize frees the old surface
        app.pixels, app.points = surface.size, real.size
        busy, drawn = app.room.stale, app.draw(surface)
        if drawn:
            real.flip()
        dealt = scene is not app.room.scenes[0] and isinstance(app.room.scenes[0], HandOff)
        if dealt or look != app.screen.look:
            self._pictures = warm_up.large_pictures(app)
        elif not busy and not _step(self._devices) and not drawn:
            _step(self._pictures)

    def _hide_pointer_trail(self) -> None:
        """Where the pointer was left in a private view would point at a cell that its player liked."""
        if self.app.room.top.private:
            self._public_pointer = self._public_pointer or pygame.mouse.get_pos()
        elif self._public_pointer:
            pointer = pygame.mouse.get_pos()
            if pointer != self._public_pointer and AREA.collidepoint(self.app.to_stage(pointer)):
                pygame.mouse.set_pos(self._public_pointer)
            self._public_pointer = None


def _step(chores: Iterator[None]) -> bool:
    """Does one, if any is left."""
    return any(True for _ in chores)


def play(folder: DataFolder, overrides: dict[str, Any], size: Size | None, start: Start) -> int:
    try:
        pygame.font.init()
        app = App(folder, overrides, start)
        Loop(app, Window(app.room.settings, size)).run()
    except NoDisplayError:
        raise
    except Exception:
        pygame.quit()  # leaves fullscreen first, so that the message can be seen
        _report_crash(folder)
        return 1
    pygame.quit()
    return 0


def _report_crash(folder: DataFolder) -> None:
    details, log = traceback.format_exc(), folder.root / "crash.log"
    try:
        folder.root.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} Quantum Code {VERSION}\n{details}\n")
        where = f"The details are in {log}"
    except OSError:
        where = f"No log could be written, so here are the details:\n{details}"
    print(f"Quantum Code hit an error and had to stop. Saved missions are kept. {where}", file=sys.stderr)
