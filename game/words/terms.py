"""The names of the game's levels, assists, cards and outcomes, and of its seats before anyone types one."""

from enum import Enum

from ..deduction.notebook import Assist
from ..play.seats import GateMode, Seat
from ..rules.clues import Family
from ..rules.deck import Card
from ..rules.mission import Outcome
from ..rules.rule_sets import Level, Twist
from .language import Phrase, tr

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
    Twist.HEAD_START: Phrase("Head start"),
    Twist.RESONANCE: Phrase("Resonance"),
    Twist.VACUUM: Phrase("Vacuum"),
    Twist.RELAY: Phrase("Relay"),
    Twist.EXCLUSION: Phrase("Exclusion"),
    Twist.OBSERVER: Phrase("Observer"),
    Twist.SILENCE: Phrase("Silence"),
    Card.COHERENCE: Phrase("Coherence"),
    Card.CASCADE: Phrase("Cascade"),
    Card.NOISE: Phrase("Noise"),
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
BOT_NAMES = ("Wu", "Bohr", "Curie", "Dirac", "Noether", "Planck")


def term(value: Enum | None) -> str:
    """None is the level of a rule set that is no preset."""
    return tr("Campaign") if value is None else TERMS[value]()


def stock_name(bot: bool, colour: int) -> str:
    """As files hold it, in every language."""
    return BOT_NAMES[colour] if bot else _COLOUR_NAMES[colour].message


def shown_name(seat: Seat) -> str:
    return _COLOUR_NAMES[seat.colour]() if seat.name == stock_name(False, seat.colour) else seat.name


def spaced_code(mission_code: str) -> str:
    return f"{mission_code[:5]} {mission_code[5:]}"
