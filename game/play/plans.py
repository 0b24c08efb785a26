"""What the players have asked for, and the record that it leads to once the table is set."""

from collections.abc import Callable
from typing import NamedTuple

from ..rules.codes import Code, MissionCode, PuzzleCode, daily_seed
from .kinds import Free, Kind, kind_of
from .record import Record
from .seats import SetUp


class Plan(NamedTuple):
    kind: Kind = Free()
    code: Code | None = None  # a shared one

    @property
    def seats(self) -> int | None:
        """How many, if the code fixes that."""
        return None if self.code is None or isinstance(self.code, PuzzleCode) else self.code.seats

    def seed(self, new_seed: Callable[[], int]) -> int:
        daily = self.kind.daily
        return self.code.seed if self.code else daily_seed(daily.day) if daily else new_seed()

    def dealt(self, set_up: SetUp, new_seed: Callable[[], int]) -> Record:
        """For a kind that has turns."""
        seats, level, assist, gate_mode = set_up
        level = self.code.level if isinstance(self.code, MissionCode) else level
        code = self.kind.code(level, len(seats), self.seed(new_seed))
        mission = code.mission(tuple(seat.bot for seat in seats))
        record = Record(mission.deal, mission.deck, seats, self.kind.assist(assist, level), (), gate_mode)
        return record._replace(mission_code=str(code), hand_off=0, kind=self.kind)


def shared_plan(code: Code) -> Plan:
    return Plan(kind_of(code), code)
