"""The one real window."""

import os
from contextlib import suppress

import pygame

from ..storage.settings import Settings
from . import theme
from .draw.pictures import Size, sprite
from .draw.text import line_picture
from .theme import Face

_WINDOWED_SIZE = (1280, 720)


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


class Window:
    def __init__(self, settings: Settings, size: Size | None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # the system's own list of candidates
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
                fitted(size, _display_size(settings.display)),
                _centre_of(settings.display),
                fullscreen_desktop=settings.fullscreen,
                allow_high_dpi=True,
                resizable=True,
            )
        except pygame.error as error:
            raise NoDisplayError(f"cannot open a window ({error}). {advice}") from error
        self._size = size
        self.real.minimum_size = fitted((640, 360), _display_size(settings.display))
        self.real.set_icon(sprite("icon", (128, 128)))
        self._typing = True

    def follow(self, settings: Settings, typing: bool) -> bool:
        """Returns whether the window has been moved."""
        mode = (settings.fullscreen, settings.display)
        if moved := mode != self._mode:
            self.real.set_windowed()
            if settings.display != self._mode[1]:
                self.real.size = fitted(self._size, _display_size(settings.display))
                self.real.position = _centre_of(settings.display)
            if settings.fullscreen:
                self.real.set_fullscreen(True)
            self._mode = mode
        if typing != self._typing:  # an input method would otherwise swallow the letter shortcuts
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
        return moved


def fitted(wanted: Size | None, display: Size) -> Size:
    """A size that was asked for stands if it fits. Otherwise it leaves room for a title bar and a dock."""
    if wanted and wanted[0] <= display[0] and wanted[1] <= display[1]:
        return wanted
    width, height = wanted or _WINDOWED_SIZE
    scale = min(1, 0.9 * display[0] / width, 0.9 * display[1] / height)
    return int(width * scale), int(height * scale)


def _display_size(display: int) -> Size:
    sizes = pygame.display.get_desktop_sizes()
    return sizes[display if display < len(sizes) else 0]


def _centre_of(display: int) -> tuple[int, int]:
    """A display that has been unplugged gives way to the first."""
    place = pygame.WINDOWPOS_CENTERED | (display if display < pygame.display.get_num_displays() else 0)
    return place, place


def show_briefly(words: str) -> None:
    """For whoever started the game with a double click, and so has no terminal."""
    with suppress(NoDisplayError):
        window = Window(Settings(fullscreen=False), (720, 360)).real
        pygame.font.init()
        line = line_picture(
            words, Face.BOLD, window.get_surface().width // 22, theme.NORMAL.text, window.get_surface().width
        )
        for _ in range(25):
            pygame.event.pump()
            (surface := window.get_surface()).fill(theme.NORMAL.ink)
            surface.blit(line, line.get_rect(center=surface.get_rect().center))
            window.flip()
            pygame.time.wait(100)
