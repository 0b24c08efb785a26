"""What a puzzle asks, and what it taught."""

from ..rules.matrix import Cell
from .cells import cell_words
from .language import Phrase, tr

GRADE_TASKS = {
    1: Phrase("Work out the clues, until one cell is left."),
    2: Phrase("Find theories that meet in a proven cell."),
    3: Phrase("Find the proven cell, with clues that count 1s."),
    4: Phrase("The real clues leave one cell, and each is needed."),
}


def puzzle_moral(grade: int, code: Cell) -> str:
    if grade == 1:
        return tr("{cell} was the only cell left.", cell=cell_words(code))
    if grade == 4:
        return tr(
            "Only for {cell} could the clues leave one cell, with every clue needed.", cell=cell_words(code)
        )
    return tr("{cell} was bright, and sure for everyone.", cell=cell_words(code))
