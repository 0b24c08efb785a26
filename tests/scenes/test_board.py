from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from game.deduction.notebook import Assist, Notebook
from game.deduction.proof import deduced, deduced_by
from game.play.judge import judge
from game.play.seats import GateMode
from game.rules.clues import hand_cells, possible_hands
from game.rules.codes import STAGES, MissionCode
from game.rules.deck import Card
from game.rules.instruments import Aim, Instrument
from game.rules.matrix import EVERY_CELL, cells_like, has, members, parse_cell
from game.rules.rule_sets import Level, preset
from game.rules.twists import Twist
from game.rules.views import Exchange, Token, public_view
from game.scenes.board import coach, header
from game.scenes.board.card_draw import CardDraw
from game.scenes.board.coach import routine
from game.scenes.board.playback import Phase
from game.scenes.board.scene import Board
from game.scenes.ending.end import End
from game.scenes.parts.dialog import Dialog
from game.scenes.parts.grid import AREA, EVEN
from game.ui import theme
from game.ui.input.actions import Device
from game.words.figures import figure
from game.words.turns import risk_words, turn_summary

from ..driver import Keyboard, key_event
from ..samples import (
    NAMES,
    example,
    long_mission,
    positions,
    random_turn,
    record_of,
    stage_record,
    valid_cells,
)

E1, H15 = parse_cell("E1"), parse_cell("H15")


@pytest.fixture
def board(game):
    """Theo to play, with gates in the open."""
    started = game(example("in-play"))
    started.pause()
    return started


def test_one_click_selects_and_a_second_applies_the_gate(board):
    board.click(EVEN.box(parse_cell("G15")))  # the cursor is on it already
    assert board.table.view.pending is None
    board.click(EVEN.box(E1))
    assert (board.top.cursor.cell, board.table.view.pending) == (E1, None)
    board.click(EVEN.box(E1))
    assert board.table.view.pending == E1


def test_a_held_arrow_repeats_and_stops_at_the_edge(board):
    board.feed(key_event("left"))
    board.ticks(200)
    assert board.top.cursor.cell == parse_cell("A15")


def test_clicking_a_digit_flips_it(board):
    board.click("q1")
    assert board.top.cursor.cell == parse_cell("G7")
    board.click("q7")
    assert "E7 is not the code: in the code, q4 and q7 are different" in board.words()


def test_a_double_press_does_not_pick_a_reader(board):
    Keyboard(board).aim(E1)
    board.key("return", "return")
    board.ticks(10)
    board.click("reader 0")
    assert board.table.view.pending == E1
    board.pause()
    board.key("return")
    assert board.table.view.pending == E1 and "First choose whom to ask" in board.words()
    board.key("down", "down")
    board.pause()
    board.key("return")
    assert board.table.view.exchanges[-1].readings[0].seat == 3


def test_asking_a_seat_again_needs_a_yes(game):
    game = game(example("reader-pending"))
    game.key("4")
    assert game.top.desk.card.seat == game.table.view.active == 3
    game = type(game)(game.folder, example("in-play"))
    game.pause()
    Keyboard(game).gate(parse_cell("H11"))
    game.key("1")
    assert "nothing new" in game.words()
    Keyboard(game).agree()
    assert game.table.view.pending is None


def test_a_press_that_skips_does_nothing_else_and_other_keys_are_not_lost(board):
    Keyboard(board).gate(E1)
    board.key("1", "down")
    assert (board.top.playback.phase, board.top.cursor.cell) == (Phase.WAVES, parse_cell("E2"))
    board.key("return")
    assert board.at(CardDraw) and "A square: E1 does not fit Mira" in board.words()
    board.key("right")
    assert board.at(Board) and board.top.cursor.cell == parse_cell("F2")


def test_a_press_just_too_late_to_skip_lands_no_gate(board):
    Keyboard(board).gate(E1)
    board.key("1")
    Keyboard(board).aim(H15)  # a valid cell for the next player
    board.until(lambda: board.at(CardDraw))
    board.until(lambda: board.at(Board))
    board.ticks(12)
    board.key("return")
    assert len(board.table.view.exchanges) == 10


def test_measure_starts_on_cancel_and_a_double_press_cannot_pass(board):
    board.key("m", "m", "return", "return")
    board.click("agree")
    assert board.at(Dialog)
    board.pause()
    board.key("return")
    assert board.at(Board) and not board.table.view.over


