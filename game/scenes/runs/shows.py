"""A scene that plays for a while, which one press skips, and then waits for a deliberate one."""

from collections.abc import Hashable

from ...ui.input.actions import PRESSES, Action, Input
from ...ui.input.guard import Weight, presses_are_final
from ...ui.layer import Pace, Result
from ...ui.room import Room
from ...ui.scene import Scene


class Show(Scene[Result]):
    def __init__(self, room: Room, focus: str, length: int) -> None:
        super().__init__(room, focus)
        self.length, self.pace = length, Pace.FULL

    @property
    def over(self) -> bool:
        return self.age >= self.length

    @property
    def part(self) -> float:
        return min(1, self.age / self.length)

    @property
    def moment(self) -> Hashable:
        return self.over

    @property
    def showing(self) -> Hashable:
        return self.over

    def weigh(self, event: Input) -> Weight:
        if not self.over:
            return Weight.LIGHT
        return Weight.FINAL if event.action is Action.BACK else presses_are_final(event)

    def act(self, event: Input) -> None:
        if event.action is Action.BACK:  # there is only one way out
            self.buttons()[0].press()

    def handle(self, event: Input) -> None:
        if self.over:
            super().handle(event)
        elif event.action in (*PRESSES, Action.BACK):
            self.age = self.length - 1
            self.tick()
