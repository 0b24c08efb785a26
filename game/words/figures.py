"""A clue as a picture: the digits that it fixes, or an example of the digits that it counts."""

from typing import NamedTuple

from ..rules.clues import PARTS, Clue, Family
from ..rules.matrix import EVERY_CELL, QUBITS, CellSet, digits, members
from .clues import echoed, link_label
from .language import tr


class Bracket(NamedTuple):
    first: int  # places, from 0
    last: int
    label: str


class Figure(NamedTuple):
    digits: str  # with "?" for those that do not matter; none for a clue that is best seen as a map
    lit: tuple[bool, ...]
    brackets: tuple[Bracket, ...]  # without any, the digits are labelled q1 to q8


def figure(clue: Clue, among: CellSet = EVERY_CELL) -> Figure:
    """An example is taken from `among`: the cells of its holder's hand, so that it fits their other clue."""
    if clue.pattern:
        return Figure(clue.pattern, tuple(digit != "?" for digit in clue.pattern), ())
    if clue.family is Family.ZONE:
        return Figure("", (), ())
    cells, part = list(members(clue.cells & among)), PARTS.get(clue.subject, PARTS["code"])
    example = ("?" * part.start + digits(cells[len(cells) * 2 // 5])[part]).ljust(len(QUBITS), "?")
    lit = tuple(digit == (clue.subject if clue.family is Family.PULSE else "1") for digit in example)
    if clue.family is Family.ECHO:
        first, second, _ = pair = echoed(clue)
        lit = tuple(position in (first, second) for position in QUBITS)
        return Figure("?" * len(QUBITS), lit, (Bracket(first - 1, second - 1, link_label(pair)),))
    if clue.family is Family.FLIPS:
        lit = tuple(
            part.start < place < part.stop and example[place] != example[place - 1]
            for place in range(len(QUBITS))
        )
    if clue.family is Family.BALANCE:
        return Figure(
            example, lit, (Bracket(0, 3, tr("its row, for example")), Bracket(4, 7, tr("its column")))
        )
    return Figure(example, lit, (Bracket(part.start, part.stop - 1, tr("for example")),))
