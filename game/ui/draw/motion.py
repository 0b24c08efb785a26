"""The canvas for what moves. It is drawn afresh over the still picture in every frame."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from math import cos, sin

import pygame
from pygame import Rect, Surface

from ..input.actions import Device
from ..theme import Colour, Point
from . import pictures
from .canvas import Canvas, Look

_WIDE_RING = 170


def eased(part: float) -> float:
    """Clamps to 0..1, and slows both ends."""
    part = min(max(part, 0), 1)
    return part * part * (3 - 2 * part)


def between(start: float, end: float, part: float) -> float:
    return start + (end - start) * part


def blend(start: Colour, end: Colour, part: float) -> Colour:
    red, green, blue, _ = pygame.Color(start).lerp(end, min(max(part, 0), 1))
    return f"#{red:02X}{green:02X}{blue:02X}"


def moved(start: Rect, end: Rect, part: float) -> Rect:
    return Rect([round(between(a, b, part)) for a, b in zip(start, end, strict=True)])


class Motion(Canvas):
    def __init__(self, look: Look, device: Device, surface: Surface) -> None:
        super().__init__(look, device)
        self.surface = surface
        self.touched: list[Rect] = []  # what the next frame must wipe

    def put(self, picture: Surface | pictures.Solid, place: tuple[int, int]) -> None:
        self.touched.append(pictures.paint(self.surface, picture, place))

    @contextmanager
    def inside(self, box: Rect) -> Iterator[None]:
        """Clips to the box, and wipes all that was drawn in it with one stroke."""
        before, earlier = self.surface.get_clip(), len(self.touched)
        self.surface.set_clip(self.viewport.pixels(box).clip(before))
        yield
        self.surface.set_clip(before)
        if drawn := [area for area in self.touched[earlier:] if area]:
            self.touched[earlier:] = [drawn[0].unionall(drawn)]

    def fill(self, box: Rect, colour: Colour) -> None:
        if box.width > 0 and box.height > 0:
            area = self.viewport.pixels(box).clip(self.surface.get_rect())
            self.touched.append(self.surface.fill(colour, area))

    def frame(self, box: Rect, colour: Colour, width: int) -> None:
        area = self.viewport.pixels(box)
        self.touched.append(pygame.draw.rect(self.surface, colour, area, self.length(width), self.length(8)))

    def ring(self, centre: Point, radius: float, colour: Colour, width: float) -> None:
        if radius > width:
            shape = (self._pixel(centre), self.length(radius), self.length(width))
            # Smoothing is slow, and does not show at 4K or on a wide ring that is fading as it moves.
            smooth = self.viewport.scale <= 1.5 and radius < _WIDE_RING
            draw = pygame.draw.aacircle if smooth else pygame.draw.circle
            self.touched.append(draw(self.surface, colour, *shape))

    def shard(self, centre: Point, size: float, turn: float, colour: Colour) -> None:
        x, y = centre
        self.polygon(((x + size * cos(turn + at), y + size * sin(turn + at)) for at in (0, 2.6, 3.9)), colour)

    def polygon(self, corners: Iterable[Point], colour: Colour) -> None:
        self.touched.append(pygame.draw.polygon(self.surface, colour, [*map(self._pixel, corners)]))

    def slide(self, box: Rect, across: float) -> None:
        """Moves what is already drawn in the box sideways, without leaving it."""
        with self.inside(box):
            self.surface.scroll(round(across * self.viewport.scale), 0)
            self.touched.append(self.surface.get_clip())

    def stretched(self, name: str, natural: Rect, box: Rect, tint: Colour = "#FFFFFF") -> None:
        """A sprite made at its natural size and squeezed into a box: cheap enough for every frame."""
        picture, area = (
            pictures.sprite(name, self.viewport.pixels(natural).size, tint),
            self.viewport.pixels(box),
        )
        self.put(
            picture if box.size == natural.size else pygame.transform.scale(picture, area.size), area.topleft
        )

    def wave(
        self, box: Rect, length: int, height: float, phase: float, colour: Colour, width: int = 4
    ) -> None:
        """A sine wave along the middle of the box. Its phase counts in whole periods."""
        period = pictures.wave(
            self.length(length), round(height * self.viewport.scale), self.length(width), colour
        )
        area = self.viewport.pixels(box)
        start, top = area.x - int(phase % 1 * period.width), area.centery - period.height // 2
        with self.inside(box.inflate(0, 4 * period.height)):
            for x in range(start, area.right, period.width):
                self.put(period, (x, top))

    def _pixel(self, point: Point) -> Point:
        _, scale, left, top = self.viewport
        return left + point[0] * scale, top + point[1] * scale
