"""The characters that stand for the players, and the expressions that they wear."""

from collections.abc import Sequence
from enum import Enum

from .seats import BOT_NAMES, Seat

CHARACTERS = (
    "photon",
    "muon",
    "neutrino",
    "quark",
    "electron",
    "higgs",
    "gluon",
    "tau",
    "positron",
    "pion",
    "graviton",
    "tachyon",
)
ROBOTS = tuple(name.lower() for name in BOT_NAMES)


class Mood(Enum):
    WAITING = "waiting"
    TURN = "turn"
    ASKED = "asked"
    CIRCLE = "circle"
    SQUARE = "square"
    CRACKED = "cracked"
    WON = "won"
    LOST = "lost"


def characters_of(seats: Sequence[Seat]) -> tuple[str, ...]:
    """No two alike. Whoever has not chosen gets their colour's, if it is free; a bot always does.

    Of two who chose the same, the earlier colour has it, so that the order of turns changes no face.
    """
    by_colour = sorted(seats, key=lambda seat: seat.colour)
    chosen = {seat.character: seat for seat in reversed(by_colour) if seat.character and not seat.bot}
    given = {seat.colour: character for character, seat in chosen.items()}
    for seat in by_colour:
        usual = (ROBOTS if seat.bot else CHARACTERS)[seat.colour]
        spare = (each for each in (usual, *reversed(CHARACTERS)) if each not in given.values())
        given.setdefault(seat.colour, next(spare))
    return tuple(given[seat.colour] for seat in seats)
