"""The game without its window: events go in, ticks pass, and pictures come out."""

from collections import deque
from collections.abc import Callable
from datetime import date
from itertools import islice
from random import SystemRandom
from typing import Any

import pygame

from ..phones.hub import PhoneHub
from ..play.plans import shared_plan
from ..play.record import Record
from ..play.roster import Roster
from ..rules.codes import SEEDS, Code
from ..scenes.menus.help import Help
from ..scenes.parts.dialog import Dialog
from ..storage.folder import DataFolder
from ..ui import theme
from ..ui.draw.canvas import Viewport
from ..ui.idle_timer import IdleTimer
from ..ui.input.actions import Action, Input
from ..ui.input.devices import Devices
from ..ui.input.double_press import DoublePress
from ..ui.input.guard import Guard, Weight
from ..ui.languages import adopt_language
from ..ui.layer import Layer
from ..ui.preferences import Preferences
from ..ui.room import Room
from ..ui.scene import Scene
from ..ui.screen import Screen
from ..ui.sound import Sound
from ..ui.stack import Stack
from ..ui.theme import Point
from .missions import Missions
from .phone_link import Endpoint, PhoneLink
from .router import Router
from .save_watch import SaveWatch

Start = Record | Code | None
_JUDGING_STEPS_A_TICK = 3


def random_seed() -> int:
    return SystemRandom().randrange(SEEDS)


class App:
    def __init__(
        self,
        folder: DataFolder,
        overrides: dict[str, Any],
        start: Start,
        new_seed: Callable[[], int] = random_seed,
        phones: Endpoint | None = None,
        today: Callable[[], date] = date.today,
    ) -> None:
        self.folder = folder
        adopt_language(overrides.get("language"))  # in case the settings cannot be read
        preferences = Preferences(folder.load_settings(), overrides, folder.save_settings)
        kept, settings = folder.load_phones(), preferences.settings
        roster = Roster(
            settings.seats, settings.away, kept.guests, kept.mission, kept.deals, settings.characters
        )
        self.room = Room(
            Stack(),
            preferences,
            Sound(),
            Devices(),
            IdleTimer(),
            roster,
            PhoneHub(roster, kept),
            self.handle,
            lambda: bool(folder.writer.failure),
            today,
        )
        self.screen, self.guard, self.double_press = Screen(), Guard(), DoublePress()
        self.save_watch = SaveWatch(self.room, folder)
        self.phone_link = PhoneLink(self.room, folder)
        if phones:
            self.phone_link.listen(phones)
        elif kept.running:
            self.phone_link.listen_again()
        self.missions = Missions(folder, preferences, new_seed)
        self.router = Router(self.room, self.missions, self.phone_link)
        self.running = True
        self.pixels = self.points = theme.STAGE  # the window's size; they differ on a HiDPI display
        if isinstance(start, Record):
            self.router.open_record(start)
        elif start:
            self.router.routes.start(shared_plan(start))
        else:
            self.router.title()

    def feed(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED):
            self.screen.expose()
        for each in self.room.devices.inputs(event, self.room.stack.top.typing, self.to_stage):
            target = self.room.stack.top.target_of(each)
            if self.double_press.strays(each, target):
                self.guard.follow((self.room.stack.top, self.room.stack.top.moment))
                self.guard.note(Weight.RESTLESS)
            else:
                self.double_press.note(each, target)
                self.handle(each)

    def tick(self) -> None:
        room, stack = self.room, self.room.stack
        for each in room.devices.tick():
            self.handle(each)
        self.phone_link.tick()
        if stack.base.unattended and room.roster.asking:  # somebody has come
            self.router.title()
        self.guard.follow((stack.top, stack.top.moment))
        self.guard.tick()
        self.double_press.tick()
        stack.top.tick()
        room.timer.tick(stack.top.private)
        if room.timer.run_out:
            self._conceal()
        self.screen.tick(room)
        self.save_watch.tick()
        deque(islice(self.missions.judging, _JUDGING_STEPS_A_TICK), 0)
        room.sound.follow(room.settings, stack.scenery, effects=not stack.base.unattended)

    def draw(self, surface: pygame.Surface) -> bool:
        return self.screen.draw(self.room, surface)

    def handle(self, event: Input) -> None:
        room, stack, action = self.room, self.room.stack, event.action
        self.screen.note_input()
        room.timer.touch()
        self.guard.follow((stack.top, stack.top.moment))
        if action is Action.QUIT:
            self._conceal()
            self.save_watch.before_quitting(self._stop)
        elif action is Action.FULLSCREEN:
            room.preferences.change(fullscreen=not room.settings.fullscreen)
        elif action is Action.LOOK_AWAY:
            self._conceal()
        elif stack.base.unattended and not isinstance(stack.top, Dialog):
            if action is not Action.POINT:
                self.router.title()
        elif action is Action.HELP:
            self._toggle(Help(room, stack.base.briefed))
        elif action is Action.PAUSE:
            self._toggle(self.router.pause_menu())
        else:
            self._deliver(event, stack.top)

    def _deliver(self, event: Input, scene: Layer[Any]) -> None:
        """The one place where an input is let through to a scene or kept back."""
        weight = scene.weigh(event)
        refused = self.guard.refuses(weight)
        self.guard.note(weight)
        (scene.refused if refused else scene.handle)(event)

    def _stop(self) -> None:
        self.running = False

    def _conceal(self) -> None:
        while self.room.stack.top.private:
            self.room.stack.top.conceal()

    def _toggle(self, overlay: Scene[Any]) -> None:
        self._conceal()
        if twin := next((scene for scene in self.room.stack.scenes if type(scene) is type(overlay)), None):
            twin.finish(None)
        else:
            self.room.stack.open(overlay, self.router.go)

    def to_stage(self, point: Point) -> Point:
        viewport = Viewport.fitting(self.pixels, self.room.settings.tv_margin)
        return viewport.to_stage(
            point[0] * self.pixels[0] / self.points[0], point[1] * self.pixels[1] / self.points[1]
        )
