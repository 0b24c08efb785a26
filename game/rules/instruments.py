"""Instruments. A seat holds at most one, and may use it once, at the start of its turn, before it moves."""

from enum import Enum
from typing import NamedTuple

from .matrix import Cell


class Instrument(Enum):
    AMPLIFIER = "amplifier"  # everyone reads this turn's gate
    PROBE = "probe"  # a teammate reads any cell
    SPECTROMETER = "spectrometer"  # announces the family of a teammate's first clue
    WEAK_MEASUREMENT = "weak-measurement"  # announces one digit of the code
    SHIELD = "shield"  # the next turn draws no card


ADDING_A_CELL = (Instrument.PROBE, Instrument.SHIELD)  # to those that can have tokens by the last card
Kit = tuple[Instrument | None, ...]  # for each seat; empty in a mission without instruments


class Aim(NamedTuple):
    """Each instrument needs just what `AIMS` lists."""

    teammate: int | None = None
    cell: Cell | None = None
    qubit: int | None = None


AIMS = {
    Instrument.AMPLIFIER: (),
    Instrument.PROBE: ("teammate", "cell"),
    Instrument.SPECTROMETER: ("teammate",),
    Instrument.WEAK_MEASUREMENT: ("qubit",),
    Instrument.SHIELD: (),
}


class Use(NamedTuple):
    turn: int
    instrument: Instrument
    aim: Aim = Aim()


def suits(instrument: Instrument, seats: int) -> bool:
    """With two seats, everyone answers every gate anyway."""
    return seats > 2 or instrument is not Instrument.AMPLIFIER


def handed_out(instruments: tuple[Instrument, ...], bots: tuple[bool, ...]) -> Kit:
    """One each, in the order of turns and people before bots. Any that are left over wait."""
    suitable = (each for each in instruments if suits(each, len(bots)))
    holders = dict(zip(sorted(range(len(bots)), key=bots.__getitem__), suitable, strict=False))
    return tuple(map(holders.get, range(len(bots)))) if holders else ()
