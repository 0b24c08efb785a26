"""Whole missions between model players, and par."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from .deduction.bots import choose_gate, choose_reader
from .deduction.odds import certain_cell, choose_measurement
from .rules.chance import Chance
from .rules.clues import Level
from .rules.codes import SEEDS, MissionCode
from .rules.deck import Card
from .rules.matrix import CELLS
from .rules.mission import Mission, Outcome
from .rules.views import SeatView, seat_view


def mission_codes(level: Level, seats: int, seed: int, games: int) -> Iterator[MissionCode]:
    chance = Chance(seed)
    return (MissionCode(level, seats, chance.below(SEEDS)) for _ in range(games))


def play_out(mission: Mission) -> Mission:
    """Plays to the end. Seats that are not bots may measure."""
    while mission.outcome is Outcome.PLAYING:
        view = seat_view(mission, mission.active)
        cell = None if mission.bots[view.seat] else choose_measurement(view)
        mission = _gate_and_read(mission, view) if cell is None else mission.measure(cell)
    return mission


@lru_cache(maxsize=1)  # asked for when a mission is saved, and again by its end screen
def par(mission: Mission) -> int:
    """The first turn on which a model player in a human's seat is certain, with Noise ignored."""
    calm = tuple(Card.COHERENCE if card is Card.NOISE else card for card in mission.deck)
    # A seat in doubt always has a reading that settles one answer, so the extra cards are enough.
    mission = replace(mission, deck=calm + (Card.COHERENCE,) * len(CELLS) * len(mission.bots) ** 2, moves=())
    while True:
        view = seat_view(mission, mission.active)
        if not mission.bots[view.seat] and certain_cell(view) is not None:
            return mission.turn + 1
        mission = _gate_and_read(mission, view)


def _gate_and_read(mission: Mission, view: SeatView) -> Mission:
    cell = choose_gate(view)
    mission = mission.gate(cell)
    return mission.ask(choose_reader(view.public, cell)) if mission.awaits_reader else mission
