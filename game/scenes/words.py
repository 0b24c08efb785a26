"""Phrases that more than one scene says."""

from collections.abc import Sequence
from fractions import Fraction

from ..rules.matrix import cell_name
from ..rules.views import Turn
from ..ui.names import Player

TALKING_RULES = (
    ("Keep your clue secret", "Never say it, describe it or hint at it. “I can't play there” is a hint."),
    ("Let the tokens answer", "Never confirm or deny anything about your clue. No side questions."),
    ("Leave your tokens to others", "Never explain or point to a token of yours. Everyone else may."),
)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def percent(chance: Fraction) -> str:
    return f"{float(chance):.0%}"


def sentence(words: str) -> str:
    """With a capital, unless it starts with a qubit's name."""
    return words if words[1].isdigit() else words[0].upper() + words[1:]


def spaced_code(mission_code: str) -> str:
    return f"{mission_code[:5]} {mission_code[5:]}"


def turn_summary(turn: Turn, players: Sequence[Player]) -> str:
    cell = cell_name(turn.gate.cell)
    if not turn.readings:
        return f"{players[turn.gate.seat].name}'s gate is on {cell}."
    if len(turn.readings) > 1:
        fits = [players[token.seat].name for token in turn.readings if token.circle]
        squares = len(turn.readings) - len(fits)
        if len(fits) <= 2:
            return f"Everyone read {cell}: it fits {' and '.join(fits) or 'none of them'}."
        return f"Everyone read {cell}: {len(fits)} circles, {counted(squares, 'square')}."
    reading = turn.readings[0]
    return f"{players[reading.seat].name} read {cell}: " + (
        "a circle, it fits." if reading.circle else "a square, no fit."
    )
