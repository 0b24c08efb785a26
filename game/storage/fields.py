"""Reading a JSON file value by value, so that an error can name the field at fault."""

import json
from collections.abc import Callable
from enum import Enum
from pathlib import Path
from typing import NoReturn, TypeVar

MOST_BYTES = 1_000_000
T = TypeVar("T")
E = TypeVar("E", bound=Enum)


class BadFileError(Exception):
    """The one error that reading a record or settings raises. Its text names the cause."""


class NewerFormatError(BadFileError):
    """The file may be perfectly good, so it must be left as it is."""


class Field:
    def __init__(self, value: object, path: str = "") -> None:
        self.value, self.path = value, path

    def fail(self, problem: str) -> NoReturn:
        raise BadFileError(f"{self.path or 'the file'}: {problem}")

    def expected(self, what: str) -> NoReturn:
        kinds: dict[type, str] = {list: "a list", dict: "an object"}
        found = kinds.get(type(self.value)) or json.dumps(self.value)
        self.fail(f"expected {what}, found {found if len(found) <= 40 else found[:40] + '...'}")

    def __getitem__(self, key: str) -> "Field":
        """The value under a key, which is None if the key is absent."""
        if not isinstance(self.value, dict):
            self.expected("an object")
        return Field(self.value.get(key), f"{self.path}.{key}" if self.path else key)

    def optional(self, read: Callable[["Field"], T], default: T) -> T:
        return default if self.value is None else read(self)

    def text(self) -> str:
        return self._of_type(str, "text")

    def flag(self) -> bool:
        return self._of_type(bool, "true or false")

    def number(self, lowest: int, highest: int) -> int:
        what = f"a whole number from {lowest} to {highest}" if lowest < highest else f"the number {lowest}"
        number = self._of_type(int, what)
        return number if lowest <= number <= highest else self.expected(what)

    def items(self, fewest: int, most: int) -> list["Field"]:
        values = self._of_type(list, "a list")
        if not fewest <= len(values) <= most:
            count = fewest if fewest == most else f"{fewest} to {most}"
            self.fail(f"expected {count} entries, found {len(values)}")
        return [Field(value, f"{self.path}[{index}]") for index, value in enumerate(values)]

    def word(self) -> str:
        return self.text().strip().lower()

    def choice(self, kind: type[E]) -> E:
        options = {option.value: option for option in kind}
        return options.get(self.word()) or self.expected("one of " + ", ".join(options))

    def parsed(self, parse: Callable[[str], T], what: str) -> T:
        try:
            return parse(self.text())
        except ValueError:
            self.expected(what)

    def _of_type(self, kind: type[T], what: str) -> T:
        if self.value is None:
            self.fail(f"missing; expected {what}")
        return self.value if type(self.value) is kind else self.expected(what)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadFileError(f"cannot be read: {error.strerror}") from error


def document(data: bytes, newest_format: int) -> Field:
    """The top of a JSON file whose `format` this version knows."""
    if len(data) > MOST_BYTES:
        raise BadFileError("larger than the limit of 1 MB")
    try:
        top = Field(json.loads(data, object_pairs_hook=_unrepeated))
    except RecursionError:
        raise BadFileError("nested too deeply") from None
    except ValueError as error:
        raise BadFileError(f"not valid JSON, perhaps cut short: {error}") from error
    version = top["format"]
    if type(version.value) is int and version.value > newest_format:
        raise NewerFormatError("made by a newer version of Quantum Code; update the game to open it")
    version.number(1, newest_format)
    return top


def encoded(values: dict[str, object]) -> bytes:
    """UTF-8 JSON, one key to a line. A lone surrogate in a name is written as its JSON escape."""
    lines = [f'  "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in values.items()]
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="backslashreplace")


def _unrepeated(pairs: list[tuple[str, object]]) -> dict[str, object]:
    values: dict[str, object] = {}
    for key, value in pairs:
        if key in values:
            raise BadFileError(f"the key {key[:40]!a} appears twice in one object")
        values[key] = value
    return values
