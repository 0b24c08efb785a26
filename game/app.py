"""The game without its window: events go in, ticks pass, and pictures come out."""

from collections.abc import Callable
from random import SystemRandom
from typing import Any

import pygame

from .router import Router
from .rules.codes import SEEDS, MissionCode
from .scenes.dialog import Dialog
from .scenes.end import End
from .scenes.help import Help
from .scenes.menu import Pause
from .storage.folder import DataFolder
from .storage.record import Record
from .ui import theme
from .ui.actions import Action, Input
from .ui.canvas import Viewport
from .ui.devices import Devices, Point
from .ui.names import showable
from .ui.scene import Room, Scene
from .ui.screen import Screen

Start = Record | MissionCode | None
_PASSIVE = (Action.POINT, Action.LOOK_AWAY)


def random_seed() -> int:
    return SystemRandom().randrange(SEEDS)


class App:
    def __init__(
        self,
        folder: DataFolder,
        overrides: dict[str, Any],
        start: Start,
        new_seed: Callable[[], int] = random_seed,
    ) -> None:
        self.folder = folder
        self.room = Room(folder.load_settings(), overrides, folder.save_settings, self.handle)
        self.devices, self.screen = Devices(), Screen()
        self.router = Router(self.room, folder, new_seed, self.screen.fade_in)
        self.pixels = self.points = theme.STAGE  # the window's size; they differ on a HiDPI display
        if isinstance(start, Record):
            self.router.open_record(start)
        elif start:
            self.router.shared_mission(start)
        else:
            self.router.title()

    def feed(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED):
            self.screen.expose()
        for each in self.devices.inputs(event, self.room.top.typing, self.to_stage):
            self.room.device = self.devices.last
            self.handle(each)

    def tick(self) -> None:
        room = self.room
        for each in self.devices.tick():
            self.handle(each)
        room.top.tick()
        self.screen.tick()
        if self.router.in_demo and isinstance(room.top, End) and room.top.age > theme.DEMO_ENDING:
            self.router.title()
        if self.folder.notices and not room.top.private and not isinstance(room.top, Dialog):
            room.open(Dialog(room, "About the saved files", showable(self.folder.notices.pop(0))))
        room.sound.follow(room.settings, room.scenes[0].strikes, effects=not self.router.in_demo)

    def draw(self, surface: pygame.Surface) -> bool:
        return self.screen.draw(self.room, surface)

    def handle(self, event: Input) -> None:
        room, action = self.room, event.action
        room.stale |= action not in _PASSIVE
        if action is Action.QUIT:
            self.router.running = False
        elif action is Action.FULLSCREEN:
            room.change(fullscreen=not room.settings.fullscreen)
        elif action is Action.LOOK_AWAY:
            self._conceal()
        elif self.router.in_demo:
            if action is not Action.POINT:
                self.router.title()
        elif action is Action.HELP:
            self._toggle(Help(room))
        elif action is Action.PAUSE:
            self._toggle(Pause(room))
        else:
            room.top.handle(event)

    def _conceal(self) -> None:
        while self.room.top.private:
            self.room.top.conceal()

    def _toggle(self, overlay: Scene[Any]) -> None:
        self._conceal()
        if twin := next((scene for scene in self.room.scenes if type(scene) is type(overlay)), None):
            twin.finish(None)
        else:
            self.room.open(overlay, self.router.go)

    def to_stage(self, point: Point) -> Point:
        viewport = Viewport.fitting(self.pixels, self.room.settings.tv_margin)
        return viewport.to_stage(
            point[0] * self.pixels[0] / self.points[0], point[1] * self.pixels[1] / self.points[1]
        )
