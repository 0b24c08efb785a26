"""Writing to a terminal, pipe or file that may fail."""

import errno
import os
import sys
from typing import TextIO

from .errors import UsageError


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
