"""One game to a data folder. The system ends the lock with its process, so none is ever stale."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import ThreadError

from fasteners import InterProcessReaderWriterLock


class AlreadyRunningError(Exception):
    """Another copy of the game holds the data folder."""


@contextmanager
def sole_use_of(root: Path) -> Iterator[None]:
    # The plain lock cannot tell "held" from "failed" under Wine.
    lock, held = InterProcessReaderWriterLock(root / "lock"), False
    with suppress(OSError, ThreadError):  # a folder that cannot be locked must not stop the game
        if not (held := lock.acquire_write_lock(blocking=False)):
            raise AlreadyRunningError
    try:
        yield
    finally:
        if held:
            lock.release_write_lock()
