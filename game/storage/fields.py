"""Reading a JSON file value by value, so that an error can name the field at fault."""

import json
import sys
from collections.abc import Callable, Collection
from enum import Enum
from pathlib import Path
from typing import NoReturn, TypeVar

from ..words.language import Phrase

MOST_BYTES = 1_000_000
LONGEST_BYLINE = 300  # characters, of a name that is stored many times
T = TypeVar("T")
E = TypeVar("E", bound=Enum)
_KINDS: dict[type, Phrase] = {list: Phrase("a list"), dict: Phrase("an object")}


class BadFileError(Exception):
    """The one error that reading a record or settings raises. It holds a Phrase that names the cause."""


class NewerFormatError(BadFileError):
    """The file may be perfectly good, so it must be left as it is."""


class UnreadableError(BadFileError):
    """So may this one: another program could be holding it."""


Faults = list[BadFileError]


class Field:
    """With `faults`, a bad value that has a default is noted there, and the rest is still read."""

    def __init__(self, value: object, path: str = "", faults: Faults | None = None) -> None:
        self.value, self.path, self._faults = value, path, faults

    def fail(self, problem: Phrase) -> NoReturn:
        raise BadFileError(
            Phrase("{field}: {problem}", field=self.path or Phrase("the file"), problem=problem)
        )

    def expected(self, what: Phrase) -> NoReturn:
        if not (found := _KINDS.get(type(self.value), "")):
            written = json.dumps(self.value, ensure_ascii=False)
            found = written if len(written) <= 40 else written[:40] + "..."
        self.fail(Phrase("expected {what}, found {found}", what=what, found=found))

    def __getitem__(self, key: str) -> "Field":
        """The value under a key, which is None if the key is absent."""
        if not isinstance(self.value, dict):
            self.expected(_KINDS[dict])
        return Field(self.value.get(key), f"{self.path}.{key}" if self.path else key, self._faults)

    def optional(self, read: Callable[["Field"], T], default: T) -> T:
        return default if self.value is None else self.salvaged(read, default)

    def salvaged(self, read: Callable[["Field"], T], default: T) -> T:
        try:
            return read(self)
        except BadFileError as fault:
            if self._faults is None:
                raise
            self._faults.append(fault)
            return default

    def each(self, read: Callable[["Field"], T]) -> list[T]:
        """The good entries of a list that may be absent."""
        entries: list[Field] = self.optional(lambda field: field.items(0, sys.maxsize), [])
        return [value for entry in entries if (value := entry.salvaged(read, None)) is not None]

    def text(self) -> str:
        return self._of_type(str, Phrase("text"))

    def flag(self) -> bool:
        return self._of_type(bool, Phrase("true or false"))

    def number(self, lowest: int, highest: int) -> int:
        what = (
            Phrase("a whole number from {lowest} to {highest}", lowest=lowest, highest=highest)
            if lowest < highest
            else Phrase("the number {number}", number=lowest)
        )
        number = self._of_type(int, what)
        return number if lowest <= number <= highest else self.expected(what)

    def items(self, fewest: int, most: int) -> list["Field"]:
        values = self._of_type(list, _KINDS[list])
        if not fewest <= len(values) <= most:
            if fewest == most:
                self.fail(Phrase("expected {count} entries, found {found}", count=most, found=len(values)))
            self.fail(
                Phrase(
                    "expected {fewest} to {most} entries, found {found}",
                    fewest=fewest,
                    most=most,
                    found=len(values),
                )
            )
        return [Field(value, f"{self.path}[{index}]", self._faults) for index, value in enumerate(values)]

    def entries(self, most: int) -> list["Field"]:
        """Of a list that may be absent."""
        return [] if self.value is None else self.items(0, most)

    def word(self) -> str:
        return self.text().strip().lower()

    def choice(self, kind: type[E]) -> E:
        options = {option.value: option for option in kind}
        return options[self.one_of(options)]

    def one_of(self, words: Collection[str]) -> str:
        if self.word() not in words:
            self.expected(Phrase("one of {words}", words=", ".join(words)))
        return self.word()

    def parsed(self, parse: Callable[[str], T], what: Phrase) -> T:
        try:
            return parse(self.text())
        except ValueError:
            self.expected(what)

    def _of_type(self, kind: type[T], what: Phrase) -> T:
        if self.value is None:
            self.fail(Phrase("missing; expected {what}", what=what))
        return self.value if type(self.value) is kind else self.expected(what)


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise UnreadableError(Phrase("cannot be read: {cause}", cause=error.strerror)) from error


def document(data: bytes, newest_format: int, faults: Faults | None = None) -> Field:
    """The top of a JSON file whose `format` this version knows."""
    if len(data) > MOST_BYTES:
        raise BadFileError(Phrase("larger than the limit of 1 MB"))
    return parsed_document(data, newest_format, faults)


def parsed_document(data: bytes, newest_format: int, faults: Faults | None = None) -> Field:
    try:
        top = Field(json.loads(data, object_pairs_hook=_unrepeated), faults=faults)
    except RecursionError:
        raise BadFileError(Phrase("nested too deeply")) from None
    except ValueError as error:
        if isinstance(error, UnicodeDecodeError) and "end of data" not in error.reason:
            line = data[: error.start].count(b"\n") + 1
            raise BadFileError(Phrase("not UTF-8 on line {line}; save it as UTF-8", line=line)) from error
        raise BadFileError(Phrase("not valid JSON, perhaps cut short: {cause}", cause=error)) from error
    return versioned(top, newest_format)


def versioned(top: Field, newest_format: int) -> Field:
    version = top["format"]
    if type(version.value) is int and version.value > newest_format:
        raise NewerFormatError(Phrase("made by a newer version of Quantum Code; update the game to open it"))
    version.salvaged(lambda field: field.number(1, newest_format), 1)
    return top


def encoded(values: dict[str, object]) -> bytes:
    """UTF-8 JSON, one key to a line. A lone surrogate in a name is written as its JSON escape."""
    lines = [f'  "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in values.items()]
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="backslashreplace")


def _unrepeated(pairs: list[tuple[str, object]]) -> dict[str, object]:
    values: dict[str, object] = {}
    for key, value in pairs:
        if key in values:
            raise BadFileError(Phrase("the key {key} appears twice in one object", key=repr(key[:40])))
        values[key] = value
    return values
