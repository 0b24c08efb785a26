"""The fixed-timestep loop: 60 ticks a second, however often the picture is drawn."""

import sys
import time
import traceback
from collections.abc import Callable
from datetime import datetime
from typing import Any

import pygame

from .. import VERSION
from ..scenes.parts.grid import AREA
from ..storage.folder import DataFolder
from ..ui import theme
from ..ui.draw.pictures import Size
from ..ui.input.actions import Action, Input
from ..ui.window import NoDisplayError, Window
from .app import App, Start
from .idle_work import IdleWork
from .phone_link import Endpoint

MOST_TICKS_A_FRAME = theme.seconds(0.25)
_FRAMES_WHEN_MINIMISED = 10
_SLEEP_SECONDS = 5
_QUIET_FRAMES = 30
_POLLS_AT_REST = 25
_SECONDS_AT_REST = 0.2


class Stepper:
    """Turns the time that frames take into whole ticks."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._owed, self._wall_time = 0.0, time.time()

    def advance(self, seconds: float, early: bool = False) -> None:
        """If `early`, there is a tick even if none is due. It is borrowed from the next frames."""
        self._owed += seconds * theme.TICKS_A_SECOND
        # The lid was closed, and anyone may have opened it. Only the wall clock counts sleep everywhere.
        before, self._wall_time = self._wall_time, time.time()
        if max(seconds, self._wall_time - before) >= _SLEEP_SECONDS:
            self.app.handle(Input(Action.LOOK_AWAY))
        ticks = max(int(early), int(self._owed + 1e-6))
        self._owed -= ticks
        for _ in range(min(ticks, MOST_TICKS_A_FRAME)):
            self.app.tick()

    @property
    def ahead(self) -> float:
        """The seconds to pay back at once. One tick may stay owing, so that a tap never waits for it."""
        return max(0, -self._owed - 1) / theme.TICKS_A_SECOND


class Loop:
    def __init__(self, app: App, window: Window) -> None:
        self.app, self.window = app, window
        self.stepper = Stepper(app)
        self.minimised = False
        self.idle_work = IdleWork(app)
        self._quiet_frames, self._put_off, self._woken = 0, 0.0, time.perf_counter()
        self._public_pointer: tuple[int, int] | None = None
        self._phones_wait = False

    def run(self) -> None:
        seconds = 0.0
        while self.app.running:
            self.poll(seconds)
            seconds = self.wait()

    def wait(self) -> float:
        """Returns the time since the last wait ended. At rest it is longer, but a phone cuts it short."""
        at_rest = self._quiet_frames >= _QUIET_FRAMES
        rate = (
            _FRAMES_WHEN_MINIMISED if self.minimised else _POLLS_AT_REST if at_rest else theme.TICKS_A_SECOND
        )
        repaid = self._woken + self.stepper.ahead - time.perf_counter()
        time.sleep(max(0, repaid))
        self.app.room.phones.mailbox.mail.wait(self._woken + 1 / rate - time.perf_counter())
        before, self._woken = self._woken, time.perf_counter()
        return self._woken - before

    def poll(self, seconds: float) -> None:
        """While nothing stirs, ticks are run a dozen at a time, which costs far less than one by one."""
        self._put_off += seconds
        if pygame.event.peek() or self.app.room.phones.mailbox.mail.is_set():
            self._quiet_frames = 0
        if self._quiet_frames < _QUIET_FRAMES or self._put_off >= _SECONDS_AT_REST:
            seconds, self._put_off = self._put_off, 0
            self.frame(seconds)

    def frame(self, seconds: float) -> None:
        app = self.app
        self.stepper.advance(seconds, early=app.room.phones.mailbox.mail.is_set())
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
        if self.window.follow(app.room.settings, app.room.stack.top.typing):
            app.room.devices.notice_window_moving()
        composed = not self.minimised and self._draw()
        # A new still picture and a phone's page are too much for one frame, but no page waits for two.
        self._phones_wait = composed and not self._phones_wait
        if not self._phones_wait:
            app.phone_link.after_frame()

    def _draw(self) -> bool:
        """Returns whether it made a new still picture or backdrop."""
        app, real = self.app, self.window.real
        surface = real.get_surface()  # afresh: a resize frees the old surface
        app.pixels, app.points = surface.size, real.size
        if app.screen.prepare(app.room.stack.scenery):
            self._quiet_frames = 0
            return True  # a new place and its first scene are too much for one frame
        busy, drawn = app.screen.is_stale(app.room), app.draw(surface)
        if drawn:
            real.flip()
        working = not busy and self.idle_work.step(idle=not drawn)
        self._quiet_frames = 0 if drawn or working else self._quiet_frames + 1
        return busy

    def _hide_pointer_trail(self) -> None:
        """Where the pointer was left in a private view would point at a cell that its player liked."""
        if self.app.room.stack.top.private:
            self._public_pointer = self._public_pointer or pygame.mouse.get_pos()
        elif self._public_pointer:
            pointer = pygame.mouse.get_pos()
            if pointer != self._public_pointer and AREA.collidepoint(self.app.to_stage(pointer)):
                pygame.mouse.set_pos(self._public_pointer)
            self._public_pointer = None


def play(
    folder: DataFolder,
    overrides: dict[str, Any],
    size: Size | None,
    start: Start,
    phones: Endpoint | None,
    started: Callable[[App], None],
) -> int:
    try:
        pygame.font.init()
        app = App(folder, overrides, start, phones=phones)
        loop = Loop(app, Window(app.room.settings, size))
        started(app)
        loop.run()
        app.phone_link.close()
    except NoDisplayError:
        raise
    except Exception:
        pygame.quit()  # leaves fullscreen first, so that the message can be seen
        _report_crash(folder)
        return 1
    finally:
        folder.writer.finish()  # before the folder's lock is given up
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
