"""Data folders that releases really wrote."""

import json
import shutil
from datetime import date

import pytest

from game.campaign.results import deal_digest
from game.deduction.theories import Theory
from game.rules.clues import CLUES
from game.rules.instruments import Instrument, Use
from game.rules.matrix import cell_name
from game.scenes.ending.end import End
from game.storage.folder import DataFolder
from game.storage.high_scores import encode_scores
from game.storage.record import encode_record, load_record
from game.storage.run import encode_run

from ..driver import Keyboard
from ..samples import DATA


@pytest.fixture
def folder(tmp_path):
    return lambda release: shutil.copytree(
        DATA / "released" / f"folder-{release}", tmp_path / release, copy_function=shutil.copyfile
    )


def test_a_folder_of_1_0_keeps_its_history_its_table_and_its_mission(game, folder):
    game = game(folder=folder("1.0"))
    keys = Keyboard(game)
    for key in ("more", "history"):
        keys.choose(key)
    game.pause()
    assert "Won 1 of 2" in game.words() and game.room.settings.seats[2].name == "Mira"
    game.key("escape")
    keys.choose("continue")
    game.pause()
    keys.measure(load_record(game.folder / "current.json").deal.code)
    assert game.at(End) and game.top.won and len(game.top.record.moves) == 4 and not game.app.folder.notices


def test_a_folder_of_2_0_opens_whole(folder):
    data = DataFolder(root := folder("2.0"))
    progress, party, (save,) = data.load_progress(), data.load_phones(), data.saves()
    assert [(crew.name, crew.stars, crew.losses) for crew in progress.crews] == [
        ("Larks", {}, {1: 1}),
        ("Owls", {1: 2, 2: 2, 3: 3}, {}),
    ]
    assert progress.streak(date(2026, 12, 26)) == 1 and [guest.name for guest in party.guests] == [
        "Ana",
        "Ben",
        "Cleo",
    ]
    assert [author.name for author in save.record.authors] == ["Mira", "Ann"]
    assert save.record.sheet_of(1).theories == (Theory(0, CLUES["spin:1:0"]),)
    files = sorted((root / "history").iterdir())
    head_start, puzzle, called, first = records = [load_record(file) for file in files]
    assert (
        cell_name(head_start.deal.head_start[0][1]) == "J3"
        and puzzle.kind.grade == 3
        and [called.sheet_of(seat).theories[0].by for seat in (1, 2)] == ["Ben", "Cleo"]
    )
    assert (
        first.deal.given.pattern == "???0??0?"
        and deal_digest(first.deal) in progress.shown
        and progress.crew_of(first.kind).name == "Owls"
    )
    for record, file in zip(records, files, strict=True):
        written, kept = json.loads(encode_record(record)), json.loads(file.read_bytes())
        assert (
            sorted(map(str, written.pop("calls", []))) == sorted(map(str, kept.pop("calls", [])))
            and written == kept
        )
    assert not data.notices


def test_a_folder_of_3_0_opens_whole_and_its_run_plays_on(game, folder):
    data = DataFolder(root := folder("3.0"))
    (arcade, finale), (best,), (crew,) = data.load_runs(), data.load_scores(), data.load_progress().crews
    assert (str(arcade.code), arcade.picks, arcade.score, arcade.lives) == ("41000002DR", (0,), 3400, 2)
    assert arcade.record.uses == (Use(3, Instrument.SHIELD),) and arcade.record.insiders == ((2, "Mira"),)
    assert arcade.record.sheet.theories == (Theory(1, CLUES["spin:7:0"], "", 3, early=True),)
    assert (finale.chapter, finale.wins, finale.lives, crew.finales) == (2, 1, 2, {1})
    assert (best.score, best.crew, best.seats[0].character) == (3400, "Owls", "tachyon")
    assert data.load_settings().characters == (("mira", "tachyon"),) and not data.notices
    written = {"run": encode_run(arcade), "finale": encode_run(finale), "scores": encode_scores((best,))}
    for name, text in written.items():
        stored = json.loads((root / f"{name}.json").read_bytes())
        for played in stored.get("rounds", ()):
            played["guessed"] = 0
        assert json.loads(text) == stored | ({"played_by": None} if "rounds" in stored else {})
    game = game(folder=root)
    for key in ("continue", "0"):
        game.pause()
        Keyboard(game).choose(key)
    game.settle()
    Keyboard(game).measure(arcade.record.deal.code)
    assert game.top.won and len(game.history()) == 6
