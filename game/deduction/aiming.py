"""When an instrument is worth using, and at what. It goes by public facts, and so hints at no clue."""

from collections import Counter
from itertools import product
from math import log2

from ..rules.instruments import Aim, Instrument
from ..rules.matrix import QUBITS, members, qubit
from ..rules.views import PublicView
from .bots import bits
from .hands import candidates
from .proof import deduced


def choose_aim(view: PublicView) -> Aim | None:
    """For the seat on turn. Most instruments wait a round for some evidence, unless there may be no other."""
    instrument = view.instrument
    if not instrument or view.pending is not None or deduced(view).proof:
        return None
    ripe = view.turn >= len(view.seats) or view.chance_of_turn(view.active) < 1
    match instrument:
        case Instrument.SHIELD:
            return Aim()
        case Instrument.AMPLIFIER:
            return Aim() if view.has_choice_of_reader else None
        case Instrument.SPECTROMETER:
            seat = max(view.teammates, key=lambda each: _doubt_of_family(view, each))
            return Aim(teammate=seat) if _doubt_of_family(view, seat) else None
        case Instrument.WEAK_MEASUREMENT:
            return _best_digit(view) if ripe else None
        case Instrument.PROBE:
            return _best_question(view) if ripe else None


def _doubt_of_family(view: PublicView, seat: int) -> float:
    families = Counter(clue.family for hand in candidates(view, seat).hands for clue in hand)
    shares = (count / families.total() for count in families.values())
    return 0 if view.families_of(seat) else round(-sum(share * log2(share) for share in shares), 9)


def _best_digit(view: PublicView) -> Aim:
    """The one that halves the possible cells most evenly."""
    cells = list(members(deduced(view).possible))
    return Aim(qubit=min(QUBITS, key=lambda at: abs(2 * sum(qubit(cell, at) for cell in cells) - len(cells))))


def _best_question(view: PublicView) -> Aim:
    """An answer that is hard to foresee, about a cell that is sure for many seats."""
    known, hands = deduced(view), {seat: candidates(view, seat) for seat in view.teammates}

    def worth(question: tuple[int, int]) -> float:
        seat, cell = question
        return round(bits(hands[seat].circle_chance(cell)) * (1 << known.sure_count(cell)), 9)

    return Aim(*max(product(hands, members(known.possible)), key=worth))
