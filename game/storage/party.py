"""phones.json, format 1: how phones find their seats again. It holds digests of tokens, never tokens."""

from typing import NamedTuple

from ..play.guests import MOST_GUESTS, Guest
from ..play.seats import COLOURS, Seat
from .fields import Field, document, encoded
from .seats import read_colour, read_seats, seats_values

FORMAT = 1


class PartyFile(NamedTuple):
    address: str = ""
    port: int = 0
    chosen: bool = False  # on the laptop's screen, rather than by a flag for one run
    running: bool = False  # so a file that says so at launch was left by a kill
    mission: str = ""  # the fingerprint of the one whose clues the seated guests may see
    deals: int = 0  # how many missions the party has been shown
    seats: tuple[Seat, ...] = ()
    guests: tuple[Guest, ...] = ()


def decode_party(data: bytes) -> PartyFile:
    """Raises BadFileError."""
    top = document(data, FORMAT)
    seats = () if top["seats"].value is None else read_seats(top["seats"], may_be_vacant=True)
    return PartyFile(
        top["address"].text(),
        top["port"].number(0, 65535),
        top["chosen"].flag(),
        top["running"].flag(),
        top["mission"].text(),
        top["deals"].number(0, 2**50),
        seats,
        tuple(_guest(entry, seats) for entry in top["guests"].entries(MOST_GUESTS)),
    )


def encode_party(party: PartyFile) -> bytes:
    guests = [
        {
            "digest": guest.digest,
            "name": guest.name,
            "seat": None if guest.colour is None else COLOURS[guest.colour],
            "wants_seat": guest.wants_seat,
        }
        for guest in party.guests
    ]
    seats = seats_values(party.seats, len(encoded({"guests": guests}))) or None
    return encoded({"format": FORMAT} | party._asdict() | {"seats": seats, "guests": guests})


def _guest(field: Field, seats: tuple[Seat, ...]) -> Guest:
    colour = field["seat"].optional(read_colour, None)
    seated = any(seat.colour == colour and not seat.bot for seat in seats)
    return Guest(
        field["digest"].text(),
        field["name"].text(),
        colour if seated else None,
        field["wants_seat"].flag(),
        heard=False,
    )
