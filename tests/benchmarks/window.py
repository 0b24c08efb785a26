"""Launch time and resting CPU, in a real window."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from game.storage.record import encode_record

from ..desktop import MISSING, desktop
from ..samples import ROOT, record_of
from ..tour import long_mission
from .measuring import FOLDERS, milliseconds, show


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
    real = f"from game.cli.main import main; main(['--data-dir', {str(next(FOLDERS))!r}])"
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