@pytest.mark.parametrize(
    ("cell", "warning"),
    [("C11", "carries a square"), ("A1", "breaks a public clue"), ("G15", "It is ruled out")],
)
def test_measure_warns_from_public_facts(board, cell, warning):
    Keyboard(board).aim(parse_cell(cell))
    board.key("m")
    assert warning in board.words()


def test_a_gate_that_is_certain_to_lose_needs_a_yes(game):
    mission = long_mission(4, 22)
    game = game(record_of(mission))
    game.pause()
    Keyboard(game).aim(mission.deal.code)
    game.key("return")
    assert "A gate now loses the mission" in game.words()
    assert len(game.table.view.exchanges) == 22


def test_bots_take_their_time_and_never_measure(game):
    record = example("decohered")
    game = game(record._replace(moves=record.moves[:1]))
    game.key("m")
    assert game.at(Board) and "only on your own turn" in game.words()
    game.ticks(50)
    assert len(game.top.view.exchanges) == 1
    game.settle()
    assert game.table.view.active == 2


def test_the_first_mission_coaches_and_later_ones_do_not(game):
    mission = example("in-play").mission
    first = game(record_of(mission.after(0)))
    for cell, line in (("A1", coach.DIM_CELLS), ("C1", coach.OWN_CLUES)):
        Keyboard(first).aim(parse_cell(cell))
        assert line() in first.words()
    assert coach.DOTS() in game(record_of(mission.after(4), assist=Assist.FULL)).words()
    assert coach.STRIKES() in game(record_of(mission.after(6))).words()
    Keyboard(first).measure(H15)
    assert coach.STRIKES() not in game(record_of(mission.after(6)), first.folder).words()


def test_a_tip_explains_the_dim_cards_on_the_last_safe_round(game):
    mission = MissionCode(Level.GROUND, 4, 1).mission((False, True, True, True))
    random, told = Random(1), []
    while (view := public_view(mission)).safe_turns:
        if view.active == 0 and coach.DIM_CARDS() in game(record_of(mission)).words():
            told.append((len(view.safe_turns), view.spare_turns > 0))
        mission = random_turn(mission, random)
    assert told == [(1, True)]


def test_each_event_has_its_sound(game):
    mission = example("in-play").mission.after(0)
    game = game(record_of(replace(mission, deck=(Card.COHERENCE, Card.NOISE, *mission.deck[2:]))))
    game.pause()
    Keyboard(game).turn(parse_cell("A12"), 3)
    assert [name for name in game.sounds if name != "move"] == ["gate", "reading", "square", "draw", "noise"]


def test_with_reduced_motion_a_resting_board_is_still(game):
    game = game(example("in-play"), reduced_motion=True)
    game.ticks(theme.FADE + 1)
    before = game.pixels()
    game.ticks(600)
    assert not game.app.draw(game.surface)
    assert hash(game.pixels()) == hash(before)


def test_the_board_keeps_a_cascade_in_mind(game):
    assert "everyone else will answer" in game(record_of(example("in-play").mission.after(2))).words()


def test_each_card_says_how_the_cell_stands_with_each_seat(game):
    game = game(example("sure-cell"))
    for key in ("p", "p"):
        game.pause()
        game.key(key)
    assert "is the code" not in game.words()  # under Cross-off, finding it is left to people
    game.point(EVEN.box(H15))
    assert game.words().count("sure to fit") == 3 and "H15 is bright and fits everyone" in game.words()
    own = game.top.own
    game.point(
        EVEN.box(next(members(own.valid_cells & own.public.entanglement.cells & ~deduced_by(own).possible)))
    )
    assert "ruled out" in game.words() and "is not the code: it does not fit" in game.words()


@pytest.mark.parametrize("assist", Assist)
def test_a_bright_cell_with_everyones_circle_is_announced(game, assist):
    game = game(example("everyone-circles", assist=assist))
    assert "Zoë: measure D7!" in game.words() and game.top.cursor.cell == parse_cell("D7")
    game.key("i")
    Keyboard(game).agree()
    assert "D7 is bright, and sure to fit everyone" in game.words()


