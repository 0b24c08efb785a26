import errno
import json
import os
import shutil
import subprocess
import sys
from datetime import datetime
from pathlib import Path
from random import Random
from threading import Event

import pygame
import pytest

from game.rules.matrix import parse_cell
from game.rules.mission import Outcome
from game.rules.rule_sets import Level
from game.scenes.board.scene import Board
from game.storage.disk import write_atomically
from game.storage.folder import DataFolder
from game.storage.journal import Change, Journal
from game.storage.record import encode_record, load_record
from game.storage.settings import Settings
from game.ui import theme

from ..desktop import wait_for
from ..driver import Keyboard
from ..samples import ROOT, example, mission_codes, random_turn, record_of


@pytest.fixture
def stuck(tmp_path, monkeypatch):
    """A folder on a disk that flushes nothing until the function beside it is called."""
    folder, freed = DataFolder(tmp_path / "data"), Event()

    def free():
        freed.set()
        folder.writer.finish()

    monkeypatch.setattr(os, "fsync", lambda _: freed.wait(20))
    yield folder, free
    free()


def play_an_evening(folder):
    folder.save_settings(Settings(mute=True))
    for name in ("in-play", "won", "missed", "in-play", "reader-pending"):
        folder.save(folder.current, example(name))


def check_the_evening(folder):
    assert [load_record(folder.root / "history" / name).mission for name in folder.history()] == [
        example(name).mission for name in ("missed", "won")
    ]
    assert [save.record.mission for save in folder.saves()] == [example("reader-pending").mission]
    assert folder.load_settings().mute and not folder.notices
    assert not (folder.root / "journal").read_bytes()


def test_saving_does_not_wait_for_the_disk(stuck):
    folder, free = stuck
    play_an_evening(folder)
    assert not folder.current.exists()
    assert [save.record.mission for save in folder.saves()] == [example("reader-pending").mission]
    free()
    check_the_evening(DataFolder(folder.root))


@pytest.mark.parametrize("already_written", [False, True])
def test_what_a_killed_game_left_waiting_is_written_once(stuck, already_written):
    folder, free = stuck
    play_an_evening(folder)
    journal = (folder.root / "journal").read_bytes()
    free()
    if not already_written:
        shutil.rmtree(folder.root)
        folder.root.mkdir()
    (folder.root / "journal").write_bytes(journal + journal[:100])  # the last line is cut short
    check_the_evening(DataFolder(folder.root))


def test_a_damaged_journal_touches_nothing(tmp_path):
    (root := tmp_path / "data").mkdir()
    (tmp_path / "other.json").write_text("mine")
    entries = [
        {"path": "../other.json", "text": ""},
        {"path": str(tmp_path / "other.json"), "text": ""},
        {"path": "current.json", "text": "", "replaces": "../other.json"},
        {"path": "current.json", "text": "\ud800"},
        {"path": "\ud800.json", "text": ""},
        {"path": "current.json"},
    ]
    lines = [json.dumps({"format": 1} | entry).encode() for entry in entries]
    (root / "journal").write_bytes(b"\n".join([*lines, b"\0\xff", b"[]"]))
    assert not DataFolder(root).notices
    assert (tmp_path / "other.json").read_text() == "mine"
    assert [path.name for path in root.iterdir()] == ["journal"]


def test_quitting_waits_for_a_slow_disk(tmp_path):
    script = (
        "import os, pathlib, sys, time; from tests.storage.test_writer import *;"
        "os.fsync = lambda _: time.sleep(0.1); play_an_evening(DataFolder(pathlib.Path(sys.argv[1])))"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path], cwd=ROOT, check=True)
    assert load_record(tmp_path / "current.json").mission == example("reader-pending").mission


class FlakyDisk:
    """Refuses to sync or rename the files whose names it is given, and can refuse the journal too."""

    def __init__(self, monkeypatch):
        self.refused = ()
        for kind, name in ((Path, "replace"), (Journal, "append")):
            monkeypatch.setattr(kind, name, self._guarded(getattr(kind, name)))

    def _guarded(self, work):
        def guarded(subject, *arguments):
            path = getattr(subject, "path", subject)
            if path.stem in self.refused or path.parent.name in self.refused:
                raise OSError(errno.ENOSPC, "No space left on device")
            return work(subject, *arguments)

        return guarded


