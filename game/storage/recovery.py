"""Which of a journal's changes still stand. Files may have moved on since it was written."""

from contextlib import suppress
from pathlib import Path
from zlib import crc32

from ..play.record import Record
from .fields import BadFileError, NewerFormatError, document, read_bytes
from .journal import Change, Journal, merged
from .record import FORMAT as RECORD_FORMAT
from .record import decode_record


def still_wanted(journal: Journal) -> tuple[Change, ...]:
    changes = journal.read()
    own = {change.data for change in changes}

    def may_lose(path: Path, change: Change) -> bool:
        try:
            data, written, noted = read_bytes(path), path.stat().st_mtime_ns, journal.path.stat().st_mtime_ns
        except (BadFileError, OSError):
            return True
        return data in own or not _is_newer(data, change.data, later=written > noted)

    latest: tuple[Change, ...] = ()
    for change in changes:
        latest = merged(latest, change)
    wanted = []
    for change in latest:
        if change.replaces and not may_lose(change.replaces, change):
            change = change._replace(replaces=None)
        if may_lose(change.path, change):
            wanted.append(change)
        elif (record := _record(change.data)) and not _holds_mission(change.path, record):
            # Another mission has taken its place, so it goes beside that one.
            spare = journal.path.parent / "saved" / f"recovered-{crc32(change.data):08x}.json"
            wanted.append(change._replace(path=spare))
    if changes and not wanted:
        with suppress(OSError):
            journal.keep_only(())
    return tuple(wanted)


def _is_newer(found: bytes, waiting: bytes, later: bool) -> bool:
    """By the moves, if both are one mission; or else by the dates inside; or else by the files' times."""
    theirs, ours = _record(found), _record(waiting)
    try:
        document(found, RECORD_FORMAT if ours else 1)
    except BadFileError as error:
        return isinstance(error, NewerFormatError)
    if theirs and ours:
        if theirs.is_same_mission(ours) and theirs.progress != ours.progress:
            return theirs.progress > ours.progress
        if theirs.date and ours.date and theirs.date != ours.date:
            return str(theirs.date) > str(ours.date)
    return later


def _record(data: bytes) -> Record | None:
    with suppress(BadFileError):
        return decode_record(data)
    return None


def _holds_mission(path: Path, record: Record) -> bool:
    found = _record(read_bytes(path))
    return found is not None and found.is_same_mission(record)
