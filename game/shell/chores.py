"""Slow preparations, done one at a time in frames with little else to do, so that nothing waits."""

import gc
from collections.abc import Iterator
from itertools import product

from ..deduction.hands import hand_index
from ..rules.rule_sets import TEAM_SIZES, Level, preset
from ..ui.warm_up import warm_up
from .app import App


class Chores:
    def __init__(self, app: App) -> None:
        self.app = app
        self._launch = self._after_launch()
        self._pictures: Iterator[None] = iter(())
        self._warming: object = None

    def step(self, idle: bool) -> bool:
        """Does one, and returns False if none is left. Pictures wait for a frame that drew nothing."""
        app, look = self.app, self.app.screen.look
        if any(True for _ in self._launch):
            return True
        scenes = (*app.router.stagehand.upcoming, app.room.stack.base)
        if look and (scenes, look) != self._warming:
            self._warming, self._pictures = (scenes, look), warm_up(scenes, look, app.room.device)
        return not idle or any(True for _ in self._pictures)

    def _after_launch(self) -> Iterator[None]:
        self.app.room.devices.gamepads.start()
        yield
        yield from self.app.room.sound.start()
        for level, size in product(Level, (1, 2)):
            yield
            hand_index(preset(level, TEAM_SIZES[0]).catalogue, size)
        yield
        gc.freeze()  # or a later full collection would walk all of this, and stall a frame
