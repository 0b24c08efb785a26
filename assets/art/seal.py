"""The crate that hides a mission's novelty, whole and in halves.

The reader cannot clip, so each shape is drawn as its left half, and mirrored.
"""

from .finishes import BRASS, BRONZE, PALE_GOLD, STEEL, gradient, placed, slab
from .shapes import GOLD, INK, MINT, VIOLET, WHITE, disc, filled, line, svg

# The question mark is cut where it crosses the middle. Its stem and dot lie on the cut.
_LEFT_HOOK = "M50 33.9Q39.4 33.9 38.9 44a2.6 2.6 0 0 0 5.2 0Q44.6 39.1 50 39.1Z"
_RIGHT_HOOK = (
    "M50 33.9Q61.1 33.9 61.1 43.4C61.1 51 52.6 51.4 52.6 56.4L50 56V50.3"
    "C52.4 48 55.9 47 55.9 43.5Q55.9 39.1 50 39.1Z"
)


def _half_disc(y: float, radius: float, fill: str, opacity: float = 1) -> str:
    return filled(f"M50 {y - radius:g}a{radius:g} {radius:g} 0 0 0 0 {2 * radius:g}Z", fill, opacity)


def _shell() -> str:
    corner = filled("M6 30V18Q6 10 14 10H27V17L13 30Z", GOLD) + disc(13.5, 17.5, 2, BRONZE)
    return "".join(
        (
            filled("M50 8H14Q4 8 4 18V82Q4 92 14 92H50Z", INK),
            filled("M50 10H14Q6 10 6 18V82Q6 90 14 90H50Z", "url(#case)"),
            filled("M50 19H19Q15 19 15 23V77Q15 81 19 81H50Z", "#17123F"),
            line("M20 24L36 38M20 76L36 62", "#3D3192", 6),
            line("M33 14.5H43M33 85.5H43", MINT, 1.8),
            filled("M49 10H50V90H49Z", MINT),
            filled("M47 19H50V81H47Z", MINT, 0.25),
            corner,
            placed("translate(0 100) scale(1 -1)", corner),
            filled("M4 43H30V57H4Z", INK),
            filled(slab(2, 44.5, 30, 11, 2), BRASS),
            filled("M4 44.5H30V47.5H4Z", PALE_GOLD, 0.7),
            disc(9, 50.5, 1.8, BRONZE),
            *(_half_disc(50, radius, MINT, 0.11) for radius in (33, 30.5, 28, 26)),
            _half_disc(50, 24.5, MINT),
            _half_disc(50, 23.4, WHITE),
            _half_disc(50, 22.4, MINT),
            _half_disc(50, 21.2, "#0B2A3A"),
            *(_half_disc(50, radius, MINT, 0.07) for radius in (18, 14, 10)),
            filled("M50 50.3Q47.4 52.6 47.4 56.4Q47.4 58.6 50 58.6Z", WHITE),
            _half_disc(64, 3, WHITE),
        )
    )


def drawings() -> dict[str, str]:
    paint = gradient("case", (0, 10), (0, 90), VIOLET, STEEL, "#4A3FA8")
    left = _shell() + filled(_LEFT_HOOK, WHITE)
    right = placed("translate(100 0) scale(-1 1)", _shell()) + filled(_RIGHT_HOOK, WHITE)
    return {
        "seal": svg(100, 100, paint, left, right),
        "seal-left": svg(100, 100, paint, left),
        "seal-right": svg(100, 100, paint, right),
    }
