"""What the players have asked for, and the record that it leads to once the table is set."""

from collections.abc import Callable
from typing import NamedTuple

from ..play.occasion import Occasion
from ..play.record import Record, new_record
from ..play.seats import SetUp
from ..rules.codes import STAGE_SEEDS, MissionCode, StageCode, daily_seed
from .dealer import stage_mission
from .stages import stage


class Plan(NamedTuple):
    occasion: Occasion = Occasion()
    code: MissionCode | StageCode | None = None  # it fixes the seed and the number of seats

    @property
    def is_fresh(self) -> bool:
        """Whether the deal will be one that nobody can have seen."""
        return not (self.code or self.occasion.daily)

    def dealt(self, set_up: SetUp, new_seed: Callable[[], int]) -> Record:
        occasion = self.occasion
        seed = self.code.seed if self.code else daily_seed(occasion.daily) if occasion.daily else new_seed()
        if not occasion.stage:
            return new_record(set_up, seed)._replace(occasion=occasion)
        seats, code = set_up.seats, StageCode(occasion.stage, len(set_up.seats), seed % STAGE_SEEDS)
        mission = stage_mission(code, tuple(seat.bot for seat in seats))
        assist = occasion.allowed(set_up.assist)
        return Record(
            mission.deal,
            mission.deck,
            seats,
            assist,
            (),
            set_up.gate_mode,
            str(code),
            hand_off=0,
            occasion=occasion,
        )


def stage_occasion(number: int, crew: str | None = None) -> Occasion:
    return Occasion(number, crew, highest_assist=stage(number).highest_assist)


def shared_plan(code: MissionCode | StageCode) -> Plan:
    return Plan(stage_occasion(code.stage) if isinstance(code, StageCode) else Occasion(), code)
