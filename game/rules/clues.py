"""The public catalogue of Wavelength Clues, and the Entanglement Clues."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache
from itertools import combinations
from typing import NamedTuple

from .matrix import QUBITS, CellSet, cells_like, cells_where, common


class Level(Enum):
    GROUND = "ground"
    EXCITED = "excited"
    CRITICAL = "critical"

    @property
    def rank(self) -> int:
        return list(Level).index(self)

    @property
    def title(self) -> str:
        return self.value.title()


@dataclass(frozen=True, eq=False, repr=False)
class Clue:
    id: str
    level: Level  # the first level that has it
    cells: CellSet
    words: str  # in full: "the row holds at most one 1"
    brief: str  # for a summary: "row 1s ≤1"
    topic: str  # its line in the notebook: "1s in the row"
    answer: str  # its place on that line: "≤1"
    pattern: str | None = None  # "??10????", if the clue only fixes digits

    def __repr__(self) -> str:
        return f"<{self.id}>"


Hand = tuple[Clue, ...]


class Entanglement(NamedTuple):
    first: int
    second: int
    same: bool

    @property
    def cells(self) -> CellSet:
        return _entangled_cells(self)

    @property
    def words(self) -> str:
        return f"q{self.first} and q{self.second} are {'the same' if self.same else 'different'}"


@cache
def _entangled_cells(clue: Entanglement) -> CellSet:
    differing = cells_like(_pattern(clue.first, "1")) ^ cells_like(_pattern(clue.second, "1"))
    return common([~differing if clue.same else differing])


def _pattern(first: int, value: str) -> str:
    return ("?" * (first - 1) + value).ljust(len(QUBITS), "?")


def _digit_clues(family: str, topic: str, firsts: Iterable[int], values: tuple[str, ...]) -> Iterator[Clue]:
    for first in firsts:
        for value in values:
            pattern = _pattern(first, value)
            words = " and ".join(f"q{first + i} is {digit}" for i, digit in enumerate(value))
            brief = "".join(f"q{first + i}" for i in range(len(value))) + f"={value}"
            name = f"{family}:{first}:{value}"
            yield Clue(name, Level.GROUND, cells_like(pattern), words, brief, topic, value, pattern)


def _count_clues(part: str, span: slice, level: Level) -> Iterator[Clue]:
    """Energy and Parity: how many 1s a part of the code holds."""
    half = (span.stop - span.start) // 2
    low, mid, high = ("one 1", "two 1s", "three 1s") if half == 2 else ("three 1s", "four 1s", "five 1s")

    def clue(family: str, name: str, words: str, answer: str, test: Callable[[int], bool]) -> Clue:
        cells = cells_where(lambda digits: test(digits[span].count("1")))
        words, brief = f"the {part} holds {words}", f"{part} 1s {answer}"
        return Clue(f"{family}:{part}:{name}", level, cells, words, brief, f"1s in the {part}", answer)

    yield clue("energy", "low", f"at most {low}", f"≤{half - 1}", lambda ones: ones < half)
    yield clue("energy", "mid", f"exactly {mid}", f"={half}", lambda ones: ones == half)
    yield clue("energy", "high", f"at least {high}", f"≥{half + 1}", lambda ones: ones > half)
    yield clue("parity", "even", "an even number of 1s", "even", lambda ones: ones % 2 == 0)
    yield clue("parity", "odd", "an odd number of 1s", "odd", lambda ones: ones % 2 == 1)


def _balance_clues() -> Iterator[Clue]:
    def clue(name: str, words: str, sign: str, answer: str, test: Callable[[int], bool]) -> Clue:
        cells = cells_where(lambda digits: test(digits[:4].count("1") - digits[4:].count("1")))
        words, brief = f"the row holds {words} the column", f"row {sign} column"
        return Clue(f"balance:{name}", Level.CRITICAL, cells, words, brief, "Row against column", answer)

    yield clue("row", "more 1s than", ">", "more 1s", lambda lead: lead > 0)
    yield clue("equal", "as many 1s as", "=", "as many", lambda lead: lead == 0)
    yield clue("column", "fewer 1s than", "<", "fewer 1s", lambda lead: lead < 0)


def _pulse_clues(digit: str) -> Iterator[Clue]:
    run = digit * 3
    having = cells_where(lambda digits: run in digits)
    for name, cells, words, brief in (
        ("yes", having, f"{run} occurs in the code", f"has {run}"),
        ("no", common([~having]), f"{run} occurs nowhere in the code", f"no {run}"),
    ):
        yield Clue(f"pulse:{digit}:{name}", Level.CRITICAL, cells, words, brief, "Three in a run", brief)


# Mission codes depend on this order: see docs/architecture.md before changing it.
CLUES = {
    clue.id: clue
    for clue in (
        *_digit_clues("spin", "One digit (Spin)", QUBITS, ("0", "1")),
        *_digit_clues("band", "A pair (Band)", QUBITS[::2], ("00", "01", "10", "11")),
        *_count_clues("row", slice(0, 4), Level.EXCITED),
        *_count_clues("column", slice(4, 8), Level.EXCITED),
        *_count_clues("code", slice(0, 8), Level.CRITICAL),
        *_balance_clues(),
        *_pulse_clues("0"),
        *_pulse_clues("1"),
    )
}
ENTANGLEMENTS = [Entanglement(*pair, same) for pair in combinations(QUBITS, 2) for same in (True, False)]


@cache
def catalogue(level: Level) -> tuple[Clue, ...]:
    """
    >>> [len(catalogue(level)) for level in Level]
    [32, 42, 54]
    """
    return tuple(clue for clue in CLUES.values() if clue.level.rank <= level.rank)


def hand_cells(hand: Iterable[Clue]) -> CellSet:
    return common(clue.cells for clue in hand)


def is_possible_pair(first: Clue, second: Clue) -> bool:
    """Two clues can share a hand if they share a cell and neither implies the other."""
    return first.cells & second.cells not in (0, first.cells, second.cells)


@cache
def possible_hands(level: Level, size: int) -> tuple[Hand, ...]:
    hands = combinations(catalogue(level), size)
    return tuple(hand for hand in hands if size == 1 or is_possible_pair(*hand))