@pytest.mark.parametrize("seed", range(8))
def test_no_shown_move_is_lost_through_failures_recoveries_and_kills(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    random, disk, folder = Random(seed), FlakyDisk(monkeypatch), DataFolder(tmp_path)
    codes, finished, mission, kills = mission_codes(Level.GROUND, 2, seed, 99), [], None, 0
    for _ in range(150):
        step = random.random()
        if step < 0.55:
            mission = random_turn(mission, random) if mission else next(codes).mission((False, False))
            folder.save(folder.current, record_of(mission))
            if mission.outcome is not Outcome.PLAYING:
                finished, mission = [mission, *finished], None
        elif step < 0.65:
            folder.save_settings(Settings(display=random.randrange(9)))
        elif step < 0.85:
            disk.refused = random.sample(
                ["current", "history", "settings", "journal"], random.choice([0, 1, 2, 4])
            )
        else:
            folder.writer.finish()
            # What neither a file nor the journal would take cannot outlive a kill.
            if "journal" not in disk.refused or not folder.writer.waiting:
                folder, kills = DataFolder(tmp_path), kills + 1
        assert [save.record.mission for save in folder.saves()] == [mission] * bool(mission)
    disk.refused = ()
    folder.writer.finish()
    assert [load_record(tmp_path / "history" / name).mission for name in folder.history()] == finished
    assert [load_record(path).mission for path in tmp_path.glob("current.json")] == [mission] * bool(mission)
    assert len(finished) > 4 < kills and not (tmp_path / "journal").read_bytes() and not folder.notices


def test_a_failing_disk_shows_a_sign_warns_at_quit_and_catches_up(game, monkeypatch):
    game, disk = game(example("in-play")), FlakyDisk(monkeypatch)
    disk.refused = ("current", "journal")
    game.pause()
    Keyboard(game).gate(parse_cell("E1"))
    assert not (game.folder / "current.json").exists()
    game.ticks(3 * theme.SAVE_RETRY)
    assert "cannot save (No space left on device)" in game.words()
    game.key("escape")
    game.ticks(3 * theme.SAVE_RETRY)
    assert game.at(Board) and "Not saved" in game.words()
    game.feed(pygame.Event(pygame.WINDOWCLOSE))
    game.feed(pygame.Event(pygame.QUIT))
    assert game.app.running and "Quit without saving?" in game.words()
    game.key("escape")
    disk.refused = ()
    game.ticks(theme.SAVE_RETRY)
    wait_for(lambda: "Not saved" not in game.words())
    assert len(load_record(game.app.folder.current).moves) == 10
    game.feed(pygame.Event(pygame.QUIT))
    assert not game.app.running


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere, an open file can be replaced")
def test_a_scanner_that_holds_the_save_costs_nothing(tmp_path):
    folder = DataFolder(tmp_path)
    folder.save(folder.current, example("reader-pending"))
    folder.writer.finish()
    with folder.current.open("rb"):
        folder.save(folder.current, example("in-play"))
        folder.writer.finish()
        assert isinstance(folder.writer.failure, PermissionError)
    folder.writer.finish()
    assert load_record(folder.current).mission == example("in-play").mission


def journal_of(root, record):
    entry = {"format": 1, "path": "current.json", "text": encode_record(record).decode()}
    (root / "journal").write_text("\n" + json.dumps(entry))


@pytest.mark.parametrize(("on_disk", "waiting"), [(9, 4), (4, 9)])
def test_a_journal_never_turns_a_mission_back(tmp_path, on_disk, waiting):
    record = example("in-play")
    (tmp_path / "current.json").write_bytes(encode_record(record._replace(moves=record.moves[:on_disk])))
    journal_of(tmp_path, record._replace(moves=record.moves[:waiting]))
    assert [len(save.record.moves) for save in DataFolder(tmp_path).saves()] == [9]


@pytest.mark.parametrize(
    "newer",
    [b'{"format": 9}', encode_record(example("crowded", date=datetime(2027, 1, 2)))],
    ids=["format", "date"],
)
def test_a_journal_goes_beside_a_newer_file(tmp_path, newer):
    (tmp_path / "current.json").write_bytes(newer)
    journal_of(tmp_path, waiting := example("in-play", date=datetime(2027, 1, 1)))
    assert waiting in [save.record for save in DataFolder(tmp_path).saves()]
    assert (tmp_path / "current.json").read_bytes() == newer


def test_a_newer_journal_is_kept(tmp_path):
    (tmp_path / "journal").write_bytes(line := b'\n{"format": 9, "more": 1}')
    play_an_evening(folder := DataFolder(tmp_path))
    folder.writer.finish()
    assert (tmp_path / "journal").read_bytes() == line


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot sync a folder")
def test_the_folder_is_synced_after_the_file(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor).st_ino))
    write_atomically(path := tmp_path / "a.json", b"{}")
    assert synced == [path.stat().st_ino, tmp_path.stat().st_ino]


def test_a_change_that_waits_is_written_only_once(stuck, monkeypatch):
    (folder, free), written = stuck, []

    def noting(path, data):
        written.append(path.name)
        write_atomically(path, data)

    monkeypatch.setattr("game.storage.writer.write_atomically", noting)
    for name in ("a.json", "b.json", "c.json"):
        folder.writer.write(Change(folder.root / name, b"{}"))
        wait_for(lambda: written)
    free()
    assert written == ["a.json", "b.json", "c.json"]
