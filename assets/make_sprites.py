"""Draws every file in sprites/. Run `python assets/make_sprites.py`.

The game's SVG reader has no text, filters or clipping, so letters are strokes and a glow is a stack
of wider, fainter strokes. The game replaces `currentColor` with a seat's colour.
"""

from collections.abc import Callable, Iterable
from math import cos, exp, pi, sin, tau
from pathlib import Path
from random import Random

INK, WHITE, VIOLET, MINT, RED = "#0B1020", "#F2F5FF", "#A08CFF", "#6FF2E0", "#FF5C7A"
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


def svg(width: int, height: int, *parts: str) -> str:
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
    return "\n".join([head, *parts, "</svg>\n"])


def line(path: str, colour: str, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:g}" opacity="{opacity:.2f}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def neon(path: str, colour: str, width: float, core: str | None = None) -> str:
    halo = [line(path, colour, width + spread, 0.09) for spread in (20, 14, 9, 5)]
    return "".join([*halo, line(path, core or colour, width)])


def through(points: Iterable[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def curve(left: float, right: float, height: Callable[[float], float], steps: int = 90) -> str:
    return through((left + (right - left) * i / steps, height(i / steps)) for i in range(steps + 1))


def disc(x: float, y: float, radius: float, fill: str, opacity: float = 1) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:g}" fill="{fill}" opacity="{opacity:.2f}"/>'


def ring(x: float, y: float, radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0Z"


def box(x: float, y: float, width: float, height: float, radius: float, paint: str) -> str:
    return f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}" {paint}/>'


def haze(name: str, x: float, y: float, radius: float, colour: str, strength: float) -> str:
    stops = "".join(
        f'<stop offset="{i / 6:.2f}" stop-color="{colour}" stop-opacity="{strength * (1 - i / 6) ** 2:.3f}"/>'
        for i in range(7)
    )
    place = f'gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{radius}"'
    return f'<radialGradient id="{name}" {place}>{stops}</radialGradient>' + disc(
        x, y, radius, f"url(#{name})"
    )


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


def star(paint: str) -> str:
    tips = [(50 + r * sin(i * tau / 10), 54 - r * cos(i * tau / 10)) for i, r in enumerate([45, 21] * 5)]
    return svg(100, 100, f'<path d="{through(tips)}Z" stroke-width="6" stroke-linejoin="round" {paint}/>')


def badge(*art: str) -> str:
    return svg(100, 100, box(0, 0, 100, 100, 20, 'fill="#0D1227"'), *art)


def slots(filled: Iterable[int]) -> str:
    """The eight digits, of which some are known."""
    paints = ['fill="#273058"'] * 8
    for place in filled:
        paints[place] = f'fill="{WHITE}"'
    return "".join(
        box(12 + place % 4 * 20, 22 + place // 4 * 30, 16, 26, 4, paint) for place, paint in enumerate(paints)
    )


def badges() -> dict[str, str]:
    """One for each of the campaign's twists and dials."""
    circle = [(50 + 32 * sin(tau * seat / 5), 53 - 32 * cos(tau * seat / 5)) for seat in range(5)]
    grid = [(14 + 25 * (place % 3), 14 + 25 * (place // 3)) for place in range(9)]
    cells = [box(x, y, 22, 22, 4, 'fill="#273058"') for x, y in grid]
    return {
        "twist-head-start": badge(
            *cells, disc(25, 25, 8, MINT), disc(75, 50, 8, VIOLET), disc(50, 75, 8, RED)
        ),
        "twist-resonance": badge(neon(curve(10, 90, lambda t: 50 - 36 * t * sin(tau * 3.5 * t)), VIOLET, 4)),
        "twist-vacuum": badge(line(ring(50, 50, 34), VIOLET, 4), neon("M26 50H74", MINT, 3)),
        "twist-relay": badge(
            line(through([circle[4], circle[0], circle[1]]), MINT, 4),
            *(
                disc(x, y, 10, paint)
                for (x, y), paint in zip(circle, (WHITE, MINT, "#4A5590", "#4A5590", MINT), strict=True)
            ),
        ),
        "twist-exclusion": badge(disc(50, 50, 18, MINT), line(ring(50, 50, 34) + "M26 74L74 26", RED, 7)),
        "twist-observer": badge(neon("M12 50Q50 12 88 50Q50 88 12 50Z", VIOLET, 4), disc(50, 50, 12, MINT)),
        "twist-silence": badge(line("M20 26H80V64H48L32 80V64H20Z", VIOLET, 5), line("M18 84L84 14", RED, 7)),
        "given": badge(slots([0, 2, 5])),
        "none-given": badge(slots([])),
        "pairs": badge(disc(38, 50, 27, VIOLET, 0.65), disc(62, 50, 27, MINT, 0.65)),
        "dark-gate": badge(
            *cells[:4], *cells[5:], disc(50, 50, 10, MINT), line(ring(50, 50, 17), MINT, 2, 0.6)
        ),
        "cross-off": badge(
            *(
                box(16, 18 + 23 * row, 68, 18, 5, f'fill="{paint}"')
                for row, paint in enumerate(("#273058", MINT, "#273058"))
            ),
            line("M12 27H88M12 73H88", RED, 4),
        ),
    }


def icon(path: str, width: float = 12) -> str:
    return svg(100, 100, line(path, "currentColor", width))


def sprites() -> dict[str, str]:
    diamond = 'd="M50 6L90 50L50 94L10 50Z" stroke-width="7" stroke-linejoin="round"'
    lashes = "M100 92V118M58 82L45 105M142 82L155 105M26 58L8 75M174 58L192 75"
    return {
        "logo": logo(),
        "icon": svg(128, 128, box(0, 0, 128, 128, 28, 'fill="#141B3C"'), emblem(33, 22)),
        "card-coherence": coherence(),
        "card-cascade": cascade(),
        "card-noise": noise(),
        "card-back": card_back(),
        "circle": svg(100, 100, disc(50, 50, 49, "currentColor"), line(ring(50, 50, 46), WHITE, 5, 0.4)),
        "square": svg(
            100,
            100,
            box(6, 6, 88, 88, 8, f'fill="{INK}" stroke="currentColor" stroke-width="10"'),
            line("M10 10L90 90M90 10L10 90", "currentColor", 12),
            disc(50, 50, 25, INK, 0.75),  # dims the middle of the X, for the seat's mark
        ),
        "strike-empty": svg(100, 100, f'<path {diamond} fill="none" stroke="#66719F"/>'),
        "strike-full": svg(
            100,
            100,
            f'<path {diamond} fill="{RED}" stroke="{RED}"/>',
            line("M24 52H36L44 30L56 72L64 50H76", INK, 7),
        ),
        "tick": icon("M18 54L40 76L82 26"),
        "cross": icon("M24 24L76 76M76 24L24 76"),
        "undo": icon("M38 20L16 42L38 64M16 42H62a20 20 0 0 1 0 40H46"),
        "redo": icon("M62 20L84 42L62 64M84 42H38a20 20 0 0 0 0 40H54"),
        "pause": icon("M36 24V76M64 24V76"),
        "help": icon("M32 34a18 18 0 1 1 28 15Q50 55 50 63M50 84V85"),
        "wave": icon(curve(10, 90, lambda t: 50 - 24 * sin(tau * t), 24)),
        "wave-off": icon("M10 50H32M68 50H90M62 26L38 74"),
        "meeting": icon("M7 30V7H30M70 7H93V30M93 70V93H70M30 93H7V70", 8),
        "mark-star": star(f'fill="{INK}" stroke="{WHITE}"'),
        "mark-cross": svg(100, 100, line("M14 86L86 14", INK, 18), line("M14 86L86 14", WHITE, 7)),
        "star-empty": star('fill="none" stroke="#4A5486"'),
        "star-full": star('fill="#FFE9A8" stroke="#FFC94D"'),
        "eye": svg(
            200, 130, line("M14 40Q100 142 186 40", "currentColor", 9), line(lashes, "currentColor", 8)
        ),
        "glow": svg(100, 100, haze("glow", 50, 50, 50, "currentColor", 0.9)),
        "backdrop": svg(
            192,
            108,
            box(0, 0, 192, 108, 0, 'fill="#080C1A"'),
            haze("dusk", 20, 104, 130, "#3A2490", 0.42),
            haze("dawn", 178, 0, 120, "#0C5470", 0.4),
        ),
    }


if __name__ == "__main__":
    for name, drawing in (sprites() | badges()).items():
        (Path(__file__).parent / "sprites" / f"{name}.svg").write_text(drawing, encoding="utf-8")