def test_under_full_cells_glow_by_how_many_seats_they_are_sure_for(game):
    game = game(example("sure-cell", assist=Assist.FULL), reduced_motion=True)
    known, picture = deduced(game.table.view), game.picture()
    light = {}
    for cell in set(range(256)) - {each.gate.cell for each in game.table.view.exchanges}:
        level = known.sure_count(cell) if has(known.possible, cell) else -1
        light.setdefault(level, []).append(
            sum(picture.get_at(game.canvas().viewport.pixels(EVEN.box(cell)).center))
        )
    assert len(light) > 3 and all(max(light[a]) < min(light[b]) for a, b in pairwise(sorted(light)))


def test_advice_that_anyone_could_give_is_free(game):
    game = game(record_of(example("in-play").mission.after(0)))
    game.key("i")
    assert "has no token yet" in game.words() and game.table.hints == 0


def test_safe_turns_end_with_the_last_on_which_somebody_can_measure(game):
    """A lone player at seat 1 of 4 has turns 9 and 13, and the last pile begins on turn 13."""
    record = record_of(MissionCode(Level.GROUND, 4, 5).mission((False, True, True, True)))
    assert record.mission.deal.rules.cards == 18 and "2 more safe turns" in game(record).words()


def test_the_deck_counts_its_safe_turns_and_the_last_pile_is_felt(game):
    assert "2 more safe turns" in game(example("in-play")).words()
    game = game(record_of(long_mission(4, 15)))
    game.pause()
    assert "12% to lose if you play on" in game.words()
    Keyboard(game).turn()
    assert game.sounds.count("last-pile") == 1


@pytest.mark.parametrize(("cell", "answers"), [("H15", "CCCCC"), ("H7", "CCCS"), ("A1", "S")])
def test_a_measurement_is_tried_seat_by_seat_until_one_fails(board, cell, answers):
    Keyboard(board).aim(parse_cell(cell))
    board.key("m")
    Keyboard(board).agree()
    board.key("return")  # the second half of a double press
    board.ticks(theme.seconds(2.5))
    assert "Everyone, look!" in board.words()
    board.until(lambda: board.at(End))
    assert "".join(name[0].upper() for name in board.sounds if name in ("circle", "square")) == answers


def test_the_measurement_can_be_skipped_and_the_replay_opens_on_the_proof(game):
    game = game(record_of(example("sure-cell").mission))
    Keyboard(game).aim(H15)
    game.key("m")
    Keyboard(game).agree()
    game.pause()
    game.key("return")
    assert game.at(End) and "That was no guess" in Keyboard(game).details()
    Keyboard(game).choose("replay")
    assert (
        game.top.moves == min(filter(None, judge(game.top.mission).judgement.certain_after))
        and "could first be certain" in game.words()
    )
    assert "Here the matrix also uses" in game.words()
    game.key("left")
    assert "Here the matrix also uses" not in game.words()


@pytest.mark.parametrize("guided", [True, False])
def test_a_lone_human_chooses_whom_the_bots_ask(game, guided):
    game = game(
        record_of(long_mission(4, 0, bots=True).gate(valid_cells(long_mission(4, 0))[0]).ask(1)),
        guide_bots=guided,
    )
    game.settle()
    assert ("Whom should Theo ask?" in game.words(), game.top.view.turn) == (guided, 1 if guided else 4)
    assert not any(button.box.colliderect(AREA) for button in game.top.buttons())


def test_on_the_last_chance_everything_points_to_measure(game):
    game = game(record_of(long_mission(4, 22)))
    assert "A gate now loses" in game.words()
    assert [button.key for button in game.top.buttons() if button.style.name == "PRIMARY"] == ["measure"]


def test_a_cascades_summary_names_whom_it_fits(game):
    assert "F16 fits only Zoë, Mira and Theo." in game(record_of(example("in-play").mission.after(3))).words()


def test_a_cascade_of_circles_counts_no_squares():
    gate, *readings = (Token(seat, 0, True) for seat in range(3))
    assert turn_summary(Exchange(gate, tuple(readings)), NAMES) == "Everyone else answered A1 with a circle."


def test_the_private_view_calls_a_dim_cell_legal_only_if_it_is(game):
    mission = example("in-play").mission.after(0)
    game = game(record_of(mission))
    for key in ("p", "p", "return"):
        game.pause()
        game.key(key)
    dim = ~mission.deal.entanglement.cells & EVERY_CELL
    own = game.table.peek(0).valid_cells
    for cells, line in ((dim & own, coach.DIM_CELLS()), (dim & ~own, coach.OWN_CLUES())):
        Keyboard(game).aim(cells.bit_length() - 1)
        assert line in game.words()


