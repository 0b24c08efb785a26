from itertools import islice
from random import Random

import pytest
from pygame import Surface

from game.rules.deck import Card
from game.rules.mission import Outcome
from game.scenes.board.card_layout import card_boxes
from game.scenes.board.effects import beacon
from game.scenes.board.scene import Board
from game.scenes.board.script import Script
from game.scenes.ending.end import End
from game.scenes.learn.lessons import FIRST_CELL, LESSONS
from game.scenes.menus.title import Title
from game.ui import theme
from game.ui.draw.motion import Motion
from game.ui.screen import look_of

from ..driver import Keyboard, Mouse
from ..effort import effort
from ..tour import follow_the_screen, play_tutorial


def learning(game, hands=Keyboard):
    game = game()
    hands(game).choose("learn")
    return game


@pytest.mark.parametrize("hands", [Keyboard, Mouse])
def test_a_guided_win_leads_to_a_mission_of_ones_own_and_nothing_is_saved(game, hands):
    game = learning(game, hands)
    board = game.top
    steps = len(list(play_tutorial(game, hands(game))))
    assert game.at(End) and game.top.won
    # Its animations, reading at 180 words a minute, and four seconds to act on each step.
    words = sum(len(lesson.words.message.split()) for lesson in LESSONS)
    assert board.age / theme.TICKS_A_SECOND + words / 3 + 4 * steps < 300
    game.ticks(900)
    hands(game).choose("again")
    hands(game).hand_off()
    assert type(game.top.script) is Script
    while not game.at(End):
        follow_the_screen(game, hands(game))
        game.settle()
    assert game.top.won and not game.folder.exists()


def test_it_needs_few_of_the_games_terms():
    said = " ".join(lesson.words.message for lesson in LESSONS).lower()
    terms = "code clue bright gate circle square sure open measure noise cascade coherence"
    terms += " entanglement qubit token theory crack curtain strike assist reading spin band risk"
    assert sum(term in said for term in terms.split()) <= 14


@pytest.mark.parametrize("seed", range(effort(2, 8)))
def test_wrong_inputs_cannot_derail_it(game, seed):
    game, random = learning(game), Random(seed)
    board = game.top
    keys = [
        "return",
        "m",
        "i",
        "u",
        "p",
        "h",
        "t",
        "x",
        "l",
        "tab",
        "1",
        "2",
        "3",
        "up",
        "left",
        "down",
        "right",
    ]

    def fumble():
        for _ in range(40):
            if board.table.view.over:
                return
            if random.random() < 0.6:
                game.key(random.choice(keys))
            elif game.at(Board):
                boxes = [each.box for each in game.top.buttons() if each.key not in ("pause", "help")]
                game.click(
                    random.choice([*boxes, game.cell_box(random.randrange(256))]), random.choice([1, 3])
                )
            game.ticks(random.choice([0, 40]))
        while not board.table.view.over and (game.top is not board or board.desk.card):
            game.key("escape")

    # After each bout of fumbling, the lesson's own next step must still work.
    for _ in range(40):
        fumble()
        if board.table.view.over:
            break
        list(islice(play_tutorial(game, Keyboard(game)), 2))
    assert board.table.view.outcome is Outcome.WON


def test_it_can_be_left_at_any_step(game):
    for stop in range(14):
        learner = learning(game)
        list(islice(play_tutorial(learner, Keyboard(learner)), stop + 1))
        learner.key(*["escape"] * (1 + bool(learner.top.desk.card)))
        Keyboard(learner).choose("leave")
        assert learner.at(Title)


def test_it_starts_on_four_cells_and_has_a_theory_formed_broken_and_cracked(game):
    game, states = learning(game), []
    board = game.top
    assert board.book.lit.bit_count() == 4 and "Coherence" not in game.words()
    for _ in play_tutorial(game, Keyboard(game)):
        states.append((board.screen.slots[1][0].state, board.screen.slots[2][0].state))
    bohr, curie = (list(dict.fromkeys(each)) for each in zip(*states, strict=True))
    assert bohr == ["empty", "standing", "broken", "cracked"] and curie[:2] == ["empty", "standing"]
    game.ticks(900)
    assert game.top.record.stars == 3 and "Amber cracked Bohr's clue" in Keyboard(game).details()


def test_the_first_gate_needs_no_move_and_no_question(game):
    game = game()
    Keyboard(game).choose("learn")
    for _ in range(2):
        game.settle()
        game.key("return")
    assert game.table.view.pending == FIRST_CELL


def test_it_explains_dim_cards_cascades_and_asking_for_bots_while_they_are_on_show(game):
    game, seen = learning(game), set()
    board = game.top
    for _ in play_tutorial(game, Keyboard(game)):
        words = game.words()
        if "The dim cards" in words:
            assert board.view.spare_turns and board.cue.deck
            seen.add("dim")
        if "was a Cascade" in words:
            assert board.view.card is Card.CASCADE and len(board.view.exchanges[-1].readings) == 2
            assert "you pick whom" in words
            seen.add("cascade")
    assert seen == {"dim", "cascade"}
    Keyboard(game).choose("again")
    assert game.table.guided


def at_the_first_question(game):
    game = learning(game)
    list(islice(play_tutorial(game, Keyboard(game)), 3))
    game.settle()
    return game


def test_the_beacon_points_from_above_and_frames_nothing(game):
    game = at_the_first_question(game)
    motion = Motion(look_of(game.room, (1920, 1080)), game.room.device, Surface((1920, 1080)))
    beacon(motion, box := game.button(game.top.cue.beacon).box, 0)
    assert motion.touched and all(area.top < box.top and area.bottom < box.centery for area in motion.touched)


def test_confirm_with_nobody_chosen_says_so(game):
    game = at_the_first_question(game)
    game.key("return")
    assert "First choose whom to ask" in game.words() and game.words().count("up and down") == 1
    game.key("down")
    assert "First choose" not in game.words()


def test_the_beacon_keeps_clear_of_what_the_seats_say(game):
    game, cards = learning(game), card_boxes((1, 1, 1))
    motion = Motion(look_of(game.room, (1920, 1080)), game.room.device, Surface((1920, 1080)))
    beacon(motion, cards[1].whole, 0)
    assert motion.touched and not any(card.name.collidelistall(motion.touched) for card in cards)


def test_its_first_screen_shows_no_cells_digits_before_they_are_explained(game):
    game = game()
    Keyboard(game).choose("learn")
    game.settle()
    assert "must differ" not in game.words() and "01??" not in game.words()
    game.pause()
    game.key("return")
    assert "must differ" in game.words() and "Everyone knows" in game.words()
