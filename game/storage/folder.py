"""The data folder. Trouble with it never stops the game: it becomes a notice for the players."""

import os
import sys
from collections.abc import Callable
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

from ..play.record import Record
from ..rules.mission import Outcome
from ..words.language import as_sentence, tr
from .fields import BadFileError, NewerFormatError, read_bytes
from .record import decode_record, encode_record
from .settings import Settings, decode_settings, encode_settings
from .writer import Change, Writer

T = TypeVar("T")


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
        self._warned = False
        self._untouchable: set[Path] = set()  # unreadable files that could not be set aside
        self._latest: dict[Path, Record] = {}  # keeps Continue working while the disk lags or fails
        self.writer = Writer(root, self._cannot_save)
        self.writer.recover()

    def load_settings(self) -> Settings:
        return self._load(self.root / "settings.json", decode_settings) or Settings()

    def save_settings(self, settings: Settings) -> None:
        if (path := self.root / "settings.json") not in self._untouchable:
            self.writer.write(Change(path, encode_settings(settings)))

    def saves(self) -> list[Save]:
        """The unfinished missions, the last played first."""
        found = []
        for path in sorted({self.current, *self._listing("saved"), *self._latest}):
            record = self._latest.get(path) or self._load(path, decode_record)
            if record and record.mission.outcome is Outcome.PLAYING:
                found.append(Save(path, record))
            elif record and path not in self._latest:
                self._try(partial(self._archive, path, record))
        return sorted(found, key=lambda save: str(save.record.date or ""), reverse=True)

    def slot(self, replacing: bool) -> Path:
        """Where a mission is saved: current.json, unless that holds something that must be kept."""
        taken = self._is_taken(self.current) and not replacing
        if taken or self.current in self._untouchable:
            return self._unused(self.root / "saved", _stamp(datetime.now()))
        return self.current

    def save(self, slot: Path, record: Record) -> None:
        """A finished mission moves on to the history."""
        record = self._latest[slot] = record._replace(date=datetime.now().replace(microsecond=0))
        if record.mission.outcome is Outcome.PLAYING:
            self.writer.write(Change(slot, encode_record(record)))
        else:
            self.writer.write(Change(self._place_in_history(record), encode_record(record), replaces=slot))

    def history(self) -> list[Path]:
        """Newest first, going by the names, so that no file needs opening."""
        return self._listing("history")[::-1]

    def _listing(self, subfolder: str) -> list[Path]:
        try:
            names = os.listdir(folder := self.root / subfolder)  # noqa: PTH208  (sorting paths is slow)
        except OSError:
            return []
        stems = sorted(name.removesuffix(".json") for name in names if name.endswith(".json"))
        return [folder / f"{stem}.json" for stem in stems]

    def _archive(self, path: Path, record: Record) -> None:
        (self.root / "history").mkdir(exist_ok=True)
        path.rename(self._place_in_history(record))

    def _place_in_history(self, record: Record) -> Path:
        return self._unused(self.root / "history", _stamp(record.date or datetime.now()))

    def _load(self, path: Path, decode: Callable[[bytes], T]) -> T | None:
        if path in self._untouchable or not self._is_taken(path):
            return None
        try:
            return decode(read_bytes(path))
        except BadFileError as error:
            self._untouchable.add(path)
            if not isinstance(error, NewerFormatError):
                self._try(lambda: self._set_aside(path))
            if path in self._untouchable:
                fate = tr("{file} was left as it is.", file=path.name)
            else:
                fate = tr("{file} was moved to the folder “damaged”.", file=path.name)
            self.notices.append(f"{fate} {as_sentence(error)}")
            return None

    def _set_aside(self, path: Path) -> None:
        (self.root / "damaged").mkdir(exist_ok=True)
        path.rename(self._unused(self.root / "damaged", f"{path.stem}-{_stamp(datetime.now())}"))
        self._untouchable.remove(path)

    def _is_taken(self, path: Path) -> bool:
        return path in self._latest or self.writer.is_waiting(path) or os.path.lexists(path)

    def _unused(self, folder: Path, stem: str) -> Path:
        names = (folder / f"{stem}{f'-{number:03}' if number else ''}.json" for number in count())
        return next(path for path in names if not self._is_taken(path))

    def _try(self, write: Callable[[], None]) -> None:
        try:
            write()
        except OSError as error:
            self._cannot_save(error)

    def _cannot_save(self, error: OSError) -> None:
        if not self._warned:
            self.notices.append(
                tr("The game cannot save ({cause}), but you can play on.", cause=error.strerror)
            )
        self._warned = True


def _stamp(moment: datetime) -> str:
    return moment.strftime("%Y-%m-%d-%H%M%S")
