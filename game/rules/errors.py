"""The ways in which a move can be wrong."""

from enum import Enum, auto

from .matrix import Cell
from .twists import Twist


class Fault(Enum):
    MISSION_OVER = auto()
    WRONG_TURN = auto()
    WRONG_SEAT = auto()
    READER_NEEDED = auto()
    NO_GATE = auto()
    NO_SUCH_CELL = auto()
    BAD_READER = auto()
    BOT_MEASURING = auto()
    NO_INSTRUMENT = auto()
    BAD_AIM = auto()
    NO_EFFECT = auto()  # of an Amplifier, where everyone answers anyway
    UNFIT = auto()  # the cell does not match the active seat's clues


class IllegalMoveError(Exception):
    """A move that the rules, or a twist, forbid. The mission is unchanged."""

    def __init__(self, reason: Fault | Twist, cell: Cell = 0) -> None:
        super().__init__(reason)
        self.reason, self.cell = reason, cell
