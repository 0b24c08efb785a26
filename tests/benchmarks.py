"""Prints every speed figure beside its baseline: `python -m tests.benchmarks [PART ...]`.

The parts are frames, window, memory, thinking and balance. Without names, all but balance run.
The window part needs Linux with Xvfb, openbox and xdotool, and the memory part needs Linux.
"""

import os
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path
from statistics import median

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

import pygame

from game import debrief, router, warm_up
from game.deduction import hands
from game.deduction.bots import choose_gate, choose_reader
from game.deduction.hints import next_hint
from game.deduction.notebook import Assist, Notebook
from game.rules.clues import Level
from game.rules.codes import SET_UPS
from game.rules.mission import Outcome
from game.rules.views import seat_view
from game.scenes.card_draw import CardDraw
from game.scenes.end import End
from game.simulate import mission_codes, play_out
from game.storage.folder import DataFolder
from game.storage.record import encode_record

from .desktop import MISSING, desktop
from .driver import Game, Keyboard
from .samples import ROOT, example, record_of, valid_cells
from .tour import long_mission

SCRATCH = tempfile.TemporaryDirectory()
FOLDERS = (Path(SCRATCH.name) / str(number) for number in count())
FULL_HD, FOUR_K = (1920, 1080), (3840, 2160)


def show(name, figure, target):
    print(f"{name:<52}{figure:<48}{target}", flush=True)


def milliseconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - start) * 1000


def p99(values):
    return sorted(values)[int(len(values) * 0.99)]


class Timed(Game):
    """Draws after every tick, as the loop does, and charges each input to the frame that follows it."""

    def __init__(self, start, size, folder=None):
        super().__init__(folder or next(FOLDERS), start, size)
        del self.room.sound.play
        self.app.draw(self.surface)
        for _ in (*warm_up.devices_and_tables(self.app), *warm_up.large_pictures(self.app)):
            pass
        self.frames, self.owed = [], 0

    def feed(self, event):
        spent = milliseconds(super().feed, event)
        self.owed += spent
        if event.type == pygame.KEYUP:
            self.ticks(1)

    def ticks(self, number):
        for _ in range(number):
            spent = milliseconds(self.app.tick) + milliseconds(self.app.draw, self.surface) + self.owed
            self.frames.append((spent, type(self.top).__name__, getattr(self.top, "phase", None)))
            self.owed = 0


def animations(size):
    """The frame times of each animation, over ten plays, on a full board with six seats."""
    found = {"Cascade": [], "card draw": [], "collapse": [], "win": [], "loss": []}
    mission = long_mission(6, 12)
    for play in range(10):
        game = Timed(record_of(mission, assist=Assist.FULL), size)
        keys = Keyboard(game)

        def record(name, done, game=game):
            game.frames.clear()
            game.until(done)
            # A change of scene has a figure of its own.
            found[name] += [spent for spent, scene, _ in game.frames if scene == game.frames[0][1]]

        game.pause()
        keys.gate(valid_cells(mission)[play])
        record("Cascade", lambda game=game: game.at(CardDraw))
        record("card draw", lambda game=game: not game.at(CardDraw))
        game.pause()
        keys.aim(mission.deal.code ^ play % 2)
        keys.do("measure")
        keys.agree()
        record("collapse", lambda game=game: game.top.age >= game.top.beat.start + game.top.beat.length - 1)
        game.until(lambda game=game: game.at(End))
        game.app.draw(game.surface)
        record("loss" if play % 2 else "win", lambda game=game: game.top.fallen == len(game.top.falls))
    return found


def frames():
    folder = DataFolder(next(FOLDERS))
    (folder.root / "history").mkdir(parents=True)
    for number in range(1000):
        (folder.root / "history" / f"{number}.json").write_bytes(encode_record(example("decohered")))
    for path in folder.history():  # or the game's first save would wait for all of these to reach the disk
        with path.open("ab") as file:
            os.fsync(file.fileno())
    game = Timed(None, FULL_HD, folder.root)
    keys, saves, save = Keyboard(game), [], game.app.folder.save

    def set_aside(work):
        def aside(*arguments):
            start, result = time.perf_counter(), work(*arguments)
            game.owed -= (time.perf_counter() - start) * 1000
            return result

        return aside

    game.app.folder.save = set_aside(lambda *arguments: saves.append(milliseconds(save, *arguments)))
    debrief.par, router.new_record = set_aside(debrief.par), set_aside(router.new_record)
    game.pause()
    for key in ("More", "History"):
        keys.choose(key)
    opening = game.frames[-1][0]
    game.ticks(200)
    game.key("return", "right", "escape", "escape", "f1", "tab", "tab", "escape")
    for key in ("Play", "people 6", "critical", "start"):
        keys.choose(key)
    keys.hand_off()
    while not game.at(End):
        game.key("tab", "tab")
        keys.turn()
    game.ticks(400)
    slowest, scene, _ = max(game.frames, key=lambda frame: frame[0])
    show(
        "Slowest frame, title to end screen, 1080p",
        f"{slowest:.1f} ms ({scene}; deal, par, saves aside)",
        "33 ms",
    )
    show(
        "A save, for which its frame waits", f"median {median(saves):.1f} ms, slowest {max(saves):.1f} ms", ""
    )
    show("Opening History with 1,000 missions", f"{opening:.1f} ms", "33 ms")
    for size, limit in ((FULL_HD, 10), (FOUR_K, 4)):
        source, target = pygame.Surface(size), pygame.Surface(size)
        source.fill("red")
        blit = median(milliseconds(target.blit, source) for _ in range(300))
        for name, times in animations(size).items():
            figure = f"{p99(times):.1f} ms = {p99(times) / blit:.1f} x blit of {blit:.2f} ms"
            show(f"Update + draw, 99th percentile, {size[1]}p, {name}", figure, f"{limit} x")


