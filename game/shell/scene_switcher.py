"""Puts a scene on, and keeps a list of those that are likely to follow it."""

from collections.abc import Callable, Sequence
from typing import Any

from ..scenes.menus.help import Help
from ..ui.layer import Result
from ..ui.room import Room
from ..ui.scene import Scene


class SceneSwitcher:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.upcoming: Sequence[Scene[Any]] = ()  # worth preparing in idle frames

    def show(self, scene: Scene[Result], then: Callable[[Result], None], *upcoming: Scene[Any]) -> None:
        self.upcoming = (*upcoming, Help(self.room))
        self.room.stack.replace(scene, then)
