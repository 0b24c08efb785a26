"""The Wavelength Clues and the Entanglement Clues."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache, cached_property, lru_cache
from itertools import combinations, pairwise, product
from operator import eq, gt, lt
from typing import NamedTuple

from .matrix import QUBITS, CellSet, cells_like, cells_where, common


class Family(Enum):
    SPIN = "spin"
    BAND = "band"
    ENERGY = "energy"
    PARITY = "parity"
    BALANCE = "balance"
    PULSE = "pulse"
    ZONE = "zone"
    ECHO = "echo"
    FLIPS = "flips"


@dataclass(frozen=True, eq=False, repr=False)
class Clue:
    family: Family
    subject: str  # what it looks at: a digit's position, "row", "column" or "code"; "" if the family says
    value: str  # what it finds there
    cells: CellSet
    pattern: str | None = None  # "??10????", if the clue only fixes digits

    @cached_property
    def id(self) -> str:
        return ":".join(filter(None, (self.family.value, self.subject, self.value)))

    def __repr__(self) -> str:
        return f"<{self.id}>"


Catalogue = tuple[Clue, ...]
Hand = tuple[Clue, ...]


class Entanglement(NamedTuple):
    first: int
    second: int
    same: bool

    @property
    def cells(self) -> CellSet:
        return _entangled_cells(self)


class Given(NamedTuple):
    """Digits of the code that are public from the start."""

    pattern: str  # "0?1?????"

    @property
    def cells(self) -> CellSet:
        return cells_like(self.pattern)


PublicClue = Entanglement | Given
NOTHING_GIVEN = Given("?" * len(QUBITS))


@cache
def _entangled_cells(clue: Entanglement) -> CellSet:
    differing = cells_like(_pattern(clue.first, "1")) ^ cells_like(_pattern(clue.second, "1"))
    return common([~differing if clue.same else differing])


def _pattern(first: int, value: str) -> str:
    return ("?" * (first - 1) + value).ljust(len(QUBITS), "?")


def _digit_clues(family: Family, firsts: Iterable[int], values: tuple[str, ...]) -> Iterator[Clue]:
    for first, value in product(firsts, values):
        pattern = _pattern(first, value)
        yield Clue(family, str(first), value, cells_like(pattern), pattern)


def _count_clues(part: str) -> Iterator[Clue]:
    """Energy and Parity: how many 1s a part of the code holds."""
    span = PARTS[part]
    half = (span.stop - span.start) // 2

    def clue(family: Family, value: str, test: Callable[[int], bool]) -> Clue:
        return Clue(family, part, value, cells_where(lambda digits: test(digits[span].count("1"))))

    yield clue(Family.ENERGY, "low", lambda ones: ones < half)
    yield clue(Family.ENERGY, "mid", lambda ones: ones == half)
    yield clue(Family.ENERGY, "high", lambda ones: ones > half)
    yield clue(Family.PARITY, "even", lambda ones: ones % 2 == 0)
    yield clue(Family.PARITY, "odd", lambda ones: ones % 2 == 1)


def _balance_clue(value: str, compare: Callable[[int, int], bool]) -> Clue:
    cells = cells_where(lambda digits: compare(digits[:4].count("1"), digits[4:].count("1")))
    return Clue(Family.BALANCE, "", value, cells)


def _pulse_clues(digit: str) -> Catalogue:
    having = cells_where(lambda digits: digit * 3 in digits)
    return Clue(Family.PULSE, digit, "yes", having), Clue(Family.PULSE, digit, "no", common([~having]))


def _zone_clue(value: str, test: Callable[[int, int], bool]) -> Clue:
    """The test gets the row and the column, from 0."""
    return Clue(
        Family.ZONE, "", value, cells_where(lambda digits: test(int(digits[:4], 2), int(digits[4:], 2)))
    )


def _is_in_core(row: int, column: int) -> bool:
    return 3 <= row <= 12 and 3 <= column <= 12


def _echo_clue(value: str, position: int) -> Clue:
    return Clue(
        Family.ECHO, str(position), value, Entanglement(position, position + 4, value == "same").cells
    )


def _flips_clues(part: str) -> Catalogue:
    few = cells_where(lambda digits: sum(one != other for one, other in pairwise(digits[PARTS[part]])) < 2)
    return Clue(Family.FLIPS, part, "few", few), Clue(Family.FLIPS, part, "many", common([~few]))


PARTS = {"row": slice(0, 4), "column": slice(4, 8), "code": slice(0, 8)}
SPIN = tuple(_digit_clues(Family.SPIN, QUBITS, ("0", "1")))
BAND = tuple(_digit_clues(Family.BAND, QUBITS[::2], ("00", "01", "10", "11")))
LINE_COUNTS = (*_count_clues("row"), *_count_clues("column"))
CODE_COUNTS = tuple(_count_clues("code"))
BALANCE = (_balance_clue("row", gt), _balance_clue("equal", eq), _balance_clue("column", lt))
PULSE = (*_pulse_clues("0"), *_pulse_clues("1"))
ZONE = (
    _zone_clue("above", lt),
    _zone_clue("below", gt),
    _zone_clue("core", _is_in_core),
    _zone_clue("rim", lambda row, column: not _is_in_core(row, column)),
)
ECHO = tuple(_echo_clue(value, position) for value in ("same", "different") for position in range(1, 5))
FLIPS = (*_flips_clues("row"), *_flips_clues("column"))
# Every clue that the game knows. A mission knows only its own rule set's catalogue.
CLUES = {
    clue.id: clue
    for clue in (*SPIN, *BAND, *LINE_COUNTS, *CODE_COUNTS, *BALANCE, *PULSE, *ZONE, *ECHO, *FLIPS)
}
ENTANGLEMENTS = [Entanglement(*pair, same) for pair in combinations(QUBITS, 2) for same in (True, False)]


def public_clues(given: Given, linked: Entanglement) -> tuple[PublicClue, ...]:
    return (linked,) if given == NOTHING_GIVEN else (given, linked)


def hand_cells(hand: Iterable[Clue]) -> CellSet:
    return common(clue.cells for clue in hand)


def is_possible_pair(first: Clue, second: Clue) -> bool:
    """Two clues can share a hand if they share a cell and neither implies the other."""
    return first.cells & second.cells not in (0, first.cells, second.cells)


@lru_cache(maxsize=16)
def possible_hands(catalogue: Catalogue, size: int) -> tuple[Hand, ...]:
    hands = combinations(catalogue, size)
    return tuple(hand for hand in hands if size == 1 or is_possible_pair(*hand))
