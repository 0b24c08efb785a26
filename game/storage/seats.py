"""Seats, as records and settings both hold them."""

from collections.abc import Sequence

from ..play.seats import COLOURS, Seat
from ..rules.rule_sets import TEAM_SIZES
from ..words.language import Phrase
from .fields import MOST_BYTES, Field, encoded


def read_seats(field: Field, may_be_vacant: bool = False) -> tuple[Seat, ...]:
    entries = field.items(TEAM_SIZES[0], TEAM_SIZES[-1])
    chosen = [entry["colour"].optional(read_colour, None) for entry in entries]
    spare = (colour for colour in range(len(COLOURS)) if colour not in chosen)
    seats: list[Seat] = []
    for entry, colour in zip(entries, chosen, strict=True):
        if any(seat.colour == colour for seat in seats):
            entry["colour"].fail(Phrase("another seat has this colour"))
        name, bot = entry["name"].text(), entry["bot"].flag()
        highlight = entry["highlight"].optional(Field.flag, True)
        seats.append(Seat(name, bot, next(spare) if colour is None else colour, highlight))
    if all(seat.bot for seat in seats) and not may_be_vacant:
        field.fail(Phrase("at least one seat must be human"))
    return tuple(seats)


def seats_values(seats: Sequence[Seat], rest: int) -> list[dict[str, object]]:
    """Names are cut only where the file, with `rest` bytes more, would outgrow what the game will read."""
    too_long = len(encoded({"names": [seat.name for seat in seats]})) + rest + 2000 > MOST_BYTES
    return [
        {
            "name": name[:10_000] if too_long else name,
            "bot": bot,
            "colour": COLOURS[colour],
            "highlight": highlight,
        }
        for name, bot, colour, highlight in seats
    ]


def read_colour(field: Field) -> int:
    return COLOURS.index(field.one_of(COLOURS))
