"""phones.json, format 1: how phones find their people again. It holds digests of tokens, never tokens."""

from typing import NamedTuple

from ..play.people import MOST_PHONES, Clearance, KeptGuest, Spot
from ..play.seats import COLOURS
from .address import ONE_ADDRESS, listening_address
from .fields import LONGEST_BYLINE, Faults, Field, document, encoded
from .seats import read_colour

FORMAT = 1


class PhonesFile(NamedTuple):
    address: str = ""
    port: int = 0
    chosen: bool = False  # on the laptop's screen, rather than by a flag for one run
    running: bool = False  # so a file that says so at launch was left by a kill
    mission: str = ""  # the fingerprint of the one in which each guest had their `seat`
    deals: int = 0
    guests: tuple[KeptGuest, ...] = ()


def decode_phones(data: bytes, faults: Faults | None = None) -> PhonesFile:
    """Raises BadFileError."""
    top = document(data, FORMAT, faults)
    return PhonesFile(
        top["address"].salvaged(_address, ""),
        top["port"].number(0, 65535),
        top["chosen"].flag(),
        top["running"].flag(),
        top["mission"].text(),
        top["deals"].number(0, 2**50),
        tuple(top["guests"].each(_guest)[:MOST_PHONES]),
    )


def encode_phones(phones: PhonesFile) -> bytes:
    return encoded(
        {"format": FORMAT} | phones._asdict() | {"guests": list(map(_guest_values, phones.guests))}
    )


def _address(field: Field) -> str:
    return field.text() and field.parsed(listening_address, ONE_ADDRESS)


def _guest_values(guest: KeptGuest) -> dict[str, object]:
    digest, name, spot, shares, cleared = guest
    return {
        "digest": digest,
        "name": name[:LONGEST_BYLINE],
        "seat": cleared and COLOURS[cleared.colour],
        "seat_name": cleared and cleared.name[:LONGEST_BYLINE],
        "shares": None if shares is None else COLOURS[shares],
        "wants_seat": spot is Spot.IN_LINE,
        "namesake": spot is Spot.NAMESAKE,
    }


def _guest(field: Field) -> KeptGuest:
    name, colour = field["name"].text(), field["seat"].optional(read_colour, None)
    spot = Spot.IN_LINE if field["wants_seat"].flag() else Spot.WATCHING
    return KeptGuest(
        field["digest"].text(),
        name,
        Spot.NAMESAKE if field["namesake"].optional(Field.flag, False) else spot,
        field["shares"].optional(read_colour, None),
        None if colour is None else Clearance(colour, field["seat_name"].optional(Field.text, name)),
    )
