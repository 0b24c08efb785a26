import ast
import json
import os
import subprocess
import sys

import pytest

from game.cli.launch import pip_advice
from game.cli.main import main
from game.cli.report import report_text
from game.play.debrief import proven_after
from game.play.model_team import played_by
from game.rules.codes import parse_code
from game.rules.matrix import parse_cell
from game.rules.views import public_view
from game.storage.lock import sole_use_of
from game.storage.record import load_record

from ..deduction import brute
from ..samples import ROOT, example, example_path, example_values


@pytest.fixture
def run(capsys):
    return lambda *arguments: (main([str(each) for each in arguments]), *capsys.readouterr())


def process(*arguments, **environment):
    inherited = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and "SDL" not in key}
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        env=inherited | environment,
        capture_output=True,
        text=True,
        timeout=60,
    )


def test_report_tells_a_finished_mission_with_its_secrets(run):
    status, out, err = run("report", example_path("won"))
    assert (status, err) == (0, "")
    assert " 2. Cascade    Theo gates E7: Mira square, Zoë circle" in out
    assert "Code: E5 (0100 0100)" in out and "Zoë: q6 is 1" in out
    values = json.loads(run("report", example_path("won"), "--json")[1])
    assert (values["outcome"], values["turns"], values["code"]) == ("won", 7, "E5")


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_report_says_the_same_of_twins(run, flags):
    assert run("report", example_path("twin-a"), *flags) == run("report", example_path("twin-b"), *flags)


def test_names_cannot_steer_the_terminal_or_break_its_encoding(tmp_path):
    values = example_values("won")
    values["seats"][0]["name"] = "\x1b[2J\x9b\u202e\n\ud800😀"
    (tmp_path / "r.json").write_text(json.dumps(values))
    done = process(ROOT / "main.py", "report", tmp_path / "r.json", PYTHONIOENCODING="ascii")
    assert done.returncode == 0
    assert r"\x1b[2J\x9b\u202e\n\ud800\U0001f600 gates A5" in done.stdout


