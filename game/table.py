"""The one holder of a mission in play. It hands out views and takes moves."""

from collections.abc import Callable

from .deduction.bots import choose_gate, choose_reader
from .deduction.notebook import Assist, Note
from .rules.codes import MissionCode
from .rules.matrix import Cell
from .rules.mission import Mission
from .rules.views import SeatView, public_view, seat_view
from .storage.record import MOST_NOTES, Record
from .storage.seats import GateMode, Seat
from .storage.settings import SetUp


class StillSecretError(Exception):
    """The deal was asked for before the mission was over."""


def new_record(set_up: SetUp, seed: int) -> Record:
    code = MissionCode(set_up.level, len(set_up.seats), seed)
    mission = code.mission(tuple(seat.bot for seat in set_up.seats))
    return Record(mission, set_up.seats, set_up.assist, set_up.gate_mode, str(code), hand_off=0)


class Table:
    def __init__(self, record: Record, save: Callable[[Record], None] | None = None) -> None:
        self._record, self._save = record, save
        self.view = public_view(record.mission)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._record.seats

    @property
    def humans(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if not seat.bot]

    @property
    def assist(self) -> Assist:
        return self._record.assist

    @property
    def gate_mode(self) -> GateMode:
        return self._record.gate_mode

    @property
    def hand_off(self) -> int | None:
        return self._record.hand_off

    @property
    def notes(self) -> tuple[Note, ...]:
        return self._record.notes

    @property
    def hints(self) -> int:
        return self._record.hints

    def peek(self, seat: int) -> SeatView:
        return seat_view(self._record.mission, seat)

    def reveal(self) -> Record:
        if not self.view.over:
            raise StillSecretError
        return self._record

    def gate(self, cell: Cell) -> None:
        self._play(self._record.mission.gate(cell))

    def ask(self, reader: int) -> None:
        self._play(self._record.mission.ask(reader))

    def measure(self, cell: Cell) -> None:
        self._play(self._record.mission.measure(cell))

    def play_bot(self) -> None:
        """Half a turn: the gate, or else the reader."""
        if self.view.pending is None:
            self.gate(choose_gate(self.peek(self.view.active)))
        else:
            self.ask(choose_reader(self.view, self.view.pending))

    def advance_hand_off(self) -> None:
        done = (self.hand_off or 0) + 1
        self._keep(self._record._replace(hand_off=done if done <= len(self.humans) else None))

    def toggle_highlight(self, seat: int) -> None:
        seats = list(self.seats)
        seats[seat] = seats[seat]._replace(highlight=not seats[seat].highlight)
        self._keep(self._record._replace(seats=tuple(seats)))

    def set_assist(self, assist: Assist) -> None:
        self._keep(self._record._replace(assist=assist))

    def write(self, *new: Note, hinted: bool = False) -> None:
        notes = (*self.notes, *new)
        if len(notes) > MOST_NOTES:  # keep every mark, and give up undoing the overwritten ones
            notes = tuple({(each.seat, each.clue): each for each in notes}.values())
        self._keep(self._record._replace(notes=notes, hints=self.hints + hinted))

    def undo_note(self) -> None:
        self._keep(self._record._replace(notes=self.notes[:-1]))

    def _play(self, mission: Mission) -> None:
        self._keep(self._record._replace(mission=mission))
        self.view = public_view(mission)

    def _keep(self, record: Record) -> None:
        self._record = record
        if self._save and not self.view.over:  # the move that ends a mission is its last save
            self._save(record)