@pytest.mark.parametrize("hand_off", [None, 0])
def test_the_entanglement_clue_is_labelled_as_it_holds(game, hand_off):
    seen = set()
    for seed in range(6):
        mission = MissionCode(Level.GROUND, 3, seed).mission((False,) * 3)
        first, second = (f"{mission.deal.code:08b}"[q - 1] for q in mission.deal.entanglement[:2])
        labels = {label.words for label in game(record_of(mission, hand_off=hand_off)).canvas().labels}
        same, different = ("must match", "must differ") if hand_off is None else ("same", "different")
        assert labels & {same, different} == {same if first == second else different}
        seen.add(first == second)
    assert seen == {True, False}


def test_the_last_chance_is_over_once_the_gate_has_landed():
    mission = long_mission(4, 22)
    assert risk_words(public_view(mission)) == "Last chance to measure"
    assert risk_words(public_view(mission.gate(valid_cells(mission)[0]))) == "No chance to measure is left"


def test_a_first_turn_behind_the_curtain_says_where_the_clue_is_and_asks_for_no_photo(game):
    game = game(record_of(long_mission(4, 0), gate_mode=GateMode.PRIVATE))
    assert "Mira: see your clue, then gate" in game.words()
    for key in ("return", "p"):
        game.pause()
        game.key(key)
    assert "again on every turn" in game.words() and "photo" not in game.words()


def test_nobody_is_coached_to_name_their_own_clue():
    asked = 0
    for mission in positions(1):
        book = Notebook(public_view(mission), Assist.PENCIL)
        advice = routine(book, NAMES, False, Device.MOUSE)
        asked += "'s" in advice
        assert NAMES[mission.active] not in advice
    assert asked > 10


def test_an_example_on_a_clue_card_fits_the_other_clue_too():
    for hand in possible_hands(preset(Level.CRITICAL, 2).catalogue, 2):
        for clue in hand:
            assert cells_like(figure(clue, hand_cells(hand)).digits) & hand_cells(hand)


def test_a_barred_cell_is_refused_without_a_question(game):
    record = next(each for n in STAGES if Twist.EXCLUSION in (each := stage_record(n)).deal.rules.twists)
    game = game(record.played_to(random_turn(record.mission, Random(0))))
    game.pause()
    game.key("return")
    assert game.at(Board) and game.top.desk.message and game.table.view.turn == 1


def test_no_gate_is_offered_on_a_cell_that_breaks_the_clue_on_show(game):
    games = (game(record_of(long_mission(4, turns, bots=True))) for turns in (4, 8, 12))
    playing = next(each for each in games if not has(each.top.own.valid_cells, each.top.cursor.cell))
    playing.pause()
    playing.key("return")
    assert playing.at(Board) and "does not fit your clues" in playing.words()


def test_the_goal_is_stated_once_while_bots_play(game):
    game = game(record_of(MissionCode(Level.GROUND, 4, 1).mission((False, True, True, True))))
    remarks = coach.remarks(game.top.screen, game.top.cursor, (), True, True, Device.KEYBOARD)
    assert [remark.words for remark in remarks].count(coach.GOAL()) == 1


def test_at_the_last_chance_an_unfit_gate_is_refused_without_a_question(game):
    game = game(record_of(long_mission(4, 20, bots=True)))
    assert game.top.screen.last_chance
    Keyboard(game).aim(next(cell for cell in range(256) if not game.top.own.valid_cells >> cell & 1))
    game.pause()
    game.key("return")
    assert game.at(Board) and "does not fit your clues" in game.words()


def test_a_card_that_takes_the_screen_does_not_repeat_the_last_answer(game):
    game = game(record_of(long_mission(4, 1)))
    Keyboard(game).gate(game.table.peek(1).valid_cells.bit_length() - 1)
    game.pause()
    game.key("4")
    game.until(lambda: game.at(CardDraw) and game.top.face_up)
    assert "Cascade" in game.words() and " fit" not in game.words()


def test_a_lone_players_cursor_starts_on_a_cell_that_they_can_gate(game):
    for seed in range(8):
        board = game(record_of(MissionCode(Level.GROUND, 4, seed).mission((False, True, True, True)))).top
        assert has(board.own.valid_cells & board.view.linked, board.cursor.cell)


