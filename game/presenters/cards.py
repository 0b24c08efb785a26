"""A seat's card: its slots, and the clues to choose a theory from."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from ..deduction.notebook import Assist, Notebook, Slot
from ..deduction.theories import Status, status
from ..play.seats import Seat
from ..rules.clues import Catalogue, Clue
from ..rules.matrix import Cell, has
from ..words.clues import brief, family_words
from ..words.language import listed, sentence, tr
from ..words.names import shortened
from ..words.terms import term
from ..words.theories import broken_words

DIGITS = "digits"  # Spin and Band are chosen together, over the tokens' columns
_LONGEST_AUTHOR = 9

SlotState = Literal["own", "cracked", "standing", "clash", "off", "broken", "empty"]
ClueState = Literal["cracked", "standing", "broken", "struck", "crossed", "open"]
_CLUE_STATES: dict[Status, ClueState] = {
    Status.CRACKED: "cracked",
    Status.STANDING: "standing",
    Status.BROKEN: "broken",
}


@dataclass(frozen=True)
class SlotFace:
    state: SlotState
    clue: str  # its id, if there is one
    words: str
    note: str
    urgent: bool  # the note asks for a theory
    author: int | None = None  # the seat of whoever thought of it


@dataclass(frozen=True)
class Group:
    key: str
    label: str
    clues: dict[str, ClueState]  # by id


def slot_faces(
    book: Notebook,
    seat: int,
    shown: Callable[[str], str],
    seats: Sequence[Seat],
    offered: bool,
    on_phone: bool,
) -> Iterator[SlotFace]:
    """`shown` turns an author's stored name into the one to show. Three ideas may be `offered`."""
    slots = book.slots[seat]
    lacking = [at for at, each in enumerate(slots) if each.lacking]
    for place, slot in enumerate(slots):
        ideas = tr("Three ideas to try") * (offered and lacking[:1] == [place])
        call = tr("Ready to crack!") if slot.crackable else ideas
        if slot.clue is None:
            first = all(each.clue for each in slots[:place])  # the family is that of one clue only
            note = call or _family_to_find(book, seat) * first
            yield SlotFace("empty", "", tr("No theory yet"), note, bool(call))
            continue
        (state, note), words = _state(book, slot, slot.clue, shown), sentence(brief(slot.clue))
        if state == "broken" and call and not on_phone:
            words = note
        elif state == "broken" and slot.crackable:  # a phone strikes the words through, so they stay the clue
            call = tr("Broken. Another clue is ready to crack.")
        author = next(
            (at for at, each in enumerate(seats) if slot.theory and each.name == slot.theory.by), None
        )
        yield SlotFace(state, slot.clue.id, words, call or note, bool(call), author)


def _family_to_find(book: Notebook, seat: int) -> str:
    """What a Spectrometer found, until a theory accounts for it."""
    named = {clue.family for clue in book.named(seat)}
    unnamed = [family_words(family) for family in book.view.families_of(seat) if family not in named]
    return tr("Holds: {family}", family=listed(unnamed)) if unnamed else ""


def _state(book: Notebook, slot: Slot, clue: Clue, shown: Callable[[str], str]) -> tuple[SlotState, str]:
    theory = slot.theory
    if theory is None:
        return (
            ("cracked", tr("The tokens settle it")) if slot.seat in book.others else ("own", tr("Your clue"))
        )
    if slot.status is Status.BROKEN:
        return "broken", broken_words(book.view, slot.seat, clue)
    if slot.status is Status.CRACKED and theory.hinted:
        return "cracked", tr("Cracked by a hint")
    if slot.status is Status.CRACKED and theory not in book.sheet.theories and book.assist is not Assist.FULL:
        return "cracked", tr("Cracked! Only you see this.")
    if slot.status is Status.CRACKED:
        return "cracked", tr(
            "Cracked by {name}!", name=shortened(shown(theory.by), _LONGEST_AUTHOR)
        ) if theory.by else tr("Cracked!")
    if theory not in book.standing:
        return "off", tr("Switched off")
    if theory in book.clash:
        return "clash", tr("This theory clashes")
    if theory not in book.sheet.theories:
        return "standing", tr("Your private theory")
    return "standing", tr(
        "A theory, by {name}", name=shortened(shown(theory.by), _LONGEST_AUTHOR)
    ) if theory.by else tr("A theory")


def group_of(clue: Clue) -> str:
    return DIGITS if clue.pattern else clue.family.value


@cache
def places_of(clue: Clue) -> tuple[int, ...]:
    """The digits that a Spin or Band clue fixes, from 0."""
    return tuple(place for place, digit in enumerate(clue.pattern or "") if digit != "?")


def groups(book: Notebook, seat: int) -> list[Group]:
    """Under an assist that strikes clues, each label counts those that are left."""
    first = next((token.cell for token in book.view.tokens_of(seat) if token.circle), None)
    struck, found = book.struck(seat), []
    states = clue_states(book, seat, struck)
    for key, clues in _on_offer(book.view.rules.catalogue, first).items():
        label = tr("Digits") if key == DIGITS else term(clues[0].family)
        left = "" if book.assist is Assist.PENCIL else f" ({len(set(clues) - struck)})"
        found.append(Group(key, label + left, {clue.id: states[clue] for clue in clues}))
    return found


def clue_states(book: Notebook, seat: int, struck: set[Clue]) -> dict[Clue, ClueState]:
    states: dict[Clue, ClueState] = dict.fromkeys(book.view.rules.catalogue, "open")
    states |= {
        clue: "crossed" for about, clue in (*book.sheet.crossed, *book.private.crossed) if about == seat
    }
    states |= dict.fromkeys(struck, "struck")
    # A record of version 2.0 may hold more theories than there are slots.
    named = (each.clue for each in (*book.sheet.theories, *book.private.theories) if each.seat == seat)
    return states | {
        clue: _CLUE_STATES[status(book.view, seat, clue)] for clue in (*book.facts(seat), *named)
    }


@lru_cache(maxsize=16)
def _on_offer(catalogue: Catalogue, first_circle: Cell | None) -> dict[str, list[Clue]]:
    """By group. Once a seat has a circle, a column stands for that circle's digit, and so has one clue."""
    members: dict[str, list[Clue]] = {}
    for clue in catalogue:
        if first_circle is None or not clue.pattern or has(clue.cells, first_circle):
            members.setdefault(group_of(clue), []).append(clue)
    return members
