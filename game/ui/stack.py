"""The scenes that are open, each with what follows when it ends."""

from collections.abc import Callable, Sequence
from typing import Any

from .layer import Layer, Result
from .places import Place, Scenery


class Stack:
    def __init__(self) -> None:
        self.scenes: list[Layer[Any]] = []
        self._sequels: list[Callable[[Any], None]] = []
        self.upcoming: Sequence[Layer[Any]] = ()  # likely to follow, and so worth preparing in idle frames
        self.setting = Scenery()  # where the routes have led; it outlasts a change of scene

    @property
    def scenery(self) -> Scenery:
        """The setting, with the damage that the scene beneath all the others has shown."""
        place, damage = self.setting
        return self.setting if place is Place.LAB else Scenery(place, max(damage, self.base.tension))

    @property
    def top(self) -> Layer[Any]:
        return self.scenes[-1]

    @property
    def base(self) -> Layer[Any]:
        return self.scenes[0]

    def open(self, scene: Layer[Result], then: Callable[[Result], None] = lambda _: None) -> None:
        self.scenes.append(scene)
        self._sequels.append(then)
        scene.start()

    def replace(self, scene: Layer[Result], then: Callable[[Result], None], *upcoming: Layer[Any]) -> None:
        self.scenes, self._sequels, self.upcoming = [], [], upcoming
        self.open(scene, then)

    def close(self, scene: Layer[Result], result: Result) -> None:
        place = self.scenes.index(scene)
        sequel = self._sequels[place]
        del self.scenes[place:], self._sequels[place:]
        sequel(result)
