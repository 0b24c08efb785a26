"""Does a long piece of work a few steps a tick, so that no frame waits for it."""

from collections.abc import Callable, Iterator
from itertools import chain, islice

from pygame import Rect

from ...ui.draw.canvas import Canvas
from ...ui.draw.motion import Motion
from ...ui.input.actions import Action, Input
from ...ui.layer import Pace, Result
from ...ui.room import Room
from ...ui.scene import Scene

_STEPS_A_TICK = 6
_STEPS_AT_ONCE = 12


class Waiting(Scene[Result | None]):
    """Ends with the first thing that the work yields, or with None for Back."""

    pace = Pace.GENTLE

    def __init__(self, room: Room, words: str, work: Iterator[Result | None]) -> None:
        super().__init__(room)
        self.words, self._work = words, work

    def act(self, event: Input) -> None:
        if event.action is Action.BACK:
            self.finish(None)

    def tick(self) -> None:
        super().tick()
        if (result := next(filter(None, islice(self._work, _STEPS_A_TICK)), None)) is not None:
            self.finish(result)

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(self.words, Rect(360, 420, 1200, 90))

    def animate(self, motion: Motion) -> None:
        motion.wave(
            Rect(560, 560, 800, 80), 200, 26, 0 if self.room.calm else self.age / 60, motion.palette.mint
        )


def after_work(
    room: Room, words: str, work: Iterator[None], then: Callable[[], None], back: Callable[[], None]
) -> None:
    """Goes straight on if little of the work is left."""
    if len(list(islice(work, _STEPS_AT_ONCE))) < _STEPS_AT_ONCE:
        then()
    else:
        room.stack.replace(Waiting(room, words, chain(work, [True])), lambda done: then() if done else back())