@pytest.mark.parametrize(("shielded", "bright"), [(False, (4, 8, 12)), (True, (3, 7, 11, 15))])
def test_the_decks_bright_cards_are_the_safe_turns_that_it_counts(game, monkeypatch, shielded, bright):
    record = record_of(long_mission(4, 0, bots=True), kit=(Instrument.SHIELD, None, None, None))
    game = game(record.played_to(record.mission.use(Aim())) if shielded else record)
    drawn = []
    monkeypatch.setattr(header, "_draw_deck", lambda canvas, size, gone, counted: drawn.append(counted))
    assert f"{len(bright)} more safe turns" in game.words() and drawn == [bright]


@pytest.mark.parametrize("proven", [True, False])
def test_measuring_a_proven_cell_warns_of_no_loss(game, proven):
    record = example("everyone-circles")
    game = game(record)
    Keyboard(game).aim(record.deal.code ^ (not proven))
    game.key("m")
    assert ("proven to be the code" in game.words(), "cell loses" in game.words()) == (proven, not proven)
    assert game.button("agree").style.name == ("PRIMARY" if proven else "DANGER")
    assert game.top.focus.key == ("agree" if proven else "cancel")


def test_measuring_a_possible_but_unproven_cell_says_that_certainty_is_judged_afterwards(game):
    game = game(record := example("in-play"))
    Keyboard(game).aim(record.deal.code)
    game.key("m")
    assert "whether that was certain" in game.words()


def test_the_safe_turns_leave_out_the_bots():
    mission = MissionCode(Level.GROUND, 4, 5).mission((False, False, True, True))
    assert risk_words(public_view(mission)) == "5 more safe turns for humans"


def test_measure_looks_plain_while_nobody_may_measure(game):
    styles = [game(example(name)).button("measure").style.name for name in ("in-play", "reader-pending")]
    assert styles == ["DANGER", "PLAIN"]


def test_help_on_a_mission_explains_its_cascades(game):
    for number in (1, 2):
        playing = game(stage_record(number))
        playing.key("f1")
        assert ("On a Cascade card" in playing.words()) == (number == 2)


def test_every_columns_letter_stands_above_the_line_of_digits(game):
    labels = game(stage_record(1)).canvas().labels
    middles = [
        each.blit[1][1] + each.blit[0].height / 2 for each in labels if each.words in ("A", "F", "L", "N")
    ]
    assert len(middles) == 4 and max(middles) - min(middles) < 4


def test_the_risk_speaks_of_playing_on_only_to_somebody_who_can_still_measure():
    mission = long_mission(4, 15)
    assert risk_words(public_view(mission)) == "12% to lose if you play on"
    assert risk_words(public_view(mission.gate(valid_cells(mission)[0]))) == "12% to run out of time"


def test_a_star_lies_over_the_tokens_of_its_cell(game):
    game = game(example("in-play"))
    game.pause()
    Keyboard(game).aim(cell := game.table.view.exchanges[0].gate.cell)
    box = game.canvas().viewport.pixels(game.cell_box(cell))
    before = game.canvas().blits
    game.key("x")
    inside = [blit for blit in game.canvas().blits if box.inflate(8, 8).contains(blit[1], blit[0].size)]
    (star,) = (blit for blit in inside if blit not in before)
    tokens = [blit for blit in inside if blit in before and blit[0].size[0] < box.width]
    assert tokens and inside.index(star) > max(map(inside.index, tokens))


def test_a_dark_cell_names_the_key_that_jumps_to_a_bright_one():
    book = Notebook(view := public_view(long_mission(4, 0)), Assist.PENCIL)
    dark = next(members(EVERY_CELL ^ view.linked))
    tips = [coach.gate_tip(book, dark, device) for device in (Device.GAMEPAD, Device.MOUSE)]
    assert tips == [f"{coach.DIM_CELLS()} LB jumps to a bright cell.", coach.DIM_CELLS()]


def test_a_lone_player_is_told_of_their_own_safe_turns():
    assert risk_words(public_view(long_mission(4, 0, bots=True))) == "3 more safe turns for you"


@pytest.mark.parametrize(("keys", "chosen"), [("up", 0), ("down", 2), ("up up", 3), ("down down down", 0)])
def test_the_choice_of_a_reader_starts_from_the_askers_card(game, keys, chosen):
    mission = long_mission(4, 1)
    game = game(record_of(mission.gate(mission.deal.code)))
    game.settle()
    game.key(*keys.split())
    assert game.top.readers.chosen == chosen
