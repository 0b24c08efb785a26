"""A scene handles actions, advances by ticks, draws, and ends with a typed outcome."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum
from typing import Any, Generic, TypeVar

from ..storage.settings import Settings
from . import theme
from .actions import PRESSES, STEPS, Action, Device, Input
from .buttons import Button, draw_button, neighbour
from .canvas import Canvas
from .motion import Motion
from .sound import Sound

Outcome = TypeVar("Outcome")


class Pace(Enum):
    """How many ticks may pass between frames when nothing else has changed."""

    FULL = 1
    GENTLE = 2
    RESTING = 4
    STILL = 10**9


class Room:
    """What every scene shares: the stack that they are on, the settings and the loudspeaker."""

    def __init__(
        self,
        stored: Settings,
        overrides: dict[str, Any],
        save: Callable[[Settings], None],
        send: Callable[[Input], None],
    ) -> None:
        self._stored, self._overrides, self._save = stored, dict(overrides), save
        self.settings = replace(stored, **overrides)
        self.send = send  # as if a device had asked for it
        self.sound = Sound()
        self.device = Device.KEYBOARD
        self.scenes: list[Scene[Any]] = []
        self._sequels: list[Callable[[Any], None]] = []
        self.stale = True  # the still picture must be drawn again

    @property
    def top(self) -> "Scene[Any]":
        return self.scenes[-1]

    @property
    def calm(self) -> bool:
        return self.settings.reduced_motion

    def change(self, **values: Any) -> None:
        """A setting that a player changes is kept, and ends the command line's say in it."""
        self._stored = replace(self._stored, **values)
        self._overrides = {key: value for key, value in self._overrides.items() if key not in values}
        self.settings = replace(self._stored, **self._overrides)
        self._save(self._stored)

    def open(self, scene: "Scene[Outcome]", then: Callable[[Outcome], None] = lambda _: None) -> None:
        self.scenes.append(scene)
        self._sequels.append(then)
        self.stale = True
        scene.start()

    def close(self, scene: "Scene[Outcome]", outcome: Outcome) -> None:
        place = self.scenes.index(scene)
        sequel = self._sequels[place]
        del self.scenes[place:], self._sequels[place:]
        self.stale = True
        if self.scenes:
            self.top.guard()  # the second half of a double press must not reach the scene beneath
        sequel(outcome)

    def clear(self) -> None:
        self.scenes.clear()
        self._sequels.clear()


class Scene(Generic[Outcome]):
    overlay = False  # drawn over the scene beneath, behind a veil
    typing = False  # letters are text, not shortcuts
    private = False  # shows a secret
    pace = Pace.STILL

    def __init__(self, room: Room, focus: str | None = None) -> None:
        self.room = room
        self.focus = focus
        self.age = 0
        self._quiet_needed = 0

    # What a scene fills in.

    def start(self) -> None:
        """Called once it is on the stack."""

    def buttons(self) -> list[Button]:
        return []

    def act(self, event: Input) -> None:
        """An action that no button took."""

    def tick(self) -> None:
        self.age += 1
        self._quiet_needed = max(0, self._quiet_needed - 1)

    def draw(self, canvas: Canvas) -> None:
        """What changes only with an action, or when the scene sets `room.stale`."""

    def animate(self, motion: Motion) -> None:
        """What moves."""

    def conceal(self) -> None:
        """A private scene must close now."""

    @property
    def strikes(self) -> int:
        """How tense the music is."""
        return 0

    # What it gets.

    def finish(self, outcome: Outcome) -> None:
        self.room.close(self, outcome)

    def guard(self) -> None:
        self._quiet_needed = theme.GUARD

    def drop_guard(self) -> None:
        self._quiet_needed = 0

    def hasty(self) -> bool:
        """Whether a press comes too soon to be meant. If so the wait starts again, which defeats mashing."""
        if self._quiet_needed:
            self.guard()
        return self._quiet_needed > 0

    def paced(self, ticks: int) -> int:
        return max(1, ticks * 100 // self.room.settings.animation_speed)

    def handle(self, event: Input) -> None:
        action, buttons = event.action, self.buttons()
        focused = next((button for button in buttons if button.key == self.focus), None)
        pointed = button_at(buttons, event)
        if action is Action.POINT:
            if pointed and pointed.focusable and pointed.key != self.focus:
                self.focus, self.room.stale = pointed.key, True
        elif action is Action.OTHER_CLICK and pointed and pointed.other_press:
            pointed.other_press()
        elif action in PRESSES and (target := pointed if action is Action.CLICK else focused):
            self.press(target)
        elif action in STEPS and buttons:
            self._move_focus(buttons, focused, STEPS[action])
        else:
            self.act(event)

    def press(self, button: Button) -> None:
        if button.sound and not self.private:
            self.room.sound.play(button.sound)
        button.press()

    def draw_buttons(self, canvas: Canvas) -> None:
        for button in self.buttons():
            draw_button(canvas, button, button.key == self.focus)

    def _move_focus(self, buttons: list[Button], focused: Button | None, step: tuple[int, int]) -> None:
        if focused and focused.adjust and step[0]:
            focused.adjust(step[0])
        else:
            self.focus = (neighbour(buttons, focused, step) if focused else buttons[0]).key
        if not self.private:
            self.room.sound.play("move")


def button_at(buttons: list[Button], event: Input) -> Button | None:
    if event.action not in (Action.POINT, Action.CLICK, Action.OTHER_CLICK):
        return None
    return next((button for button in reversed(buttons) if button.box.collidepoint(event.point)), None)
