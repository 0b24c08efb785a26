"""A mission with thinking left to do."""

from functools import cache
from random import Random

from game.deduction.hands import candidates
from game.deduction.proof import deduced
from game.rules.rule_sets import Level
from game.rules.views import public_view, seat_view

from ..samples import long_mission, random_turn


@cache
def half_solved():
    """The first seat is on turn and has no proof. The second's clue is settled, and the third's is not."""
    for random in map(Random, range(100)):
        mission = long_mission(4, 0, Level.GROUND)
        for _ in range(8):
            mission = random_turn(mission, random, reader=1)
        view = public_view(mission)
        proof = deduced(view).seen_by(seat_view(mission, 0)).proof
        if candidates(view, 1).settled and len(candidates(view, 2).clues) > 2 and not proof:
            return mission
    raise LookupError
