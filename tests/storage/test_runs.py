"""A run is as safe as a save."""

import json
from datetime import date
from itertools import count

import pytest

from game.shell.missions import Missions
from game.shell.runs import Runs
from game.storage.fields import BadFileError
from game.storage.folder import DataFolder
from game.storage.journal import Change, Journal
from game.storage.record import load_record
from game.storage.run import decode_run, encode_run
from game.storage.settings import Settings
from game.ui.preferences import Preferences

from ..runs import crew_after, play, set_up

CREW = crew_after(1, finales=0)


def opened(root):
    missions = Missions(DataFolder(root), Preferences(Settings(), {}, lambda _: None), count(7).__next__)
    return Runs(missions, lambda: date(2026, 12, 29))


def begin(runs, finale):
    runs.store.keep(runs.store.progress.with_crew(CREW))
    return runs.new_finale(CREW, set_up(3), 1) if finale else runs.new_arcade_run(CREW, set_up(3), None)


def play_on(runs, run):
    """The second round is lost, and so is the fourth."""
    while not run.over:
        run = play(runs, run, win=len(run.rounds) % 2 == 0, pick=1)
    runs.folder.writer.finish()


def outcome(root):
    runs = opened(root)
    history = [load_record(root / "history" / name)._replace(date=None) for name in runs.folder.history()]
    scores = [each._replace(id="") for each in runs.scores]
    return history, scores, runs.store.progress.crews[0].finales, runs.saved, runs.folder.notices


@pytest.mark.parametrize("finale", [False, True])
@pytest.mark.parametrize("flushed", [False, True])
def test_a_kill_after_any_write_loses_nothing_and_repeats_nothing(tmp_path, finale, flushed, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    runs, changes = opened(whole := tmp_path / "whole"), []
    write = runs.folder.writer.write
    runs.folder.writer.write = lambda change: (changes.append(change), write(change))
    play_on(runs, begin(runs, finale))
    expected = outcome(whole)
    assert (len(expected[0]), len(expected[1]), expected[2]) == ((3, 0, {1}) if finale else (4, 1, set()))
    for kept in range(2, len(changes) + 1):
        root = tmp_path / str(kept)
        writer = DataFolder(root).writer
        for path, data, replaces in changes[:kept]:
            change = Change(
                root / path.relative_to(whole), data, replaces and root / replaces.relative_to(whole)
            )
            writer.write(change) if flushed else Journal(root).append(change)
        writer.finish()
        runs = opened(root)
        for run in runs.saved:
            play_on(runs, run)
        runs.folder.writer.finish()
        assert outcome(root) == expected, kept


def test_a_run_that_is_given_up_keeps_its_score_and_its_code_becomes_practice(tmp_path):
    runs = opened(tmp_path)
    first = play(runs, begin(runs, finale=False))
    again = runs.new_arcade_run(CREW, set_up(3), first.code)
    assert not again.counts and not runs.scores
    play_on(runs, again)
    assert [each.score for each in opened(tmp_path).scores] == [first.score] and first.score


def test_a_bad_high_score_costs_only_itself(tmp_path):
    runs = opened(tmp_path)
    for _ in range(2):
        play_on(runs, begin(runs, finale=False))
    values = json.loads((path := tmp_path / "scores.json").read_bytes())
    values["scores"][0]["score"] = "many"
    path.write_text("\ufeff" + json.dumps(values), encoding="utf-8")
    reopened = opened(tmp_path)
    assert reopened.scores == runs.scores[1:] and "[0].score" in reopened.folder.notices[0]
    assert len(list((tmp_path / "damaged").iterdir())) == 1


def test_a_newer_versions_run_is_left_alone(tmp_path):
    (path := tmp_path / "run.json").write_text('{"format": 2}')
    runs = opened(tmp_path)
    play_on(runs, begin(runs, finale=False))
    assert path.read_text() == '{"format": 2}' and "newer version" in runs.folder.notices[0]


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"doors": [1, 2]}, "doors"),
        ({"code": "12G380B5WF"}, "code"),
        ({"record": {"format": 1}}, "record.seats"),
    ],
)
def test_a_bad_run_names_its_fault(tmp_path, change, field):
    runs = opened(tmp_path)
    run = play(runs, begin(runs, finale=False))
    assert decode_run(encode_run(run)) == run
    with pytest.raises(BadFileError) as error:
        decode_run(json.dumps(json.loads(encode_run(run)) | change).encode())
    assert str(error.value).startswith(f"{field}:")


def test_history_proves_a_finale(tmp_path):
    runs = opened(tmp_path)
    play_on(runs, begin(runs, finale=True))
    values = json.loads((path := tmp_path / "progress.json").read_bytes())
    assert values["crews"][0].pop("finales") == [1]
    path.write_text(json.dumps(values))
    assert opened(tmp_path).store.progress.crews[0].finales == {1}
