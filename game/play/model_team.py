"""Whole missions between model players, and par."""

from dataclasses import replace
from enum import Enum
from functools import lru_cache, partial

from ..deduction.proof import deduced_by
from ..rules.chance import Chance
from ..rules.codes import SEEDS
from ..rules.mission import Mission, Outcome
from ..rules.views import public_view, seat_view
from .commands import obeyed
from .first_timers import first_timer_command
from .strategies import Strategy, bot_command, model_command
from .theorists import Theorists


class Team(Enum):
    EXPERTS = "experts"
    THEORISTS = "theorists"
    FIRST_TIMERS = "first-timers"


def play_out(mission: Mission, strategy: Strategy = model_command) -> Mission:
    """Plays to the end. Seats that are not bots may measure."""
    while mission.outcome is Outcome.PLAYING:
        mission = obeyed(mission, strategy(seat_view(mission, mission.active)))
    return mission


def played_by(team: Team, mission: Mission, seed: int) -> Mission:
    """The same seed always gives the same slips."""
    chance = Chance(~seed * SEEDS)
    strategies: dict[Team, Strategy] = {
        Team.EXPERTS: model_command,
        Team.THEORISTS: Theorists(chance),
        Team.FIRST_TIMERS: partial(first_timer_command, chance),
    }
    return play_out(mission, strategies[team])


@lru_cache(maxsize=1)  # asked for when a mission is saved, and again by its end screen
def par(mission: Mission) -> int:
    """The first turn of a human to whom the code is proven, when every seat gates and asks like a bot.

    It is never later than a human's last turn, and it goes without instruments.
    """
    mission, last_chance = replace(mission, moves=(), kit=(), uses=()), 1
    while mission.outcome is Outcome.PLAYING:
        view = seat_view(mission, mission.active)
        if view.public.may_measure and not mission.awaits_reader:
            last_chance = mission.turn + 1
            if deduced_by(view).proof:
                break
        mission = obeyed(mission, bot_command(view))
    return last_chance


def reached_risk(mission: Mission) -> bool:
    """Whether a turn was played on which waiting could lose."""
    return public_view(mission.after(len(mission.moves) - 1)).risk > 0
