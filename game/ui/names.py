"""Players' names as the screen shows them. Records keep each name exactly as it was given."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import pygame.freetype

from ..play.seats import Seat
from ..words.language import tr
from .assets import ASSETS
from .theme import Face

LONGEST_NAME = 12


class Player(NamedTuple):
    """A seat as it is drawn."""

    name: str
    initial: str
    colour: int


@cache
def _font() -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(str(ASSETS / "fonts" / Face.BOLD.value), 20)


def drawable(character: str) -> bool:
    """Whether it shows as one visible glyph of its own."""
    if unicodedata.category(character)[0] not in "LNPS":
        return False
    metrics = _font().get_metrics(character)[0]
    return metrics is not None and metrics[4] > 0


def showable(words: str) -> str:
    """Text from a file or the system, with a question mark for whatever cannot be drawn."""
    return "".join(each if each == " " or drawable(each) else "?" for each in words)


def tidy_name(name: str) -> str:
    words = unicodedata.normalize("NFC", name[:200]).split()
    shown = " ".join(filter(None, ("".join(filter(drawable, word)) for word in words)))
    return shown if len(shown) <= LONGEST_NAME else shown[: LONGEST_NAME - 1].rstrip() + "…"


def names_of(table: Sequence[Player]) -> list[str]:
    return [player.name for player in table]


@lru_cache(maxsize=32)
def players(seats: Sequence[Seat]) -> tuple[Player, ...]:
    """Every name is drawable, and no two names or initials are alike."""
    names = [
        tidy_name(seat.name) or tr("Seat {number}", number=number) for number, seat in enumerate(seats, 1)
    ]
    while alike := _repeated(names):
        for index in alike:
            names[index] = f"{names[index][: LONGEST_NAME - 2].rstrip()} {index + 1}"
    initials = [name[0].upper()[0] for name in names]
    if _repeated(initials) or not all(map(drawable, initials)):
        initials = [str(number) for number in range(1, len(seats) + 1)]
    return tuple(map(Player, names, initials, (seat.colour for seat in seats)))


def _repeated(words: list[str]) -> list[int]:
    folded = [word.casefold() for word in words]
    return [index for index, word in enumerate(folded) if folded.count(word) > 1]
