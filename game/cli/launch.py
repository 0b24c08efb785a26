"""Starting the game itself. Only this needs other packages, so they are imported last."""

import argparse
import os
import shlex
import sys
from contextlib import suppress
from importlib.util import find_spec

from ..play.record import Record
from ..storage.folder import DataFolder, default_folder
from ..words.language import ENGLISH, speaking, tr
from .errors import UsageError
from .output import complain, say


def launch(options: argparse.Namespace, record: Record | None) -> int:
    _check_packages()
    from ..shell.app import App
    from ..shell.loop import play
    from ..shell.phone_link import Endpoint
    from ..storage.lock import AlreadyRunningError, sole_use_of
    from ..ui.languages import adopt_language
    from ..ui.window import NoDisplayError, show_briefly

    def announce(app: App) -> None:
        if options.phones and app.room.phones.listener.is_open:
            with suppress(BrokenPipeError, UsageError):  # the screen shows it too
                say(app.room.phones.link)
        elif options.phones:
            with speaking(ENGLISH):
                complain(f"quantum-code: {app.phone_link.trouble}\n")

    wanted = {
        "fullscreen": False if options.windowed or options.size else None,
        "display": options.display,
        "language": options.language,
        "mute": options.mute or None,
        "reduced_motion": options.reduced_motion or None,
    }
    overrides = {key: value for key, value in wanted.items() if value is not None}
    root = options.data_dir or default_folder()
    try:
        with sole_use_of(root):
            phones = options.phones and Endpoint(*options.phones)
            return play(
                DataFolder(root), overrides, options.size, record or options.mission, phones, announce
            )
    except AlreadyRunningError:
        adopt_language(options.language)
        show_briefly(tr("Quantum Code is already running."))
        raise UsageError(f"the game is already running on the data folder {root}") from None
    except NoDisplayError as error:
        raise UsageError(str(error)) from error


def _check_packages() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    reinstall = pip_advice("uninstall -y pygame pygame-ce", "install pygame-ce")
    try:
        import pygame
    except ImportError as error:
        raise UsageError(f"pygame-ce is missing or broken ({error}). {reinstall}") from error
    if not getattr(pygame, "IS_CE", False):
        raise UsageError(f"this game needs pygame-ce, not the old pygame. {reinstall}")
    for package in ("budoux", "fasteners", "regex"):
        if not find_spec(package):
            raise UsageError(f"the package {package} is missing. {pip_advice(f'install {package}')}")


def pip_advice(*commands: str) -> str:
    if sys.platform == "win32":
        opening, python = "In PowerShell, run", "& '" + sys.executable.replace("'", "''") + "'"
    else:
        opening, python = "Run", shlex.quote(sys.executable)
    return f"{opening}: " + "; ".join(f"{python} -m pip {command}" for command in commands)
