"""One game to a data folder. The system ends the lock with its process, so none is ever stale."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import ThreadError

from fasteners import InterProcessLock


class AlreadyRunningError(Exception):
    """Another copy of the game holds the data folder."""


@contextmanager
def sole_use_of(root: Path) -> Iterator[None]:
    lock = InterProcessLock(root / "lock")
    with suppress(OSError, ThreadError):  # a folder that cannot be locked must not stop the game
        if not lock.acquire(blocking=False):
            raise AlreadyRunningError
    try:
        yield
    finally:
        if lock.acquired:
            lock.release()
