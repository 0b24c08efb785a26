"""All that is kept of a mission: the save, the history entry and the replay."""

from datetime import datetime
from typing import NamedTuple

from ..deduction.notebook import Assist, Note
from ..rules.codes import MissionCode
from ..rules.deal import Deal
from ..rules.deck import Deck
from ..rules.mission import Mission, Move
from .seats import GateMode, Seat, SetUp

MOST_NOTES = 1000
MOST_COUNTED = 1_000_000  # hints, and turns of par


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

    @property
    def mission(self) -> Mission:
        return Mission(self.deal, self.deck, tuple(seat.bot for seat in self.seats), self.moves)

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
        return self.mission.after(0) == other.mission.after(0)


def new_record(set_up: SetUp, seed: int) -> Record:
    seats, level, assist, gate_mode = set_up
    code = MissionCode(level, len(seats), seed)
    mission = code.mission(tuple(seat.bot for seat in seats))
    return Record(mission.deal, mission.deck, seats, assist, (), gate_mode, str(code), hand_off=0)
