"""What the places are built from. Each is drawn at full brightness, and `make_places.py` dims it."""

from collections.abc import Iterator
from math import cos, sin, tau
from random import Random

from .shapes import box, filled, haze, line, through

WIDTH, HEIGHT = 1920, 1080
BLACK = "#020208"
_DEAD = "#15151F"


class Picture:
    """A drawing in progress. Damage moves nothing in it, but puts out more and more of its lights."""

    def __init__(self, damage: int) -> None:
        self.parts: list[str] = []
        self.chance, self._fuses = Random(7), Random(11)
        self._failing = (0, 0.3, 0.6, 0.92)[damage]

    def add(self, *parts: str) -> None:
        self.parts += parts

    def light(self, colour: str) -> str:
        return _DEAD if self._fuses.random() < self._failing else colour

    def fade(self, top: float, bottom: float, *colours: str) -> str:
        """A paint that runs through the colours from top to bottom."""
        name = f"fade{len(self.parts)}"
        stops = "".join(
            f'<stop offset="{index / (len(colours) - 1):.2f}" stop-color="{colour}"/>'
            for index, colour in enumerate(colours)
        )
        span = f'gradientUnits="userSpaceOnUse" x1="0" y1="{top}" x2="0" y2="{bottom}"'
        self.add(f'<linearGradient id="{name}" {span}>{stops}</linearGradient>')
        return f"url(#{name})"

    def fading(self, x: float, y: float, reach: float, colour: str) -> str:
        """A paint that thins out with distance from a point."""
        name = f"fading{len(self.parts)}"
        stops = "".join(
            f'<stop offset="{end}" stop-color="{colour}" stop-opacity="{1 - end}"/>' for end in (0, 1)
        )
        span = f'gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{reach}"'
        self.add(f'<radialGradient id="{name}" {span}>{stops}</radialGradient>')
        return f"url(#{name})"

    def band(self, top: float, bottom: float, *colours: str) -> None:
        self.add(block(0, top, WIDTH, bottom - top, self.fade(top, bottom, *colours)))

    def glow(self, x: float, y: float, radius: float, colour: str, strength: float = 0.8) -> None:
        self.add(haze(f"glow{len(self.parts)}", x, y, radius, colour, strength))

    def stars(self, count: int, bottom: float, colour: str) -> None:
        for _ in range(count):
            x, y, size = self.between(0, WIDTH), self.between(0, bottom), self.between(1.2, 2.2) ** 3
            self.add(filled(star(x, y, size, size / 4, 4), colour))

    def ridge(self, level: float, height: float, step: int, paint: str, base: float = HEIGHT) -> None:
        peaks = [
            (x, level - self.between(0, height) * (x // step % 2 or 0.3))
            for x in range(0, WIDTH + step, step)
        ]
        self.add(shape(paint, (0, base), *peaks, (WIDTH + step, base)))

    def floor(self, horizon: float, colour: str, middle: float = WIDTH / 2) -> None:
        """A grid that runs off to the horizon."""
        for lane in range(-22, 23):
            self.add(line(f"M{middle + lane * 70} {horizon}L{middle + lane * 260} {HEIGHT}", colour, 3))
        for row in range(7):
            self.add(
                line(f"M0 {horizon + (HEIGHT - horizon) * (row / 6.3) ** 2:.0f}H{WIDTH}", colour, 2 + row / 2)
            )

    def between(self, low: float, high: float) -> float:
        return self.chance.uniform(low, high)


def block(x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> str:
    return box(x, y, width, height, radius, f'fill="{fill}"')


def shape(fill: str, *corners: tuple[float, float], opacity: float = 1) -> str:
    return filled(through(corners) + "Z", fill, opacity)


def polar(x: float, y: float, radius: float, turn: float) -> tuple[float, float]:
    return x + radius * sin(tau * turn), y - radius * cos(tau * turn)


def star(x: float, y: float, outer: float, inner: float, points: int) -> str:
    return through(polar(x, y, inner if i % 2 else outer, i / points / 2) for i in range(2 * points)) + "Z"


def oval(x: float, y: float, across: float, down: float, start: float = 0, end: float = 1) -> str:
    turns = (start + (end - start) * i / 96 for i in range(97))
    return through((x + across * sin(tau * turn), y - down * cos(tau * turn)) for turn in turns)


def beam(
    x: float, y: float, turn: float, spread: float, colour: str, opacity: float, reach: float = 2200
) -> str:
    return shape(
        colour, (x, y), polar(x, y, reach, turn - spread), polar(x, y, reach, turn + spread), opacity=opacity
    )


def pipe(path: str, width: float, dark: str, bright: str) -> str:
    return line(path, BLACK, width + 10) + line(path, dark, width) + line(path, bright, width / 4)


def jagged(
    chance: Random, start: tuple[float, float], end: tuple[float, float], steps: int, stray: float
) -> Iterator[tuple[float, float]]:
    yield start
    for step in range(1, steps):
        x, y = (
            a + (b - a) * step / steps + chance.uniform(-stray, stray)
            for a, b in zip(start, end, strict=True)
        )
        yield x, y
    yield end
