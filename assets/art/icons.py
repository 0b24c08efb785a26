"""Tokens, badges and small signs."""

from collections.abc import Iterable
from math import cos, sin, tau

from .shapes import (
    INK,
    MINT,
    RED,
    VIOLET,
    WHITE,
    box,
    curve,
    disc,
    filled,
    haze,
    line,
    neon,
    ring,
    svg,
    through,
)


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


def drawings() -> dict[str, str]:
    diamond = 'd="M50 6L90 50L50 94L10 50Z" stroke-width="7" stroke-linejoin="round"'
    lashes = "M100 92V118M58 82L45 105M142 82L155 105M26 58L8 75M174 58L192 75"
    return badges() | {
        "circle": svg(
            100,
            100,
            disc(50, 50, 50, INK),
            disc(50, 50, 47, "currentColor"),
            line(ring(50, 50, 44), WHITE, 5, 0.45),
        ),
        "square": svg(
            100,
            100,
            box(5, 5, 90, 90, 10, f'fill="{INK}" stroke="currentColor" stroke-width="10"'),
            line("M10 10L90 90M90 10L10 90", "currentColor", 13),
            disc(50, 50, 33, INK, 0.88),  # clears the middle of the X, for the seat's mark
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
        "mark": star('fill="currentColor" stroke="currentColor"'),
        "pause": icon("M36 24V76M64 24V76"),
        "help": icon("M32 34a18 18 0 1 1 28 15Q50 55 50 63M50 84V85"),
        "wave": icon(curve(10, 90, lambda t: 50 - 24 * sin(tau * t), 24)),
        "bubble-tail": svg(100, 100, filled("M100 0V100L0 50Z", "currentColor")),
        "clash": icon("M50 14V58M50 84V85", 16),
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
    }
