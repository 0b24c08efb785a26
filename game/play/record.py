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


class Record(NamedTuple):
    deal: Deal
    deck: Deck
    seats: tuple[Seat, ...]
    assist: Assist
    moves: tuple[Move, ...] = ()
    gate_mode: GateMode = GateMode.OPEN
    mission_code: str | None = None
    date: datetime | None = None
    hand_off: int | None = None  # the screens of it that are done; None once it is over
    notes: tuple[Note, ...] = ()
    hints: int = 0
    par: int | None = None
    stars: int | None = None

    @property
    def mission(self) -> Mission:
        return Mission(self.deal, self.deck, tuple(seat.bot for seat in self.seats), self.moves)


def new_record(set_up: SetUp, seed: int) -> Record:
    seats, level, assist, gate_mode = set_up
    code = MissionCode(level, len(seats), seed)
    mission = code.mission(tuple(seat.bot for seat in seats))
    return Record(mission.deal, mission.deck, seats, assist, (), gate_mode, str(code), hand_off=0)