def test_simulate_is_repeatable_and_its_records_bear_it_out(run, tmp_path):
    arguments = [
        "simulate",
        "--level",
        "critical",
        "--players",
        3,
        "--humans",
        1,
        "--games",
        20,
        "--seed",
        4,
        "--json",
    ]
    result = run(*arguments, "--records", tmp_path / "out")
    assert result == run(*arguments) != run(*arguments, "--seed", 5)
    records = [load_record(path) for path in (tmp_path / "out").iterdir()]
    values = json.loads(result[1])
    assert values["games"] == len(records) == 20
    assert values["wins"] == sum(record.mission.outcome.value == "won" for record in records)
    for record in records:
        assert parse_code(record.mission_code).mission((False, True, True)) == record.mission.after(0)
    again = json.loads(run("simulate", "--mission", records[0].mission_code, "--humans", 1, "--json")[1])
    assert (again["games"], again["median_turns"]) == (1, len(records[0].mission.moves))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--size", "big"], "--size"),
        (["--display", "-1"], "--display"),
        (["--mission", "12345"], "10 characters"),
        (["--open", "absent.json"], "absent.json: cannot be read"),
        (["--nonsense\x1b"], "--nonsense\\x1b"),
        (["report", ROOT], "cannot be read"),
        (["report", ROOT / "main.py"], "not valid JSON"),
        (["simulate"], "needs --mission, or --players"),
        (["simulate", "--level", "ground", "--players", 7], "from 2 to 6"),
        (["simulate", "--level", "ground", "--players", 2, "--humans", 3], "only 2 players"),
        (["simulate", "--level", "ground", "--players", 2, "--records", ROOT / "main.py"], "cannot write"),
    ],
)
def test_a_mistake_gets_one_line_and_status_two(run, arguments, cause):
    status, out, err = run(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_one_line(tmp_path):
    done = process(ROOT / "main.py", "--data-dir", tmp_path, XDG_RUNTIME_DIR=str(tmp_path))
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "Start it from a desktop" in done.stderr


def test_the_old_pygame_gets_one_line_but_can_still_report(tmp_path):
    (tmp_path / "pygame.py").write_text("")
    done = process(ROOT / "main.py", PYTHONPATH=str(tmp_path))
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "pip install pygame-ce" in done.stderr and sys.executable in done.stderr
    assert process(ROOT / "main.py", "report", example_path("won"), PYTHONPATH=str(tmp_path)).returncode == 0


def test_a_crash_keeps_the_save_and_writes_a_log(tmp_path):
    (tmp_path / "current.json").write_bytes(example_path("in-play").read_bytes())
    script = (
        f"import sys; sys.path.insert(0, {str(ROOT)!r}); from game.shell import app; import pygame;"
        "from main import main; app.App.tick = lambda self: 1 / 0; status = main(sys.argv[1:]);"
        "assert not pygame.display.get_init(); sys.exit(status + 40)"
    )
    done = process("-c", script, "--data-dir", tmp_path, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    assert done.returncode == 41
    assert str(tmp_path / "crash.log") in done.stderr and "Traceback" not in done.stderr
    assert "ZeroDivisionError" in (tmp_path / "crash.log").read_text()
    assert (tmp_path / "current.json").read_bytes() == example_path("in-play").read_bytes()


def test_the_advice_for_powershell(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "executable", r"C:\O'Neil\My Games\python.exe")
    python = r"& 'C:\O''Neil\My Games\python.exe' -m pip"
    assert pip_advice("a", "b") == f"In PowerShell, run: {python} a; {python} b"


def test_an_old_python_is_told_what_to_do():
    source = (ROOT / "main.py").read_text()
    ast.parse(source, feature_version=(3, 4))
    done = process("-c", f"import sys; sys.version_info = (3, 9, 6); exec({source!r})")
    assert done.returncode == 2 and "needs Python 3.10" in done.stderr and "is 3.9." in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    "arguments", [["report", example_path("won")], ["--help"], ["simulate", "--mission", "123KHHSXD3"]]
)
def test_output_that_fails_gives_no_traceback(arguments):
    reader, closed_pipe = os.pipe()
    os.close(reader)
    for target, status, lines in ((closed_pipe, 141, 0), (os.open("/dev/full", os.O_WRONLY), 2, 1)):
        done = subprocess.run(
            [sys.executable, ROOT / "main.py", *arguments], stdout=target, stderr=subprocess.PIPE
        )
        os.close(target)
        assert (done.returncode, done.stderr.count(b"\n")) == (status, lines)


def test_a_file_that_is_not_utf8_is_called_so(run, tmp_path):
    (tmp_path / "r.json").write_bytes(example_path("won").read_text(encoding="utf-8").encode("cp1252"))
    assert "not UTF-8" in run("report", tmp_path / "r.json")[2]


def test_simulate_streams_and_shows_progress_on_a_terminal(run, monkeypatch):
    allowed = iter(range(30))

    def until_interrupted(*arguments):
        if next(allowed, None) is None:
            raise KeyboardInterrupt
        return played_by(*arguments)

    monkeypatch.setattr("game.cli.simulate.played_by", until_interrupted)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    status, _, err = run("simulate", "--level", "ground", "--players", 2, "--games", 10**7)
    assert status == 130 and "20 of 10,000,000 missions" in err


def test_a_second_copy_writes_nothing_and_a_killed_one_leaves_no_lock(tmp_path):
    hold = (
        "import pathlib, sys, time; from game.storage.lock import sole_use_of\n"
        "with sole_use_of(pathlib.Path(sys.argv[1])): print(flush=True); time.sleep(90)"
    )
    (tmp_path / "journal").write_text(waiting := '{"format": 1, "path": "current.json", "text": "{}"}')
    with subprocess.Popen([sys.executable, "-c", hold, tmp_path], cwd=ROOT, stdout=subprocess.PIPE) as first:
        first.stdout.readline()
        second = process(ROOT / "main.py", "--data-dir", tmp_path, SDL_VIDEODRIVER="dummy")
        first.kill()
    assert second.returncode == 2 and "already running" in second.stderr
    assert {path.name for path in tmp_path.iterdir()} == {"journal", "lock"}
    with sole_use_of(tmp_path):
        assert (tmp_path / "journal").read_text() == waiting


def test_report_gives_what_is_possible_and_proven(run):
    circled, sure, won = (
        json.loads(run("report", example_path(name), "--json")[1])
        for name in ("everyone-circles", "sure-cell", "won")
    )
    assert (circled["proven"], sure["proven"]) == ("D7", None) and "proven_after" not in sure
    assert set(map(parse_cell, sure["possible"])) == brute.possible(public_view(example("sure-cell").mission))
    assert won["proven_after"] == proven_after(example("won").mission)


def test_simulate_plays_either_team(run):
    plain = ["simulate", "--level", "excited", "--players", 3, "--games", 10]
    assert run(*plain) == run(*plain, "--team", "experts") != run(*plain, "--team", "first-timers")


def test_simulate_plays_whole_runs_and_report_tells_their_instruments(run, tmp_path):
    arguments = ("simulate", "--arcade", "--players", 2, "--games", 3, "--team", "theorists", "--json")
    status, out, _ = run(*arguments, "--records", tmp_path)
    values, records = json.loads(out), sorted(tmp_path.iterdir())
    wins = [
        sum(load_record(path).mission.outcome.value == "won" for path in records if path.name[3] == number)
        for number in "123"
    ]
    assert (status, values["games"], values["median_rounds"], values["most_rounds"]) == (
        0,
        3,
        sorted(wins)[1],
        max(wins),
    )
    assert values["median_score"] > 0 and run(*arguments)[1] == out != run(*arguments, "--seed", 1)[1]
    path = next(path for path in records if load_record(path).uses)
    use, told = load_record(path).uses[0], json.loads(run("report", path, "--json")[1])
    assert told["log"][use.turn]["use"]["instrument"] == use.instrument.value and told["round"] > 1
    assert "uses an instrument" in run("report", path)[1]
    code = path.name.split("-")[1]
    assert (
        json.loads(run("simulate", "--mission", code, "--team", "theorists", "--json")[1])["most_rounds"]
        in wins
    )


@pytest.mark.parametrize(
    "more", [[], ["--players", 4, "--level", "ground"], ["--players", 4, "--campaign", 3]]
)
def test_arcade_needs_players_and_nothing_else_that_deals(run, more):
    status, out, err = run("simulate", "--arcade", *more)
    assert (status, out) == (2, "") and "--arcade" in err


def test_an_abandoned_mission_is_not_said_to_be_in_play():
    told = report_text(example("in-play", abandoned=True))
    assert "was abandoned" in told and "to play" not in told and "Code:" not in told
