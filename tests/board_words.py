"""The words that stand beside the matrix."""

import re

from game.scenes.board.layout import STATUS, TOOLBAR
from game.words.clues import brief
from game.words.language import sentence


def words_beside_the_matrix(game):
    """Those of two letters or more, clues aside."""
    canvas = game.canvas()
    clues = {sentence(brief(clue)) for clue in game.top.view.rules.catalogue}
    areas = [
        canvas.viewport.pixels(area.inflate(8, 16)) for area in (STATUS.move_to(height=TOOLBAR.y), TOOLBAR)
    ]
    labels = (each for each in canvas.labels if any(area.collidepoint(each.blit[1]) for area in areas))
    words = (word for label in labels if label.words not in clues for word in label.words.split())
    return [word for word in words if re.search("[A-Za-z]{2}", word)]
