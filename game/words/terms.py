"""The names of the game's levels, assists, cards and outcomes, and of its seats before anyone types one."""

from enum import Enum

from ..deduction.notebook import Assist
from ..play.seats import GateMode
from ..rules.clues import Family
from ..rules.deck import Card
from ..rules.mission import Outcome
from ..rules.rule_sets import Level
from .language import Phrase

TERMS: dict[Enum, Phrase] = {
    Level.GROUND: Phrase("Ground"),
    Level.EXCITED: Phrase("Excited"),
    Level.CRITICAL: Phrase("Critical"),
    Assist.PENCIL: Phrase("Pencil"),
    Assist.CROSS_OFF: Phrase("Cross-off"),
    Assist.FULL: Phrase("Full"),
    Family.SPIN: Phrase("Spin"),
    Family.BAND: Phrase("Band"),
    Family.ENERGY: Phrase("Energy"),
    Family.PARITY: Phrase("Parity"),
    Family.BALANCE: Phrase("Balance"),
    Family.PULSE: Phrase("Pulse"),
    Family.ZONE: Phrase("Zone"),
    Family.ECHO: Phrase("Echo"),
    Family.FLIPS: Phrase("Flips"),
    Card.COHERENCE: Phrase("Coherence"),
    Card.CASCADE: Phrase("Cascade"),
    Card.NOISE: Phrase("Noise"),
    Card.SHIELD: Phrase("Shield"),
    GateMode.PRIVATE: Phrase("In private"),
    GateMode.OPEN: Phrase("In the open"),
    Outcome.WON: Phrase("Won"),
    Outcome.MISSED: Phrase("Missed"),
    Outcome.DECOHERED: Phrase("Decohered"),
}
_COLOUR_NAMES = (
    Phrase("Amber"),
    Phrase("Sky"),
    Phrase("Jade"),
    Phrase("Rose"),
    Phrase("Lemon"),
    Phrase("Ember"),
)


def term(value: Enum) -> str:
    return TERMS[value]()


def shown_name(name: str, stock: bool) -> str:
    return next((colour() for colour in _COLOUR_NAMES if stock and colour.message == name), name)


def spaced_code(mission_code: str) -> str:
    return f"{mission_code[:5]} {mission_code[5:]}"
