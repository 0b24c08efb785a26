import pytest

from game.deduction.notebook import Mark, Note
from game.rules.clues import CLUES
from game.rules.matrix import parse_cell
from game.rules.mission import GateRefusedError
from game.storage.record import MOST_NOTES
from game.table import StillSecretError, Table

from .samples import example


def test_the_deal_is_revealed_only_at_the_end():
    table = Table(example("in-play"))
    with pytest.raises(StillSecretError):
        table.reveal()
    table.measure(parse_cell("H15"))
    assert table.reveal().mission.deal == example("in-play").mission.deal


def test_an_illegal_move_changes_and_saves_nothing():
    saved = []
    table = Table(example("in-play"), saved.append)
    before = table.view
    with pytest.raises(GateRefusedError):
        table.gate(parse_cell("A1"))
    assert (table.view, saved) == (before, [])


def test_each_step_is_saved_until_the_mission_ends():
    saved, note = [], Note(0, CLUES["spin:1:0"], Mark.CROSSED)
    table = Table(example("in-play"), saved.append)
    table.gate(parse_cell("E1"))
    table.ask(0)
    table.write(note)
    table.undo_note()
    table.measure(0)
    table.write(note)
    assert [(len(each.mission.moves), len(each.notes)) for each in saved] == [
        (10, 0),
        (10, 0),
        (10, 1),
        (10, 0),
        (11, 0),
    ]


def test_endless_marking_keeps_every_mark_and_a_record_that_opens():
    table = Table(example("in-play"))
    table.write(Note(0, CLUES["spin:1:1"], Mark.PINNED))
    for _ in range(MOST_NOTES + 5):
        table.write(Note(1, CLUES["spin:1:0"], Mark.CROSSED))
    assert len(table.notes) <= MOST_NOTES
    assert Note(0, CLUES["spin:1:1"], Mark.PINNED) in table.notes