def cpu_share(process, seconds=10):
    def used():
        fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    time.sleep(2)
    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds


def window():
    if MISSING:
        print(f"The window part needs {', '.join(MISSING)}.")
        return
    stop = "import os, pygame\nclass W(pygame.Window):\n def flip(self): super().flip(); os._exit(0)\n"
    stop += "pygame.Window = W\n"
    bare = (
        "pygame.display.init(); w = pygame.Window(fullscreen_desktop=True); w.get_surface().fill(1); w.flip()"
    )
    real = f"from game.cli import main; main(['--data-dir', {str(next(FOLDERS))!r}])"
    with desktop("1920x1080") as screen:

        def launch(code):
            command = [sys.executable, "-c", stop + code]
            return milliseconds(lambda: subprocess.run(command, cwd=ROOT, env=screen.environment, check=True))

        baseline, ours = map(median, zip(*((launch(bare), launch(real)) for _ in range(15)), strict=True))
        show(
            "Launch to the title's first frame",
            f"{ours:.0f} ms = {ours / baseline:.1f} x bare {baseline:.0f} ms",
            "2.5 x",
        )
        (folder := next(FOLDERS)).mkdir()
        (folder / "full.json").write_bytes(encode_record(record_of(long_mission(6, 20))))
        for name, flags, target in (
            ("", [], 15),
            (", reduced motion", ["--reduced-motion"], 3),
            (", minimised", [], 3),
        ):
            with screen.game(folder, "--open", "full.json", *flags, SDL_AUDIODRIVER="dummy") as process:
                shown = screen.window()
                if "minimised" in name:
                    time.sleep(1)
                    screen.xdotool("windowminimize", shown)
                show(
                    f"CPU, resting board, two strikes{name}",
                    f"{cpu_share(process):.1%} of a core",
                    f"{target}%",
                )


class Glancing(Timed):
    """Draws one tick in fifteen, so that hundreds of missions take minutes."""

    def ticks(self, number):
        for _ in range(number):
            self.app.tick()
            if self.top.age % 15 == 1:
                self.app.draw(self.surface)


def memory():
    if "--alone" not in sys.argv:  # the 4K pictures of the other parts would be counted
        subprocess.run([sys.executable, "-m", "tests.benchmarks", "memory", "--alone"], cwd=ROOT, check=True)
        return
    game = Glancing(None, FULL_HD)
    keys = Keyboard(game)
    for key in ("Play", "people 6", "critical", "start"):
        keys.choose(key)
    for mission in range(1, 301):
        keys.hand_off()
        for _ in range(4):
            game.key("tab")
            keys.turn()
        keys.measure(0)
        game.ticks(500)
        if mission in (10, 100, 200, 300):
            status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
            now, peak = (int(status[key].split()[0]) / 1000 for key in ("VmRSS", "VmHWM"))
            show(
                f"Memory after mission {mission}, 1080p",
                f"{now:.0f} MB (peak {peak:.0f} MB)",
                "200 MB, no growth",
            )
        keys.choose("again")


def thinking():
    moves, hints = [], []
    for code in mission_codes(Level.CRITICAL, 6, 0, 200):
        mission = code.mission((False,) * 6)
        finished = play_out(mission)
        for turn in range(len(finished.moves)):
            view = seat_view(finished.after(turn), turn % 6)
            hands._agreeing.cache_clear()  # noqa: SLF001
            moves.append(milliseconds(lambda view=view: choose_reader(view.public, choose_gate(view))))
            for assist in Assist:
                hands._agreeing.cache_clear()  # noqa: SLF001
                hints.append(
                    milliseconds(lambda v=view, a=assist: next_hint(Notebook(v.public, a, ()), "ABCDEF"))
                )
    show("A bot's move, 99th percentile, Critical, six seats", f"{p99(moves):.1f} ms", "5 ms")
    show("A hint, likewise", f"{p99(hints):.1f} ms", "5 ms")
    deals = [
        [milliseconds(code.mission, (False,) * seats) for code in mission_codes(level, seats, 0, 1000)]
        for level, seats in SET_UPS
    ]
    figure = f"median {max(map(median, deals)):.1f} ms, 99th percentile {max(map(p99, deals)):.1f} ms"
    show("A deal, in the slowest of the 15 set-ups", figure, "4 ms, 50 ms")


def balance():
    """The same missions as `simulate --games 1000`, with and without `--humans 1`."""
    for level in Level:
        for team in ("all human", "one human"):
            cells = []
            for seats in range(2, 7):
                bots = tuple(team == "one human" and seat > 0 for seat in range(seats))
                played = [play_out(code.mission(bots)) for code in mission_codes(level, seats, 0, 1000)]
                wins = sum(mission.outcome is Outcome.WON for mission in played)
                cells.append(f"{wins / 10:g} ({median(len(mission.moves) for mission in played):g})")
            print(f"| {level.title}, {team} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (frames, window, memory, thinking, balance)}
    for chosen in [name for name in sys.argv[1:] if name != "--alone"] or list(parts)[:-1]:
        parts[chosen]()
