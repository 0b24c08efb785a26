import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"

import pytest

from game.words.language import ENGLISH, speak

from .driver import Game

collect_ignore = [
    "benchmarks",
    "pictures.py",
    "translations.py",
    "phones/browser.py",
    "phones/pages.py",
]  # tools, not tests


@pytest.fixture
def game(tmp_path):
    """Starts the game, each time with a new data folder unless one is given."""
    folders, lines = (tmp_path / f"data-{number}" for number in range(10_000)), []

    def started(start=None, folder=None, **options):
        lines.append((each := Game(folder or next(folders), start, **options)).room.party.line)
        return each

    yield started
    for line in lines:
        line.close()


@pytest.fixture(autouse=True)
def english():
    speak(ENGLISH)
