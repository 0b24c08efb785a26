"""All that is kept of a mission: the save, the history entry and the replay."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from ..deduction.notebook import Assist
from ..deduction.sheet import BLANK, Sheet
from ..rules.deal import Deal
from ..rules.deck import Deck
from ..rules.instruments import Kit, Use
from ..rules.mission import Mission, Move
from .kinds import Free, Kind
from .seats import GateMode, Seat

MOST_WATCHERS_SHEETS = 24
MOST_INSIDERS = 60
MOST_HINTS_KEPT = 200
MOST_COUNTED = 1_000_000  # hints, and turns of par

Owner = int | str  # of a private sheet: a seat, which partners share, or a watcher's name


class Author(NamedTuple):
    """Who played a move, where that is not whoever holds its seat now."""

    move: int
    name: str
    bot: bool
    stock: bool = False  # as for a Seat


def author_of(authors: Iterable[Author], move: int) -> Author | None:
    return next((author for author in authors if author.move == move), None)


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
    sheet: Sheet = BLANK  # the table's
    hints: int = 0
    hints_given: tuple[str, ...] = ()  # digests, so that the same one is not counted again
    par: int | None = None
    stars: int | None = None
    lower_assist: Assist | None = None  # the one in use, if that is not the highest
    abandoned: bool = False
    handed_over: bool = False  # a seat has changed hands
    on_phone: bool = False  # a lone human has had a phone, so their clue stays off the laptop
    authors: tuple[Author, ...] = ()
    private_sheets: tuple[tuple[Owner, Sheet], ...] = ()
    observer: int | None = None  # as in a Mission
    kind: Kind = Free()
    kit: Kit = ()
    uses: tuple[Use, ...] = ()
    # Who has held or shared a seat, and so cannot work its clues out.
    insiders: tuple[tuple[int, str], ...] = ()

    @property
    def mission(self) -> Mission:
        bots = tuple(seat.bot for seat in self.seats)
        return Mission(self.deal, self.deck, bots, self.moves, self.observer, self.kit, self.uses)

    def played_to(self, mission: Mission) -> "Record":
        return self._replace(moves=mission.moves, uses=mission.uses)

    @property
    def assist_in_use(self) -> Assist:
        return self.lower_assist or self.assist

    @property
    def progress(self) -> tuple[int, ...]:
        """Rises with every step of the hand-off and every command."""
        steps = len(self.moves), not self.mission.awaits_reader, len(self.uses)
        return self.hand_off is None, self.hand_off or 0, *steps

    @property
    def movers(self) -> set[int]:
        """The seats whose present holders have made a move."""
        return {
            move % len(self.seats) for move in range(len(self.moves)) if not author_of(self.authors, move)
        }

    def leads_to(self, other: "Record") -> bool:
        """Whether the other holds every move and mark of this one."""
        played = self.moves == other.moves[: len(self.moves)] and self.uses == other.uses[: len(self.uses)]
        return played and self.sheet.is_within(other.sheet)

    def is_same_mission(self, other: "Record") -> bool:
        same_table = self.handed_over or other.handed_over or self.mission.bots == other.mission.bots
        return same_table and (self.deal, self.deck) == (other.deal, other.deck)

    def sheet_of(self, owner: Owner | None) -> Sheet:
        return self.sheet if owner is None else dict(self.private_sheets).get(owner, BLANK)

    def with_sheet(self, owner: Owner | None, sheet: Sheet) -> "Record":
        if owner is None:
            return self._replace(sheet=sheet)
        sheets = [each for each in {**dict(self.private_sheets), owner: sheet}.items() if each[1] != BLANK]
        seats = sorted((each for each in sheets if isinstance(each[0], int)), key=lambda each: each[0])
        watchers = [each for each in sheets if isinstance(each[0], str)]
        return self._replace(private_sheets=(*seats, *watchers[-MOST_WATCHERS_SHEETS:]))

    def with_seat(self, index: int, seat: Seat) -> "Record":
        return self._replace(seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def with_insider(self, index: int, name: str) -> "Record":
        return self._replace(insiders=(*dict.fromkeys((*self.insiders, (index, name))),)[-MOST_INSIDERS:])

    def with_holder(self, index: int, holder: Seat) -> "Record":
        """Its moves so far keep their player, and an Observer's role moves only when a bot takes the seat."""
        old, moves = self.seats[index], range(index, len(self.moves), len(self.seats))
        earlier = (
            Author(move, old.name, old.bot, old.stock) for move in moves if not author_of(self.authors, move)
        )
        changed = self.with_seat(index, holder)._replace(
            handed_over=True, authors=tuple(sorted((*self.authors, *earlier))), observer=None
        )
        changed = changed if old.bot or old.stock else changed.with_insider(index, old.name)
        staying = [seat for seat in self.mission.measurers if not changed.seats[seat].bot]
        if self.deal.rules.observing and staying and staying[0] not in changed.mission.measurers:
            return changed._replace(observer=staying[0])
        return changed

    def crediting(self, old: str, new: str) -> "Record":
        """A person's moves and theories follow their new name. Whoever had it before leaves them nothing."""
        authors = (
            each._replace(name=new) if each[1:] == (old, False, False) else each for each in self.authors
        )
        insiders = ((seat, new if name == old else name) for seat, name in self.insiders)
        record = self._replace(authors=tuple(authors), insiders=tuple(insiders), private_sheets=())
        for owner, sheet in ((None, self.sheet), *self.private_sheets):
            if owner != new or new == old:
                signed = sheet.signed(new, lambda each: each.by == old)
                record = record.with_sheet(new if owner == old else owner, signed)
        return record
