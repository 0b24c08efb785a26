"""Where a scene can ask the app to go next."""

from enum import Enum, auto


class Go(Enum):
    TITLE = auto()
    PLAY = auto()
    ARCADE = auto()
    HIGH_SCORES = auto()
    CONTINUE = auto()
    LEARN = auto()
    CAMPAIGN = auto()
    TODAY = auto()
    ENTER_CODE = auto()
    HISTORY = auto()
    DEMO = auto()
