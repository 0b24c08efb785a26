"""Each twist in words. Its picture is the sprite of its id."""

from typing import NamedTuple

from ..rules.twists import Twist
from .language import Phrase


class TwistWords(NamedTuple):
    name: Phrase
    rule: Phrase


TWIST_WORDS = {
    Twist.HEAD_START: TwistWords(
        Phrase("Head start"), Phrase("Every seat begins with one circle on the matrix.")
    ),
    Twist.RESONANCE: TwistWords(Phrase("Resonance"), Phrase("Half of the deck is Cascades.")),
    Twist.VACUUM: TwistWords(Phrase("Vacuum"), Phrase("The deck has no Cascades.")),
    Twist.RELAY: TwistWords(Phrase("Relay"), Phrase("You may ask only the seat before or after yours.")),
    Twist.EXCLUSION: TwistWords(Phrase("Exclusion"), Phrase("A gate must go on a cell with no token.")),
    Twist.OBSERVER: TwistWords(Phrase("Observer"), Phrase("Only one player, the Observer, may measure.")),
    Twist.SILENCE: TwistWords(Phrase("Silence"), Phrase("No talking, and no hints.")),
}


def twist_rule(twist: Twist) -> Phrase:
    """With its name, so that it can stand alone as the reason for a refusal."""
    name, rule = TWIST_WORDS[twist]
    return Phrase("{twist}: {rule}", twist=name, rule=rule)
