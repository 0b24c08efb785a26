"""Scenes draw on a 1920 x 1080 stage. The canvas turns that into pictures at the display's own pixels."""

from collections.abc import Callable
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from ...play.cast import ROBOTS, Mood
from ...play.seats import Player
from ...rules.matrix import CellSet
from ...words.language import spoken
from .. import theme
from ..input.actions import Device
from ..theme import Colour, Face, Palette, Point, TextSize
from . import pictures, text
from .pictures import Blit, Solid

_LARGE_BOX = 45_000
_VEIL_STRIP = 64


class Align(Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Viewport(NamedTuple):
    """Where the stage lies in the window. The backdrop fills what is left on wider or taller screens."""

    size: pictures.Size
    scale: float
    left: int
    top: int

    @classmethod
    def fitting(cls, size: pictures.Size, margin_percent: int = 0) -> "Viewport":
        (width, height), (stage_width, stage_height) = size, theme.STAGE
        scale = min(width / stage_width, height / stage_height) * (1 - margin_percent / 50)
        return cls(
            size, scale, round((width - stage_width * scale) / 2), round((height - stage_height * scale) / 2)
        )

    def pixels(self, box: Rect) -> Rect:
        """Equal boxes get equal sizes wherever they lie, so that they share one picture."""
        _, scale, left, top = self
        x, y, width, height = box
        return Rect(
            left + x * scale + 0.5,
            top + y * scale + 0.5,
            max(1, width * scale + 0.5),
            max(1, height * scale + 0.5),
        )

    def to_stage(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.left) / self.scale, (y - self.top) / self.scale


class Look(NamedTuple):
    viewport: Viewport
    palette: Palette
    large_text: bool

    def length(self, units: float) -> int:
        return max(1, round(units * self.viewport.scale))

    def text_size(self, size: TextSize) -> int:
        """In pixels, where there is room."""
        return self.length(size * theme.LARGE_TEXT_FACTOR if self.large_text else size)


class Label(NamedTuple):
    """A line of text as it was set, so that the layout can be checked."""

    words: str
    blit: tuple[Surface, tuple[int, int]]
    size: int
    colour: Colour
    cut: bool


class Canvas:
    def __init__(self, look: Look, device: Device) -> None:
        self.look = look
        self.viewport, self.palette, self.length = look.viewport, look.palette, look.length
        self.device = device
        self.blits: list[Blit] = []
        self.labels: list[Label] = []

    def put(self, picture: Surface | Solid, place: tuple[int, int]) -> None:
        self.blits.append((picture, place))

    def box(
        self,
        box: Rect,
        fill: Colour | None,
        radius: int = 12,
        edge: Colour | None = None,
        edge_width: int = 3,
    ) -> None:
        area = self.viewport.pixels(box)
        corner, border = self.length(radius), self.length(edge_width)
        if fill and box.width * box.height > _LARGE_BOX:
            # Solid strips are far quicker to draw than one see-through picture, and hide what is beneath.
            cap = pictures.rounded((area.width, 2 * corner), corner, fill, edge, border)
            self.put(pictures.half(cap, 0), area.topleft)
            self.put(pictures.half(cap, 1), (area.x, area.bottom - corner))
            top, height = area.y + corner, area.height - 2 * corner
            self.put(Solid((area.width - 2 * border, height), fill), (area.x + border, top))
            for x in (area.x, area.right - border):
                self.put(Solid((border, height), edge or fill), (x, top))
        else:
            self.put(pictures.rounded(area.size, corner, fill, edge, border), area.topleft)

    def tiles(self, boxes: tuple[tuple[int, int, int, int], ...], fills: list[Colour], radius: int) -> None:
        """Many boxes of one size, quickly."""
        size, corner = self.viewport.pixels(Rect(boxes[0])).size, self.length(radius)
        tiles = {fill: pictures.rounded(size, corner, fill, None, 1) for fill in set(fills)}
        for fill, place in zip(fills, _places(self.viewport, boxes), strict=True):
            self.put(tiles[fill], place)

    def tile_row(
        self,
        box: Rect,
        spans: tuple[tuple[int, int], ...],
        fills: tuple[Colour, ...],
        faint: tuple[Colour, ...],
    ) -> None:
        """A row of tiles as one picture. Each has a left edge and a width, and `faint` fills show through."""
        area, in_pixels = self.viewport.pixels(box), _spans(self.viewport, spans)
        self.put(pictures.row_of_tiles(area.height, self.length(7), in_pixels, fills, faint), area.topleft)

    def panel(self, box: Rect, edge: Colour | None = None) -> None:
        self.box(box, self.palette.panel, 18, edge or self.palette.raised, 3 if edge else 2)

    def bar(self, box: Rect, colour: Colour) -> None:
        area = self.viewport.pixels(box)
        self.put(pictures.flat(area.size, colour, 255), area.topleft)

    def veil(self) -> None:
        """Pushes everything drawn so far into the background."""
        width, height = self.viewport.size
        for y in range(0, height, _VEIL_STRIP):  # one small picture, not one the size of the screen
            self.put(pictures.flat((width, _VEIL_STRIP), self.palette.ink, 216), (0, y))
        self.labels.clear()

    def sprite(self, name: str, box: Rect, tint: Colour = "#FFFFFF", alpha: int = 255) -> None:
        area = self.viewport.pixels(box)
        picture = pictures.sprite(name, area.size, tint)
        self.put(picture if alpha == 255 else pictures.faded(picture, alpha), area.topleft)

    def colour_of(self, player: Player) -> Colour:
        return self.palette.seats[player.colour]

    def token(self, box: Rect, player: Player, circle: bool = True, alpha: int = 255) -> None:
        area = self.viewport.pixels(box)
        picture = _token(area.width, self.colour_of(player), player.initial, circle)
        self.put(picture if alpha == 255 else pictures.faded(picture, alpha), area.topleft)

    def face(self, box: Rect, player: Player, mood: Mood = Mood.WAITING) -> None:
        """The player's character, in a square box."""
        area = self.viewport.pixels(box)
        self.put(_face(area.width, player.character, self.colour_of(player), mood), area.topleft)

    def dots(self, box: Rect, spots: tuple[tuple[Point, Colour], ...]) -> None:
        """Small dots as one picture. Each is placed by fractions of the box."""
        area = self.viewport.pixels(box)
        self.put(pictures.dots(area.size, spots), area.topleft)

    def strands(self, box: Rect, lines: tuple[tuple[float, Colour], ...], bold: bool) -> None:
        area = self.viewport.pixels(box)
        self.put(pictures.strands(area.size, lines, bold), area.topleft)

    def curve(self, box: Rect, heights: tuple[float, ...], colour: Colour) -> None:
        area = self.viewport.pixels(box)
        self.put(pictures.curve(area.size, heights, self.length(4), colour), area.topleft)

    def cell_map(self, box: Rect, cells: CellSet, colour: Colour) -> None:
        """The matrix in miniature."""
        area = self.viewport.pixels(box)
        self.put(pictures.cell_map(area.width, cells, colour, self.palette.raised), area.topleft)

    def text(
        self,
        words: str,
        box: Rect,
        size: TextSize = theme.SMALL,
        colour: Colour | None = None,
        align: Align = Align.LEFT,
        face: Face = Face.BODY,
        from_top: bool = False,
    ) -> None:
        """Sets the words in the box, as near to that size as they fit."""
        if words:
            colour = colour or self.palette.text
            labels = _set(self.look, spoken(), words, tuple(box), size, colour, align.value, face, from_top)
            self.labels += labels
            for label in labels:
                self.put(*label.blit)

    def bold(self, words: str, box: Rect, size: TextSize = theme.SMALL, colour: Colour | None = None) -> None:
        self.text(words, box, size, colour, face=Face.BOLD)

    def centred(
        self, words: str, box: Rect, size: TextSize = theme.SMALL, colour: Colour | None = None
    ) -> None:
        self.text(words, box, size, colour, Align.CENTRE)

    def label(
        self, words: str, box: Rect, size: TextSize = theme.SMALL, colour: Colour | None = None
    ) -> None:
        self.text(words, box, size, colour, Align.CENTRE, Face.BOLD)

    def heading(
        self, words: str, box: Rect, colour: Colour | None = None, align: Align = Align.CENTRE
    ) -> None:
        self.text(words, box, theme.HEADING, colour, align, Face.DISPLAY)

    def digits(
        self, words: str, box: Rect, size: TextSize = theme.SMALL, colour: Colour | None = None
    ) -> None:
        self.text(words, box, size, colour, Align.CENTRE, Face.DIGITS)


Drawing = Callable[[Canvas], None]


@lru_cache(maxsize=256)  # about two screens of text, so that a change to a scene sets only its new lines
def _set(
    look: Look,
    language: object,
    words: str,
    box: tuple[int, ...],
    size: TextSize,
    colour: Colour,
    align: float,
    face: Face,
    from_top: bool,
) -> list[Label]:
    area = look.viewport.pixels(Rect(box))
    smallest = look.length(theme.PROMPT if size >= theme.PROMPT else min(size, theme.SMALL))
    fitted = text.fit(words, face, look.text_size(size), smallest, area.width, area.height)
    pitch = fitted.size * text.LEADING
    middle = area.y + pitch / 2 if from_top else area.centery - pitch * (len(fitted.lines) - 1) / 2
    y, labels = middle - text.middle_of(face, fitted.size), []
    for line in fitted.lines:
        picture = text.line_picture(line, face, fitted.size, colour, area.width)
        place = (
            area.x + int((area.width - picture.width) * align),
            round(y) - text.headroom(line, face, fitted.size),
        )
        labels.append(Label(line, (picture, place), fitted.size, colour, fitted.cut))
        y += pitch
    return labels


@lru_cache(maxsize=8)
def _places(viewport: Viewport, boxes: tuple[tuple[int, int, int, int], ...]) -> list[tuple[int, int]]:
    return [viewport.pixels(Rect(box)).topleft for box in boxes]


@lru_cache(maxsize=8)
def _spans(viewport: Viewport, spans: tuple[tuple[int, int], ...]) -> tuple[tuple[int, int], ...]:
    boxes = [viewport.pixels(Rect(x, 0, width, 1)) for x, width in spans]
    return tuple((box.x - boxes[0].x, box.width) for box in boxes)


@pictures.shelved
def _face(side: int, character: str, colour: Colour, mood: Mood) -> Surface:
    picture = pictures.layer(f"cast-{character}", (side, side), colour).copy()
    picture.blit(pictures.layer(f"{'visor' if character in ROBOTS else 'mood'}-{mood.value}", (side, side)))
    return picture


@pictures.shelved
def _token(side: int, colour: Colour, initial: str, circle: bool) -> Surface:
    picture = pictures.layer("circle" if circle else "square", (side, side), colour).copy()
    size = max(4, round(side * (0.66 if circle else 0.6)))
    ink = theme.NORMAL.ink if circle else theme.NORMAL.text
    letter = text.line_picture(initial, Face.BOLD, size, ink, max(1, side * 3 // 4))
    # Other scripts have no height of a capital to go by.
    foreign = text.headroom(initial, Face.BOLD, size)
    top = round(
        side / 2 - (letter.get_bounding_rect().centery if foreign else text.middle_of(Face.BOLD, size))
    )
    picture.blit(letter, (round((side - letter.width) / 2), top))
    return picture
