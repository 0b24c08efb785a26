from random import Random

import pytest

from game.scenes.board.card_draw import CardDraw
from game.scenes.board.pages import CODE
from game.scenes.board.private import PrivateView
from game.scenes.board.scene import Board
from game.scenes.ending.end import End
from game.scenes.learn.lessons import LESSONS
from game.scenes.menus.title import Title
from game.scenes.parts.matrix import cell_box
from game.ui import theme

from ..driver import Keyboard, Mouse
from ..tour import play_tutorial


def learning(game, hands=Keyboard):
    game = game()
    hands(game).choose("learn")
    return game


@pytest.mark.parametrize("hands", [Keyboard, Mouse])
def test_it_is_won_in_under_four_minutes_and_saves_nothing(game, hands):
    game = learning(game, hands)
    board = game.top
    steps = len(list(play_tutorial(game, hands(game))))
    assert game.at(End) and game.top.won
    assert not game.folder.exists()
    # Its animations, reading at 180 words a minute, and four seconds to act on each step.
    words = sum(len(lesson.words.message.split()) for lesson in LESSONS) + 60
    assert board.age / theme.TICKS_A_SECOND + words / 3 + 4 * steps < 240


@pytest.mark.parametrize("seed", range(12))
def test_wrong_inputs_cannot_derail_it(game, seed):
    game, random = learning(game), Random(seed)
    board = game.top
    keys = ["return", "m", "i", "u", "p", "h", "n", "l", "tab", "3", "4", "up", "left", "down", "right"]

    def fumble():
        for _ in range(40):
            if random.random() < 0.6:
                game.key(random.choice(keys))
            elif game.at(Board | PrivateView):
                boxes = [each.box for each in game.top.buttons() if each.key not in ("pause", "help", "back")]
                game.click(random.choice([*boxes, cell_box(random.randrange(256))]), random.choice([1, 3]))
            game.ticks(random.choice([0, 40]))
        while game.at(CardDraw) or game.top is not board or board.focus.key:
            if game.at(End):
                return
            game.key("escape")

    # After each bout of fumbling, the lesson's own next step must still work.
    while not game.at(End):
        fumble()
        if game.at(End):  # it stumbled on the last step
            break
        steps, before = play_tutorial(game, Keyboard(game)), board.script.step
        while board.script.step == before and next(steps, "over") != "over":
            pass
        game.until(lambda: game.at(End) or not board.table.view.over)
    assert board.table.reveal().mission.moves[:-1] == tuple(GATES)
    assert board.table.view.measured == CODE


def test_it_can_be_left_at_any_step(game):
    for stop in range(12):
        learner = learning(game)
        steps = play_tutorial(learner, Keyboard(learner))
        for _ in range(stop + 1):
            next(steps)
        learner.key(*["escape"] * (1 + learner.top.private))
        Keyboard(learner).choose("leave")
        assert learner.at(Title)
