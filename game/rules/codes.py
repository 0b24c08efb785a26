"""Mission codes: ten characters that give the same deal and deck everywhere, for ever.

The characters are the dealer's version, the level and team size, seven of seed, and a check.
"""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple
from zlib import crc32

from .chance import Chance
from .mission import Mission, new_mission
from .rule_sets import TEAM_SIZES, Level, preset

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH = 10
DEALER = 1
SEEDS = len(ALPHABET) ** 7
SET_UPS = [(level, seats) for level in Level for seats in TEAM_SIZES]
LOOKALIKES = str.maketrans("OIL", "011", "-‐‑–—")


class CodeFault(Enum):
    FOREIGN_CHARACTER = auto()
    WRONG_LENGTH = auto()
    MISTYPED = auto()
    NEWER = auto()
    UNUSED = auto()


class MissionCodeError(ValueError):
    """The text is not a mission code that this version can deal."""

    def __init__(self, fault: CodeFault, found: str = "") -> None:
        super().__init__(fault, found)
        self.fault, self.found = fault, found


class MissionCode(NamedTuple):
    """
    >>> code = MissionCode(Level.EXCITED, 4, 2026)
    >>> parse_code(str(code).lower()) == code
    True
    """

    level: Level
    seats: int
    seed: int

    def __str__(self) -> str:
        values = [DEALER, SET_UPS.index((self.level, self.seats))]
        values += [self.seed >> shift & 31 for shift in range(30, -1, -5)]
        return "".join(ALPHABET[value] for value in (*values, _check(values)))

    def mission(self, bots: tuple[bool, ...]) -> Mission:
        chance = Chance(SET_UPS.index((self.level, self.seats)) * SEEDS + self.seed)
        return new_mission(preset(self.level, self.seats), bots, chance)


def daily_seed(day: date) -> int:
    return crc32(day.isoformat().encode())


def tidy_code(text: str) -> str:
    """The code as the game writes it, whichever dealer it is for."""
    code = "".join(text.split()).upper().translate(LOOKALIKES)
    for character in code:
        if character not in ALPHABET:
            raise MissionCodeError(CodeFault.FOREIGN_CHARACTER, character)
    if len(code) != LENGTH:
        raise MissionCodeError(CodeFault.WRONG_LENGTH, code)
    *values, check = map(ALPHABET.index, code)
    if _check(values) != check:
        raise MissionCodeError(CodeFault.MISTYPED)
    return code


def parse_code(text: str) -> MissionCode:
    dealer, set_up, *figures, _ = map(ALPHABET.index, tidy_code(text))
    if dealer > DEALER:
        raise MissionCodeError(CodeFault.NEWER)
    if dealer < DEALER or set_up >= len(SET_UPS):
        raise MissionCodeError(CodeFault.UNUSED)
    seed = sum(figure << 5 * place for place, figure in enumerate(reversed(figures)))
    return MissionCode(*SET_UPS[set_up], seed)


def _check(values: list[int]) -> int:
    """A remainder in GF(32), which catches any one wrong character and any two swapped."""
    check = 0
    for value in values:
        check = (check ^ value) << 1
        if check & 32:
            check ^= 0b100101
    return check
