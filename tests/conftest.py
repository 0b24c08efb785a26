import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"

import pytest

from game.words.language import ENGLISH, speak

from .driver import Game


@pytest.fixture
def game(tmp_path):
    """Starts the game, each time with a new data folder unless one is given."""
    folders, lines = (tmp_path / f"data-{number}" for number in range(10_000)), []

    def started(start=None, folder=None, **options):
        lines.append((each := Game(folder or next(folders), start, **options)).room.phones.listener)
        return each

    yield started
    for line in lines:
        line.close()


@pytest.fixture(autouse=True)
def english():
    speak(ENGLISH)


def pytest_collection_modifyitems(items):
    """The longest test goes first, so that the other cores have work until it ends."""
    items.sort(key=lambda item: item.path.name != "test_monkey.py")
