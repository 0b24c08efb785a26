"""Theories in words. Whatever rests on one says so."""

from collections.abc import Sequence

from ..deduction.hands import tokens_aside
from ..deduction.notebook import Notebook
from ..deduction.theories import Status, breaker, lacks_a_partner, status
from ..rules.clues import Clue
from ..rules.matrix import QUBITS, CellSet, digits, has, members
from ..rules.views import PublicView, Token
from .cells import cell_words
from .language import Phrase, all_of, listed, tr, trn

THREE_TO_TRY = Phrase("Try one of these three. The real clue may be none of them.")
UNBROKEN = Phrase("None of {name}'s tokens breaks it.")
_MOST_NAMED = 4


def token_words(token: Token) -> str:
    cell = cell_words(token.cell)
    return tr("circle on {cell}", cell=cell) if token.circle else tr("square on {cell}", cell=cell)


def cells_words(cells: CellSet) -> str:
    names = [cell_words(cell) for cell in members(cells)]
    if len(names) <= _MOST_NAMED:
        return listed(names)
    rest = len(names) - _MOST_NAMED + 1
    return trn(
        "{first} and {count} more", "{first} and {count} more", rest, first=listed(names[: _MOST_NAMED - 1])
    )


def exclusions(view: PublicView, seat: int, among: Sequence[Clue]) -> dict[Clue, str]:
    """The clues that the seat cannot hold, whatever its tokens, and why."""
    linked, found = view.linked, {}
    if view.families_of(seat):
        left = tokens_aside(view, seat).clues
        excluded = (clue for clue in among if clue not in left)
        found = dict.fromkeys(excluded, tr("The Spectrometer has ruled it out."))
    contrary = (clue for clue in among if not clue.cells & linked)
    return dict.fromkeys(contrary, tr("It contradicts what everyone knows of the code.")) | found


def trial_words(view: PublicView, seat: int, clue: Clue, name: str) -> str:
    """How a clue fares against the tokens. It does not say that the clue is settled: that takes a theory."""
    if words := exclusions(view, seat, [clue]).get(clue):
        return words
    if not view.tokens[seat].cells and not view.families_of(seat):
        return tr("{name} has no token yet, so any clue is possible.", name=name)
    if status(view, seat, clue) is not Status.BROKEN:
        if view.tokens[seat].squares & clue.cells:
            return tr("No token breaks it, if {name}'s other clue explains each “?”.", name=name)
        return UNBROKEN(name=name)
    token = breaker(view, seat, clue)
    assert token
    if lacks_a_partner(view, clue, token):
        return tr("Broken: since the {token}, no second clue can go with it.", token=token_words(token))
    cell = cell_words(token.cell)
    if token.circle:
        for position, wanted, digit in zip(QUBITS, clue.pattern or "", digits(token.cell), strict=False):
            if wanted not in ("?", digit):
                return tr(
                    "Broken: {name} has a circle on {cell}, where q{position} is {digit}.",
                    name=name,
                    cell=cell,
                    position=position,
                    digit=digit,
                )
        return tr("Broken: it is false of {cell}, where {name} has a circle.", name=name, cell=cell)
    return tr("Broken: it is true of {cell}, where {name} has a square.", name=name, cell=cell)


def broken_words(view: PublicView, seat: int, clue: Clue) -> str:
    """Why, in few enough words for a slot."""
    if not (token := breaker(view, seat, clue)):
        return tr("Broken by the Spectrometer")
    if lacks_a_partner(view, clue, token):
        return tr("Broken: no second clue goes with it")
    return tr("Broken by the {token}", token=token_words(token))


def meeting_words(book: Notebook, names: Sequence[str]) -> str:
    """Where the theories meet. Once facts alone have announced the code, they no longer matter."""
    if book.announced and book.announced.cell == book.tested:
        return tr(
            "The theories meet in {cell}, and the tokens prove that cell!",
            cell=cell_words(book.announced.cell),
        )
    if book.announced or not book.standing:
        return ""
    if book.clash:
        return _clash_words(book, [names[seat] for seat in dict.fromkeys(each.seat for each in book.clash)])
    if book.tested is not None and not has(book.knowledge.possible, book.tested):
        return tr(
            "The theories meet only in {cell}, which the tokens rule out.", cell=cell_words(book.tested)
        )
    if book.tested is not None:
        return tr(
            "If the theories are right, the code is {cell}. The tokens alone do not prove it.",
            cell=cell_words(book.tested),
        )
    if book.meeting.bit_count() <= _MOST_NAMED:
        return tr("The theories meet in {cells}.", cells=cells_words(book.meeting))
    return trn(
        "The theories meet in {count} cell.",
        "The theories meet in {count} cells.",
        book.meeting.bit_count(),
    )


def belief_words(book: Notebook, names: Sequence[str]) -> str:
    """The same, as briefly as the room needs it."""
    if (
        book.tested is not None
        and has(book.knowledge.possible, book.tested)
        and not (book.announced or book.clash)
    ):
        return tr("Best guess: {cell}", cell=cell_words(book.tested))
    return meeting_words(book, names)


def _clash_words(book: Notebook, names: Sequence[str]) -> str:
    if len(book.clash) == 1:
        return tr("No bright cell fits the theory about {name}.", name=names[0])
    if len(names) == 1:
        return tr("The two theories about {name} cannot both be right.", name=names[0])
    return tr("The theories about {names} clash.", names=all_of(names))
