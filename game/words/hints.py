"""A hint in words."""

from collections.abc import Iterator, Sequence

from ..deduction.hints import Hint, Reason
from ..deduction.notebook import Mark
from ..rules.clues import Clue
from ..rules.matrix import QUBITS, Cell, CellSet, cell_name, digits, members, spaced_digits
from ..rules.views import PublicView
from .clues import clue_words, public_words
from .language import Phrase, joined, tr, trn

_REASONS = {
    Reason.ONLY_CLUE: Phrase("Only one clue fits every circle of {name}'s and none of the squares."),
    Reason.CLUE_IN_EVERY_PAIR: Phrase(
        "Every pair of clues that explains {name}'s tokens has one clue in common."
    ),
    Reason.FITS_EVERYONE: Phrase("{cell} is bright, and sure to fit everyone. It is the code: measure it."),
    Reason.ONE_CELL_LEFT: Phrase("Every cell but {cell} is ruled out. It is the code: measure it."),
    Reason.LAST_CHANCE: Phrase(
        "A gate now loses, so measure. No possible cell is sure for more seats than {cell}."
    ),
    Reason.ASK_WHERE_OPEN: Phrase("{cell} is open for {other}, so that answer will tell you something new."),
    Reason.GATE_THE_BRIGHTEST: Phrase(
        "{cell} fits your clues and could be the code. Gate it, to hear from {other}, for whom it is open."
    ),
    Reason.SQUARE_FITS_IT: Phrase("{name} has a square on {cell}, yet there {clue}."),
    Reason.SQUARES_UNEXPLAINED: Phrase(
        "“{clue}” fits {name}'s square on {cell}, so the second clue would have to fail there and still "
        "fit every circle. No clue that can go with it does."
    ),
    Reason.NO_PARTNER: Phrase(
        "{name} holds two clues, and none that can go with “{clue}” fits every circle."
    ),
    Reason.NO_TOKEN_YET: Phrase("{other} has no token yet, so that answer will tell you something new."),
    Reason.TELL_APART: Phrase(
        "{name} may still hold “{clue}” or “{other_clue}”. "
        "Ask {name} about a cell where the first is true and the second is not."
    ),
    Reason.NOTHING_MORE: Phrase("Nothing more follows yet. Another reading will tell you more."),
}
_CLASHES = {
    Reason.CLASHES_WITH_CLUE: Phrase("The tokens show that {other} holds “{other_clue}”."),
    Reason.CLASHES_WITH_CLUE_AND_LINK: Phrase(
        "The tokens show that {other} holds “{other_clue}”, and {link}."
    ),
    Reason.CLASHES_WITH_LINK: Phrase("No hand with “{clue}” fits the tokens and also “{link}”."),
    Reason.CLASHES_WITH_OWN: Phrase("Your own clues leave no bright cell for a hand with “{clue}”."),
    Reason.CLASHES_WITH_SEAT: Phrase(
        "Nothing that {other} may hold leaves a bright cell for a hand with that clue."
    ),
    Reason.CLASHES_WITH_THE_REST: Phrase(
        "What the other seats may hold leaves no bright cell for a hand with that clue."
    ),
}


def hint_words(hint: Hint, view: PublicView, names: Sequence[str]) -> str:
    return joined(_sentences(hint, view, names))


def _sentences(hint: Hint, view: PublicView, names: Sequence[str]) -> Iterator[str]:
    name, other = ("" if seat is None else names[seat] for seat in (hint.seat, hint.other_seat))
    clue, other_clue = (each and clue_words(each) for each in (hint.clue, hint.other_clue))
    if hint.reason is Reason.CIRCLE_BREAKS_IT and hint.clue:
        yield _broken_by_circle(name, hint.clue, next(members(hint.cited)))
    else:
        why, link = (_REASONS | _CLASHES)[hint.reason], public_words(view)
        yield why(
            name=name, other=other, clue=clue, other_clue=other_clue, link=link, cell=_cells(hint.cited)
        )
    if hint.reason in _CLASHES:
        yield tr("All clues are true of the code, so “{clue}” is not {name}'s clue.", clue=clue, name=name)
    elif hint.notes and hint.notes[0].mark is Mark.PINNED:
        yield tr("So {name} holds “{clue}”.", name=name, clue=clue)
    elif hint.notes:
        yield tr("So “{clue}” is not {name}'s clue.", clue=clue, name=name)
    if (more := len(hint.notes) - 1) > 0:
        yield trn(
            "That token rules out {count} more in the same way.",
            "That token rules out {count} more in the same way.",
            more,
        )


def _broken_by_circle(name: str, clue: Clue, cell: Cell) -> str:
    where = cell_name(cell)
    for position, wanted, digit in zip(QUBITS, clue.pattern or "", digits(cell), strict=False):
        if wanted not in ("?", digit):
            return tr(
                "{name} has a circle on {cell}, where q{position} is {digit}.",
                name=name,
                cell=where,
                position=position,
                digit=digit,
            )
    return tr(
        "{name} has a circle on {cell}, where the digits are {digits}.",
        name=name,
        cell=where,
        digits=spaced_digits(cell),
    )


def _cells(cells: CellSet) -> str:
    match [cell_name(cell) for cell in members(cells)]:
        case [first, second]:
            return tr("{first} and {second}", first=first, second=second)
        case [first, *rest] if rest:
            return trn("{first} and {count} more", "{first} and {count} more", len(rest), first=first)
        case alone:
            return "".join(alone)
