"""What is known of a cell, in a few words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from ..deduction.notebook import Assist, Notebook
from ..deduction.proof import Proof, Way
from ..rules.clues import hand_cells
from ..rules.matrix import EVERY_CELL, QUBITS, CellSet, cells_like
from ..words.cells import cell_words
from ..words.clues import clue_words
from ..words.language import tr
from .cases import CELL, Case

_MOST_RINGED = 16


@dataclass(frozen=True)
class Answer:
    """How a cell stands with one seat."""

    how: Literal["circle", "square", "sure", "open", "ruled_out"]
    words: str


def answers(book: Notebook, seat: int) -> list[Case[Answer]]:
    tokens, known, whole = (
        book.view.tokens[seat],
        book.knowledge,
        len(book.facts(seat)) == len(book.slots[seat]),
    )
    return [
        Case(tokens.circles, Answer("circle", tr("fits"))),
        Case(tokens.squares, Answer("square", tr("no fit"))),
        Case(known.sure[seat], Answer("sure", tr("fits") if whole else tr("sure to fit"))),
        Case(
            EVERY_CELL ^ known.allowed[seat], Answer("ruled_out", tr("no fit") if whole else tr("ruled out"))
        ),
        Case(book.told, Answer("open", tr("unknown"))),
        Case(EVERY_CELL, Answer("open", tr("not asked"))),
    ]


def dots(book: Notebook) -> dict[int, CellSet]:
    """Under Full, the bright cells that glow for each seat. One's own clues fit them all, and add nothing."""
    own = book.own and book.own.seat
    glowing = book.view.seats if book.assist is Assist.FULL else ()
    return {seat: book.knowledge.sure[seat] & book.lit for seat in glowing if seat != own}


def strands(book: Notebook) -> dict[int, CellSet]:
    """The bright cells that fit the standing theories about each seat that has any."""
    seats = dict.fromkeys(theory.seat for theory in book.standing) if not book.announced else {}
    return {
        seat: book.lit & hand_cells(each.clue for each in book.standing if each.seat == seat)
        for seat in seats
    }


def ringed(book: Notebook) -> CellSet:
    """Where the theories meet, once that is few enough cells to ring."""
    return book.meeting if book.meeting.bit_count() <= _MOST_RINGED and not book.announced else 0


def verdicts(book: Notebook, names: Sequence[str]) -> Iterator[Case[str]]:
    """Whether a cell can be the code, and the plainest reason why not."""
    view, known, announced = book.view, book.knowledge, book.announced

    def breaking(cells: CellSet, clue: str) -> Case[str]:
        return Case(
            EVERY_CELL ^ cells, tr("{cell} is not the code: in the code, {clue}.", cell=CELL, clue=clue)
        )

    for position, digit in zip(QUBITS, view.given.pattern, strict=True):
        if digit != "?":
            pattern = digit.rjust(position, "?").ljust(len(QUBITS), "?")
            yield breaking(cells_like(pattern), tr("q{position} is {digit}", position=position, digit=digit))
    yield breaking(known.linked, clue_words(view.entanglement))
    for allowed, name in zip(known.allowed, names, strict=True):
        words = tr("{cell} is not the code: it does not fit {name}.", cell=CELL, name=name)
        yield Case(EVERY_CELL ^ allowed, words)
    yield Case(known.fitting_everyone, _found(Way.FITS_EVERYONE, CELL))
    if announced:
        yield Case(1 << announced.cell, announcement(announced))
        code = cell_words(announced.cell)
        yield Case(EVERY_CELL, tr("{cell} is not the code, because {code} is.", cell=CELL, code=code))
    if book.told != EVERY_CELL:
        yield Case(EVERY_CELL, tr("{cell} is still bright.", cell=CELL))
    for count, cells in enumerate(_by_count(known.sure)):
        words = tr(
            "{cell} could be the code. It fits {count} of {seats} so far.",
            cell=CELL,
            count=count,
            seats=len(names),
        )
        yield Case(cells, words)


def announcement(proof: Proof) -> str:
    return _found(proof.way, cell_words(proof.cell))


def _found(way: Way, cell: str) -> str:
    if way is Way.FITS_EVERYONE:
        return tr("{cell} is bright and fits everyone: it is the code!", cell=cell)
    return tr("{cell} is the only cell left: it is the code!", cell=cell)


def _by_count(sets: Sequence[CellSet]) -> list[CellSet]:
    """The cells that are in none of the sets, in just one, and so on."""
    counts = [EVERY_CELL]
    for cells in sets:
        counts = [
            same & ~cells | fewer & cells for same, fewer in zip([*counts, 0], [0, *counts], strict=True)
        ]
    return counts
