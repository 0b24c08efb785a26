"""Effects and music. With no audio device, every call does nothing."""

from contextlib import suppress

import pygame

from ..storage.settings import Settings
from .assets import ASSETS

# Leaves room for effects that overlap each other and the music.
_EFFECT_HEADROOM = 0.6


class Sound:
    def __init__(self) -> None:
        self._effects: dict[str, pygame.Sound] = {}
        self._volume = 0.0
        self._tension: int | None = None

    def start(self) -> None:
        with suppress(pygame.error):
            pygame.mixer.init(buffer=1024)

    def play(self, name: str) -> None:
        if not pygame.mixer.get_init() or not self._volume:
            return
        if name not in self._effects:
            self._effects[name] = pygame.Sound(ASSETS / "sounds" / f"{name}.wav")
        self._effects[name].set_volume(self._volume)
        self._effects[name].play()

    def follow(self, settings: Settings, strikes: int, effects: bool) -> None:
        """Keeps the volumes and the music in step with the game."""
        if not pygame.mixer.get_init():
            return
        self._volume = 0 if settings.mute or not effects else settings.effects_volume / 100 * _EFFECT_HEADROOM
        volume = 0 if settings.mute else settings.music_volume / 100
        tension = min(strikes, 2) if volume else None
        if tension != self._tension:
            self._tension = tension
            pygame.mixer.music.stop()
            if tension is not None:
                pygame.mixer.music.load(ASSETS / "sounds" / f"music-{tension}.wav")
                pygame.mixer.music.play(loops=-1, fade_ms=1500)
        if abs(pygame.mixer.music.get_volume() - volume) > 0.01:
            pygame.mixer.music.set_volume(volume)
