"""The data folder. Trouble with it never stops the game: it becomes a notice for the players."""

import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

from ..campaign.high_scores import HighScore
from ..campaign.progress import Progress
from ..campaign.runs import ArcadeRun, FinaleRun, Run
from ..play.debrief import rated
from ..play.record import Record
from ..rules.mission import Outcome
from ..words.language import as_sentence, joined, tr
from .disk import write_atomically
from .fields import MOST_BYTES, BadFileError, Faults, NewerFormatError, UnreadableError, read_bytes
from .high_scores import decode_scores, encode_scores
from .journal import Change, Journal
from .phones import PhonesFile, decode_phones, encode_phones
from .progress import LARGEST_PROGRESS, decode_progress, encode_progress
from .record import decode_record, encode_record
from .recovery import still_wanted
from .run import LARGEST_RUN, decode_run, encode_run
from .settings import Settings, decode_settings, encode_settings
from .writer import Writer

T = TypeVar("T")
_RUN_FILES: dict[type[Run], str] = {ArcadeRun: "run.json", FinaleRun: "finale.json"}
_STAMP, _STAMPED = "%Y-%m-%d-%H%M%S", re.compile(r"2\d{3}-\d\d-\d\d-\d{6}")


class Save(NamedTuple):
    path: Path
    record: Record


def default_folder() -> Path:
    homes = {"win32": os.environ.get("APPDATA"), "darwin": Path.home() / "Library/Application Support"}
    home = homes.get(sys.platform, os.environ.get("XDG_DATA_HOME"))
    return Path(home or Path.home() / ".local/share") / "quantum-code"


