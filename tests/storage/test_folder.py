import json
from datetime import datetime
from functools import partial

import pytest

from game.deduction.sheet import Sheet
from game.deduction.steps import Reason, Step
from game.play.record import MOST_COUNTED
from game.play.table import Table
from game.rules.matrix import EVERY_CELL
from game.rules.rule_sets import Level
from game.storage.fields import MOST_BYTES
from game.storage.folder import DataFolder
from game.storage.history import Damaged, History
from game.storage.progress_store import ProgressStore
from game.storage.record import decode_record
from game.storage.settings import Settings

from ..samples import example, example_path, example_values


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


def counted(folder):
    folder.writer.finish()
    list((store := ProgressStore(folder)).loading)
    folder.writer.finish()
    return store


def tallies(store):
    return [(each.played, each.won, each.streak) for each in store.tallies.values()]


WON = example("won")
LOST = WON._replace(moves=WON.mission.after(6).measure(0).moves)


def test_history_counts_wins_and_streaks_round_a_damaged_entry(folder):
    for record in (WON, LOST, WON, example("missed"), WON, WON):
        folder.save(folder.current, record)
    assert tallies(counted(folder))[0] == (5, 4, 3)
    (folder.root / "history" / folder.history()[1]).write_bytes(b"{")
    assert isinstance(History(folder).entry(1), Damaged)
    assert tallies(counted(folder)) == [(4, 3, 2), (1, 0, 0), (0, 0, 0)]


@pytest.mark.parametrize("cache", [None, b"[", b"[]", b'{"x": []}'])
def test_a_second_count_reads_only_what_is_new(folder, monkeypatch, cache):
    for record in (LOST, WON, WON):
        folder.save(folder.current, record)
    counted(folder)
    if cache:
        (folder.root / "history-cache.json").write_bytes(cache)
    folder.save(folder.current, WON)
    read = []
    monkeypatch.setattr(folder, "read", lambda path: read.append(path) or path.read_bytes())
    assert tallies(counted(folder))[0] == (4, 3, 3)
    assert len(read) == (4 if cache else 1)


def test_history_keeps_its_order_when_the_clock_goes_back(folder, monkeypatch):
    class Clock(datetime):
        times = iter([(2, 50), (2, 10), (2, 20)])

        @classmethod
        def now(cls):
            return cls(2026, 10, 25, *next(cls.times))

    monkeypatch.setattr("game.storage.folder.datetime", Clock)
    for record in (LOST, WON, WON):
        folder.save(folder.current, record)
    assert counted(folder).tallies[Level.GROUND].streak == 2
    assert [History(folder).entry(number).date.minute for number in range(3)] == [20, 10, 50]


def test_no_file_is_written_that_would_be_refused(folder):
    values = example_values("in-play") | {"hints": MOST_COUNTED}
    values["seats"][0]["name"] = ""
    values["seats"][0]["name"] = "é" * ((MOST_BYTES - len(json.dumps(values))) // 2)
    record = decode_record(json.dumps(values, ensure_ascii=False).encode())
    table = Table(record, partial(folder.save, folder.current))
    crossed = tuple((seat, clue) for seat in range(4) for clue in record.deal.rules.catalogue)
    for owner in (None, 0, 1, *(f"Watcher {number}" for number in range(40))):
        table.write(Sheet(crossed=crossed, starred_cells=EVERY_CELL), owner)
    table.note_hint(Step(Reason.TRY))
    folder.save_settings(Settings(seats=record.seats))
    folder.writer.finish()
    again = DataFolder(folder.root)
    assert again.saves()[0].record.sheet.crossed == crossed and len(again.load_settings().seats) == len(
        record.seats
    )
    assert not again.notices
