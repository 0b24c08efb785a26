"""What is known of a cell and of a seat, in a few words."""

from collections.abc import Sequence

from ..deduction.notebook import Notebook
from ..deduction.proof import Proof, Standing, Way
from ..rules.matrix import QUBITS, Cell, cell_name, digits, has
from .clues import clue_words
from .language import tr, trn


def standing_table(book: Notebook, seat: int) -> dict[str, str]:
    """The words for each way in which a cell can stand with that seat."""
    if book.own and book.own.seat == seat:
        fits, no_fit = tr("fits you"), tr("does not fit you")
        return {"circle": fits, "sure": fits, "square": no_fit, "ruled_out": no_fit, "open": no_fit}
    tokens = {"circle": tr("fits"), "square": tr("no fit")}
    if book.at_face_value:
        return dict.fromkeys(("sure", "open", "ruled_out"), tr("not asked")) | tokens
    return {"sure": tr("sure to fit"), "open": tr("open"), "ruled_out": tr("ruled out")} | tokens


def standing_words(book: Notebook, seat: int, cell: Cell) -> str:
    standing, table = book.knowledge.standing(seat, cell), standing_table(book, seat)
    if has(book.view.tokens[seat].cells, cell):
        return table["circle" if standing is Standing.SURE else "square"]
    return table[standing.name.lower()]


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


def cell_verdict(book: Notebook, cell: Cell, names: Sequence[str]) -> str:
    known, name = book.knowledge, cell_name(cell)
    for position, given, digit in zip(QUBITS, book.view.given.pattern, digits(cell), strict=True):
        if given not in ("?", digit):
            clue = tr("q{position} is {digit}", position=position, digit=given)
            return tr("{cell} is not the code: in the code, {clue}.", cell=name, clue=clue)
    if not has(known.linked, cell):
        return tr(
            "{cell} is not the code: in the code, {clue}.", cell=name, clue=clue_words(book.view.entanglement)
        )
    if against := known.seats(Standing.RULED_OUT, cell):
        return tr("{cell} is not the code: it does not fit {name}.", cell=name, name=names[against[0]])
    if not known.seats(Standing.OPEN, cell):
        return announcement(Proof(cell, Way.FITS_EVERYONE))
    if book.announced:
        if book.announced.cell == cell:
            return announcement(book.announced)
        return tr(
            "{cell} is not the code, because {code} is.", cell=name, code=cell_name(book.announced.cell)
        )
    if not has(book.lit, cell):
        return tr("{cell} is not the code, if the notebook's marks are right.", cell=name)
    if book.puzzle:
        return tr("Is it {cell}? The bots' tabs can tell you.", cell=name)
    return tr(
        "{cell} could be the code. Sure for {count} of {seats}.",
        cell=name,
        count=known.sure_count(cell),
        seats=len(names),
    )


def announcement(proof: Proof) -> str:
    if proof.way is Way.FITS_EVERYONE:
        return tr("{cell} is bright and fits everyone: it is the code!", cell=cell_name(proof.cell))
    return tr("{cell} is the only cell left: it is the code!", cell=cell_name(proof.cell))
