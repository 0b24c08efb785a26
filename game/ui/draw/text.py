"""Fitting words into a box: smaller first, then narrower, and cut short only as a last resort."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from ...storage.assets import ASSETS
from ..theme import Colour, Face
from .pictures import shelved

LEADING = 1.22
NARROWEST = 0.7
CAP_HEIGHT = {Face.BODY: 0.727, Face.BOLD: 0.727, Face.DIGITS: 0.73, Face.DISPLAY: 0.649}


class Fit(NamedTuple):
    size: int
    lines: tuple[str, ...]
    cut: bool = False


@lru_cache(maxsize=96)
def font(face: Face, size: int) -> pygame.Font:
    return pygame.Font(ASSETS / "fonts" / face.value, max(size, 4))


@lru_cache(maxsize=1024)
def width_of(words: str, face: Face, size: int) -> int:
    return font(face, size).size(words)[0]


def wrapped(words: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in words.split(" "):
        if lines and width_of(f"{lines[-1]} {word}", face, size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)


@lru_cache(maxsize=640)
def fit(words: str, face: Face, largest: int, smallest: int, width: int, height: int) -> Fit:
    """A box that is tall enough for more lines wraps."""

    def lines_if_fitting(size: int, measured_at: int, room: int) -> tuple[str, ...] | None:
        lines = wrapped(words, face, measured_at, room)
        tall = size * (1 + LEADING * (len(lines) - 1))
        low_enough = tall <= height or (size == smallest and len(lines) == 1)
        return lines if low_enough and _widest(lines, face, measured_at) <= room else None

    for size in (*range(largest, smallest, -2), smallest):
        # A font is slow to open, so sizes that are plainly too large are judged by scaling the first.
        scaled = int(1.02 * width * largest / size)
        hopeful = size in (largest, smallest) or lines_if_fitting(size, largest, scaled)
        if hopeful and (fitting := lines_if_fitting(size, size, width)):
            return Fit(size, fitting)
    most_lines = max(1, int((height / smallest - 1) / LEADING) + 1)
    for squeeze in (1, 0.9, 0.8, NARROWEST):
        lines = wrapped(words, face, smallest, int(width / squeeze))
        if len(lines) <= most_lines and _widest(lines, face, smallest) * NARROWEST <= width:
            return Fit(smallest, lines)
    kept = (*lines[: most_lines - 1], " ".join(lines[most_lines - 1 :]))
    return Fit(smallest, tuple(_shortened(line, face, smallest, width) for line in kept), cut=True)


def _widest(lines: tuple[str, ...], face: Face, size: int) -> int:
    return max(width_of(line, face, size) for line in lines)


def _shortened(line: str, face: Face, size: int, width: int) -> str:
    while len(line) > 1 and width_of(line, face, size) * NARROWEST > width:
        line = line[:-2] + "…"
    return line


@shelved
def line_picture(words: str, face: Face, size: int, colour: Colour, width: int) -> Surface:
    picture = font(face, size).render(words, True, colour)
    return (
        picture if picture.width <= width else pygame.transform.smoothscale(picture, (width, picture.height))
    )


@lru_cache(maxsize=256)
def middle_of(face: Face, size: int) -> float:
    """How far below the top of a line's picture the middle of a capital lies."""
    return font(face, size).get_ascent() - CAP_HEIGHT[face] * size / 2
