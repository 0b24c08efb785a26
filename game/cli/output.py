"""Writing to a terminal, pipe or file that may fail."""

import errno
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO, TypeVar

from ..play.record import Record
from ..storage.disk import write_atomically
from ..storage.record import encode_record
from .errors import UsageError

T = TypeVar("T")


def say(text: str) -> None:
    """Raises BrokenPipeError if the reader has gone, and UsageError for any other failure."""
    try:
        print(text, flush=True)
    except OSError as error:
        _give_up(sys.stdout)
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows reports a closed pipe as the second
            raise BrokenPipeError from error
        raise UsageError(f"cannot write the output: {error.strerror}") from error


def complain(text: str) -> None:
    try:
        if sys.stderr:
            print(text, end="", file=sys.stderr, flush=True)
    except OSError:
        _give_up(sys.stderr)


def _give_up(stream: TextIO) -> None:
    """Or Python would try again as it exits, and print what went wrong."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def write_record(path: Path, record: Record) -> None:
    try:
        write_atomically(path, encode_record(record))
    except OSError as error:
        raise UsageError(f"cannot write to {path.parent}: {error.strerror}") from error


def with_progress(codes: Iterator[T], games: int, what: str) -> Iterator[T]:
    if not (sys.stderr and sys.stderr.isatty()):
        yield from codes
        return
    for done, code in enumerate(codes):
        if done % 20 == 0:
            complain(f"{done:,} of {games:,} {what}\r")
        yield code
    complain(" " * len(f"{games:,} of {games:,} {what}") + "\r")
