"""The board as a show: few words, quick turns, and a cast that acts out what happens."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.deduction.hands import candidates
from game.deduction.notebook import Assist
from game.deduction.sheet import Sheet
from game.deduction.theories import Theory
from game.play.cast import CHARACTERS, ROBOTS, Mood
from game.play.commands import ApplyGate, AskReader
from game.presenters.faces import moods, praise, turn_remark
from game.rules.clues import CLUES
from game.rules.deck import Card
from game.rules.matrix import CELLS, parse_cell
from game.rules.rule_sets import Level
from game.rules.views import public_view
from game.scenes.board.card_draw import CardDraw
from game.scenes.board.card_layout import card_boxes
from game.scenes.board.foot import Tone
from game.scenes.board.layout import CARDS
from game.scenes.board.playback import Phase
from game.scenes.board.scene import Board
from game.scenes.board.theory_effects import stamp_box
from game.scenes.parts.grid import AREA
from game.ui import theme
from game.ui.draw import pictures
from game.words.cells import cell_words
from game.words.turns import risk_words

from ..board_words import words_beside_the_matrix
from ..driver import Keyboard
from ..samples import NAMES, example, long_mission, record_of, stage_record, valid_cells
from ..tour import theories_of


@pytest.mark.parametrize("turns", [0, 1, 4])
@pytest.mark.parametrize("level", Level)
def test_a_resting_board_has_few_words(game, level, turns):
    mission = long_mission(4, turns, level)
    record = record_of(mission, sheet=theories_of(mission, NAMES) if turns > 1 else Sheet())
    words = words_beside_the_matrix(game(record, coaching=False))
    assert set(NAMES[:4]) <= set(words) and len(words) <= 35, words


def answer(game):
    view = game.table.view
    game.table.send(
        ApplyGate(view.active, view.turn, game.table.peek(view.active).valid_cells.bit_length() - 1)
    )
    game.table.send(AskReader(view.active, view.turn, 0))
    game.until(lambda: game.top.playback.phase is Phase.DROP)


def test_under_coherence_the_next_player_soon_has_the_board_and_the_answer_is_never_covered(game):
    game = game(record_of(long_mission(4, 5)))
    board, viewport = game.top, game.canvas().viewport
    answer(game)
    landed, ticks, seen = viewport.pixels(board.grid.box(game.table.view.exchanges[-1].gate.cell)), 0, []
    while game.top is not board or not board.may_move:
        if game.at(CardDraw) or board.playback.phase is Phase.HOLD:
            seen.append(game.picture().subsurface(landed).copy().get_buffer().raw)
            assert "fit" in game.words() and "Mira." in game.words()
        game.ticks(1)
        ticks += 1
    assert len(set(seen[-theme.QUICK_DRAW - 1 :])) == 1
    assert "coherence" in game.sounds and ticks <= theme.seconds(1.5)


@pytest.mark.parametrize(("card", "title"), [(Card.CASCADE, "Constructive Cascade"), (Card.NOISE, "Noise")])
def test_any_other_card_takes_the_screen_and_a_strike_does_its_damage_as_it_turns_over(game, card, title):
    mission = long_mission(4, 5)
    game = game(record_of(replace(mission, deck=(*mission.deck[:6], card, *mission.deck[7:]))))
    board = game.top
    answer(game)
    game.until(lambda: game.at(CardDraw))
    assert board.tension == 1 and title not in game.words()
    game.until(lambda: game.top.face_up)
    assert title in game.words() and "Measure" not in game.words()
    assert board.tension == 1 + (card is Card.NOISE)


def test_faces_follow_the_turn_and_the_latest_answer():
    mission = example("in-play").mission
    assert moods(public_view(mission.after(0))) == (Mood.TURN, *[Mood.WAITING] * 3)
    for cell, reader, mood in (("H7", 0, Mood.SQUARE), ("H7", 3, Mood.CIRCLE)):
        worn = moods(public_view(mission.gate(parse_cell(cell)).ask(reader)))
        assert (worn[reader], worn[2], worn[1]) == (mood, Mood.TURN, Mood.WAITING)
    assert set(moods(public_view(mission.measure(mission.deal.code)))) == {Mood.WON}
    assert set(moods(public_view(mission.measure(0)))) == {Mood.LOST}


def test_bots_have_manners_of_their_own_and_keep_silence():
    view = public_view(long_mission(4, 0))
    assert len({turn_remark(view, robot) for robot in ROBOTS} - {""}) == len(ROBOTS)
    assert not turn_remark(view, CHARACTERS[0])
    views = (public_view(stage_record(number, 4).mission) for number in range(1, 41))
    silent = next(each for each in views if each.rules.silencing)
    assert not any(turn_remark(silent, robot) or praise(silent, robot) for robot in ROBOTS)


def test_the_cast_is_told_apart_by_outline_alone():
    outlines = [
        pygame.mask.from_surface(pictures.sprite(f"cast-{each}", (60, 60))) for each in (*CHARACTERS, *ROBOTS)
    ]
    for one, other in combinations(outlines, 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.9


def test_the_tick_rises_with_each_test_that_a_theory_survives(game):
    mission = long_mission(4, 0)
    theory = Theory(3, mission.deal.hands[3][0], "Mira", 0, True)
    game = game(record_of(mission, sheet=Sheet((theory,)), assist=Assist.PENCIL))
    for _ in range(3):
        game.pause()
        Keyboard(game).turn(reader=3)
    assert [name for name in game.sounds if name.startswith("holds")] == ["holds-1", "holds-2", "holds-3"]


def test_a_crack_is_stamped_with_a_name_clear_of_the_answer_and_a_bot_applauds(game):
    mission = long_mission(4, 20, bots=True)
    view = public_view(mission)
    game = game(record_of(mission, assist=Assist.PENCIL))
    game.pause()
    Keyboard(game).theorise(3, candidates(view, 3).settled[0])
    assert game.top.news.stamp == (3, candidates(view, 3).settled[0], "Mira") and game.sounds[-1] == "cracked"
    assert not stamp_box(view).colliderect(game.cell_box(view.exchanges[-1].gate.cell))
    assert AREA.contains(stamp_box(view))
    game.top.desk.close()
    assert "Cracked by Mira!" in game.words() and "Deep. Very deep." in game.words()
    game.ticks(theme.STAMP)
    assert "Cracked by Mira!" not in game.words()


def test_a_press_that_lifts_a_stamp_does_nothing_else(game):
    mission = long_mission(4, 20)
    game = game(record_of(mission, assist=Assist.PENCIL))
    Keyboard(game).aim(valid_cells(mission)[0])
    game.pause()
    game.table.write(Sheet((Theory(3, candidates(game.table.view, 3).settled[0], "Theo", 20, False),)))
    game.pause()
    assert game.top.news.stamp
    game.key("return")
    assert not game.top.news.stamp and game.at(Board) and game.table.view.pending is None


def test_a_clue_that_full_had_filled_in_gets_no_stamp(game):
    game = game(record_of(long_mission(4, 20), assist=Assist.FULL))
    game.table.write(Sheet((Theory(3, candidates(game.table.view, 3).settled[0], "Theo", 20, False),)))
    game.ticks(2)
    assert not game.top.news.stamp


def test_a_quick_flip_does_not_swallow_a_press_on_an_open_card(game):
    game = game(record_of(long_mission(4, 5), assist=Assist.PENCIL))
    board = game.top
    game.key("4")
    chip = next(button for button in game.top.buttons() if button.key in CLUES)
    answer(game)
    game.until(lambda: game.at(CardDraw))
    game.click(chip.box)
    assert game.top is board and [each.clue.id for each in game.table.sheet().theories] == [chip.key]


def test_a_hint_leaves_the_deck_in_sight(game):
    game = game(record_of(long_mission(4, 17), assist=Assist.PENCIL))
    game.top.desk.say("A hint.", Tone.LESSON)
    assert "A hint." in game.words() and risk_words(game.top.view) in game.words()


def test_choosing_a_reader_is_choosing_a_card_and_its_slots_still_open_it(game):
    game = game(example("reader-pending"))
    game.pause()
    card = card_boxes(game.top.view.hand_sizes)[1]
    game.click(card.slots[0].move_to(width=40))
    assert game.top.desk.card.seat == 1 and game.table.view.pending is not None
    game.key("escape")
    game.pause()
    game.click(card.face)
    assert game.table.view.exchanges[-1].readings[0].seat == 1


@pytest.mark.parametrize("sizes", [(1, 1), (2, 2, 2), (2, 2, 2, 1), (2, 1, 1, 1, 1, 1), (2,) * 6])
def test_every_part_of_a_card_has_room(sizes):
    for card in card_boxes(sizes):
        parts = [card.face, card.name, *card.slots, card.answer]
        assert CARDS.contains(card.whole) and all(map(card.whole.contains, parts))
        assert all(len(part.collidelistall(parts)) == 1 and part.height >= theme.SMALL for part in parts)


def test_no_cell_reads_as_a_number():
    assert (cell_words(parse_cell("O1")), cell_words(parse_cell("I11")), cell_words(0)) == (
        "O-1",
        "I-11",
        "A1",
    )
    assert len({cell_words(cell) for cell in CELLS}) == len(CELLS)
