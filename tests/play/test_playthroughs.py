"""Whole missions of bots and model players, with their par, move for move.

After a change that is meant to alter them, run `python -m tests.play.test_playthroughs`.
"""

import json
from itertools import product

from game.play.model_team import par, play_out
from game.rules.codes import SET_UPS
from game.rules.matrix import cell_name

from ..samples import DATA, mission_codes

GOLDEN = DATA / "playthroughs.json"


def playthroughs():
    found = {}
    for level, seats in SET_UPS:
        for code, humans in product(mission_codes(level, seats, 0, 2), (1, seats)):
            played = play_out(code.mission(tuple(seat >= humans for seat in range(seats))))
            moves = " ".join(cell_name(move.cell) + f">{getattr(move, 'ask', '!')}" for move in played.moves)
            found[f"{code} {humans}"] = (
                f"{played.outcome.value} par {par(played)}: {moves.replace('None', '*')}"
            )
    return found


def test_bots_and_par_play_as_recorded():
    assert playthroughs() == json.loads(GOLDEN.read_bytes())


if __name__ == "__main__":
    GOLDEN.write_text(json.dumps(playthroughs(), indent=1) + "\n")
