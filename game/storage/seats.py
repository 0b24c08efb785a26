"""Who sits at the table and how they like to play, as records and settings both hold it."""

from enum import Enum
from typing import NamedTuple

from ..rules.deal import TEAM_SIZES
from .fields import Field

COLOURS = ("amber", "sky", "jade", "rose", "lemon", "ember")


class GateMode(Enum):
    PRIVATE = "private"
    OPEN = "open"


class Seat(NamedTuple):
    name: str
    bot: bool
    colour: int  # an index into COLOURS
    highlight: bool = True  # this player's Highlight valid cells toggle


def read_seats(field: Field) -> tuple[Seat, ...]:
    entries = field.items(TEAM_SIZES[0], TEAM_SIZES[-1])
    chosen = [entry["colour"].optional(_colour, None) for entry in entries]
    spare = (colour for colour in range(len(COLOURS)) if colour not in chosen)
    seats: list[Seat] = []
    for entry, colour in zip(entries, chosen, strict=True):
        if any(seat.colour == colour for seat in seats):
            entry["colour"].fail("another seat has this colour")
        name, bot = entry["name"].text(), entry["bot"].flag()
        highlight = entry["highlight"].optional(Field.flag, True)
        seats.append(Seat(name, bot, next(spare) if colour is None else colour, highlight))
    if all(seat.bot for seat in seats):
        field.fail("at least one seat must be human")
    return tuple(seats)


def seat_values(seat: Seat) -> dict[str, object]:
    return {"name": seat.name, "bot": seat.bot, "colour": COLOURS[seat.colour], "highlight": seat.highlight}


def _colour(field: Field) -> int:
    if field.word() not in COLOURS:
        field.expected("one of " + ", ".join(COLOURS))
    return COLOURS.index(field.word())
