from itertools import chain

import pytest

from game.deduction.hands import candidates
from game.deduction.sheet import BLANK, CellMark, Sheet
from game.deduction.theories import new_theory
from game.play.commands import ApplyGate, AskReader, Measure
from game.play.debrief import rated
from game.play.events import Happening
from game.play.model_team import play_out
from game.play.strategies import model_command
from game.play.table import StillSecretError, Table
from game.rules.chance import Chance
from game.rules.clues import BAND, CLUES, PULSE, SPIN, Clue, Family
from game.rules.codes import MissionCode
from game.rules.dealer import deal_mission
from game.rules.deck import Card
from game.rules.errors import Fault, IllegalMoveError
from game.rules.matrix import EVERY_CELL, cells_where, parse_cell
from game.rules.mission import Outcome
from game.rules.rule_sets import Level, RuleSet
from game.scenes.board.scene import Board

from ..driver import Keyboard
from ..samples import example, record_of


def test_the_deal_is_revealed_only_at_the_end():
    table = Table(example("in-play"))
    with pytest.raises(StillSecretError):
        table.reveal()
    table.send(Measure(1, 9, parse_cell("H15")))
    assert table.reveal().mission.deal == example("in-play").mission.deal


@pytest.mark.parametrize(
    ("command", "error"),
    [
        (ApplyGate(1, 9, parse_cell("A1")), Fault.UNFIT),
        (ApplyGate(2, 9, parse_cell("H15")), Fault.WRONG_SEAT),
        (Measure(0, 9, parse_cell("H15")), Fault.WRONG_SEAT),
        (ApplyGate(1, 5, parse_cell("H15")), Fault.WRONG_TURN),
        (Measure(1, 13, parse_cell("H15")), Fault.WRONG_TURN),
        (AskReader(1, 9, 0), Fault.NO_GATE),
    ],
)
def test_a_refused_command_changes_and_saves_nothing(command, error):
    saved = []
    table = Table(example("in-play"), saved.append)
    before = table.view
    with pytest.raises(IllegalMoveError, match=error.name):
        table.send(command)
    assert (table.view, table.events, saved) == (before, [], [])


def test_no_move_comes_before_the_hand_off_is_over():
    with pytest.raises(IllegalMoveError, match="WRONG_TURN"):
        Table(example("in-play", moves=(), hand_off=1)).send(Measure(0, 0, 0))


def test_what_the_laptop_may_show_follows_from_the_seats():
    record = example("in-play")
    assert Table(record).on_show is None
    alone = Table(record._replace(seats=tuple(seat._replace(bot=seat.colour != 1) for seat in record.seats)))
    assert alone.on_show.hand == record.deal.hands[1]
    with pytest.raises(StillSecretError):
        alone.peek(0)


def played_by_commands(record):
    table = Table(record)
    while table.hand_off is not None:
        table.advance_hand_off()
    while not table.view.over:
        table.send(model_command(table.peek(table.view.active)))
    return table


def test_a_table_runs_a_whole_mission_with_no_scene():
    mission = MissionCode(Level.EXCITED, 4, 7).mission((True, False, True, False))
    table = played_by_commands(record_of(mission, hand_off=0))
    assert table.reveal().mission == play_out(mission)
    turn = [Happening.CARD_DRAWN, Happening.GATE_LANDED, Happening.GATE_READ]
    assert [event.what for event in table.events] == [*turn * table.view.turn, turn[0], Happening.MEASURED]
    for number, (_, view, _) in enumerate(table.events[:-1]):  # no view knows what comes after it
        read = [exchange for exchange in view.exchanges if exchange.readings]
        assert (view.turn, len(view.exchanges), len(read)) == tuple((number + n) // 3 for n in (0, 2, 1))


def test_a_rule_set_that_is_no_level_is_dealt_and_played(game):
    cells = cells_where(lambda digits: digits[:2] == digits[:5:-1])
    mirror = (Clue(Family.BALANCE, "", "equal", cells), Clue(Family.BALANCE, "", "row", EVERY_CELL ^ cells))
    rules = RuleSet((*SPIN, *BAND, *PULSE, *mirror), (2, 2, 2), 30, 10, featured=mirror)
    record = record_of(deal_mission(rules, (False, True, True), Chance(1)))
    table = played_by_commands(record)
    assert table.view.outcome is Outcome.WON and rated(table.reveal()).stars == 3
    assert set(chain(*record.deal.hands)) & set(mirror) and record.deck.count(Card.CASCADE) == 10
    playing = game()
    playing.room.stack.replace(Board(playing.room, Table(record)), print)
    playing.pause()
    Keyboard(playing).turn()
    playing.key("2")
    assert playing.top.view.turn == 3 and playing.top.desk.card.seat == 1


def test_each_step_is_saved_until_the_mission_ends():
    saved, sheet = [], BLANK.with_crossed(0, CLUES["spin:1:0"], True)
    table = Table(example("in-play"), saved.append)
    table.send(ApplyGate(1, 9, parse_cell("E1")))
    table.send(AskReader(1, 9, 0))
    table.write(sheet)
    table.undo(table.view)
    table.send(Measure(2, 10, 0))
    table.write(sheet)
    assert [(len(each.mission.moves), len(each.sheet.crossed)) for each in saved] == [
        (10, 0),
        (10, 0),
        (10, 1),
        (10, 0),
        (11, 0),
    ]


def test_undo_and_redo_cover_everything_but_a_crack():
    table = Table(example("in-play"))
    view = table.view
    seat, cracked = next((seat, clue) for seat in view.seats for clue in candidates(view, seat).settled)
    table.write(starred := BLANK.with_mark(1, CellMark.STAR))
    table.write(guessed := starred.with_theory(view, new_theory(view, 3, CLUES["band:7:10"])))
    table.undo(view)
    assert table.sheet() == starred
    table.undo(view, back=False)
    assert table.sheet() == guessed
    table.write(guessed.with_theory(view, crack := new_theory(view, seat, cracked, "Theo")))
    for _ in range(2):
        table.undo(view)
    assert table.sheet() == Sheet((crack,)) == table.sheet().without_theory(view, seat, cracked)
