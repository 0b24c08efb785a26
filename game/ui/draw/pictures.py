"""Small pictures at their final size in pixels, each made once."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from io import BytesIO
from math import sin, tau
from typing import NamedTuple, ParamSpec

import pygame
from pygame import Surface

from ...rules.matrix import SIDE, CellSet, members
from ...storage.assets import ASSETS
from ..theme import NORMAL, Colour, Point

P = ParamSpec("P")
Size = tuple[int, int]
_FAINT, _FAINT_EDGE = 190, "#343850"


class Solid(NamedTuple):
    """A plain block of colour, which needs no pixels of its own."""

    size: Size
    colour: Colour


Blit = tuple[Surface | Solid, tuple[int, int]]


def paint(surface: Surface, picture: Surface | Solid, place: tuple[int, int]) -> pygame.Rect:
    if isinstance(picture, Solid):
        return surface.fill(picture.colour, surface.get_clip().clip(place, picture.size))
    return surface.blit(picture, place)


def is_opaque(picture: Surface | Solid) -> bool:
    return isinstance(picture, Solid) or not picture.get_flags() & pygame.SRCALPHA


class Shelf:
    """Keeps the pictures last used, up to a number of pixels."""

    def __init__(self) -> None:
        self.pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self.pixels = 0
        self.most_pixels = 10_000_000

    def clear(self) -> None:
        self.pictures.clear()
        self.pixels = 0

    def add(self, key: Hashable, picture: Surface) -> Surface:
        self.pictures[key] = picture
        self.pixels += picture.width * picture.height
        while self.pixels > self.most_pixels or len(self.pictures) > 900:
            _, oldest = self.pictures.popitem(last=False)
            self.pixels -= oldest.width * oldest.height
        return picture


SHELF = Shelf()


def shelved(make: Callable[P, Surface]) -> Callable[P, Surface]:
    """For a picture that depends on its arguments alone."""
    pictures = SHELF.pictures

    @wraps(make)
    def get(*arguments: P.args, **keywords: P.kwargs) -> Surface:
        key = (make, arguments, *keywords.items())
        picture = pictures.get(key)
        if picture is None:
            return SHELF.add(key, make(*arguments, **keywords))
        pictures.move_to_end(key)
        return picture

    return get


def _render_svg(markup: str, size: Size) -> Surface:
    return pygame.image.load_sized_svg(BytesIO(markup.encode()), size).convert(
        Surface((1, 1), pygame.SRCALPHA)
    )


def _drawn(name: str, size: Size, tint: Colour = "#FFFFFF") -> Surface:
    markup = (ASSETS / "sprites" / f"{name}.svg").read_text(encoding="utf-8")
    return _render_svg(markup.replace("currentColor", tint), size)


sprite = lru_cache(maxsize=120)(_drawn)  # apart from the shelf, because these are slow to make again
layer = shelved(_drawn)  # of a picture that is itself kept


@shelved
def faded(picture: Surface, alpha: int) -> Surface:
    copy = picture.copy()
    copy.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


@shelved
def rounded(size: Size, radius: int, fill: Colour | None, edge: Colour | None, edge_width: int) -> Surface:
    """A rounded box. Only its corners are drawn smoothly; the rest is stretched from them."""
    width, height = size
    corner = max(1, min(max(radius, edge_width), width // 2, height // 2))
    model = _rounded_model(corner, fill, edge, edge_width)
    picture = Surface(size, pygame.SRCALPHA)
    across = (
        (0, corner, 0, corner),
        (corner, 1, corner, width - 2 * corner),
        (corner + 2, corner, width - corner, corner),
    )
    down = (
        (0, corner, 0, corner),
        (corner, 1, corner, height - 2 * corner),
        (corner + 2, corner, height - corner, corner),
    )
    for from_x, from_w, x, w in across:
        for from_y, from_h, y, h in down:
            if w <= 0 or h <= 0:
                continue
            if from_w == from_h == 1:
                picture.fill(model.get_at((from_x, from_y)), (x, y, w, h))
            else:
                piece = model.subsurface(from_x, from_y, from_w, from_h)
                pygame.transform.scale(piece, (w, h), picture.subsurface(x, y, w, h))
    return picture


@shelved
def _rounded_model(corner: int, fill: Colour | None, edge: Colour | None, edge_width: int) -> Surface:
    side = 2 * corner + 2
    large = Surface((side * 4, side * 4), pygame.SRCALPHA)
    large.fill((*pygame.Color(edge or fill or "black")[:3], 0))  # so that smoothing adds no dark fringe
    if fill:
        pygame.draw.rect(large, fill, large.get_rect(), border_radius=corner * 4)
    if edge:
        pygame.draw.rect(large, edge, large.get_rect(), edge_width * 4, border_radius=corner * 4)
    return pygame.transform.smoothscale(large, (side, side))


@shelved
def half(picture: Surface, which: int) -> Surface:
    """The top (0) or the bottom (1)."""
    return picture.subsurface(0, which * picture.height // 2, picture.width, picture.height // 2)


@lru_cache(maxsize=40)  # apart from the shelf, which they would soon flush
def row_of_tiles(
    height: int,
    radius: int,
    spans: tuple[tuple[int, int], ...],
    fills: tuple[Colour, ...],
    faint: tuple[Colour, ...],
) -> Surface:
    row = Surface((sum(spans[-1]), height), pygame.SRCALPHA)
    for (left, width), fill in zip(spans, fills, strict=True):
        # A faint tile keeps an edge, so that the eye can still count its way along the row.
        tile = rounded((width, height), radius, fill, _FAINT_EDGE if fill in faint else None, 1)
        row.blit(faded(tile, _FAINT) if fill in faint else tile, (left, 0))
    return row


@shelved
def flat(size: Size, colour: Colour, alpha: int) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill((*pygame.Color(colour)[:3], alpha))
    return picture


@shelved
def wave(length: int, height: int, thickness: int, colour: Colour) -> Surface:
    """One period of a glowing sine wave, which tiles."""
    size = (length, 2 * height + 4 * thickness)
    steps = range(-2, 27)
    points = " ".join(f"{length * i / 24:.2f},{size[1] / 2 - height * sin(tau * i / 24):.2f}" for i in steps)
    return _glowing(points, size, thickness, colour)


@shelved
def curve(size: Size, heights: tuple[float, ...], thickness: int, colour: Colour) -> Surface:
    """A glowing line through evenly spaced heights, each a fraction of the picture's."""
    points = " ".join(
        f"{size[0] * i / (len(heights) - 1):.1f},{size[1] * y:.1f}" for i, y in enumerate(heights)
    )
    return _glowing(points, size, thickness, colour)


