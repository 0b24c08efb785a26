import errno
import os

import pytest

from game.rules.rule_sets import Level
from game.storage.folder import DataFolder
from game.storage.history import Damaged, History
from game.storage.settings import Settings

from ..samples import example, example_path


@pytest.fixture
def folder(tmp_path):
    return DataFolder(tmp_path / "Zoë's games № 1")


def test_a_finished_mission_moves_to_the_history(folder):
    folder.save(folder.current, example("in-play"))
    assert [save.record.mission for save in folder.saves()] == [example("in-play").mission]
    for name in ("won", "missed"):
        folder.save(folder.current, example(name))
    folder.writer.finish()
    assert (folder.saves(), len(folder.history()), folder.current.exists()) == ([], 2, False)


def test_a_finished_mission_left_behind_by_a_kill_is_filed(folder):
    folder.root.mkdir()
    folder.current.write_bytes(example_path("won").read_bytes())
    assert (folder.saves(), len(folder.history())) == ([], 1)


@pytest.mark.parametrize("name", ["current.json", "settings.json"])
def test_a_damaged_file_is_set_aside_and_never_overwritten(folder, name):
    folder.root.mkdir()
    for content in (b'{"format": 1, "se', b"\xff"):
        (folder.root / name).write_bytes(content)
        assert (folder.load_settings(), folder.saves()) == (Settings(), [])
    folder.save_settings(Settings())
    folder.save(folder.slot(replacing=True), example("in-play"))
    folder.writer.finish()
    assert {path.read_bytes() for path in (folder.root / "damaged").iterdir()} == {
        b'{"format": 1, "se',
        b"\xff",
    }
    assert len(folder.notices) == 2 and name in folder.notices[0]


@pytest.mark.parametrize("name", ["current.json", "settings.json"])
def test_a_newer_file_is_left_as_it_is(folder, name):
    folder.root.mkdir()
    (folder.root / name).write_bytes(b'{"format": 9}')
    folder.save_settings(folder.load_settings())
    folder.saves()
    folder.save(folder.slot(replacing=True), example("in-play"))
    folder.writer.finish()
    assert (folder.root / name).read_bytes() == b'{"format": 9}'
    assert len(folder.saves()) == len(folder.notices) == 1


def test_a_full_disk_keeps_the_old_save_and_says_so_once(folder, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    folder.save(folder.current, example("reader-pending"))
    folder.writer.finish()
    before = folder.current.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    folder.save(folder.current, example("in-play"))
    folder.save_settings(Settings())
    folder.writer.finish()
    assert folder.current.read_bytes() == before
    assert folder.notices == ["The game cannot save (No space left on device), but you can play on."]
    assert folder.saves()[0].record.mission == example("in-play").mission


def test_history_counts_wins_and_streaks_round_a_damaged_entry(folder):
    won = example("won")
    lost = won._replace(moves=won.mission.after(6).measure(0).moves)
    for record in (won, lost, won, example("missed"), won, won):
        folder.save(folder.current, record)
    folder.writer.finish()
    folder.history()[1].write_bytes(b"{")
    history = History(folder.history())
    history.read_up_to(2)
    assert not history.complete and isinstance(history.entries[1], Damaged)
    history.read_up_to(99)
    assert [history.tally(level) for level in Level] == [(4, 3, 2), (1, 0, 0), (0, 0, 0)]
