"""A real X server and window manager, for the real program."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

from .samples import ROOT

MISSING = [name for name in ("Xvfb", "openbox", "xdotool") if not shutil.which(name)]


@contextmanager
def running(command, **options):
    with subprocess.Popen([str(part) for part in command], **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def wait_for(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return found


class Desktop:
    def __init__(self, display):
        inherited = {
            key: value for key, value in os.environ.items() if not key.startswith(("SDL_", "WAYLAND"))
        }
        # Xvfb has no graphics card, and SDL's stand-in for one is ten times slower than none.
        self.environment = inherited | {"DISPLAY": display, "SDL_FRAMEBUFFER_ACCELERATION": "0"}

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout.strip()

    def game(self, folder, *arguments, **environment):
        command = [sys.executable, ROOT / "main.py", "--data-dir", folder, *arguments]
        return running(command, cwd=folder, env=self.environment | environment)

    def window(self):
        wait_for(lambda: self.xdotool("getactivewindow", "getwindowname") == "Quantum Code")
        return self.xdotool("getactivewindow")

    def size(self):
        return self.xdotool("getwindowgeometry", self.window()).rpartition(" ")[2]


@contextmanager
def desktop(size):
    quiet = {"stderr": subprocess.DEVNULL, "stdout": subprocess.PIPE, "text": True}
    with running(
        ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp"], **quiet
    ) as server:
        screen = Desktop(f":{server.stdout.readline().strip()}")
        with running(["openbox", "--startup", "echo ready"], env=screen.environment, **quiet) as manager:
            manager.stdout.readline()
            yield screen
