"""Effects and music. With no audio device, every call does nothing."""

from collections.abc import Iterator

import pygame

from ..storage.assets import ASSETS
from ..storage.settings import Settings
from .places import Scenery

# Leaves room for effects that overlap each other and the music.
_EFFECT_HEADROOM = 0.6
_RATE = 22_050  # of every file. Resampling the music would cost more than a resting board does.


class Sound:
    def __init__(self) -> None:
        self._effects: dict[str, pygame.Sound] = {}
        self._volume = 0.0
        self._tune: Scenery | None = None

    def start(self) -> Iterator[None]:
        """Loads one effect a step, because each takes some milliseconds."""
        try:
            pygame.mixer.init(_RATE, channels=1, buffer=512)
        except pygame.error:
            return
        for path in sorted((ASSETS / "sounds").glob("*.ogg"), key=lambda path: path.stat().st_size):
            yield
            self._effects[path.stem] = pygame.Sound(path)

    def play(self, name: str) -> None:
        if name not in self._effects or not self._volume:
            return
        self._effects[name].set_volume(self._volume)
        self._effects[name].play()

    def follow(self, settings: Settings, scenery: Scenery, effects: bool) -> None:
        """Keeps the volumes and the music in step with the game."""
        if not pygame.mixer.get_init():
            return
        self._volume = 0 if settings.mute or not effects else settings.effects_volume / 100 * _EFFECT_HEADROOM
        volume = 0 if settings.mute else settings.music_volume / 100
        tune = scenery if volume else None
        if tune != self._tune:
            self._tune = tune
            pygame.mixer.music.stop()
            if tune is not None:
                pygame.mixer.music.load(ASSETS / "sounds" / "music" / f"{tune.tune}.ogg")
                pygame.mixer.music.play(loops=-1, fade_ms=1500)
        if abs(pygame.mixer.music.get_volume() - volume) > 0.01:
            pygame.mixer.music.set_volume(volume)
