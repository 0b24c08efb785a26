"""The places' pictures, at the window's size."""

import pygame
from pygame import Rect, Surface

from ...storage.assets import ASSETS
from ..places import Scenery
from .pictures import Size


def backdrop(scenery: Scenery, size: Size) -> Surface:
    """It covers a window of any shape, and is cut evenly on both sides to do so."""
    picture = pygame.image.load(ASSETS / "places" / f"{scenery.name}.jpg")
    whole = picture.get_rect()
    part = Rect((0, 0), size).fit(whole).union((whole.center, (1, 1))).clip(whole)  # never empty
    seen = picture.subsurface(part).convert(Surface((1, 1)))
    if seen.size == size:
        return seen
    # Shrinking smoothly takes a whole frame, and these pictures are soft enough to do without.
    return (pygame.transform.smoothscale if size[0] > seen.width else pygame.transform.scale)(seen, size)


class Backdrops:
    """Holds the one on show and at most one that is ready to follow it, since each is large."""

    def __init__(self) -> None:
        self._shown: dict[tuple[Scenery, Size], Surface] = {}
        self._ready: dict[tuple[Scenery, Size], Surface] = {}

    def prepare(self, scenery: Scenery, size: Size) -> bool:
        """Returns False if there was nothing to do."""
        if (scenery, size) in self._shown | self._ready:
            return False
        self._ready.clear()  # first, so that its memory is used again
        self._ready[scenery, size] = backdrop(scenery, size)
        return True

    def show(self, scenery: Scenery, size: Size) -> Surface:
        self.prepare(scenery, size)
        if (scenery, size) in self._ready:
            self._shown, self._ready = self._ready, {}
        return self._shown[scenery, size]
