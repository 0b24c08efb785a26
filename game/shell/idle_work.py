"""Slow preparations, done one at a time in frames with little else to do, so that nothing waits."""

import gc
from collections.abc import Iterator, Sequence
from itertools import chain, product
from typing import Any

from ..deduction.hands import hand_index
from ..rules.rule_sets import TEAM_SIZES, Level, preset
from ..scenes.menus.help import Help
from ..scenes.secrets.hand_off import HandOff
from ..ui.draw.canvas import Look
from ..ui.layer import Layer
from ..ui.warm_up import warm_glyphs, warm_up
from ..words.names import graphemes
from .app import App


class IdleWork:
    def __init__(self, app: App) -> None:
        self.app, self._help = app, Help(app.room)
        self._launch = self._after_launch()
        self._pictures: Iterator[None] = iter(())
        self._glyphs: Iterator[None] = iter(())
        self._warming: object = None
        self._look: Look | None = None

    def step(self, idle: bool) -> bool:
        """Does one, and returns False if none is left. Pictures wait for a frame that drew nothing."""
        app, look = self.app, self.app.screen.look
        if any(True for _ in self._launch):
            return True
        scenes = (*app.room.stack.upcoming, self._help, app.room.stack.base)
        if look and look != self._look:
            self._look, self._glyphs = look, warm_glyphs(look, app.room.device)
        if look and (scenes, look) != self._warming:
            self._warming, self._pictures = (scenes, look), self._for_new(scenes, look)
        return not idle or any(True for _ in chain(self._glyphs, self._pictures))

    def _for_new(self, scenes: Sequence[Layer[Any]], look: Look) -> Iterator[None]:
        if isinstance(self.app.room.stack.base, HandOff):
            gc.collect()  # old scenes refer to themselves, and Python would leave them for a hundred missions
            yield
        yield from warm_up(scenes, look, self.app.room.device)

    def _after_launch(self) -> Iterator[None]:
        self.app.room.devices.gamepads.start()
        yield
        yield from self.app.room.sound.start()
        yield
        yield from self.app.missions.store.loading
        graphemes("é")  # imports what the first such name would wait for
        for level, size in product(Level, (1, 2)):
            yield
            hand_index(preset(level, TEAM_SIZES[0]).catalogue, size)
        yield
        gc.freeze()  # or a later full collection would walk all of this, and stall a frame
