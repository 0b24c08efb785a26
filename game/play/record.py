"""All that is kept of a mission: the save, the history entry and the replay."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from ..deduction.notebook import Assist, Note
from ..rules.deal import Deal
from ..rules.deck import Deck
from ..rules.mission import Mission, Move
from .calls import Call
from .kinds import Free, Kind
from .seats import GateMode, Seat

MOST_NOTES = 1000
MOST_COUNTED = 1_000_000  # hints, and turns of par


class Author(NamedTuple):
    """Who played a move, where that is not whoever holds its seat now."""

    move: int
    name: str
    bot: bool
    stock: bool = False  # as for a Seat


def author_of(authors: Iterable[Author], move: int) -> Author | None:
    return next((author for author in authors if author.move == move), None)


class PrivateNote(NamedTuple):
    """A mark in one seat's private notebook."""

    owner: int
    note: Note


class Record(NamedTuple):
    deal: Deal
    deck: Deck
    seats: tuple[Seat, ...]
    assist: Assist  # the highest that was used
    moves: tuple[Move, ...] = ()
    gate_mode: GateMode = GateMode.OPEN
    mission_code: str | None = None
    date: datetime | None = None
    hand_off: int | None = None  # the screens of it that are done; None once it is over
    notes: tuple[Note, ...] = ()
    hints: int = 0
    par: int | None = None
    stars: int | None = None
    lower_assist: Assist | None = None  # the one in use, if that is not the highest
    abandoned: bool = False
    handed_over: bool = False  # a seat has changed hands
    on_phone: bool = False  # a lone human has had a phone, so their clue stays off the laptop
    authors: tuple[Author, ...] = ()
    private_notes: tuple[PrivateNote, ...] = ()
    calls: tuple[Call, ...] = ()
    observer: int | None = None  # as in a Mission
    kind: Kind = Free()

    @property
    def mission(self) -> Mission:
        bots = tuple(seat.bot for seat in self.seats)
        return Mission(self.deal, self.deck, bots, self.moves, self.observer)

    @property
    def assist_in_use(self) -> Assist:
        return self.lower_assist or self.assist

    @property
    def progress(self) -> tuple[bool, int, int, bool]:
        """Rises with every step of the hand-off and every command."""
        return self.hand_off is None, self.hand_off or 0, len(self.moves), not self.mission.awaits_reader

    def leads_to(self, other: "Record") -> bool:
        """Whether the other holds every move and mark of this one."""
        moves, notes = self.moves, self.notes
        return (moves, notes) == (other.moves[: len(moves)], other.notes[: len(notes)])

    def is_same_mission(self, other: "Record") -> bool:
        same_table = self.handed_over or other.handed_over or self.mission.bots == other.mission.bots
        return same_table and (self.deal, self.deck) == (other.deal, other.deck)

    def with_seat(self, index: int, seat: Seat) -> "Record":
        return self._replace(seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def with_holder(self, index: int, holder: Seat) -> "Record":
        """Its moves so far keep their player, and an Observer's role moves only when a bot takes the seat."""
        old, moves = self.seats[index], range(index, len(self.moves), len(self.seats))
        earlier = (
            Author(move, old.name, old.bot, old.stock) for move in moves if not author_of(self.authors, move)
        )
        changed = self.with_seat(index, holder)._replace(
            handed_over=True, authors=tuple(sorted((*self.authors, *earlier))), observer=None
        )
        staying = [seat for seat in self.mission.measurers if not changed.seats[seat].bot]
        if self.deal.rules.observing and staying and staying[0] not in changed.mission.measurers:
            return changed._replace(observer=staying[0])
        return changed

    def crediting(self, old: str, new: str) -> "Record":
        """A person's moves and calls follow their new name."""
        authors = (
            each._replace(name=new) if each[1:] == (old, False, False) else each for each in self.authors
        )
        calls = (each._replace(name=new) if each.name == old else each for each in self.calls)
        return self._replace(authors=tuple(authors), calls=tuple(calls))
