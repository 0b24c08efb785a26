"""Writes files on a thread of its own, so that no frame waits for the disk, and keeps what fails."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Lock

from .disk import remove, write_atomically
from .journal import Change, Journal, merged


class Writer:
    def __init__(self, journal: Journal, left_waiting: Iterable[Change]) -> None:
        self._journal = journal
        self._thread = ThreadPoolExecutor(max_workers=1)  # Python lets it finish before exiting
        self._lock = Lock()  # keeps the journal in step with what is waiting
        self.waiting = tuple(left_waiting)  # always replaced whole, so that any thread may read it
        self.failure: OSError | None = None  # of the last attempt

    def write(self, change: Change) -> None:
        with self._lock:
            self.waiting = merged(self.waiting, change)
            with suppress(OSError):  # if the file itself cannot be written either, that is reported
                self._journal.append(change)
        self.retry()

    def write_if_possible(self, path: Path, data: bytes) -> None:
        """For a cache. A failure stays in the future, which nobody reads."""
        self._thread.submit(write_atomically, path, data)

    def retry(self) -> None:
        self._thread.submit(self._make_all)

    def finish(self) -> None:
        """Returns when every change is on the disk, or has failed once more."""
        self._thread.submit(self._make_all).result()

    def _make_all(self) -> None:
        changes, failure = self.waiting, None
        for change in changes:
            try:
                write_atomically(change.path, change.data)
                if change.replaces:
                    remove(change.replaces)
            except OSError as error:
                failure = error
                continue
            with self._lock:
                self.waiting = tuple(each for each in self.waiting if each is not change)
        self.failure = failure
        if changes and (failure or not self.waiting):
            with self._lock, suppress(OSError):
                self._journal.keep_only(self.waiting)
