"""Mission codes: ten characters that give the same deal and deck everywhere, for ever.

The characters are the dealer, eight for what it deals and from which seed, and a check.
Dealer 1 deals the three levels, 2 the campaign, 3 puzzles and 4 the Arcade's runs.
"""

import unicodedata
from datetime import date
from enum import Enum, auto
from typing import NamedTuple
from zlib import crc32

from .chance import Chance
from .dealer import deal_mission
from .mission import Mission
from .rule_sets import TEAM_SIZES, Level, preset
from .stages import stage_rules

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH = 10
STAGES = range(1, 41)
GRADES = range(1, 5)
SEEDS = len(ALPHABET) ** 7
STAGE_SEEDS = 2**32
SET_UPS = [(level, seats) for level in Level for seats in TEAM_SIZES]
# The dashes include ー, which a Japanese keyboard gives for its dash key.
LOOKALIKES = str.maketrans("OIL", "011", "-‐‒–—―−ー")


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

    @property
    def number(self) -> int:
        return SET_UPS.index((self.level, self.seats)) * SEEDS + self.seed

    def __str__(self) -> str:
        return _written(1, self.number)

    def mission(self, bots: tuple[bool, ...]) -> Mission:
        return deal_mission(preset(self.level, self.seats), bots, Chance(self.number))


class StageCode(NamedTuple):
    stage: int
    seats: int
    seed: int

    @property
    def number(self) -> int:
        return ((self.stage - 1) * len(TEAM_SIZES) + TEAM_SIZES.index(self.seats)) * STAGE_SEEDS + self.seed

    def __str__(self) -> str:
        return _written(2, self.number)

    def mission(self, bots: tuple[bool, ...]) -> Mission:
        return deal_mission(stage_rules(self.stage, self.seats), bots, Chance(self.number))


class PuzzleCode(NamedTuple):
    grade: int
    seed: int

    @property
    def number(self) -> int:
        return (self.grade - 1) * SEEDS + self.seed

    def __str__(self) -> str:
        return _written(3, self.number)


class RunCode(NamedTuple):
    seats: int  # in the first round
    seed: int
    alone: bool = False  # begun by one human, and so without the twists that need company

    @property
    def number(self) -> int:
        return (TEAM_SIZES.index(self.seats) + len(TEAM_SIZES) * self.alone) * SEEDS + self.seed

    def __str__(self) -> str:
        return _written(4, self.number)


Code = MissionCode | StageCode | PuzzleCode | RunCode


def _written(dealer: int, number: int) -> str:
    values = [dealer, *(number >> shift & 31 for shift in range(35, -1, -5))]
    return "".join(ALPHABET[value] for value in (*values, _check(values)))


def daily_seed(day: date) -> int:
    return crc32(day.isoformat().encode())


def plain_code(text: str) -> str:
    """What was meant, whatever its width, case, spaces and dashes.

    >>> plain_code("１２ｏ　ａ－b")
    '120AB'
    """
    return "".join(unicodedata.normalize("NFKC", text).split()).upper().translate(LOOKALIKES)


def tidy_code(text: str) -> str:
    """The code as the game writes it, whichever dealer it is for."""
    code = plain_code(text)
    for character in code:
        if character not in ALPHABET:
            raise MissionCodeError(CodeFault.FOREIGN_CHARACTER, character)
    if len(code) != LENGTH:
        raise MissionCodeError(CodeFault.WRONG_LENGTH, code)
    *values, check = map(ALPHABET.index, code)
    if _check(values) != check:
        raise MissionCodeError(CodeFault.MISTYPED)
    return code


def parse_code(text: str) -> Code:
    dealer, *figures, _ = map(ALPHABET.index, tidy_code(text))
    number = sum(figure << 5 * place for place, figure in enumerate(reversed(figures)))
    kind, seed = divmod(number, STAGE_SEEDS if dealer == 2 else SEEDS)
    if dealer == 1 and kind < len(SET_UPS):
        return MissionCode(*SET_UPS[kind], seed)
    if dealer == 2 and (stage := kind // len(TEAM_SIZES) + 1) in STAGES:
        return StageCode(stage, TEAM_SIZES[kind % len(TEAM_SIZES)], seed)
    if dealer == 3 and kind + 1 in GRADES:
        return PuzzleCode(kind + 1, seed)
    if dealer == 4 and kind < 2 * len(TEAM_SIZES):
        return RunCode(TEAM_SIZES[kind % len(TEAM_SIZES)], seed, kind >= len(TEAM_SIZES))
    raise MissionCodeError(CodeFault.NEWER if dealer > 4 else CodeFault.UNUSED)


def _check(values: list[int]) -> int:
    """A remainder in GF(32), which catches any one wrong character and any two swapped."""
    check = 0
    for value in values:
        check = (check ^ value) << 1
        if check & 32:
            check ^= 0b100101
    return check
