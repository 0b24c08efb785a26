"""How much the board asks the room to read, and how long it keeps the next player waiting."""

from random import Random
from statistics import median

from game.deduction.sheet import BLANK
from game.rules.codes import MissionCode
from game.rules.rule_sets import Level
from game.scenes.parts.grid import EVEN
from game.scenes.parts.matrix import places
from game.ui import theme
from tests.board_words import words_beside_the_matrix
from tests.driver import Game
from tests.samples import NAMES, random_turn, record_of
from tests.tour import theories_of

from .measuring import FOLDERS, show


def board() -> None:
    counts, random = [], Random(1)
    for seed in range(120):
        mission = MissionCode(list(Level)[seed % 3], 4, seed).mission((False,) * 4)
        for _ in range(random.randrange(1, 10)):
            mission = random_turn(mission, random)
        sheet = theories_of(mission, NAMES, wrong=(seed % 8,)) if seed % 4 else BLANK
        game = Game(next(FOLDERS), record_of(mission, sheet=sheet), coaching=False)
        counts.append(len(words_beside_the_matrix(game)))
    within = sum(count <= 35 for count in counts)
    figure = f"median {median(counts):g}, most {max(counts)}; {within} of {len(counts)} within"
    show("Words on a resting four-seat board", figure, "35")
    show(
        "A lone token's share of its cell",
        f"{places(EVEN.box(0), [0])[0].width / EVEN.box(0).width:.0%}",
        "70%",
    )
    ticks = theme.DROP + theme.HOLD + theme.QUICK_DRAW
    show("From an answer to the next player's control", f"{ticks / theme.TICKS_A_SECOND:.2f} s", "1.5 s")
