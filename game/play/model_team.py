"""Whole missions between model players, and par."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from ..deduction.odds import certain_cell
from ..rules.chance import Chance
from ..rules.codes import SEEDS, MissionCode
from ..rules.deck import Card
from ..rules.matrix import CELLS
from ..rules.mission import Mission, Outcome
from ..rules.rule_sets import Level
from ..rules.views import seat_view
from .commands import obeyed
from .strategies import bot_command, model_command


def mission_codes(level: Level, seats: int, seed: int, games: int) -> Iterator[MissionCode]:
    chance = Chance(seed)
    return (MissionCode(level, seats, chance.below(SEEDS)) for _ in range(games))


def play_out(mission: Mission) -> Mission:
    """Plays to the end. Seats that are not bots may measure."""
    while mission.outcome is Outcome.PLAYING:
        mission = obeyed(mission, model_command(seat_view(mission, mission.active)))
    return mission


@lru_cache(maxsize=1)  # asked for when a mission is saved, and again by its end screen
def par(mission: Mission) -> int:
    """The first turn on which a model player in a human's seat is certain, with Noise ignored."""
    calm = tuple(Card.COHERENCE if card is Card.NOISE else card for card in mission.deck)
    # A seat in doubt always has a reading that settles one answer, so the extra cards are enough.
    mission = replace(mission, deck=calm + (Card.COHERENCE,) * len(CELLS) * len(mission.bots) ** 2, moves=())
    while True:
        view = seat_view(mission, mission.active)
        if not (mission.awaits_reader or mission.bots[view.seat]) and certain_cell(view) is not None:
            return mission.turn + 1
        mission = obeyed(mission, bot_command(view))
