"""Calls: a player's private claim to know a teammate's clue, which the debrief judges."""

from collections.abc import Sequence
from typing import NamedTuple

from ..deduction.hands import candidates
from ..rules.clues import Clue, Hand
from ..rules.views import PublicView


class Call(NamedTuple):
    caller: int
    name: str  # of the person, since partners share a seat
    seat: int
    clue: Clue
    turn: int
    early: bool  # the tokens had not settled that clue yet


def new_call(view: PublicView, caller: int, name: str, seat: int, clue: Clue) -> Call:
    return Call(caller, name, seat, clue, max(view.turn, 0), clue not in candidates(view, seat).settled)


def with_call(calls: Sequence[Call], new: Call, hand_size: int) -> tuple[Call, ...]:
    """No more calls stand on a teammate than they hold clues, so the oldest gives way."""
    rivals = [call for call in calls if (call.caller, call.seat) == (new.caller, new.seat)]
    if any(call.clue is new.clue for call in rivals):
        return tuple(calls)
    dropped = rivals[: len(rivals) + 1 - hand_size] if len(rivals) >= hand_size else []
    return *(call for call in calls if call not in dropped), new


def credited(calls: Sequence[Call], hands: Sequence[Hand]) -> list[Call]:
    """For each clue, the first call of it that was early and still stood at the end."""
    first: dict[Clue, Call] = {}
    for call in calls:
        if call.early and call.clue in hands[call.seat]:
            first.setdefault(call.clue, call)
    return list(first.values())
