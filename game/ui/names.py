"""Players' names as they are shown. Records keep each name exactly as it was given."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from string import ascii_lowercase

from ..play.cast import characters_of
from ..play.seats import Player, Seat
from ..words.language import spoken, tr
from ..words.names import graphemes, numbered, tidy_name
from ..words.terms import shown_name
from .draw.fonts import MISSING, can_draw

_WRITTEN_BEFORE_THEIR_CONSONANT = "เแโใไ"


def names_of(table: Sequence[Player]) -> tuple[str, ...]:
    return tuple(player.name for player in table)


def players(seats: Sequence[Seat]) -> tuple[Player, ...]:
    """No two names or marks look alike. A name of which nothing can be drawn gives way to a number."""
    return _players(seats, spoken())


@lru_cache(maxsize=32)
def _players(seats: Sequence[Seat], language: object) -> tuple[Player, ...]:
    names = [tidy_name(shown_name(seat.name, seat.stock)) for seat in seats]
    typed = {name.casefold() for name, seat in zip(names, seats, strict=True) if not seat.stock}
    for index, (name, seat) in enumerate(zip(names, seats, strict=True)):
        if not _signs(name) or (seat.stock and name.casefold() in typed):
            names[index] = tr("Seat {number}", number=index + 1)
    while alike := _repeated(names):
        for index in alike:
            names[index] = numbered(names[index], seats[index].colour + 1)
    return tuple(map(Player, names, _marks(names), (seat.colour for seat in seats), characters_of(seats)))


def _signs(name: str) -> list[str]:
    """The characters that could stand on a token: letters, or else whatever can be drawn."""
    drawn = [
        each for each in graphemes(name) if can_draw(each) and unicodedata.category(each[0])[0] in "LNPS"
    ]
    letters = [each for each in drawn if each[0].isalnum() and each not in _WRITTEN_BEFORE_THEIR_CONSONANT]
    return letters or drawn


def _marks(names: list[str]) -> list[str]:
    """Names that begin alike get a second letter. The order of the seats has no say in it."""
    signs = {name: _signs(name) for name in names}
    firsts = {name: _capital(signs[name][0]) for name in names}
    marks: dict[str, str] = {}
    for name, first in sorted(firsts.items()):
        rivals = [signs[other] for other in names if other != name and firsts[other] == first]
        telling = (
            sign
            for at, sign in enumerate(signs[name])
            if at and all(other[at : at + 1] != [sign] for other in rivals)
        )
        choices = (
            (first + second for second in (*telling, *signs[name][1:], *ascii_lowercase))
            if rivals
            else iter([first])
        )
        marks[name] = next(mark for mark in choices if mark not in marks.values())
    return [marks[name] for name in names]


def _capital(sign: str) -> str:
    capital = graphemes(sign.upper())[0]
    return capital if can_draw(capital) else sign


def _repeated(names: list[str]) -> list[int]:
    drawn = [
        "".join(each if can_draw(each) else MISSING for each in graphemes(name)).casefold() for name in names
    ]
    return [index for index, name in enumerate(drawn) if drawn.count(name) > 1]
