"""The missions that are over. Their results are cached, so that a long history is soon counted."""

import json
import os
from collections.abc import Iterator
from typing import NamedTuple

from ..play.record import Record
from ..rules.mission import Outcome
from ..rules.rule_sets import Level
from ..words.language import tr
from .fields import BadFileError
from .folder import DataFolder
from .record import decode_record

# In the time that one record takes to read, about this many cached results are checked.
_COST_OF_READING = 120
_WORK_A_STEP = 4 * _COST_OF_READING
_CACHED_EVERY = 1000


class Damaged(NamedTuple):
    problem: str


class Tally(NamedTuple):
    played: int = 0
    won: int = 0
    streak: int = 0  # wins in a row, up to the latest mission

    def with_earlier(self, won: bool) -> "Tally":
        return Tally(self.played + 1, self.won + won, self.streak + (won and self.streak == self.played))


class History:
    def __init__(self, folder: DataFolder) -> None:
        self._folder, self.names = folder, folder.history()
        self._cache_path = folder.root / "history-cache.json"
        self.tallies = dict.fromkeys(Level, Tally())
        self.counted = False
        self._counting = self._count()

    def entry(self, number: int) -> Record | Damaged:
        try:
            record = decode_record(self._folder.read(self._folder.root / "history" / self.names[number]))
        except BadFileError as error:
            return Damaged(str(error))
        if record.mission.outcome is Outcome.PLAYING and not record.abandoned:
            return Damaged(tr("this mission is not finished"))
        return record

    def count_on(self) -> None:
        """Does a few milliseconds of the counting."""
        work = 0
        for cost in self._counting:
            if (work := work + cost) >= _WORK_A_STEP:
                return
        self.counted = True

    def _count(self) -> Iterator[int]:
        known, folder = self._cache(), f"{self._folder.root}/history/"
        yield _WORK_A_STEP
        fresh = 0
        for number, name in enumerate(self.names):
            key = _fingerprint(folder, name)
            if missing := known.get(key) not in _RESULTS:
                known[key] = _result(self.entry(number))
                fresh += 1
            if result := _RESULTS[known[key]]:
                self.tallies[result[0]] = self.tallies[result[0]].with_earlier(result[1])
            if fresh >= _CACHED_EVERY or (fresh and number == len(self.names) - 1):
                self._folder.writer.write_if_possible(self._cache_path, json.dumps(known).encode())
                fresh = 0
            yield _COST_OF_READING if missing else 1

    def _cache(self) -> dict[str, str]:
        try:
            return {key: str(result) for key, result in json.loads(self._cache_path.read_bytes()).items()}
        except (OSError, ValueError, AttributeError, RecursionError):
            return {}


_RESULTS = {f"{level.value} {won}": (level, won) for level in Level for won in (True, False)} | {"": None}


def _result(entry: Record | Damaged) -> str:
    if (
        isinstance(entry, Damaged)
        or not entry.deal.rules.level
        or entry.occasion.practice
        or entry.occasion.grade
    ):
        return ""
    return f"{entry.deal.rules.level.value} {entry.mission.outcome is Outcome.WON}"


def _fingerprint(folder: str, name: str) -> str:
    """It changes when the file does."""
    try:
        status = os.stat(folder + name)  # noqa: PTH116  (10,000 paths are slow to make)
    except OSError:  # still waiting for the disk
        return name
    return f"{name} {status.st_size} {status.st_mtime_ns}"
