"""A theory is a guess at one of a seat's clues. The seat's tokens judge it, and any Spectrometer."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from ..rules.chance import Chance
from ..rules.clues import Clue
from ..rules.matrix import has
from ..rules.views import PublicView, Token
from .hands import Candidates, candidates, tokens_aside


class Theory(NamedTuple):
    seat: int
    clue: Clue
    by: str = ""  # nobody in particular, if it was made on the laptop for the whole table
    turn: int | None = None  # on which it was made; a pin of version 2.0 has none
    early: bool = False  # the tokens had neither broken nor settled it then
    hinted: bool = False


class Status(Enum):
    """The best first."""

    CRACKED = "cracked"  # every surviving hand holds it
    STANDING = "standing"
    BROKEN = "broken"  # none does


class Agreement(Enum):
    """Of one token with a clue."""

    YES = "y"
    NO = "n"
    OTHER_CLUE = "?"  # a square where this clue is true, which the hand's second clue must explain


def new_theory(view: PublicView, seat: int, clue: Clue, by: str = "") -> Theory:
    return Theory(seat, clue, by, max(view.turn, 0), status(view, seat, clue) is Status.STANDING)


def status(view: PublicView, seat: int, clue: Clue) -> Status:
    hands = candidates(view, seat)
    if clue in hands.settled:
        return Status.CRACKED
    return Status.STANDING if hands.holding(clue) else Status.BROKEN


def breaker(view: PublicView, seat: int, clue: Clue) -> Token | None:
    """The first token after which no surviving hand held it. None if a Spectrometer alone rules it out."""
    return _breaker(tokens_aside(view, seat), view.tokens_of(seat), clue)


def lacks_a_partner(view: PublicView, clue: Clue, broken_by: Token) -> bool:
    """The token does not contradict the clue itself, but has ruled out every second clue for its hand."""
    contradicted = broken_by.circle and not has(clue.cells, broken_by.cell)
    return view.hand_sizes[broken_by.seat] > 1 and not contradicted


def _breaker(hands: Candidates, tokens: Sequence[Token], clue: Clue) -> Token | None:
    index, alive = hands.index, hands.holding(clue).alive
    for token in tokens if alive else ():
        alive &= index.fitting[token.cell] if token.circle else ~index.fitting[token.cell]
        if not alive:
            return token
    return None


def agreements(hands: Candidates, tokens: Sequence[Token], clue: Clue) -> list[Agreement]:
    """For each of one seat's tokens. The hands are those that it could hold with its tokens aside."""
    broken_by, alone = _breaker(hands, tokens, clue), len(hands.index.hands[0]) == 1

    def agreement(token: Token) -> Agreement:
        if token != broken_by and has(clue.cells, token.cell) == token.circle:
            return Agreement.YES
        return Agreement.NO if token.circle or alone or token == broken_by else Agreement.OTHER_CLUE

    return [agreement(token) for token in tokens]


def three_to_try(view: PublicView, seat: int, named: set[Clue], decoys: bool) -> tuple[Clue, ...]:
    """From public facts: clues that stand, or with `decoys` one or two near misses too. None if too few."""
    tokens, hands = view.tokens_of(seat), candidates(view, seat)
    chance = Chance(sum(token.cell << 8 * place for place, token in enumerate(tokens)))
    telling = (clue for clue in hands.meeting(view.linked).clues if view.linked & ~clue.cells)
    standing = chance.shuffled(clue for clue in telling if clue not in named)
    if not decoys:
        return tuple(standing[:3]) if len(standing) >= 3 else ()
    aside = tokens_aside(view, seat)
    broken = chance.shuffled(
        clue for clue in view.rules.catalogue if clue not in hands.clues and clue in aside.clues
    )
    broken.sort(key=lambda clue: agreements(aside, tokens, clue).count(Agreement.NO))
    three = [*standing[: 1 + chance.below(2)], *broken[:2]][:3]
    return tuple(chance.shuffled(three)) if standing and len(three) == 3 else ()
