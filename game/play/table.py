"""The one holder of a mission in play. Commands go in, and events and views come out."""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from ..deduction.notebook import Assist
from ..deduction.sheet import Sheet
from ..deduction.steps import Step
from ..rules.errors import Fault, IllegalMoveError
from ..rules.matrix import Cell
from ..rules.views import PublicView, SeatView, public_view
from .commands import ApplyGate, Command, Measure, obeyed
from .events import Event, Happening, events_between
from .kinds import Kind
from .record import MOST_COUNTED, MOST_HINTS_KEPT, Author, Owner, Record
from .seats import GateMode, Seat
from .strategies import Strategy, bot_command
from .undo import Undo


class StillSecretError(Exception):
    """Something was asked for that the laptop may not show."""


class Pointer(NamedTuple):
    """A phone points at a cell for the room."""

    name: str
    cell: Cell


class Table:
    """It runs the mission by itself: bots move as soon as it is their turn, and never wait for a picture."""

    def __init__(
        self,
        record: Record,
        save: Callable[[Record], None] | None = None,
        bots: Strategy = bot_command,
        guided: bool = False,
    ) -> None:
        self._record, self._save, self._bots = record, save, bots
        self._guided = guided
        self.phoned: frozenset[int] = frozenset()  # the seats whose clues are on phones
        self.undos: defaultdict[Owner | None, Undo] = defaultdict(Undo)
        self.pointer: Pointer | None = None  # until the next move
        self.view = public_view(record.mission)
        self.looked = record.movers  # the seats whose holders are known to have seen their clues
        # Until the room has seen the end, seats may still change hands, or a refusal would give it away.
        self._ended = record if self.view.over else None
        # Each listener starts from the opening and keeps its own place in the events.
        self.opening = self.view if record.hand_off is None else self.view.before_draw()
        self.begun = record.hand_off != 0  # a clue may have been seen
        self.events: list[Event] = []
        if self._is_bots_turn:
            self._carry_on()

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._record.seats

    @property
    def humans(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if not seat.bot]

    @property
    def assist(self) -> Assist:
        return self._record.assist_in_use

    @property
    def kind(self) -> Kind:
        return self._record.kind

    @property
    def authors(self) -> tuple[Author, ...]:
        return self._record.authors

    @property
    def gate_mode(self) -> GateMode:
        return self._record.gate_mode

    @property
    def may_guide(self) -> bool:
        return len(self.humans) == 1 and not self._record.on_phone

    @property
    def guided(self) -> bool:
        """Whether the human chooses whom the bots ask."""
        return self._guided and self.may_guide

    @property
    def hand_off(self) -> int | None:
        return self._record.hand_off

    @property
    def hints_given(self) -> tuple[str, ...]:
        return self._record.hints_given

    @property
    def hints(self) -> int:
        return self._record.hints

    @property
    def on_show(self) -> SeatView | None:
        """The clues that need no curtain: those of a human who has only ever had bots for company."""
        alone = len(self.humans) == 1 and not (self._record.handed_over or self._record.on_phone)
        return self.peek(self.humans[0]) if alone else None

    @cached_property
    def fingerprint(self) -> str:
        """Knows the mission again after a restart. It follows from the deal, so it is for files alone."""
        return sha256(repr((self._record.deal[1:4], self._record.deck)).encode()).hexdigest()[:16]

    def sheet(self, owner: Owner | None = None) -> Sheet:
        """The table's, or a private one."""
        return self._record.sheet_of(owner)

    def peek(self, seat: int) -> SeatView:
        if seat not in self.humans:
            raise StillSecretError
        return self._view_of(seat)

    def reveal(self) -> Record:
        if not self._ended:
            raise StillSecretError
        return self._ended

    def send(self, command: Command, partner: str | None = None) -> None:
        """The one door for moves. Raises IllegalMoveError, and then nothing has changed."""
        self._obey(command)
        if isinstance(command, ApplyGate) and not self.seats[command.seat].bot:
            self.looked.add(command.seat)
        if partner and isinstance(command, ApplyGate | Measure):
            authors = (*self._record.authors, Author(command.turn, partner, False))
            self._record = self._record._replace(authors=authors)
        self._carry_on()

    def rename(self, index: int, seat: Seat) -> None:
        """The same player, by another name or with another face."""
        renamed = self.seats[index]._replace(name=seat.name, stock=seat.stock, character=seat.character)
        if renamed != self.seats[index]:
            self._keep(self._record.with_seat(index, renamed))

    def credit(self, old: str, new: str) -> None:
        self.undos[new] = self.undos.pop(old, Undo())  # a watcher's
        for undo in self.undos.values():
            undo.sign(old, new)
        if (record := self._record.crediting(old, new)) != self._record:
            self._keep(record)

    def let_in(self, index: int, name: str) -> None:
        """A partner may have seen that seat's clues."""
        if (record := self._record.with_insider(index, name)) != self._record:
            self._keep(record)

    def hand_over(self, index: int, seat: Seat) -> None:
        """During the hand-off, only from one person to another."""
        old = self.seats[index]
        if (holder := seat._replace(highlight=old.highlight)) == old:
            return
        self._record = self._record.with_holder(index, holder)
        self.looked.discard(index)
        if self.hand_off is None:
            self.view = public_view(self._record.mission)
            self.events.append(Event(Happening.HANDED_OVER, self.view, (old, holder)))
        self._carry_on()

    def begin(self) -> None:
        """A clue is about to be seen. Until now there was nothing worth saving."""
        self.begun = True
        self._carry_on()

    def advance_hand_off(self, to_the_end: bool = False) -> None:
        done = len(self.humans) + 1 if to_the_end else (self.hand_off or 0) + 1
        self._record = self._record._replace(hand_off=done if done <= len(self.humans) else None)
        self.begun |= done > 1
        if self.hand_off is None:
            self.events.append(Event(Happening.CARD_DRAWN, self.view))
        self._carry_on()

    def toggle_highlight(self, seat: int) -> None:
        old = self.seats[seat]
        self._keep(self._record.with_seat(seat, old._replace(highlight=not old.highlight)))

    def set_assist(self, assist: Assist) -> None:
        highest = max(assist, self._record.assist, key=list(Assist).index)
        self._keep(self._record._replace(assist=highest, lower_assist=None if assist is highest else assist))

    def set_gate_mode(self, mode: GateMode) -> None:
        self._keep(self._record._replace(gate_mode=mode))

    def set_phoned(self, seats: frozenset[int]) -> None:
        self.phoned = seats
        if seats and self.may_guide:
            self._record = self._record._replace(on_phone=True)
            self._carry_on()

    def set_guided(self, guided: bool) -> None:
        self._guided = guided
        if self._is_bots_turn:
            self._carry_on()

    def write(self, sheet: Sheet, owner: Owner | None = None) -> None:
        if sheet != self.sheet(owner):
            self.undos[owner].note(self.sheet(owner))
            self._keep(self._record.with_sheet(owner, sheet))

    def undo(self, shown: PublicView, owner: Owner | None = None, back: bool = True) -> None:
        """Or redo. What counts as cracked goes by the view that is on show."""
        self._keep(self._record.with_sheet(owner, self.undos[owner].step(shown, self.sheet(owner), back)))

    def note_hint(self, hint: Step) -> None:
        if hint.key not in self.hints_given:
            given, hints = (*self.hints_given, hint.key)[-MOST_HINTS_KEPT:], self.hints + (not hint.is_free)
            self._keep(self._record._replace(hints_given=given, hints=min(hints, MOST_COUNTED)))

    @property
    def _is_bots_turn(self) -> bool:
        waiting = (
            self.hand_off is not None or self.view.over or (self.guided and self.view.pending is not None)
        )
        return self.seats[self.view.active].bot and bool(self.humans) and not waiting

    def _view_of(self, seat: int) -> SeatView:
        return SeatView(self.view, seat, self._record.deal.hands[seat])

    def _obey(self, command: Command) -> None:
        if self.hand_off is not None:  # the first turn has not begun
            raise IllegalMoveError(Fault.WRONG_TURN)
        mission = obeyed(self._record.mission, command)
        before, self.view = self.view, public_view(mission)
        self._record, self.pointer = self._record.played_to(mission), None
        self.events += events_between(before, self.view)

    def _carry_on(self) -> None:
        """Plays until a human is needed, and saves before any of it can be shown."""
        while self._is_bots_turn:
            self._obey(self._bots(self._view_of(self.view.active)))
        self._keep(self._record)
        if self.view.over:
            self._ended = self._ended or self._record

    def _keep(self, record: Record) -> None:
        self._record = record
        if self._save and self.begun and not self._ended:
            self._save(record)
