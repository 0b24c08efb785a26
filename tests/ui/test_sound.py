import wave
from array import array
from itertools import pairwise

import pygame
import pytest

from game.storage.assets import ASSETS
from game.storage.settings import Settings
from game.ui.sound import Sound

FILES = sorted((ASSETS / "sounds").glob("*.wav"))


def samples(path):
    with wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes()))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_no_clipping_and_no_click(path):
    sound = samples(path)
    assert 2000 < max(map(abs, sound)) < 26_000
    if path.stem.startswith("music"):
        assert abs(sound[0] - sound[-1]) <= max(abs(a - b) for a, b in pairwise(sound[-200:]))
    else:
        assert max(abs(sound[0]), abs(sound[-1])) < 100


def test_every_sound_is_different():
    assert len({path.read_bytes() for path in FILES}) == len(FILES)


def test_volumes_and_mute():
    sound = Sound()
    list(sound.start())
    sound.follow(Settings(music_volume=30, effects_volume=0), 2, effects=True)
    sound.play("gate")
    assert pygame.mixer.music.get_busy() and not pygame.mixer.get_busy()
    sound.follow(Settings(music_volume=0), 2, effects=True)
    sound.play("won")
    assert pygame.mixer.get_busy() and not pygame.mixer.music.get_busy()
    pygame.mixer.stop()
    sound.follow(Settings(mute=True), 0, effects=True)
    sound.play("won")
    assert not pygame.mixer.get_busy() and not pygame.mixer.music.get_busy()
    pygame.mixer.quit()
