"""The team's notebook: its marks, plus what the chosen assist adds."""

from enum import Enum
from functools import cached_property, lru_cache
from typing import NamedTuple

from ..rules.clues import Clue, hand_cells
from ..rules.matrix import Cell, CellSet, cells_like, common, shared_digits
from ..rules.rule_sets import Level
from ..rules.views import PublicView, SeatView
from .hands import candidates
from .proof import Knowledge, Proof, at_face_value, deduced


class Assist(Enum):
    PENCIL = "pencil"
    CROSS_OFF = "cross-off"
    FULL = "full"


def default_assist(level: Level | None) -> Assist:
    return Assist.FULL if level is Level.GROUND else Assist.CROSS_OFF


class Mark(Enum):
    OPEN = "open"
    CROSSED = "crossed"
    PINNED = "pinned"


class Note(NamedTuple):
    """One stroke of the pencil. A later note on the same clue replaces an earlier one."""

    seat: int
    clue: Clue
    mark: Mark


class Page(NamedTuple):
    """What the notebook says about one seat."""

    marks: dict[Clue, Mark]  # the team's own
    struck: frozenset[Clue]  # by the assist
    left: tuple[Clue, ...]  # crossed off by neither
    known: tuple[Clue, ...]  # pinned, or settled by the assist
    cells: CellSet  # those that fit what is known; none if the marks contradict each other

    @property
    def digits(self) -> str:
        return shared_digits(self.cells)

    def mark(self, clue: Clue) -> Mark:
        return self.marks.get(clue, Mark.OPEN)


class Notebook:
    """With `own`, it is the notebook as that player sees it: their clues stand in for the team's guess."""

    def __init__(
        self,
        view: PublicView,
        assist: Assist,
        notes: tuple[Note, ...],
        own: SeatView | None = None,
        puzzle: bool = False,
    ) -> None:
        self.view, self.assist, self.notes, self.own = view, assist, notes, own
        # In a puzzle, a cell that spoke for itself could be found by pointing at every one.
        self.puzzle, self.at_face_value = puzzle, puzzle or assist is Assist.PENCIL
        self.knowledge = (at_face_value if self.at_face_value else deduced)(view).seen_by(own)
        self.pages = [self._page(seat) for seat in view.seats]

    @cached_property
    def theory(self) -> CellSet:
        """The cells that fit the public clues and everything that the team page shows."""
        return self.view.linked & common(page.cells for page in self.pages)

    @cached_property
    def lit(self) -> CellSet:
        """The cells that stay lit on the matrix."""
        return 1 << self.announced.cell if self.announced else self.theory & self._told.possible

    @cached_property
    def _told(self) -> Knowledge:
        """What is said of the whole matrix at once. Short of Full, finding the cell is left to people."""
        return self.knowledge if self.assist is Assist.FULL else at_face_value(self.view).seen_by(self.own)

    @cached_property
    def announced(self) -> Proof | None:
        return self._told.proof

    @property
    def code_so_far(self) -> str:
        return shared_digits(self.lit)

    @property
    def answer(self) -> Cell | None:
        """The one cell that is announced, or that the notebook has narrowed down to."""
        return self.lit.bit_length() - 1 if self.lit.bit_count() == 1 else None

    def _page(self, seat: int) -> Page:
        clues = self.view.rules.catalogue
        marks = {note.clue: note.mark for note in self.notes if note.seat == seat}
        pinned = [clue for clue in clues if marks.get(clue) is Mark.PINNED]
        crossed = [clue for clue in clues if marks.get(clue) is Mark.CROSSED]
        struck: frozenset[Clue] = frozenset()
        known, cells = tuple(pinned), hand_cells(pinned)
        if self.assist is not Assist.PENCIL:
            agreeing = candidates(self.view, seat)
            struck = frozenset(clues) - frozenset(agreeing.clues)
        if not self.at_face_value:
            believed = agreeing.narrowed(pinned, crossed)
            known = believed.settled or known
            cells = hand_cells(known) & cells_like(shared_digits(believed.cells)) if believed else 0
        if self.own and self.own.seat == seat:
            known, cells = self.own.hand, self.own.valid_cells
        left = tuple(clue for clue in clues if clue not in struck and marks.get(clue) is not Mark.CROSSED)
        return Page(marks, struck, left, known, cells)


open_notebook = lru_cache(maxsize=4)(Notebook)  # for callers that ask many times between moves
