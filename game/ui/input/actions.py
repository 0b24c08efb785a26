"""What players can ask for, whatever the device, and what each device calls it."""

from enum import Enum, auto
from typing import NamedTuple


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    SEAT = auto()
    PRIVATE = auto()
    HIGHLIGHT = auto()
    MEASURE = auto()
    NEXT_PAGE = auto()
    PREVIOUS_PAGE = auto()
    THEORIES = auto()
    MARK = auto()
    MEETING = auto()  # the next cell in which the theories meet
    HINT = auto()
    INSTRUMENT = auto()
    UNDO = auto()
    REDO = auto()
    LOG = auto()
    HELP = auto()
    PAUSE = auto()
    FULLSCREEN = auto()
    POINT = auto()
    CLICK = auto()
    OTHER_CLICK = auto()
    TYPE = auto()
    ERASE = auto()
    COPY = auto()
    PASTE = auto()
    LOOK_AWAY = auto()  # the window lost the focus
    QUIT = auto()


class Input(NamedTuple):
    action: Action
    point: tuple[float, float] = (0, 0)  # on the stage
    seat: int = 0
    text: str = ""


class Device(Enum):
    KEYBOARD = auto()
    MOUSE = auto()
    GAMEPAD = auto()


STEPS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
PAGE_TURNS = {Action.NEXT_PAGE: 1, Action.PREVIOUS_PAGE: -1}
PRESSES = (Action.CONFIRM, Action.CLICK)
POINTING = (Action.POINT, Action.CLICK, Action.OTHER_CLICK)

# The key, and then the gamepad's button.
_CAPS = {
    Action.CONFIRM: ("Enter", "A"),
    Action.BACK: ("Esc", "B"),
    Action.PRIVATE: ("P", "Y"),
    Action.HIGHLIGHT: ("H", "LT"),
    Action.MEASURE: ("M", "Select"),
    Action.NEXT_PAGE: ("Tab", "RB"),
    Action.THEORIES: ("T", "X"),
    Action.MARK: ("X", "LS"),
    Action.MEETING: ("N", "LB"),
    Action.HINT: ("I", "RT"),
    Action.INSTRUMENT: ("E", "RB"),
    Action.UNDO: ("U", "RS"),
}


def cap(action: Action | None, device: Device) -> str:
    """What is printed on the key or button; nothing for the mouse."""
    if action is None or device is Device.MOUSE:
        return ""
    return _CAPS[action][device is Device.GAMEPAD]
