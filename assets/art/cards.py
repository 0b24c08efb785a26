"""The logo and the cards."""

from collections.abc import Iterable
from math import cos, exp, pi, sin, tau
from random import Random

from .shapes import (
    MINT,
    RED,
    VIOLET,
    WHITE,
    box,
    curve,
    disc,
    haze,
    line,
    neon,
    ring,
    svg,
    through,
)

# On a grid 60 wide and 80 high.
LETTERS = {
    "Q": "M30 0a40 40 0 0 0 0 80a40 40 0 0 0 0 -80ZM38 52L70 88",
    "U": "M0 0V50a30 30 0 0 0 60 0V0",
    "A": "M0 80V30a30 30 0 0 1 60 0V80M0 50H60",
    "N": "M0 80V0L60 80V0",
    "T": "M0 0H60M30 0V80",
    "M": "M0 80V0L34 50L68 0V80",
    "C": "M60 0H40a40 40 0 0 0 0 80H60",
    "O": "M30 0a40 40 0 0 0 0 80a40 40 0 0 0 0 -80Z",
    "D": "M0 0H24a40 40 0 0 1 0 80H0Z",
    "E": "M58 0H0V80H58M0 40H44",
}


def word(places: Iterable[tuple[str, int]], top: int, colour: str, core: str) -> str:
    return "".join(
        f'<g transform="translate({x} {top})">{neon(LETTERS[letter], colour, 11, core)}</g>'
        for letter, x in places
    )


def logo() -> str:
    return svg(
        720,
        270,
        word(zip("QUANTUM", (38, 138, 232, 326, 414, 502, 596), strict=True), 24, VIOLET, WHITE),
        word(zip("CODE", (178, 276, 378, 472), strict=True), 156, MINT, MINT),
        neon("M140 142V250M560 142L592 196L560 250", VIOLET, 7),
        neon(curve(24, 112, lambda t: 196 - 26 * t * sin(t * 2 * tau), 40), VIOLET, 4),
        neon(curve(618, 696, lambda t: 196 - 26 * (1 - t) * sin(t * 2 * tau), 40), VIOLET, 4),
        disc(68, 64, 10, MINT),
    )


def card(colour: str, dark: str, *art: str) -> str:
    corners = "M26 56V26H56M244 26H274V56M274 364V394H244M56 394H26V364"
    return svg(
        300,
        420,
        box(3, 3, 294, 414, 24, f'fill="{dark}" stroke="{colour}" stroke-width="5"'),
        haze("light", 150, 210, 146, colour, 0.4),
        box(14, 14, 272, 392, 15, f'fill="none" stroke="{colour}" stroke-width="1.5" opacity="0.35"'),
        line(corners, colour, 3, 0.8),
        *art,
    )


def packet(middle: float, height: float) -> str:
    return curve(
        36, 264, lambda t: middle - height * exp(-(((t - 0.5) * 3.4) ** 2)) * cos((t - 0.5) * 4 * tau)
    )


def coherence() -> str:
    echoes = [line(packet(210 + shift, 26), MINT, 3, 0.45) for shift in (-122, 128)]
    return card(MINT, "#0A2230", *echoes, neon(packet(214, 72), MINT, 6, WHITE))


def cascade() -> str:
    ends = [(58 + 46 * i, 338 - 9 * (i - 2) ** 2) for i in range(5)]
    streams = [neon(f"M150 104C150 210 {x} 190 {x} {y}", VIOLET, 4) for x, y in ends]
    drops = [disc(x, y, 15, WHITE) + disc(x, y, 7, VIOLET) for x, y in ends]
    ripples = [line(ring(150, 104, radius), VIOLET, 2.5, 18 / radius) for radius in (38, 54, 70)]
    return card(VIOLET, "#1A1440", *ripples, *streams, *drops, disc(150, 104, 23, WHITE))


def noise() -> str:
    chance = Random(7).random
    bars = [
        box(30 + 150 * chance(), 50 + 320 * chance(), 20 + 70 * chance(), 5, 1, f'fill="{RED}" opacity="0.4"')
        for _ in range(22)
    ]
    spikes = [
        (36 + 12 * i, 210 + (-1) ** i * (25 + 95 * chance()) * sin(pi * i / 19) ** 2) for i in range(20)
    ]
    return card(RED, "#2C0E20", *bars, neon(through(spikes), RED, 5, WHITE))


def card_back() -> str:
    dots = [
        disc(x, y, 3 + 2 * cos(((x - 150) ** 2 + (y - 210) ** 2) ** 0.5 / 11), "#7C8AD6", 0.6)
        for x in range(40, 270, 22)
        for y in range(56, 380, 22)
        if (x - 150) ** 2 + (y - 210) ** 2 > 74**2
    ]
    return card("#7C8AD6", "#141B3C", *dots, emblem(120, 170))


def emblem(x: int, y: int) -> str:
    return word([("Q", x)], y, VIOLET, WHITE) + disc(x + 30, y + 40, 10, MINT)


def drawings() -> dict[str, str]:
    return {
        "logo": logo(),
        "icon": svg(128, 128, box(0, 0, 128, 128, 28, 'fill="#141B3C"'), emblem(33, 22)),
        "card-coherence": coherence(),
        "card-cascade": cascade(),
        "card-noise": noise(),
        "card-back": card_back(),
    }
