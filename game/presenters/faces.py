"""Expressions and bots' remarks. They follow from a public view alone, and so give nothing away."""

from ..play.cast import Mood
from ..rules.deck import Card
from ..rules.mission import Outcome
from ..rules.views import PublicView
from ..words.instruments import fresh_finding
from ..words.remarks import MANNERS


def moods(view: PublicView) -> tuple[Mood, ...]:
    """Whoever gave the latest answers still wears them."""
    if view.over:
        return (Mood.WON if view.outcome is Outcome.WON else Mood.LOST,) * len(view.seats)
    readings = view.exchanges[-1].readings if view.exchanges else ()
    if (finding := fresh_finding(view)) and finding.token:
        readings = (finding.token,)
    worn = {token.seat: Mood.CIRCLE if token.circle else Mood.SQUARE for token in readings}
    if view.cards:
        worn[view.active] = Mood.TURN
    return tuple(worn.get(seat, Mood.WAITING) for seat in view.seats)


def turn_remark(view: PublicView, character: str) -> str:
    """Of the seat on turn. People speak for themselves, and under Silence nobody does."""
    if character not in MANNERS or view.rules.silencing:
        return ""
    manner = MANNERS[character]
    special = {Card.CASCADE: manner.cascade, Card.NOISE: manner.noise}.get(view.card)
    # The public clue varies the order from mission to mission.
    musing = manner.musings[(view.turn // len(view.seats) + view.entanglement.first) % len(manner.musings)]
    return (special or (manner.risk if view.risk else musing))()


def praise(view: PublicView, character: str) -> str:
    return MANNERS[character].praise() if character in MANNERS and not view.rules.silencing else ""


def last_remark(won: bool, character: str) -> str:
    if character not in MANNERS:
        return ""
    return (MANNERS[character].won if won else MANNERS[character].lost)()
