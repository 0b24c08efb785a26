"""What is known of a cell and of a seat, in a few words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from ..deduction.notebook import Assist, Notebook
from ..deduction.proof import Proof, Way
from ..rules.matrix import EVERY_CELL, QUBITS, CellSet, cell_name, cells_like, common
from ..words.clues import clue_words
from ..words.language import tr, trn
from .cases import CELL, Case


@dataclass(frozen=True)
class Answer:
    """How a cell stands with one seat."""

    how: Literal["circle", "square", "sure", "open", "ruled_out"]
    words: str


def answers(book: Notebook, seat: int) -> list[Case[Answer]]:
    circle, square, sure, unsure, ruled_out = (
        tr("fits"),
        tr("no fit"),
        tr("sure to fit"),
        tr("open"),
        tr("ruled out"),
    )
    if book.own and book.own.seat == seat:
        circle = sure = tr("fits you")
        square = ruled_out = tr("does not fit you")
    elif book.at_face_value:
        unsure = tr("not asked")
    tokens, known = book.view.tokens[seat], book.knowledge
    return [
        Case(tokens.circles, Answer("circle", circle)),
        Case(tokens.squares, Answer("square", square)),
        Case(known.sure[seat], Answer("sure", sure)),
        Case(known.allowed[seat], Answer("open", unsure)),
        Case(EVERY_CELL, Answer("ruled_out", ruled_out)),
    ]


def dots(book: Notebook) -> dict[int, CellSet]:
    """Under Full, the bright cells that glow for each seat. One's own clues fit them all, and add nothing."""
    own = book.own and book.own.seat
    glowing = book.view.seats if book.assist is Assist.FULL else ()
    return {seat: book.knowledge.sure[seat] & bright(book) for seat in glowing if seat != own}


def bright(book: Notebook) -> CellSet:
    return book.lit or book.knowledge.linked


def hand_words(book: Notebook, seat: int) -> str:
    page, size = book.pages[seat], book.view.hand_sizes[seat]
    if not page.cells:
        return tr("the marks clash")
    if len(page.known) >= size or len(page.left) == size:
        return trn("clue known", "both clues known", size)
    return trn(
        "{count} clue, out of {left} possible",
        "{count} clues, out of {left} possible",
        size,
        left=len(page.left),
    )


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
    yield Case(common(known.sure), _found(Way.FITS_EVERYONE, CELL))
    if announced:
        yield Case(1 << announced.cell, announcement(announced))
        code = cell_name(announced.cell)
        yield Case(EVERY_CELL, tr("{cell} is not the code, because {code} is.", cell=CELL, code=code))
    yield Case(
        EVERY_CELL ^ book.lit, tr("{cell} is not the code, if the notebook's marks are right.", cell=CELL)
    )
    if book.puzzle:
        yield Case(EVERY_CELL, tr("Is it {cell}? The bots' tabs can tell you.", cell=CELL))
    for count, cells in enumerate(_by_count(known.sure)):
        words = tr(
            "{cell} could be the code. Sure for {count} of {seats}.", cell=CELL, count=count, seats=len(names)
        )
        yield Case(cells, words)


def announcement(proof: Proof) -> str:
    return _found(proof.way, cell_name(proof.cell))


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
