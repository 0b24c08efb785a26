"""Each clue in words: in full, and as its place on a seat's card."""

from typing import NamedTuple

from ..rules.clues import Clue, Entanglement, Family, Given, PublicClue
from ..rules.views import PublicView
from .language import Phrase, tr
from .terms import TERMS


class Wording(NamedTuple):
    full: str  # "the row holds at most one 1"
    topic: str  # its line on a card: "1s in the row"
    answer: str  # its place on that line: "0 or 1"


_DIGIT_FAMILIES = {Family.SPIN: Phrase("One digit"), Family.BAND: Phrase("A pair of digits")}
_ROW, _COLUMN, _CODE = Phrase("1s in the row"), Phrase("1s in the column"), Phrase("1s in the code")
_ZONE = Phrase("Where it lies")
_ROW_FLIPS, _COLUMN_FLIPS = Phrase("Flips in the row"), Phrase("Flips in the column")
_BALANCE = Phrase("Row against column")
_FEW, _MANY, _EVEN, _ODD = Phrase("0 or 1"), Phrase("3 or 4"), Phrase("even"), Phrase("odd")
_WORDINGS: dict[str, tuple[Phrase, Phrase, Phrase | str]] = {
    "energy:row:low": (Phrase("the row holds at most one 1"), _ROW, _FEW),
    "energy:row:mid": (Phrase("the row holds exactly two 1s"), _ROW, "2"),
    "energy:row:high": (Phrase("the row holds at least three 1s"), _ROW, _MANY),
    "parity:row:even": (Phrase("the row holds an even number of 1s"), _ROW, _EVEN),
    "parity:row:odd": (Phrase("the row holds an odd number of 1s"), _ROW, _ODD),
    "energy:column:low": (Phrase("the column holds at most one 1"), _COLUMN, _FEW),
    "energy:column:mid": (Phrase("the column holds exactly two 1s"), _COLUMN, "2"),
    "energy:column:high": (Phrase("the column holds at least three 1s"), _COLUMN, _MANY),
    "parity:column:even": (Phrase("the column holds an even number of 1s"), _COLUMN, _EVEN),
    "parity:column:odd": (Phrase("the column holds an odd number of 1s"), _COLUMN, _ODD),
    "energy:code:low": (Phrase("the code holds at most three 1s"), _CODE, Phrase("0 to 3")),
    "energy:code:mid": (Phrase("the code holds exactly four 1s"), _CODE, "4"),
    "energy:code:high": (Phrase("the code holds at least five 1s"), _CODE, Phrase("5 to 8")),
    "parity:code:even": (Phrase("the code holds an even number of 1s"), _CODE, _EVEN),
    "parity:code:odd": (Phrase("the code holds an odd number of 1s"), _CODE, _ODD),
    "balance:row": (Phrase("the row holds more 1s than the column"), _BALANCE, Phrase("more 1s")),
    "balance:equal": (Phrase("the row holds as many 1s as the column"), _BALANCE, Phrase("as many")),
    "balance:column": (Phrase("the row holds fewer 1s than the column"), _BALANCE, Phrase("fewer 1s")),
    "zone:above": (Phrase("the cell lies above the diagonal from A1 to P16"), _ZONE, Phrase("above")),
    "zone:below": (Phrase("the cell lies below the diagonal from A1 to P16"), _ZONE, Phrase("below")),
    "zone:core": (Phrase("the cell lies in the core, from D4 to M13"), _ZONE, Phrase("core")),
    "zone:rim": (Phrase("the cell lies on the rim, outside D4 to M13"), _ZONE, Phrase("rim")),
    "flips:row:few": (Phrase("in the row, neighbouring digits differ at most once"), _ROW_FLIPS, _FEW),
    "flips:row:many": (
        Phrase("in the row, neighbouring digits differ at least twice"),
        _ROW_FLIPS,
        Phrase("2 or 3"),
    ),
    "flips:column:few": (
        Phrase("in the column, neighbouring digits differ at most once"),
        _COLUMN_FLIPS,
        _FEW,
    ),
    "flips:column:many": (
        Phrase("in the column, neighbouring digits differ at least twice"),
        _COLUMN_FLIPS,
        Phrase("2 or 3"),
    ),
}


def family_words(family: Family) -> str:
    """What a seat's card calls it."""
    return _DIGIT_FAMILIES.get(family, TERMS[family])()


def wording(clue: Clue) -> Wording:
    if clue.family is Family.SPIN:
        full = tr("q{position} is {digit}", position=clue.subject, digit=clue.value)
        return Wording(full, family_words(clue.family), clue.value)
    if clue.family is Family.BAND:
        first, second, (one, other) = clue.subject, int(clue.subject) + 1, tuple(clue.value)
        full = tr(
            "q{first} is {one} and q{second} is {other}", first=first, one=one, second=second, other=other
        )
        return Wording(full, family_words(clue.family), clue.value)
    if clue.family is Family.PULSE:
        run = clue.subject * 3
        if clue.value == "yes":
            full, answer = tr("{run} occurs in the code", run=run), tr("has {run}", run=run)
        else:
            full, answer = tr("{run} occurs nowhere in the code", run=run), tr("no {run}", run=run)
        return Wording(full, tr("Three in a run"), answer)
    if clue.family is Family.ECHO:
        pair = echoed(clue)
        topic = tr("These are the same") if pair.same else tr("These are different")
        return Wording(clue_words(pair), topic, f"q{pair.first}, q{pair.second}")
    return Wording(*map(str, _WORDINGS[clue.id]))


def clue_words(clue: Clue | PublicClue) -> str:
    if isinstance(clue, Clue):
        return wording(clue).full
    if isinstance(clue, Given):
        spaced = f"{clue.pattern[:4]} {clue.pattern[4:]}"
        return tr("the code is {digits}", digits=spaced)
    if clue.same:
        return tr("q{first} and q{second} are the same", first=clue.first, second=clue.second)
    return tr("q{first} and q{second} are different", first=clue.first, second=clue.second)


def public_words(view: PublicView) -> str:
    return tr("; ").join(map(clue_words, view.public_clues))


def echoed(clue: Clue) -> Entanglement:
    return Entanglement(int(clue.subject), int(clue.subject) + 4, clue.value == "same")


def link_label(clue: Entanglement) -> str:
    """For the bracket that joins its two digits."""
    return tr("same") if clue.same else tr("different")


def brief(clue: Clue) -> str:
    """For a slot on a seat's card."""
    full, topic, answer = wording(clue)
    return (
        full
        if clue.pattern or clue.family is Family.ECHO
        else tr("{topic}: {answer}", topic=topic, answer=answer)
    )
