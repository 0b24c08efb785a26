"""Seats, as records and settings both hold them."""

from collections.abc import Sequence
from functools import partial

from ..play.cast import CHARACTERS
from ..play.seats import COLOURS, Seat, stock_name, stock_seat
from ..rules.rule_sets import TEAM_SIZES
from ..words.language import Phrase
from .fields import MOST_BYTES, Field, encoded


def read_seats(field: Field, may_be_vacant: bool = False) -> tuple[Seat, ...]:
    entries = field.items(TEAM_SIZES[0], TEAM_SIZES[-1])
    chosen: list[int | None] = []
    for entry in entries:
        chosen.append(entry.salvaged(partial(_own_colour, taken=chosen), None))
    spare = (colour for colour in range(len(COLOURS)) if colour not in chosen)
    seats = tuple(
        entry.salvaged(partial(_seat, colour=colour), stock_seat(False, colour))
        for entry, colour in zip(
            entries, (next(spare) if each is None else each for each in chosen), strict=True
        )
    )
    if all(seat.bot for seat in seats) and not may_be_vacant:
        field.salvaged(lambda each: each.fail(Phrase("at least one seat must be human")), None)
        return seats[0]._replace(bot=False), *seats[1:]
    return seats


def read_any_seats(field: Field) -> tuple[Seat, ...]:
    """There may be none, or bots alone."""
    return field.optional(partial(read_seats, may_be_vacant=True), ())


def _own_colour(entry: Field, taken: Sequence[int | None]) -> int | None:
    colour = entry["colour"].optional(read_colour, None)
    if colour is not None and colour in taken:
        entry["colour"].fail(Phrase("another seat has this colour"))
    return colour


def _seat(entry: Field, colour: int) -> Seat:
    bot = entry["bot"].salvaged(Field.flag, False)
    name = entry["name"].salvaged(Field.text, stock_name(bot, colour))
    highlight = entry["highlight"].optional(Field.flag, True)
    return Seat(name, bot, colour, highlight, is_stock(entry, name, bot, colour), read_character(entry))


def read_character(entry: Field) -> str:
    """One that this release does not know is no choice at all, and never a reason to refuse a file."""
    value = entry["character"].value
    return word if isinstance(value, str) and (word := value.strip().lower()) in CHARACTERS else ""


def is_stock(entry: Field, name: str, bot: bool, colour: int) -> bool:
    return name == stock_name(bot, colour) and not entry["typed"].optional(Field.flag, False)


def typed_values(name: str, bot: bool, colour: int, stock: bool) -> dict[str, object]:
    """Only a name that looks like the seat's stock one has to say that it is not."""
    return {"typed": True} if name == stock_name(bot, colour) and not stock else {}


def seats_values(seats: Sequence[Seat], rest: int) -> list[dict[str, object]]:
    """Names are cut only where the file, with `rest` bytes more, would outgrow what the game will read."""
    too_long = len(encoded({"names": [seat.name for seat in seats]})) + rest + 2000 > MOST_BYTES
    return [
        {"name": name[:10_000] if too_long else name, "bot": bot, "colour": COLOURS[colour], "highlight": lit}
        | typed_values(name, bot, colour, stock)
        | ({"character": character} if character else {})
        for name, bot, colour, lit, stock, character in seats
    ]


def read_colour(field: Field) -> int:
    return COLOURS.index(field.one_of(COLOURS))
