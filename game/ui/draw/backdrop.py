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


class Backdrop:
    """Its surface is painted over, because getting so much new memory takes longer than painting it."""

    def __init__(self) -> None:
        self.surface = Surface((0, 0))
        self._scenery: Scenery | None = None

    def load(self, scenery: Scenery, size: Size) -> bool:
        """Returns False if it held that already."""
        if (self._scenery, self.surface.size) == (scenery, size):
            return False
        if self.surface.size != size:
            self.surface = Surface(size)
        paint_backdrop(self.surface, scenery)
        self._scenery = scenery
        return True
