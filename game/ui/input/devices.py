"""Turns the events of keyboard, mouse, gamepads and window into actions."""

import sys
from collections.abc import Callable, Hashable, Iterator

import pygame

from ..theme import DOUBLE_PRESS, REPEAT_DELAY, REPEAT_GAP, WINDOW_SETTLES, Point
from .actions import STEPS, Action, Device, Input
from .gamepads import Gamepads

_KEYS = {
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_RETURN: Action.CONFIRM,
    pygame.K_KP_ENTER: Action.CONFIRM,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_TAB: Action.NEXT_PAGE,
    pygame.K_BACKSPACE: Action.ERASE,
    pygame.K_F1: Action.HELP,
    pygame.K_F11: Action.FULLSCREEN,
}
_LETTERS = {
    " ": Action.CONFIRM,
    "p": Action.PRIVATE,
    "h": Action.HIGHLIGHT,
    "m": Action.MEASURE,
    "t": Action.THEORIES,
    "x": Action.MARK,
    "n": Action.MEETING,
    "i": Action.HINT,
    "e": Action.INSTRUMENT,
    "u": Action.UNDO,
    "l": Action.LOG,
}
# By position, because AZERTY's top row needs Shift to give digits.
_SEAT_KEYS = {first + seat: seat for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1) for seat in range(6)}
_KEYPAD = {
    pygame.KSCAN_KP_1: None,
    pygame.KSCAN_KP_2: Action.DOWN,
    pygame.KSCAN_KP_3: None,
    pygame.KSCAN_KP_4: Action.LEFT,
    pygame.KSCAN_KP_5: None,
    pygame.KSCAN_KP_6: Action.RIGHT,
    pygame.KSCAN_KP_8: Action.UP,
}
_CLICKS = {pygame.BUTTON_LEFT: Action.CLICK, pygame.BUTTON_RIGHT: Action.OTHER_CLICK}
_SYSTEM_KEYS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI


class Devices:
    def __init__(self) -> None:
        self.last = Device.KEYBOARD
        self.gamepads = Gamepads()
        self._held: tuple[Hashable, Action] | None = None
        self._wait = 0
        self._settling = 0
        # While an input method composes, the keys are its own; so is the one that ends it, in the same tick.
        self._composing = self._composed = False
        self.composition = ""  # what has been typed into it so far

    def notice_window_moving(self) -> None:
        """A resting pointer then seems to move, and a double click lands on something else."""
        self._settling = WINDOW_SETTLES

    def inputs(
        self, event: pygame.Event, typing: bool, to_stage: Callable[[Point], Point]
    ) -> Iterator[Input]:
        if event.type == pygame.KEYDOWN:
            if not (typing and self._composing) and (found := _key_input(event, typing)):
                self._press(Device.KEYBOARD, event.scancode, found.action)
                yield found
        elif event.type == pygame.KEYUP:
            self._release(event.scancode)
        elif event.type == pygame.TEXTEDITING:
            self._composing, self._composed = self._composing or bool(event.text), not event.text
            self.composition = event.text
        elif event.type == pygame.TEXTINPUT and typing:
            self.last, self._composed, self.composition = Device.KEYBOARD, True, ""
            yield Input(Action.TYPE, text=event.text)
        elif event.type in (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED):
            self.notice_window_moving()
        elif event.type == pygame.MOUSEMOTION and not self._settling:
            yield Input(Action.POINT, to_stage(event.pos))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in _CLICKS:
            self.last = Device.MOUSE
            if self._settling <= WINDOW_SETTLES - DOUBLE_PRESS:
                yield Input(_CLICKS[event.button], to_stage(event.pos))
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._held = None
            yield Input(Action.LOOK_AWAY)
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            yield Input(Action.QUIT)
        else:
            for control, action in self.gamepads.changes(event):
                self._release(control)
                if action:
                    self._press(Device.GAMEPAD, control, action)
                    yield Input(action)

    def tick(self) -> Iterator[Input]:
        """Only directions and Backspace repeat, so a held key never confirms twice."""
        self._wait -= 1
        self._settling = max(0, self._settling - 1)
        self._composing &= not self._composed
        if self._held and self._wait <= 0:
            self._wait = REPEAT_GAP
            yield Input(self._held[1])

    def _press(self, device: Device, control: Hashable, action: Action) -> None:
        self.last, self._wait = device, REPEAT_DELAY
        self._held = (control, action) if action in STEPS or action is Action.ERASE else None

    def _release(self, control: Hashable) -> None:
        if self._held and self._held[0] == control:
            self._held = None


def _key_input(event: pygame.Event, typing: bool) -> Input | None:
    if event.mod & _SYSTEM_KEYS:
        return _chord(event)
    # A Mac has no Num Lock, and its keypad always gives digits.
    if event.scancode in _KEYPAD and not (event.mod & pygame.KMOD_NUM or sys.platform == "darwin"):
        action = _KEYPAD[event.scancode]
        return Input(action) if action else None
    if event.key == pygame.K_TAB and event.mod & pygame.KMOD_SHIFT:
        return Input(Action.PREVIOUS_PAGE)
    if event.key in _KEYS:
        return Input(_KEYS[event.key])
    if typing:
        return None
    if event.scancode in _SEAT_KEYS:
        return Input(Action.SEAT, seat=_SEAT_KEYS[event.scancode])
    action = _LETTERS.get(_letter(event))
    return Input(action) if action else None


def _chord(event: pygame.Event) -> Input | None:
    control, alt, command = (
        event.mod & each for each in (pygame.KMOD_CTRL, pygame.KMOD_ALT, pygame.KMOD_GUI)
    )
    if alt:  # with Ctrl as well, it is AltGr typing a character
        return Input(Action.FULLSCREEN) if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) else None
    undoing = Action.REDO if event.mod & pygame.KMOD_SHIFT else Action.UNDO
    editing = {"c": Action.COPY, "v": Action.PASTE, "z": undoing, "y": Action.REDO}
    actions = {"f": Action.FULLSCREEN} if control and command else editing
    return Input(actions[letter]) if (letter := _letter(event)) in actions else None


def _letter(event: pygame.Event) -> str:
    """A Latin layout goes by the letter on the key. Others, such as Russian, by where it is on QWERTY."""
    by_place = event.key not in range(1, 128) and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z
    code = ord("a") + event.scancode - pygame.KSCAN_A if by_place else event.key
    return chr(code) if code in range(128) else ""
