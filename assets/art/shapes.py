"""What every drawing is made of.

The game's SVG reader has no text, filters or clipping, so letters are strokes and a glow is a stack
of wider, fainter strokes. The game replaces `currentColor` with a seat's colour.
"""

from collections.abc import Callable, Iterable

INK, WHITE, VIOLET, MINT, RED = "#0B1020", "#F2F5FF", "#A08CFF", "#6FF2E0", "#FF5C7A"
GOLD, SEAT = "#FFC94D", "currentColor"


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


def filled(path: str, fill: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{fill}" opacity="{opacity:.2f}"/>'
