"""What a replay and a puzzle's solution share: stepping back and forth."""

from abc import ABC, abstractmethod
from functools import partial

from pygame import Rect

from ...ui.buttons import Button, Style, row_of
from ...ui.input.actions import PAGE_TURNS, Action, Input
from ...ui.scene import Scene
from ...words.language import tr

_STEPS = {Action.LEFT: -1, Action.RIGHT: 1, **PAGE_TURNS}


class Stepping(Scene[None], ABC):
    @property
    @abstractmethod
    def at_the_end(self) -> bool: ...

    @abstractmethod
    def step(self, way: int) -> None: ...

    def buttons(self) -> list[Button]:
        earlier, later, done = row_of(Rect(1070, 1012, 832, 54), 3, 16)
        lit = Style.PLAIN if self.at_the_end else Style.PRIMARY
        return [
            Button("earlier", earlier, tr("← Earlier"), partial(self.step, -1), sound="move"),
            Button("next", later, tr("Later →"), partial(self.step, 1), lit, sound="move"),
            Button("done", done, tr("Back"), partial(self.finish, None), shortcut=Action.BACK),
        ]

    def handle(self, event: Input) -> None:
        if event.action in _STEPS:
            self.step(_STEPS[event.action])
            self.play("move")
        else:
            super().handle(event)
