"""Where a scene can ask the app to go next."""

from enum import Enum, auto


class Go(Enum):
    TITLE = auto()
    PLAY = auto()
    CONTINUE = auto()
    LEARN = auto()
    DAILY = auto()
    ENTER_CODE = auto()
    HISTORY = auto()
    DEMO = auto()
    AGAIN = auto()
    REPLAY = auto()
