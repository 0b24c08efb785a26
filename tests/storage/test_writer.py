import json
import os
import shutil
import subprocess
import sys
from threading import Event

import pytest

from game.storage.folder import DataFolder
from game.storage.record import load_record
from game.storage.settings import Settings

from ..samples import ROOT, example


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
    assert [load_record(path).mission for path in folder.history()] == [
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
