"""Dashed lines, cut here because the reader's own dashes blot or vanish at some sizes."""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import dist

from .shapes import through

Point = tuple[float, float]
_DASH, _GAP = 4, 3


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _on_curve(handles: list[Point], share: float) -> Point:
    while len(handles) > 1:
        handles = [_between(*pair, share) for pair in pairwise(handles)]
    return handles[0]


def _traced(path: str) -> list[Point]:
    """Points along one unbroken path. An arc is taken as its chord, which does for a small corner."""
    points: list[Point] = []
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        numbers = [float(each) for each in arguments.split()]
        x, y = points[-1] if points else (0, 0)
        left, top = (x, y) if command.islower() else (0, 0)
        match command.upper():
            case "Z":
                points.append(points[0])
            case "H":
                points.append((left + numbers[0], y))
            case "V":
                points.append((x, top + numbers[0]))
            case "C" | "Q":
                handles = [(left + a, top + b) for a, b in zip(numbers[::2], numbers[1::2], strict=True)]
                points += (_on_curve([(x, y), *handles], step / 16) for step in range(1, 17))
            case _:
                points.append((left + numbers[-2], top + numbers[-1]))
    return points


def _paced(points: list[Point]) -> Iterator[Point]:
    """A point at every unit of length."""
    ahead = 0.0
    for start, end in pairwise(points):
        length = dist(start, end)
        while ahead < length:
            yield _between(start, end, ahead / length)
            ahead += 1
        ahead -= length


def dashed(path: str) -> str:
    strokes = (list(_paced(_traced("M" + stroke))) for stroke in path.split("M")[1:])
    return "".join(
        through(points[at : at + _DASH + 1 : 2])
        for points in strokes
        for at in range(0, len(points) - 2, _DASH + _GAP)
    )
