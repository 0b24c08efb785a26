"""Fitting words into a box: smaller first, then narrower, and cut short only as a last resort."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Surface

from ...words.names import graphemes
from ..theme import Colour, Face
from .breaks import phrases, unbreakable
from .fonts import font, runs
from .pictures import SHELF, shelved

LEADING = 1.22
NARROWEST = 0.7
CAP_HEIGHT = {Face.BODY: 0.727, Face.BOLD: 0.727, Face.DIGITS: 0.73, Face.DISPLAY: 0.649}


class Fit(NamedTuple):
    size: int
    lines: tuple[str, ...]
    cut: bool = False


@lru_cache(maxsize=4096)
def width_of(words: str, face: Face, size: int) -> int:
    return sum(font(file, size).size(text)[0] for file, text in runs(words, face))


def wrapped(words: str, face: Face, size: int, width: int, whole_words: bool = True) -> tuple[str, ...]:
    if width_of(words, face, size) <= width:
        return (words,)
    lines: list[str] = []
    used = 0
    for piece in phrases(words) if whole_words else unbreakable(words):
        used += width_of(piece, face, size)
        if lines and used <= width:
            lines[-1] += piece
        else:
            lines.append(piece.lstrip(" "))
            used = width_of(lines[-1], face, size)
    return tuple(lines or [""])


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
    for whole_words, squeeze in product((True, False), (1, 0.9, 0.8, NARROWEST)):
        lines = wrapped(words, face, smallest, int(width / squeeze), whole_words)
        if len(lines) <= most_lines and _widest(lines, face, smallest) * NARROWEST <= width:
            return Fit(smallest, lines)
    kept = (*lines[: most_lines - 1], " ".join(lines[most_lines - 1 :]))
    return Fit(smallest, tuple(_shortened(line, face, smallest, width) for line in kept), cut=True)


def _widest(lines: tuple[str, ...], face: Face, size: int) -> int:
    return max(width_of(line, face, size) for line in lines)


def _shortened(line: str, face: Face, size: int, width: int) -> str:
    while len(line) > 1 and width_of(line, face, size) * NARROWEST > width:
        line = "".join(graphemes(line)[:-2]) + "…"
    return line


def headroom(words: str, face: Face, size: int) -> int:
    """How much higher the picture of a line starts if it holds other fonts, whose marks may stack."""
    return 0 if runs(words, face) == ((face.value, words),) else size // 3 + 1


@shelved
def line_picture(words: str, face: Face, size: int, colour: Colour, width: int) -> Surface:
    pieces = [(font(file, size), text) for file, text in runs(words, face)]
    if lift := headroom(words, face, size):
        baseline, x = font(face.value, size).get_ascent() + lift, 0
        picture = Surface((max(1, width_of(words, face, size)), baseline + 2 * lift), pygame.SRCALPHA)
        for each, text in pieces:
            if advance := each.size(text)[0]:
                picture.blit(each.render(text, True, colour), (x, baseline - each.get_ascent()))
                x += advance
    else:
        picture = pieces[0][0].render(words if width_of(words, face, size) else " ", True, colour)
    return (
        picture if picture.width <= width else pygame.transform.smoothscale(picture, (width, picture.height))
    )


@lru_cache(maxsize=256)
def middle_of(face: Face, size: int) -> float:
    """How far below the top of a line's picture the middle of a capital lies."""
    return font(face.value, size).get_ascent() - CAP_HEIGHT[face] * size / 2


def forget() -> None:
    """In another language, the same characters may take another font."""
    width_of.cache_clear()
    fit.cache_clear()
    SHELF.clear()
