"""The places' pictures, at the window's size."""

import pygame
from pygame import Surface

from ...storage.assets import ASSETS
from ..places import Scenery
from .pictures import Size


def paint_backdrop(surface: Surface, scenery: Scenery) -> None:
    """It covers a surface of any shape, and is cut evenly on both sides to do so."""
    picture = pygame.image.load(ASSETS / "places" / f"{scenery.name}.jpg")
    whole = picture.get_rect()
    seen = picture.subsurface(surface.get_rect().fit(whole).union((whole.center, (1, 1))).clip(whole))
    if seen.size == surface.size:
        surface.blit(seen)
    else:
        # Shrinking smoothly takes a whole frame, and these pictures are soft enough to do without.
        scale = pygame.transform.smoothscale if surface.width > seen.width else pygame.transform.scale
        scale(seen.convert(surface), surface.size, surface)


class _Slot:
    """Its surface is painted over, because getting so much new memory takes longer than painting it."""

    def __init__(self) -> None:
        self.surface = Surface((0, 0))
        self._scenery: Scenery | None = None

    def holds(self, scenery: Scenery, size: Size) -> bool:
        return (self._scenery, self.surface.size) == (scenery, size)

    def load(self, scenery: Scenery, size: Size) -> None:
        if self.surface.size != size:
            self.surface = Surface(size)
        paint_backdrop(self.surface, scenery)
        self._scenery = scenery


class Backdrops:
    """The one on show, and one that is ready to follow it."""

    def __init__(self) -> None:
        self._shown, self._ready = _Slot(), _Slot()

    def prepare(self, scenery: Scenery, size: Size) -> bool:
        """Returns False if there was nothing to do."""
        if self._shown.holds(scenery, size) or self._ready.holds(scenery, size):
            return False
        self._ready.load(scenery, size)
        return True

    def show(self, scenery: Scenery, size: Size) -> Surface:
        self.prepare(scenery, size)
        if not self._shown.holds(scenery, size):
            self._shown, self._ready = self._ready, self._shown
        return self._shown.surface
