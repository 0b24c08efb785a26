"""Players' names as the screen shows them. Records keep each name exactly as it was given."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from string import ascii_lowercase

import pygame.freetype

from ..play.seats import LONGEST_NAME, Player, Seat
from ..storage.assets import ASSETS
from ..words.language import tr
from .theme import Face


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
            names[index] = f"{names[index][: LONGEST_NAME - 2].rstrip()} {seats[index].colour + 1}"
    return tuple(map(Player, names, _initials(names), (seat.colour for seat in seats)))


def _initials(names: list[str]) -> list[str]:
    """Names that begin alike get a second letter. The order of the seats has no say in it."""
    firsts = {name: first if drawable(first := name[0].upper()[0]) else name[0] for name in names}
    marks: dict[str, str] = {}
    for name, first in sorted(firsts.items()):
        rivals = [other for other in names if other != name and firsts[other] == first]
        telling = (
            letter for at, letter in enumerate(name) if all(other[at : at + 1] != letter for other in rivals)
        )
        seconds = (letter for letter in (*telling, *name[1:], *ascii_lowercase) if letter != " ")
        choices = (first + second for second in seconds) if rivals else iter([first])
        marks[name] = next(mark for mark in choices if mark not in marks.values())
    return [marks[name] for name in names]


def _repeated(words: list[str]) -> list[int]:
    folded = [word.casefold() for word in words]
    return [index for index, word in enumerate(folded) if folded.count(word) > 1]
