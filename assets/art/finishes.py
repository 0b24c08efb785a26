"""Metal, gloss and small lights, for things that should look solid."""

from .scenery import star
from .shapes import GOLD, INK, WHITE, filled, line

PALE_GOLD, BRASS, BRONZE = "#FFF1B8", "#E09B1F", "#8A5212"
SKY, STEEL, SLATE, NIGHT = "#7CCBF7", "#7C8AD6", "#2A3468", "#141B3C"
POLISHED = (BRASS, PALE_GOLD, GOLD, BRASS, BRONZE)


def gradient(name: str, start: tuple[float, float], end: tuple[float, float], *colours: str) -> str:
    """Defines the paint `url(#name)`."""
    stops = "".join(
        f'<stop offset="{index / (len(colours) - 1):.2f}" stop-color="{colour}"/>'
        for index, colour in enumerate(colours)
    )
    span = f'gradientUnits="userSpaceOnUse" x1="{start[0]}" y1="{start[1]}" x2="{end[0]}" y2="{end[1]}"'
    return f'<linearGradient id="{name}" {span}>{stops}</linearGradient>'


def solid(path: str, fill: str, edge: float = 3) -> str:
    return line(path, INK, edge) + filled(path, fill)


def lit(path: str, colour: str, width: float, core: str | None = None) -> str:
    """Neon whose halo keeps in proportion to a thin stroke."""
    halo = (line(path, colour, width * spread, 0.13) for spread in (3, 2.3, 1.6))
    return "".join([*halo, line(path, colour, width), line(path, core, width / 2.4) if core else ""])


def slab(x: float, y: float, width: float, height: float, radius: float) -> str:
    """A rounded box as a path."""
    across, down, turn = width - 2 * radius, height - 2 * radius, f"a{radius:g} {radius:g} 0 0 1"
    return (
        f"M{x + radius:g} {y:g}h{across:g}{turn} {radius:g} {radius:g}v{down:g}{turn} {-radius:g} {radius:g}"
        f"h{-across:g}{turn} {-radius:g} {-radius:g}v{-down:g}{turn} {radius:g} {-radius:g}Z"
    )


def glint(x: float, y: float, size: float, colour: str = WHITE) -> str:
    return filled(star(x, y, size, size / 4, 4), colour)


def placed(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">{"".join(parts)}</g>'
