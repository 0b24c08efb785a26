"""Reading what a phone sends. Nothing in it is trusted."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum
from typing import Any, NamedTuple

from ..deduction.sheet import CellMark
from ..play.cast import CHARACTERS
from ..play.seats import LONGEST_NAME
from ..presenters.lobby import Wish
from ..rules.instruments import Aim
from ..rules.matrix import CELLS
from ..rules.rule_sets import TEAM_SIZES
from ..storage.fields import BadFileError, Field
from ..words.language import Phrase
from ..words.names import cleaned, graphemes

_LONGEST_WORD = 64


class Verb(Enum):
    """What a phone can do in a mission, or at the doors of a run."""

    GATE = "gate"
    ASK = "ask"
    MEASURE = "measure"
    USE = "use"
    THEORY = "theory"
    PUT_UP = "put-up"
    CROSS = "cross"
    SWITCH = "switch"
    MARK = "mark"
    POINT = "point"
    UNDO = "undo"
    REDO = "redo"
    HIGHLIGHT = "highlight"
    VOTE = "vote"


class Order(NamedTuple):
    """`seat` is the one that it is about. Whose order it is follows from the token alone."""

    id: str
    verb: Verb | Wish
    deal: int
    turn: int = 0
    seat: int = 0
    cell: int = 0
    clue: str = ""
    mark: CellMark = CellMark.NONE
    on: bool = False
    name: str = ""
    character: str = ""
    aim: Aim = Aim()
    door: int = 0


class Join(NamedTuple):
    id: str
    name: str
    key: str  # from the QR code, or else
    code: str  # typed
    watching: bool


class BadOrderError(Exception):
    """It holds a Phrase that names the cause."""


_VERBS: dict[str, Verb | Wish] = {each.value: each for each in Verb} | {each.value: each for each in Wish}
_NEEDS: dict[Verb | Wish, tuple[str, ...]] = {
    Verb.GATE: ("turn", "cell"),
    Verb.ASK: ("turn", "seat"),
    Verb.MEASURE: ("turn", "cell"),
    Verb.USE: ("turn", "aim"),
    Verb.VOTE: ("door",),
    Verb.THEORY: ("seat", "clue", "on"),
    Verb.PUT_UP: ("seat", "clue", "on"),
    Verb.CROSS: ("seat", "clue", "on"),
    Verb.SWITCH: ("seat", "clue", "on"),
    Verb.MARK: ("cell", "mark"),
    Verb.POINT: ("cell",),
    Verb.HIGHLIGHT: ("on",),
    Wish.NAME: ("name",),
    Wish.CHARACTER: ("character",),
    Wish.TAKE: ("seat",),
    Wish.SHARE: ("seat",),
}
_READERS: dict[str, Callable[[Field], Any]] = {
    "turn": lambda field: field.number(0, 1000),
    "seat": lambda field: field.number(0, TEAM_SIZES[-1] - 1),
    "cell": lambda field: field.number(0, CELLS[-1]),
    "clue": lambda field: _short(field),
    "mark": lambda field: field.choice(CellMark),
    "character": lambda field: field.one_of(CHARACTERS),
    "aim": lambda field: Aim(
        *(field[key].optional(lambda each: each.number(0, CELLS[-1]), None) for key in Aim._fields)
    ),
    "door": lambda field: field.number(0, 2),
    "on": Field.flag,
    "name": lambda field: _name(field.text()),
}


def read_order(body: bytes) -> Order:
    with _reading(body) as top:
        verb = _VERBS[top["verb"].one_of(_VERBS)]
        details = {key: _READERS[key](top[key]) for key in _NEEDS.get(verb, ())}
        return Order(_short(top["id"]), verb, top["deal"].number(0, 2**50), **details)


def read_join(body: bytes) -> Join:
    with _reading(body) as top:
        key, code = top["key"].optional(_short, ""), top["code"].optional(Field.text, "")
        return Join(_short(top["id"]), _name(top["name"].text()), key, code, top["watching"].flag())


@contextmanager
def _reading(body: bytes) -> Iterator[Field]:
    try:
        yield Field(json.loads(body))
    except (ValueError, RecursionError, BadFileError) as error:
        raise BadOrderError(Phrase("The laptop did not understand that. Reload the page.")) from error


def _short(field: Field) -> str:
    text = field.text()
    if len(text) > _LONGEST_WORD or not text.isprintable():
        raise ValueError(field.path)
    return text


def _name(typed: str) -> str:
    name = cleaned(typed)
    if not name:
        raise BadOrderError(Phrase("A name needs at least one character."))
    if len(graphemes(name)) > LONGEST_NAME:
        raise BadOrderError(Phrase("There is room for {count} characters.", count=LONGEST_NAME))
    return name
