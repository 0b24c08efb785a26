"""Who sits at the table, and how they like to play."""

from enum import Enum
from typing import NamedTuple

from ..deduction.notebook import Assist
from ..rules.rule_sets import Level

COLOURS = ("amber", "sky", "jade", "rose", "lemon", "ember")
LONGEST_NAME = 12


class GateMode(Enum):
    PRIVATE = "private"
    OPEN = "open"


class Seat(NamedTuple):
    name: str
    bot: bool  # who controls the seat; all else that depends on it is derived from this
    colour: int  # an index into COLOURS
    highlight: bool = True  # this player's Highlight valid cells toggle


class Player(NamedTuple):
    """A seat as it is shown."""

    name: str
    initial: str
    colour: int


class SetUp(NamedTuple):
    seats: tuple[Seat, ...]
    level: Level
    assist: Assist
    gate_mode: GateMode


def rotated(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """The same circle, begun by the next human."""
    first = next(index for index in (*range(1, len(seats)), 0) if not seats[index].bot)
    return seats[first:] + seats[:first]
