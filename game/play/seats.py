"""Who sits at the table, and how they like to play."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from ..deduction.notebook import Assist
from ..rules.rule_sets import Level

COLOURS = ("amber", "sky", "jade", "rose", "lemon", "ember")
BOT_NAMES = ("Wu", "Bohr", "Curie", "Dirac", "Noether", "Planck")
LONGEST_NAME = 12


class GateMode(Enum):
    PRIVATE = "private"
    OPEN = "open"


class Seat(NamedTuple):
    name: str
    bot: bool  # who controls the seat; all else that depends on it is derived from this
    colour: int  # an index into COLOURS
    highlight: bool = True  # this player's Highlight valid cells toggle
    stock: bool = False  # nobody typed the name, so it is translated, and gives way to one that was typed
    character: str = ""  # of the cast, if one was chosen


@dataclass(frozen=True)
class Player:
    """A seat as it is shown."""

    name: str
    initial: str
    colour: int
    character: str


class SetUp(NamedTuple):
    seats: tuple[Seat, ...]
    level: Level
    assist: Assist
    gate_mode: GateMode


def stock_name(bot: bool, colour: int) -> str:
    """As files hold it, in every language."""
    return BOT_NAMES[colour] if bot else COLOURS[colour].title()


def stock_seat(bot: bool, colour: int) -> Seat:
    return Seat(stock_name(bot, colour), bot, colour, stock=True)


FIRST_TABLE = tuple(stock_seat(False, colour) for colour in range(4))
