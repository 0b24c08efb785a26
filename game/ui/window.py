"""The one real window."""

import os

import pygame

from ..storage.settings import Settings
from .draw.pictures import Size, sprite

_WINDOWED_SIZE = (1280, 720)


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


class Window:
    def __init__(self, settings: Settings, size: Size | None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        advice = "Start it from a desktop; report and simulate work without one."
        try:
            pygame.display.init()
            # SDL falls back on a driver that shows nothing, which would look like a hang.
            if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get(
                "SDL_VIDEODRIVER"
            ):
                raise NoDisplayError(f"there is no display to play on. {advice}")
            self._mode = (settings.fullscreen, settings.display)
            self.real = pygame.Window(
                "Quantum Code",
                size or _WINDOWED_SIZE,
                _centre_of(settings.display),
                fullscreen_desktop=settings.fullscreen,
                allow_high_dpi=True,
                resizable=True,
            )
        except pygame.error as error:
            raise NoDisplayError(f"cannot open a window ({error}). {advice}") from error
        self.real.minimum_size = (640, 360)
        self.real.set_icon(sprite("icon", (128, 128)))
        self._typing = True

    def follow(self, settings: Settings, typing: bool) -> None:
        mode = (settings.fullscreen, settings.display)
        if mode != self._mode:
            self.real.set_windowed()
            if settings.display != self._mode[1]:
                self.real.position = _centre_of(settings.display)
            if settings.fullscreen:
                self.real.set_fullscreen(True)
            self._mode = mode
        if typing != self._typing:  # an input method would otherwise swallow the letter shortcuts
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()


def _centre_of(display: int) -> tuple[int, int]:
    """A display that has been unplugged gives way to the first."""
    place = pygame.WINDOWPOS_CENTERED | (display if display < pygame.display.get_num_displays() else 0)
    return place, place
