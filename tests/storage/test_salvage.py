"""Whatever happens to progress.json or settings.json costs no more than it must."""

import json
import shutil
from copy import deepcopy
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.campaign.progress import Progress
from game.campaign.results import Score
from game.play.crews import Crew, crew_id
from game.play.kinds import Daily
from game.rules.mission import Outcome
from game.storage import journal, writer
from game.storage.folder import DataFolder
from game.storage.progress import decode_progress, encode_progress
from game.storage.progress_store import ProgressStore
from game.storage.record import load_record
from game.storage.settings import decode_settings, encode_settings

from ..campaign.test_progress import choose, finish
from ..driver import Keyboard
from ..samples import DATA

GONE = object()
ODD = (GONE, None, -7, 1.5, "?!", [[]], {"x": 1})
DONE = Score("123KHHSXD3", Outcome.WON, 4, 2, "●■✓")
KEPT = Progress(
    (Crew(crew_id("A"), "Owls", {1: 3, 2: 1}, {3: 2}, 3, ("A",)), Crew(crew_id("B"), "Larks", {9: 2}, {}, 9)),
    {Daily(date(2026, 1, day), day == 2): DONE for day in (1, 2)},
    ("ab", "cd"),
    (Crew(crew_id("C"), "Gone", {1: 1}),),
)
SETTINGS = json.loads((DATA / "released" / "settings-1.json").read_bytes()) | {
    "language": "de",
    "away": ["Jun", "Bo"],
}


