"""Commands from outside the board, as another device would send them."""

from itertools import chain, islice

import pytest

from game.play.commands import ApplyGate, AskReader, Measure
from game.rules.errors import IllegalMoveError
from game.rules.matrix import parse_cell
from game.scenes.board.climax import Climax
from game.scenes.board.playback import READING, Phase
from game.scenes.ending.end import End

from ..driver import Keyboard
from ..samples import example

RECORD = example("in-play")


def commands_from(turn):
    for number, (cell, reader) in list(enumerate(RECORD.moves))[turn:]:
        yield ApplyGate(number % 4, number, cell)
        if reader is not None:
            yield AskReader(number % 4, number, reader)
    yield Measure(1, 9, RECORD.deal.code)


def check_shown_once_and_in_order(game, board):
    views = [board.table.opening, *(event.view for event in board.table.events)]
    shown = []  # at each tick: the view that stands, and the one that a beat or a card is bringing in
    while not game.at(End):
        shown.append((views.index(board.view), views.index(board.playback.next_view)))
        game.ticks(1)
        if board.age % 10 == 0:
            game.app.draw(game.surface)
    assert shown == sorted(shown) and set(chain(*shown)) == set(range(shown[0][0], len(views)))
    assert board.view == views[-1] and game.top.won
    trials = 5
    heard = [game.sounds.count(name) for name in ("gate", "reading", "draw", "measure")]
    assert heard == [8, 8 + trials, 8, 1]


@pytest.fixture
def started(game):
    return game(RECORD._replace(moves=RECORD.moves[:1]), size=(320, 180), animation_speed=200)


@pytest.mark.parametrize("phase", [None, Phase.DRAW, *READING])
def test_commands_in_any_phase_are_each_shown_once_in_order(started, phase):
    board, commands = started.top, commands_from(1)
    for command in islice(commands, 3):
        board.table.send(command)
    started.until(lambda: board.playback.phase is phase)
    for command in commands:
        board.table.send(command)
    check_shown_once_and_in_order(started, board)


def test_a_command_during_a_bots_thought_or_the_collapse(game):
    record = example("decohered")
    game = game(record._replace(moves=record.moves[:1]), guide_bots=False)
    board, table = game.top, game.table
    assert board.playback.phase is Phase.THOUGHT
    table.send(last := Measure(table.view.active, table.view.turn, record.deal.code))
    game.until(lambda: game.at(Climax))
    with pytest.raises(IllegalMoveError, match="MISSION_OVER"):
        table.send(last)
    game.until(lambda: game.at(End))
    assert [game.sounds.count(name) for name in ("reading", "measure")] == [1 + 5, 1]


@pytest.mark.parametrize("keys", ["f1", "escape", "escape down down return", "m", "p", "p p", "p p m"])
def test_commands_under_any_overlay_wait_for_it(started, keys):
    board = started.top
    for key in keys.split():
        started.pause()
        started.key(key)
    for command in commands_from(1):
        board.table.send(command)
    started.ticks(300)
    assert board.view == board.table.opening and started.picture()
    while board.playback.begun == 0:
        started.key("escape")
        started.ticks(1)
    check_shown_once_and_in_order(started, board)


def test_a_question_that_has_been_overtaken_does_nothing(started):
    started.key("m")
    for command in islice(commands_from(1), 2):
        started.table.send(command)
    Keyboard(started).agree()
    assert started.table.view.measured is None


def test_the_picture_keeps_up_between_beats(started):
    for command in commands_from(1):
        started.table.send(command)
    while started.top.age < 400 or not started.at(End):
        started.ticks(1)
        started.app.draw(started.surface)
        started.check_picture()


@pytest.mark.parametrize(("reader", "verdict", "other"), [(0, "no fit", "fits"), (3, "fits", "no fit")])
def test_a_reading_is_labelled_with_its_true_answer(game, reader, verdict, other):
    game, cell = game(RECORD), parse_cell("H7")
    assert RECORD.mission.fits(reader, cell) == (verdict == "fits")
    game.table.send(ApplyGate(1, 9, cell))
    game.table.send(AskReader(1, 9, reader))
    game.until(lambda: game.top.playback.phase is Phase.HOLD)
    labels = [label.words for label in game.canvas().labels]
    assert labels.count(verdict) == 1 + (verdict == "fits")  # the gate has its own "fits"
    assert labels.count(other) == (other == "fits")
    assert ("A circle: H7 fits" if verdict == "fits" else "A square: H7 does not fit") in game.words()
