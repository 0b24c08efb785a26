"""What holds for every cell at once, so that a phone can answer a tap without asking the laptop."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from ..rules.matrix import Cell, CellSet, has
from ..words.cells import cell_words

T = TypeVar("T")

CELL = "\x01"  # stands in a sentence for the chosen cell's name. No player's name can hold it.


@dataclass(frozen=True)
class Case(Generic[T]):
    """In a list of them, the first that holds a cell applies to it."""

    cells: CellSet
    then: T


@dataclass(frozen=True)
class Question:
    """Asked before a step that cannot be taken back."""

    title: str
    words: str
    agree: str
    warning: str = ""
    safe: bool = False  # nothing can be lost by agreeing

    def about(self, cell: Cell) -> "Question":
        return replace(self, title=naming(self.title, cell), words=naming(self.words, cell))


def case_for(cases: Iterable[Case[T]], cell: Cell) -> T:
    return next(case.then for case in cases if has(case.cells, cell))


def naming(words: str, cell: Cell) -> str:
    return words.replace(CELL, cell_words(cell))
