"""The journal, format 1: a line for each change that is waiting. It is never flushed, and so is quick."""

import json
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ..words.language import Phrase
from .fields import BadFileError, Field, NewerFormatError, parsed_document

FORMAT = 1


class Change(NamedTuple):
    """Making it twice does no harm."""

    path: Path
    data: bytes
    replaces: Path | None = None  # removed once the data is safe


def merged(waiting: Iterable[Change], new: Change) -> tuple[Change, ...]:
    """No two changes that are left touch the same file, so each can fail without holding up the others."""
    touched = {new.path, new.replaces} - {None}
    kept = (change for change in waiting if change.path not in touched)
    return *(each._replace(replaces=None) if each.replaces in touched else each for each in kept), new


class Journal:
    def __init__(self, root: Path) -> None:
        self._root, self.path = root, root / "journal"
        self._foreign: list[bytes] = []  # lines of a newer format, which must stay
        self._unread = False

    def read(self) -> list[Change]:
        changes = []
        try:
            lines = self.path.read_bytes().splitlines()
        except OSError:
            self._unread = os.path.lexists(self.path)
            return []
        for line in lines:
            try:
                entry = parsed_document(line, FORMAT)
                replaces = entry["replaces"].optional(self._own_file, None)
                changes.append(Change(self._own_file(entry["path"]), entry["text"].text().encode(), replaces))
            except NewerFormatError:
                self._foreign.append(b"\n" + line)
            except (BadFileError, UnicodeError):  # cut short by the kill, and so never shown
                continue
        return changes

    def append(self, change: Change) -> None:
        self._root.mkdir(parents=True, exist_ok=True)
        with self.path.open("ab") as journal:
            journal.write(self._line(change))

    def keep_only(self, changes: Iterable[Change]) -> None:
        if self._unread:
            return
        if lines := b"".join([*self._foreign, *map(self._line, changes)]):
            (draft := self.path.with_suffix(".tmp")).write_bytes(lines)
            draft.replace(self.path)
        else:
            self.path.write_bytes(b"")

    def _line(self, change: Change) -> bytes:
        entry = {"format": FORMAT, "path": self._name(change.path), "text": change.data.decode()}
        if change.replaces:
            entry["replaces"] = self._name(change.replaces)
        return f"\n{json.dumps(entry)}".encode()

    def _name(self, path: Path) -> str:
        return path.relative_to(self._root).as_posix()

    def _own_file(self, name: Field) -> Path:
        if not re.fullmatch(r"(saved/|history/)?[^/\\:\0\ud800-\udfff]+\.json", name.text()):
            name.expected(Phrase("a file of the data folder"))
        return self._root / name.text()
