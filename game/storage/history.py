"""The finished missions, read a few at a time so that a long history opens at once."""

from collections.abc import Sequence
from datetime import datetime
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from ..play.seats import Seat
from ..rules.mission import Outcome
from ..rules.rule_sets import Level
from ..words.language import tr
from .fields import BadFileError
from .record import load_record


class Summary(NamedTuple):
    path: Path
    date: datetime | None
    seats: tuple[Seat, ...]
    level: Level | None
    outcome: Outcome
    turns: int
    stars: int | None
    mission_code: str | None


class Damaged(NamedTuple):
    path: Path
    problem: str


class Tally(NamedTuple):
    played: int
    won: int
    streak: int  # wins in a row, up to the latest mission


class History:
    def __init__(self, paths: Sequence[Path]) -> None:
        self.paths = paths
        self.entries: list[Summary | Damaged] = []

    @property
    def complete(self) -> bool:
        return len(self.entries) == len(self.paths)

    def read_up_to(self, count: int) -> None:
        self.entries += map(_summary, self.paths[len(self.entries) : count])

    def tally(self, level: Level) -> Tally:
        wins = [e.outcome is Outcome.WON for e in self.entries if isinstance(e, Summary) and e.level is level]
        return Tally(len(wins), sum(wins), sum(takewhile(bool, wins)))


def _summary(path: Path) -> Summary | Damaged:
    try:
        record = load_record(path)
    except BadFileError as error:
        return Damaged(path, str(error))
    mission = record.mission
    if mission.outcome is Outcome.PLAYING:  # its clues are still secret
        return Damaged(path, tr("this mission is not finished"))
    level, turns = mission.deal.rules.level, len(mission.moves)
    return Summary(
        path, record.date, record.seats, level, mission.outcome, turns, record.stars, record.mission_code
    )
