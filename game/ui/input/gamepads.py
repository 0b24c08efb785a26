"""Any number of gamepads, plugged in and pulled out at any moment."""

from collections.abc import Hashable, Iterator
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from .actions import Action

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Action.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Action.BACK,
    pygame.CONTROLLER_BUTTON_X: Action.THEORIES,
    pygame.CONTROLLER_BUTTON_Y: Action.PRIVATE,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Action.PREVIOUS_PAGE,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Action.NEXT_PAGE,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Action.MARK,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Action.UNDO,
    pygame.CONTROLLER_BUTTON_BACK: Action.MEASURE,
    pygame.CONTROLLER_BUTTON_START: Action.PAUSE,
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (Action.LEFT, Action.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Action.UP, Action.DOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, Action.HIGHLIGHT),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, Action.HINT),
}
# Two thresholds, so that a stick resting near one does not chatter.
_PUSHED, _RELEASED = 20_000, 12_000


class Gamepads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []  # a pad's events stop if nothing refers to it
        self._down: dict[tuple[int, str, int], Action] = {}

    def start(self) -> None:
        with suppress(pygame.error):
            controller.init()
            self._connect()

    def changes(self, event: pygame.Event) -> Iterator[tuple[Hashable, Action | None]]:
        """Each control that the event presses, with its action, or releases, with None."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self.start()
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open = [pad for pad in self._open if pad.attached()]
            for control in [each for each in self._down if each[0] == event.instance_id]:
                yield from self._set(control, None)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            action = _BUTTONS.get(event.button) if event.type == pygame.CONTROLLERBUTTONDOWN else None
            yield from self._set((event.instance_id, "button", event.button), action)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            control = (event.instance_id, "axis", event.axis)
            pushed = abs(event.value) > (_RELEASED if control in self._down else _PUSHED)
            yield from self._set(control, _AXES[event.axis][event.value > 0] if pushed else None)

    def _set(
        self, control: tuple[int, str, int], action: Action | None
    ) -> Iterator[tuple[Hashable, Action | None]]:
        if self._down.pop(control, None) is not action:
            yield control, action
        if action:
            self._down[control] = action

    def _connect(self) -> None:
        opened = []
        for index in range(controller.get_count()):
            with suppress(pygame.error):  # one may refuse, or vanish between being announced and being opened
                if controller.is_controller(index):
                    opened.append(controller.Controller(index))
        self._open = opened
