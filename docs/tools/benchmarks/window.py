"""Launch time and resting CPU, in a real window."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from game.deduction.notebook import Assist
from game.storage.record import encode_record
from tests.desktop import MISSING, desktop, running
from tests.samples import ROOT, long_mission, record_of

from .measuring import FOLDERS, milliseconds, show


def cpu_share(process: subprocess.Popen[bytes], seconds: float = 20) -> float:
    def used() -> float:
        fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    time.sleep(5)
    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds


def window() -> None:
    if MISSING:
        print(f"The window part needs {', '.join(MISSING)}.")
        return
    stop = "import os, pygame\nclass W(pygame.Window):\n def flip(self): super().flip(); os._exit(0)\n"
    stop += "pygame.Window = W\n"
    bare = (
        "pygame.display.init(); w = pygame.Window(fullscreen_desktop=True); w.get_surface().fill(1); w.flip()"
    )
    real = f"from game.cli.main import main; main(['--data-dir', {str(next(FOLDERS))!r}, '--language', %r])"
    with desktop("1920x1080") as screen:
        # Python keeps compiled modules, as it does for players from the second launch on.
        compiled = next(FOLDERS)
        screen.environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(compiled)}

        def launch(code: str) -> float:
            command = [sys.executable, "-c", stop + code]
            return milliseconds(lambda: subprocess.run(command, cwd=ROOT, env=screen.environment, check=True))

        def first_launch() -> float:
            """The libraries stay compiled, since pip compiles them as it installs them."""
            shutil.rmtree(compiled.joinpath(*ROOT.parts[1:], "game"))
            return launch(real % "en")

        rounds = [(launch(bare), launch(real % "en"), launch(real % "ja"), first_launch()) for _ in range(15)]
        baseline, *ours = map(median, zip(*rounds, strict=True))
        for name, spent in zip(("English", "Japanese", "the first time"), ours, strict=True):
            figure = f"{spent:.0f} ms = {spent / baseline:.2f} x bare {baseline:.0f} ms"
            show(f"Launch to the title's first frame, {name}", figure, "none" if "first" in name else "2 x")
        loop = (
            f"import pygame; {bare}; clock = pygame.Clock()\nwhile True: pygame.event.get(); clock.tick(60)"
        )
        with running([sys.executable, "-c", loop], env=screen.environment) as process:
            empty = cpu_share(process)
            process.kill()
        (folder := next(FOLDERS)).mkdir()
        (folder / "full.json").write_bytes(encode_record(record_of(long_mission(6, 20), assist=Assist.FULL)))
        for name, flags, target in (
            ("", [], "15%"),
            (", reduced motion", ["--reduced-motion"], "2 x"),
            (", minimised", [], "3%"),
        ):
            with screen.game(folder, "--open", "full.json", *flags, SDL_AUDIODRIVER="dummy") as process:
                shown = screen.window()
                if "minimised" in name:
                    time.sleep(1)
                    screen.xdotool("windowminimize", shown)
                share = cpu_share(process)
                figure = f"{share:.1%} of a core = {share / empty:.1f} x empty loop's {empty:.1%}"
                show(f"CPU, resting board, two strikes{name}", figure, target)
