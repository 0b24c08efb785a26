"""Writes files on a thread of its own, so that no frame waits for the disk."""

import json
import os
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from ..words.language import Phrase
from .fields import BadFileError, Field, document

FORMAT = 1


class Change(NamedTuple):
    """Making it twice does no harm."""

    path: Path
    data: bytes
    replaces: Path | None = None  # removed once the data is safe


def write_atomically(path: Path, data: bytes) -> None:
    """After a kill or a power cut, the file is either the old one or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".tmp")
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


class Writer:
    """A change waits in a journal, which is never flushed and so is quick, but outlives a killed game."""

    def __init__(self, root: Path, on_failure: Callable[[OSError], None]) -> None:
        self._root, self._on_failure = root, on_failure
        self._journal = root / "journal"
        self._thread = ThreadPoolExecutor(max_workers=1)  # Python lets it finish before exiting
        self._waiting: deque[Change] = deque()
        self._lock = Lock()  # keeps the journal in step with what is waiting

    def recover(self) -> None:
        """Makes the changes that a killed game left waiting."""
        with suppress(OSError), self._journal.open("r+b") as journal:  # not if it cannot be emptied after
            for change in self._changes(journal):
                self._make(change)
            if journal.tell():
                journal.truncate(0)

    def write(self, change: Change) -> None:
        entry = {"format": FORMAT, "path": self._name(change.path), "text": change.data.decode()}
        if change.replaces:
            entry["replaces"] = self._name(change.replaces)
        with self._lock:
            self._waiting.append(change)
            with suppress(OSError):  # if the file itself cannot be written either, that is reported
                self._root.mkdir(parents=True, exist_ok=True)
                with self._journal.open("a", encoding="ascii") as journal:
                    journal.write(f"\n{json.dumps(entry)}")
        self._thread.submit(self._make_next)

    def is_waiting(self, path: Path) -> bool:
        return any(change.path == path for change in self._waiting.copy())

    def finish(self) -> None:
        """Returns when every change so far is on the disk."""
        self._thread.submit(lambda: None).result()

    def _make_next(self) -> None:
        self._make(self._waiting[0])
        with self._lock, suppress(OSError):
            self._waiting.popleft()
            if not self._waiting:
                self._journal.write_bytes(b"")

    def _make(self, change: Change) -> None:
        try:
            write_atomically(change.path, change.data)
            if change.replaces:
                change.replaces.unlink(missing_ok=True)
        except OSError as error:
            self._on_failure(error)

    def _changes(self, lines: Iterable[bytes]) -> Iterator[Change]:
        for line in lines:
            with suppress(BadFileError, UnicodeError):  # cut short by the kill, and so never shown
                entry = document(line, FORMAT)
                replaces = entry["replaces"].optional(self._own_file, None)
                yield Change(self._own_file(entry["path"]), entry["text"].text().encode(), replaces)

    def _name(self, path: Path) -> str:
        return path.relative_to(self._root).as_posix()

    def _own_file(self, name: Field) -> Path:
        if not re.fullmatch(r"(saved/|history/)?[^/\\:\0\ud800-\udfff]+\.json", name.text()):
            name.expected(Phrase("a file of the data folder"))
        return self._root / name.text()
