"""A medal for each award: a ribbon, a scalloped disc and an emblem."""

from math import cos, sin, tau

from .shapes import GOLD, INK, MINT, RED, VIOLET, WHITE, disc, filled, line, ring, svg, through

SKY, PEACH = "#7CCBF7", "#FF9C5C"


def spokes(count: int, inner: float, outer: float) -> str:
    turns = [(sin(tau * spoke / count), cos(tau * spoke / count)) for spoke in range(count)]
    return "".join(through([(inner * x, inner * y), (outer * x, outer * y)]) for x, y in turns)


# The ribbon's colour, and strokes within 22 units of the middle.
EMBLEMS = {
    "finder": (
        MINT,
        "M-11 -16H11V-6a11 11 0 0 1 -22 0ZM-11 -12H-19Q-19 0 -9 1M11 -12H19Q19 0 9 1M0 5V16M-9 17H9",
    ),
    "cracker": (VIOLET, "M-13 -2H13V17H-13ZM-7 -2V-11a8 8 0 0 1 16 -2M0 5V10"),
    "early-bird": (SKY, "M-19 0L-8 3Q0 2 1 -8a7 7 0 0 1 13 -2L20 -7L14 -4Q14 12 0 12Q-13 12 -19 0ZM0 12V19"),
    "decider": (RED, "M5 -20L-12 3H-1L-5 20L12 -4H1Z"),
    "daredevil": (RED, "M0 -20Q16 -5 13 8a13.5 13.5 0 0 1 -26 0Q-14 0 -8 -7L-4 0Q3 -8 0 -20Z"),
    "bullseye": (RED, ring(0, 0, 19) + ring(0, 0, 10) + ring(0, 0, 1.5)),
    "clear-sight": (MINT, "M-21 0Q0 -24 21 0Q0 24 -21 0Z" + ring(0, 0, 4)),
    "sweeper": (SKY, "M15 -16L2 -1M-4 -5L7 4L-2 19Q-13 15 -19 5ZM-4 6L-9 12"),
    "in-demand": (PEACH, "M-17 -13H17V9H-1L-10 18V9H-17ZM-8 -2H-7.9M0 -2H0.1M8 -2H8.1"),
    "poker-face": (VIOLET, "M-20 -10H20M-17 -10V-5a6 6 0 0 0 13 0V-10M4 -10V-5a6 6 0 0 0 13 0V-10M-8 13H8"),
    "near-miss": (PEACH, "M-21 0H-5M-12 -8L-4 0L-12 8M21 0H5M12 -8L4 0L12 8"),
    "sunshine": (PEACH, ring(0, 0, 8) + spokes(8, 15, 20)),
    "stonewall": (VIOLET, "M-15 -15H15V15H-15ZM-7 -7L7 7M7 -7L-7 7"),
    "chain-reaction": (MINT, ring(0, -13, 5) + ring(-13, 10, 5) + ring(13, 10, 5) + "M-3 -8L-10 5M3 -8L10 5"),
    "steady-nerves": (RED, "M-21 1H-11L-5 -16L4 16L10 1H21"),
    "open-book": (SKY, "M0 -9Q-8 -16 -18 -12V11Q-8 8 0 15Q8 8 18 11V-12Q8 -16 0 -9V15"),
    "pioneer": (MINT, "M-10 19V-18L16 -9L-10 1"),
    "sieve": (SKY, "M-17 -13H17L4 3V18L-4 13V3Z"),
    "missing-piece": (VIOLET, "M-16 -8H-7a6.5 6.5 0 1 1 8 0H9V0a6.5 6.5 0 1 1 0 8V16H-16Z"),
    "team-player": (PEACH, "M0 17Q-22 2 -17 -9Q-9 -20 0 -8Q9 -20 17 -9Q22 2 0 17Z"),
}


def medal(ribbon: str, emblem: str) -> str:
    tails = "M36 60L20 108L37 103L47 117L60 70L73 117L83 103L100 108L84 60Z"
    rim = [(60 + r * sin(tau * i / 32), 49 - r * cos(tau * i / 32)) for i, r in enumerate([45, 40] * 16)]
    return svg(
        120,
        120,
        line(tails, INK, 5),
        filled(tails, ribbon),
        line(through(rim) + "Z", INK, 7),
        filled(through(rim) + "Z", "#E09B1F"),
        disc(60, 49, 35, GOLD),
        filled("M29 61A33 33 0 0 1 78 21Z", WHITE, 0.35),
        f'<g transform="translate(60 49) scale(1.15)">{line(emblem, INK, 4.2)}</g>',
    )


def drawings() -> dict[str, str]:
    beam = (
        '<linearGradient id="beam" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="100">'
        '<stop offset="0" stop-color="currentColor" stop-opacity="0"/>'
        '<stop offset="1" stop-color="currentColor" stop-opacity="0.4"/></linearGradient>'
    )
    return {f"medal-{name}": medal(*parts) for name, parts in EMBLEMS.items()} | {
        "spotlight": svg(100, 100, beam, filled("M30 0H70L100 100H0Z", "url(#beam)")),
        "remark-tail": svg(100, 100, filled("M10 0H90L30 80Z", WHITE)),
    }
