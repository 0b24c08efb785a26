"""The places' pictures, at the window's size."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from ...storage.assets import ASSETS
from ..places import Scenery
from .pictures import Size


@lru_cache(maxsize=2)  # the one on show, and the one that is likely to follow it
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