def _glowing(points: str, size: Size, thickness: int, colour: Colour) -> Surface:
    strokes = "".join(
        f'<polyline points="{points}" fill="none" stroke="{colour}" '
        f'stroke-width="{width}" opacity="{opacity}"/>'
        for width, opacity in ((3 * thickness, 0.18), (thickness, 1))
    )
    return _render_svg(f'<svg width="{size[0]}" height="{size[1]}">{strokes}</svg>', size)


@shelved
def dots(size: Size, spots: tuple[tuple[Point, Colour], ...]) -> Surface:
    picture, (width, height) = Surface(size, pygame.SRCALPHA), size
    for (x, y), colour in spots:
        pygame.draw.aacircle(picture, NORMAL.ink, (x * width, y * height), max(2, height * 0.15))
        pygame.draw.aacircle(picture, colour, (x * width, y * height), max(1, height * 0.115))
    return picture


@shelved
def strands(size: Size, lines: tuple[tuple[float, Colour], ...], bold: bool) -> Surface:
    """One period of a small wave at each height, given as a fraction. They join up from cell to cell."""
    (width, height), strokes = size, ""
    for level, colour in lines:
        points = " ".join(
            f"{width * i / 12:.1f},{height * (level - 0.055 * sin(tau * i / 12)):.1f}" for i in range(13)
        )
        # A dark edge sets a bold wave off from any cell.
        for paint, share in ((NORMAL.ink, 7), (colour, 13)) if bold else ((colour, 22),):
            strokes += (
                f'<polyline points="{points}" fill="none" stroke="{paint}" '
                f'stroke-width="{height / share:.1f}" opacity="{1 if bold else 0.55}"/>'
            )
    return _render_svg(f'<svg width="{width}" height="{height}">{strokes}</svg>', size)


@shelved
def cell_map(side: int, cells: CellSet, colour: Colour, ground: Colour) -> Surface:
    picture = Surface((SIDE, SIDE))
    picture.fill(ground)
    for cell in members(cells):
        picture.set_at((cell % SIDE, cell // SIDE), colour)
    return pygame.transform.smoothscale(pygame.transform.scale(picture, (4 * side, 4 * side)), (side, side))