def paths(value, path=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, each in inner:
        yield (*path, key)
        yield from paths(each, (*path, key))


def changed(values, path, odd):
    inner = values = deepcopy(values)
    for key in path[:-1]:
        inner = inner[key]
    if odd is GONE:
        del inner[path[-1]]
    else:
        inner[path[-1]] = odd
    return values


def includes(found, wanted):
    """Whether all that is wanted is there, whatever else is."""
    if isinstance(wanted, dict):
        return isinstance(found, dict) and all(includes(found.get(key), each) for key, each in wanted.items())
    if isinstance(wanted, list):
        rest = iter(found or ())
        return all(any(includes(each, item) for each in rest) for item in wanted)
    return found == wanted


def all_but(values, path):
    """An entry goes with the field that says which it is, and a table needs two seats."""
    if path[-1] in ("number", "date", "puzzle"):
        path = path[:-1]
    values = changed(values, path, GONE)
    for crew in (*values.get("crews", ()), *values.get("deleted_crews", ())):
        crew["missions"] = [
            each for each in crew.get("missions", ()) if each.get("stars") or each.get("losses")
        ]
    return values


@pytest.mark.parametrize(
    ("values", "decode", "encode"),
    [
        (json.loads(encode_progress(KEPT)), decode_progress, encode_progress),
        (SETTINGS, decode_settings, encode_settings),
    ],
)
def test_damage_to_each_field_in_turn_loses_nothing_else(values, decode, encode):
    noted = 0
    for path in paths(values):
        for odd in ODD:
            if odd is GONE and path[:-1] == ("table", "seats"):
                continue
            saved = json.loads(encode(decode(json.dumps(changed(values, path, odd)).encode(), faults := [])))
            assert includes(saved, all_but(values, path)), (path, odd)
            noted += bool(faults)
    assert noted > 3 * len(list(paths(values)))


def test_a_bad_field_is_named_a_copy_is_kept_and_the_file_is_mended(tmp_path):
    bad = json.dumps(changed(json.loads(encode_progress(KEPT)), ("days", 1, "turns"), "four"))
    (tmp_path / "progress.json").write_text(bad)
    folder = DataFolder(tmp_path)
    assert folder.load_progress().crews == KEPT.crews
    folder.writer.finish()
    assert "days[1].turns" in folder.notices[0].lower() and "has a copy" in folder.notices[0]
    assert [path.read_text() for path in (tmp_path / "damaged").iterdir()] == [bad]
    assert (again := DataFolder(tmp_path)).load_progress().crews == KEPT.crews and not again.notices


def test_neither_crews_nor_days_have_a_limit(tmp_path):
    today, folder = date(2027, 1, 1), DataFolder(tmp_path)
    days = {Daily(today - timedelta(ago), puzzle): DONE for ago in range(5000) for puzzle in (True, False)}
    folder.save_progress(many := Progress(tuple(Crew(crew_id(str(n)), str(n)) for n in range(101)), days))
    folder.writer.finish()
    assert DataFolder(tmp_path).load_progress() == many and many.streak(today) == 5000


def test_a_file_that_cannot_be_read_for_one_start_is_whole_at_the_next(game, tmp_path, monkeypatch):
    (tmp_path / "progress.json").write_bytes(encode_progress(KEPT))
    plain = Path.open

    def held(path, *arguments, **options):
        if path.name == "progress.json":
            raise PermissionError(13, "in use")
        return plain(path, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", held)
        playing = choose(game(folder=tmp_path), "campaign", "cancel", "mission 1", "start")
        record = finish(playing)
        assert playing.folder
    assert shown_by(tmp_path).crews == (
        *KEPT.crews,
        Crew(record.kind.crew.id, "The Night Shift", {1: record.stars}),
    )


def shown_by(root):
    progress = ProgressStore(folder := DataFolder(root)).progress
    folder.writer.finish()
    return progress


@pytest.fixture
def evening(game):
    """A crew with a win and a loss, and a daily; and another mission in play."""
    playing = choose(game(), "today", "daily mission", "start")
    finish(playing)
    choose(playing, "title", "back", "campaign", "crew", "1")
    playing.type("Owls")
    choose(playing, "done", "mission 1", "start")
    finish(playing)
    finish(choose(playing, "next"), win=False)
    return playing


@pytest.mark.parametrize("fate", [None, b"", b"{", b'{"format": 1}', b'{"format": 9}'])
def test_whatever_history_proves_progress_shows(evening, fate):
    before, file = shown_by(evening.folder), evening.folder / "progress.json"
    assert before.crews[0][1:6] == ("Owls", {1: 1}, {2: 1}, 2, ()) and before.streak(evening.today) == 1
    file.unlink() if fate is None else file.write_bytes(fate)
    for _ in range(2):  # the second time, from History's cache
        after = shown_by(evening.folder)
        assert (after.crews, after.days) == (before.crews[:1], before.days)


@pytest.mark.parametrize("disk", ["quick", "stalled", "no journal"])
@pytest.mark.parametrize("route", [["again"], ["title", "back", "today", "daily mission", "start"]])
def test_a_kill_at_any_write_of_a_missions_end_loses_nothing(evening, monkeypatch, tmp_path, disk, route):
    evening.today += timedelta(1)
    Keyboard(choose(evening, *route)).hand_off()
    root, copies = evening.folder, []
    before, code = shown_by(root), load_record(root / "current.json").deal.code

    def watched(write):
        def step(*arguments):
            write(*arguments)
            copies.append(shutil.copytree(root, tmp_path / f"killed-{len(copies)}"))

        return step

    saver = evening.app.folder.writer
    with monkeypatch.context() as patch:
        patch.setattr(saver, "retry", (lambda: None) if disk == "stalled" else saver.finish)
        patch.setattr(
            journal.Journal, "append", watched(journal.Journal.append if disk != "no journal" else print)
        )
        for owner, name in ((writer, "write_atomically"), (writer, "remove"), (journal.Journal, "keep_only")):
            patch.setattr(owner, name, watched(getattr(owner, name)))
        Keyboard(evening).measure(code)
        saver.finish()
    after, ended = shown_by(root), 0
    assert (after.crews, after.days) != (before.crews, before.days) and len(copies) >= 6
    for copy in copies:
        progress, folder = shown_by(copy), DataFolder(copy)
        over = len(folder.history()) == 4
        assert (progress.crews, progress.days) == (after if over else before)[:2] and not folder.notices
        assert over or folder.saves()
        ended += over
    assert ended >= len(copies) - 1
