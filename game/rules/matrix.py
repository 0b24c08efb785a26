"""The Quantum Matrix: 256 cells of eight qubits each."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from operator import or_

Cell = int  # 0 to 255: the eight qubits as a binary number, q1 highest
CellSet = int  # bit n is set when cell n is a member

SIDE = 16
CELLS = range(SIDE * SIDE)
QUBITS = range(1, 9)
EVERY_CELL: CellSet = (1 << len(CELLS)) - 1
COLUMN_LETTERS = "ABCDEFGHIJKLMNOP"
_DIGITS = [f"{cell:08b}" for cell in CELLS]


def digits(cell: Cell) -> str:
    """
    >>> digits(parse_cell("K7"))
    '01101010'
    """
    return _DIGITS[cell]


def spaced_digits(cell: Cell) -> str:
    return f"{digits(cell)[:4]} {digits(cell)[4:]}"


def qubit(cell: Cell, position: int) -> int:
    return cell >> (8 - position) & 1


def flipped(cell: Cell, position: int) -> Cell:
    return cell ^ 1 << (8 - position)


def cell_name(cell: Cell) -> str:
    row, column = divmod(cell, SIDE)
    return f"{COLUMN_LETTERS[column]}{row + 1}"


def parse_cell(name: str) -> Cell:
    """
    >>> cell_name(parse_cell(" k7"))
    'K7'
    """
    match = re.fullmatch(r"([A-Pa-p])(1[0-6]|[1-9])", name.strip())
    if not match:
        raise ValueError(name)
    return (int(match[2]) - 1) * SIDE + COLUMN_LETTERS.index(match[1].upper())


def stepped(cell: Cell, across: int, down: int) -> Cell:
    """The neighbouring cell, stopping at the edge."""
    row, column = divmod(cell, SIDE)
    return min(max(row + down, 0), SIDE - 1) * SIDE + min(max(column + across, 0), SIDE - 1)


def cells_where(test: Callable[[str], bool]) -> CellSet:
    """The cells whose digits pass the test."""
    return sum(1 << cell for cell in CELLS if test(_DIGITS[cell]))


def has(cells: CellSet, cell: Cell) -> bool:
    return bool(cells >> cell & 1)


def members(bits: int) -> Iterator[int]:
    """The members of a set held as bits, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def common(sets: Iterable[CellSet]) -> CellSet:
    cells = EVERY_CELL
    for each in sets:
        cells &= each
    return cells


def united(sets: Iterable[CellSet]) -> CellSet:
    return reduce(or_, sets, 0)


_ONES = [sum(qubit(cell, position) << cell for cell in CELLS) for position in QUBITS]


def cells_like(pattern: str) -> CellSet:
    """The cells that have the pattern's digits, where '?' stands for either."""
    pairs = zip(pattern, _ONES, strict=True)
    return common(ones if digit == "1" else ~ones for digit, ones in pairs if digit != "?")
