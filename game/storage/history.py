"""The missions that are over. Their results are cached, so that a long history is soon counted."""

import json
import os
from collections.abc import Iterator
from typing import NamedTuple

from ..campaign.results import Result, result_of
from ..play.record import Record
from ..rules.mission import Outcome
from ..rules.rule_sets import Level
from ..words.language import tr
from .fields import BadFileError, Field
from .folder import DataFolder
from .kinds import kind_values, read_kind
from .progress import read_score, score_values
from .record import decode_record

# In the time that one record takes to read, about this many cached results are checked.
_COST_OF_READING = 30
_CACHED_EVERY = 1000


class Damaged(NamedTuple):
    problem: str


class History:
    def __init__(self, folder: DataFolder) -> None:
        self._folder, self.names = folder, folder.history()
        self._cache_path = folder.root / "history-cache.json"
        self.results: list[Result] = []  # oldest first
        self.counting = self._count()  # each step takes a millisecond or so

    def entry(self, number: int) -> Record | Damaged:
        try:
            record = decode_record(self._folder.read(self._folder.root / "history" / self.names[number]))
        except BadFileError as error:
            return Damaged(str(error))
        if record.mission.outcome is Outcome.PLAYING and not record.abandoned:
            return Damaged(tr("this mission is not finished"))
        return record

    def _count(self) -> Iterator[None]:
        cached, folder = self._cache(), f"{self._folder.root}/history/"
        known: dict[str, str] = {}  # each result is JSON in a string, so that the whole is quick to load
        fresh = 0
        for number in reversed(range(len(self.names))):
            key = _fingerprint(folder, self.names[number])
            if result := _decoded(cached.get(key)):
                known[key] = str(cached[key])
            elif not isinstance(entry := self.entry(number), Damaged):
                known[key], fresh = _encoded(result := result_of(entry)), fresh + 1
            if result:
                self.results.append(result)
            if fresh >= _CACHED_EVERY or (fresh and not number):
                values = cached | known if number else known
                self._folder.writer.write_if_possible(self._cache_path, json.dumps(values).encode())
                fresh = 0
            if known.get(key, "") != cached.get(key) or number % _COST_OF_READING == 0:
                yield

    def _cache(self) -> dict[str, object]:
        try:
            return dict(json.loads(self._cache_path.read_bytes()).items())
        except (OSError, ValueError, AttributeError, RecursionError):
            return {}


def _encoded(result: Result) -> str:
    rest = {"level": result.level and result.level.value, "shown": result.shown}
    return json.dumps(kind_values(result.kind) | score_values(result.score) | rest)


def _decoded(text: object) -> Result | None:
    try:
        top = Field(json.loads(str(text)))
        level = top["level"].optional(lambda field: field.choice(Level), None)
        return Result(read_kind(top), level, read_score(top), top["shown"].text())
    except (ValueError, RecursionError, BadFileError):
        return None


def _fingerprint(folder: str, name: str) -> str:
    """It changes when the file does."""
    try:
        status = os.stat(folder + name)  # noqa: PTH116  (10,000 paths are slow to make)
    except OSError:  # still waiting for the disk
        return name
    return f"{name} {status.st_size} {status.st_mtime_ns}"
