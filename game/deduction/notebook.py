"""One screen's facts and theories, kept apart. The assist decides how much bookkeeping is done for it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from functools import cached_property, lru_cache
from typing import NamedTuple

from ..rules.clues import Catalogue, Clue, hand_cells
from ..rules.matrix import EVERY_CELL, Cell, CellSet
from ..rules.views import PublicView, SeatView
from .hands import candidates, tokens_aside
from .proof import Knowledge, Proof, deduced
from .sheet import BLANK, Sheet
from .theories import Status, Theory, status, three_to_try


class Assist(Enum):
    PENCIL = "pencil"
    CROSS_OFF = "cross-off"
    FULL = "full"


def default_assist(catalogue: Catalogue) -> Assist:
    """The machine takes over the bookkeeping only where it outgrows a head."""
    return Assist.PENCIL if all(clue.pattern for clue in catalogue) else Assist.CROSS_OFF


class Slot(NamedTuple):
    """The place of one of a seat's clues. One's own clues, and those that Full fills in, have no theory."""

    seat: int
    clue: Clue | None = None
    status: Status | None = None
    theory: Theory | None = None
    crackable: bool = False  # the tokens have settled a clue that nobody has named

    @property
    def lacking(self) -> bool:
        return self.status in (None, Status.BROKEN)


class Offer(NamedTuple):
    """Three clues for a table that is stuck."""

    seat: int
    clues: tuple[Clue, ...]


@dataclass(frozen=True)
class Notebook:
    """Facts are the public clues, the tokens, cracked clues and one's own clues."""

    view: PublicView
    assist: Assist
    sheet: Sheet = BLANK  # the table's
    own: SeatView | None = None
    private: Sheet = BLANK  # a phone's, over the table's
    puzzle: bool = False
    muted: frozenset[tuple[int, Clue]] = frozenset()  # theories that are switched off for a moment

    @cached_property
    def others(self) -> list[int]:
        return [seat for seat in self.view.seats if not (self.own and self.own.seat == seat)]

    @cached_property
    def suggestible(self) -> list[int]:
        """The seats for which a theory is suggested. The person on turn may make none about themselves."""
        return [seat for seat in self.others if seat != self.view.active or self.view.bots[seat]]

    @cached_property
    def slots(self) -> list[list[Slot]]:
        return [self._slots(seat) for seat in self.view.seats]

    # Facts.

    def facts(self, seat: int) -> list[Clue]:
        return [slot.clue for slot in self.slots[seat] if slot.clue and slot.status is Status.CRACKED]

    def named(self, seat: int) -> list[Clue]:
        """Its facts, and the theories about it that no token has broken."""
        return [slot.clue for slot in self.slots[seat] if slot.clue and not slot.lacking]

    def struck(self, seat: int) -> set[Clue]:
        """The clues that are shown as ruled out, untried. Under Pencil, only a Spectrometer strikes any."""
        view, catalogue = self.view, set(self.view.rules.catalogue)
        if self.assist is Assist.PENCIL:
            return catalogue.difference(tokens_aside(view, seat).clues)
        linked = view.linked
        return catalogue.difference(clue for clue in candidates(view, seat).clues if clue.cells & linked)

    @cached_property
    def announced(self) -> Proof | None:
        proof = self._deduced.proof
        return self._on_matrix.proof or (proof if proof and proof.cell == self.tested else None)

    @cached_property
    def lit(self) -> CellSet:
        """The bright cells."""
        return 1 << self.announced.cell if self.announced else self._on_matrix.possible

    @cached_property
    def told(self) -> CellSet:
        """The cells whose standing with each seat is told. In a puzzle, pointing would find the code."""
        if self.assist is not Assist.PENCIL and not self.puzzle:
            return EVERY_CELL
        return 0 if self.tested is None else 1 << self.tested

    @cached_property
    def knowledge(self) -> Knowledge:
        """What is said of the cell in view."""
        plain, whole = self._on_matrix, self._deduced
        sure = (cells | more & self.told for cells, more in zip(plain.sure, whole.sure, strict=True))
        allowed = (
            cells & (fewer | ~self.told) for cells, fewer in zip(plain.allowed, whole.allowed, strict=True)
        )
        return Knowledge(plain.linked, tuple(sure), tuple(allowed))

    @cached_property
    def _deduced(self) -> Knowledge:
        return deduced(self.view).seen_by(self.own)

    @cached_property
    def _on_matrix(self) -> Knowledge:
        """Short of Full, a token speaks for its own cell alone."""
        if self.assist is Assist.FULL:
            return self._deduced
        sure, allowed = [], []
        for seat, (circles, squares) in enumerate(self.view.tokens):
            cells = hand_cells(facts := self.facts(seat))
            sure.append(cells if len(facts) == self.view.hand_sizes[seat] else circles)
            allowed.append(cells & ~squares)
        return Knowledge(self.view.linked, tuple(sure), tuple(allowed))

    # Theories.

    @cached_property
    def standing(self) -> list[Theory]:
        """Those that lie on the matrix."""
        return [
            slot.theory
            for slots in self.slots
            for slot in slots
            if slot.theory and slot.status is Status.STANDING and slot.theory[:2] not in self.muted
        ]

    @cached_property
    def meeting(self) -> CellSet:
        """The bright cells that fit every standing theory; none if there are no theories."""
        return self._fitting(self.standing) if self.standing else 0

    @cached_property
    def clash(self) -> list[Theory]:
        """A few theories that cannot all be right."""
        for seat in self.others:
            pair = [each for each in self.standing if each.seat == seat]
            if not candidates(self.view, seat).holding(*(each.clue for each in pair)):
                return pair
        needed = [] if self.meeting else self.standing
        for theory in self.standing:
            if not self._fitting(fewer := [each for each in needed if each != theory]):
                needed = fewer
        return needed

    @cached_property
    def tested(self) -> Cell | None:
        """The one cell where theories about every other seat meet. In public, one seat may lack them."""
        guessed = {theory.seat for theory in self.standing}
        lacking = [seat for seat in self.others if seat not in guessed and not self.facts(seat)]
        whole = len(lacking) <= (self.own is None) and self.meeting.bit_count() == 1
        return self.meeting.bit_length() - 1 if whole else None

    @cached_property
    def offer(self) -> Offer | None:
        """After a round with no new theory; or two for a lone player, whose round is a single turn."""
        view = self.view
        made = (
            theory.turn or 0
            for theory in (*self.sheet.theories, *self.private.theories)
            if theory.early or status(view, *theory[:2]) is not Status.BROKEN
        )
        stuck = view.turn - max(made, default=0) >= len(view.seats) * (1 if view.lone_human is None else 2)
        if not stuck or self.puzzle or self.assist is Assist.FULL or view.rules.silencing or self.announced:
            return None
        for seat in sorted(self.suggestible, key=lambda each: -view.tokens[each].cells.bit_count()):
            named = set(self.named(seat))
            given_away = (
                self.assist is Assist.CROSS_OFF and len(view.rules.catalogue) - len(self.struck(seat)) <= 3
            )
            if (
                len(named) < view.hand_sizes[seat]
                and not given_away
                and not (view.families_of(seat) and not named)  # its slot tells what the Spectrometer found
                and (clues := three_to_try(view, seat, named, decoys=self.assist is Assist.PENCIL))
            ):
                return Offer(seat, clues)
        return None

    def ideas_about(self, seat: int) -> tuple[Clue, ...]:
        return self.offer.clues if self.offer and self.offer.seat == seat else ()

    @cached_property
    def neediest(self) -> int:
        """The seat to think about next: one that is ready to crack, offered ideas, or else lacks a theory."""
        heard = [token.seat for gate, readings in self.view.exchanges for token in (gate, *readings)]

        def need(seat: int) -> tuple[bool, ...]:
            slots, tokens = self.slots[seat], self.view.tokens[seat].cells
            lacking = any(slot.lacking for slot in slots)
            offered = bool(self.ideas_about(seat))
            allowed = not self.announced or seat in self.suggestible  # by then, only the measurer is at work
            return allowed, any(slot.crackable for slot in slots), offered, lacking and bool(tokens)

        return max((seat for seat in (*reversed(heard), *self.others) if seat in self.others), key=need)

    def _fitting(self, theories: Iterable[Theory]) -> CellSet:
        return self._on_matrix.possible & hand_cells(theory.clue for theory in theories)

    def _slots(self, seat: int) -> list[Slot]:
        if self.own and self.own.seat == seat:
            return [Slot(seat, clue, Status.CRACKED) for clue in self.own.hand]
        settled, size = candidates(self.view, seat).settled, self.view.hand_sizes[seat]
        named = {clue: Slot(seat, clue, Status.CRACKED) for clue in settled if self.assist is Assist.FULL}
        for theory in (*self.sheet.theories, *self.private.theories):
            if theory.seat == seat:
                shown = self.sheet.theory(seat, theory.clue) or theory
                named.pop(theory.clue, None)  # so that it counts as the newest
                named[theory.clue] = Slot(seat, theory.clue, status(self.view, seat, theory.clue), shown)
        newest_first = [*named.values()][::-1]
        ranked = sorted(newest_first, key=lambda slot: [*Status, None].index(slot.status))
        slots = [slot for slot in named.values() if slot in ranked[:size]]
        slots += [Slot(seat)] * (size - len(slots))
        unnamed = sum(clue not in named for clue in settled)
        weakest = sorted(
            range(size), key=lambda place: [*Status, None].index(slots[place].status), reverse=True
        )
        return [slot._replace(crackable=place in weakest[:unnamed]) for place, slot in enumerate(slots)]


open_notebook = lru_cache(maxsize=6)(Notebook)  # for callers that ask many times between moves