class DataFolder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.current = root / "current.json"
        self.notices: list[str] = []
        self._untouchable: set[Path] = set()  # unread files that were not set aside
        journal = Journal(root)
        self.writer = Writer(journal, still_wanted(journal))
        if self.writer.waiting:
            self.writer.finish()

    def read(self, path: Path, most: int = MOST_BYTES) -> bytes:
        """What the file will hold once the disk has caught up. Raises BadFileError."""
        waiting = (change.data for change in self.writer.waiting if change.path == path)
        return next(waiting, None) or read_bytes(path, most)

    def load_settings(self) -> Settings:
        return self._salvage("settings.json", decode_settings, encode_settings) or Settings()

    def save_settings(self, settings: Settings) -> None:
        self._keep("settings.json", encode_settings(settings))

    def load_progress(self) -> Progress:
        return (
            self._salvage("progress.json", decode_progress, encode_progress, LARGEST_PROGRESS) or Progress()
        )

    def save_progress(self, progress: Progress) -> None:
        self._keep("progress.json", encode_progress(progress))

    def load_scores(self) -> tuple[HighScore, ...]:
        return self._salvage("scores.json", decode_scores, encode_scores) or ()

    def save_scores(self, scores: tuple[HighScore, ...]) -> None:
        self._keep("scores.json", encode_scores(scores))

    def close_run(self, run: Run, scores: tuple[HighScore, ...]) -> None:
        """Between two rounds. Its file goes only once the scores are safe."""
        path, kept = self.root / _RUN_FILES[type(run)], self.root / "scores.json"
        if not {path, kept} & self._untouchable:
            self.writer.write(Change(kept, encode_scores(scores), replaces=path))

    def load_runs(self) -> list[Run]:
        """The Arcade's and a finale's, if they are in play."""
        runs = (self._load(self.root / name, decode_run, LARGEST_RUN) for name in _RUN_FILES.values())
        return [run for run in runs if run]

    def save_run(self, run: Run) -> None:
        self._keep(_RUN_FILES[type(run)], encode_run(run))

    def file_round(self, record: Record, closing: Run | None) -> None:
        """Into History, unless it is there from before a kill. A run that is closing loses its file."""
        path = self.root / _RUN_FILES[type(closing)] if closing else None
        self._finish_filing(None if path in self._untouchable else path, _dated(record))

    def load_phones(self) -> PhonesFile:
        return self._salvage("phones.json", decode_phones, encode_phones) or PhonesFile()

    def save_phones(self, phones: PhonesFile) -> None:
        self._keep("phones.json", encode_phones(phones))

    def _keep(self, name: str, data: bytes) -> None:
        if (path := self.root / name) not in self._untouchable:
            self.writer.write(Change(path, data))

    def saves(self) -> list[Save]:
        """The unfinished missions, the last played first."""
        found = []
        for path in (self.current, *(self.root / "saved" / name for name in self._listing("saved"))):
            record = self._load(path, decode_record)
            if record and record.mission.outcome is Outcome.PLAYING:
                found.append(Save(path, record))
            elif record:
                self._finish_filing(path, record)
        return sorted(found, key=lambda save: str(save.record.date or ""), reverse=True)

    def slot(self, replacing: bool) -> Path:
        """Where a mission is saved: current.json, unless that holds something that must be kept."""
        taken = self._is_taken(self.current) and not replacing
        if taken or self.current in self._untouchable:
            return self._unused(self.root / "saved", _stamp(datetime.now()))
        return self.current

    def puzzle_slot(self, daily: bool) -> Path:
        """A puzzle takes the place of the last puzzle, and never of a mission."""
        path = self.root / "saved" / ("daily-puzzle.json" if daily else "puzzle.json")
        self._load(path, decode_record)
        return self._unused(path.parent, path.stem) if path in self._untouchable else path

    def save(self, slot: Path, record: Record) -> None:
        """A finished mission moves on to the history."""
        record = _dated(record)
        if record.mission.outcome is Outcome.PLAYING and not record.abandoned:
            self.writer.write(Change(slot, encode_record(record)))
        else:
            self._archive(slot, record)

    def hold(self, slot: Path, record: Record) -> None:
        """Keeps a finished mission in its slot until it has its stars."""
        self.writer.write(Change(slot, encode_record(_dated(record))))

    def history(self) -> list[str]:
        """The names of its files, newest first, so that none needs opening."""
        return self._listing("history")[::-1]

    def _finish_filing(self, slot: Path | None, record: Record) -> None:
        """The game was stopped while it judged this mission, or before it could empty the slot."""
        for path in (self.root / "history" / name for name in self.history()[:1]):
            with suppress(BadFileError):
                filed = decode_record(data := self.read(path))
                if filed.mission == record.mission:
                    self.writer.write(Change(path, data, replaces=slot))
                    return
        self._archive(slot, rated(record))

    def _listing(self, subfolder: str) -> list[str]:
        folder = self.root / subfolder
        names = {change.path.name for change in self.writer.waiting if change.path.parent == folder}
        with suppress(OSError):
            names.update(os.listdir(folder))  # noqa: PTH208  (10,000 paths are slow to make)
        return sorted((name for name in names if name.endswith(".json")), key=lambda name: name[:-5])

    def _archive(self, slot: Path | None, record: Record) -> None:
        """Its name comes after every other, even if the clock has gone back."""
        stamp = _stamp(record.date or datetime.now())
        for latest in filter(_STAMPED.match, self.history()):
            with suppress(ValueError):
                stamp = max(stamp, _stamp(datetime.strptime(latest[:17], _STAMP) + timedelta(seconds=1)))
                break
        self.writer.write(
            Change(self._unused(self.root / "history", stamp), encode_record(record), replaces=slot)
        )

    def _salvage(
        self,
        name: str,
        decode: Callable[[bytes, Faults], T],
        encode: Callable[[T], bytes],
        most: int = MOST_BYTES,
    ) -> T | None:
        """Keeps all that is good in the file, and a copy of it as it was."""
        path, faults = self.root / name, Faults()
        loaded = self._load(path, lambda data: (data, decode(data, faults)), most)
        if loaded and faults:
            try:
                write_atomically(self._place_for_damaged(path), loaded[0])
                fate = tr(
                    "A part of {file} was bad. The rest was kept, and the folder “damaged” has a copy.",
                    file=name,
                )
            except OSError:
                self._untouchable.add(path)
                fate = tr("{file} was left as it is, and nothing is saved to it this time.", file=name)
            self._keep(name, encode(loaded[1]))
            self.notices.append(joined([fate, as_sentence(faults[0])]))
        return loaded[1] if loaded else None

    def _load(self, path: Path, decode: Callable[[bytes], T], most: int = MOST_BYTES) -> T | None:
        if path in self._untouchable or not self._is_taken(path):
            return None
        try:
            return decode(self.read(path, most))
        except BadFileError as error:
            self._untouchable.add(path)
            if not isinstance(error, NewerFormatError | UnreadableError):
                with suppress(OSError):
                    path.rename(self._place_for_damaged(path))
                    self._untouchable.remove(path)
            if path in self._untouchable:
                fate = tr("{file} was left as it is, and nothing is saved to it this time.", file=path.name)
            else:
                fate = tr("{file} was moved to the folder “damaged”.", file=path.name)
            self.notices.append(joined([fate, as_sentence(error)]))
            return None

    def _place_for_damaged(self, path: Path) -> Path:
        (self.root / "damaged").mkdir(exist_ok=True)
        return self._unused(self.root / "damaged", f"{path.stem}-{_stamp(datetime.now())}")

    def _is_taken(self, path: Path) -> bool:
        for change in self.writer.waiting:
            if path in (change.path, change.replaces):
                return path == change.path
        return os.path.lexists(path)

    def _unused(self, folder: Path, stem: str) -> Path:
        names = (folder / f"{stem}{f'-{number:03}' if number else ''}.json" for number in count())
        return next(path for path in names if not self._is_taken(path))


def _dated(record: Record) -> Record:
    return record._replace(date=datetime.now().replace(microsecond=0))


def _stamp(moment: datetime) -> str:
    return moment.strftime(_STAMP)
