"""The files of the phone's page, by the path at which each is served."""

import re

from ..play.cast import CHARACTERS, ROBOTS, Mood
from ..storage.assets import ASSETS

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".woff2": "font/woff2",
    ".svg": "image/svg+xml",
}
_GRADIENT = re.compile(r"<linearGradient.*?</linearGradient>")


def page_files() -> dict[str, tuple[bytes, str]]:
    """Each with its content type."""
    paths = [*(ASSETS / "phone").iterdir(), ASSETS / "sprites/logo.svg", ASSETS / "sprites/icon.svg"]
    files = {
        f"/{path.name}": (path.read_bytes(), _TYPES[path.suffix]) for path in paths if path.suffix in _TYPES
    }
    index, kind = files.pop("/index.html")
    return files | {"/": (index.replace(b"<!-- faces -->", _faces().encode()), kind)}


def _faces() -> str:
    """The laptop's sprites. They go into the page itself, since only there can they take a seat's colour."""
    names = [f"cast-{each}" for each in (*CHARACTERS, *ROBOTS)]
    names += [f"{kind}-{mood.value}" for kind in ("mood", "visor") for mood in Mood]
    groups = "".join(f'<g id="{name}">{_drawing(name)}</g>' for name in names)
    return "".join(dict.fromkeys(_GRADIENT.findall(groups))) + _GRADIENT.sub("", groups)


def _drawing(name: str) -> str:
    markup = (ASSETS / "sprites" / f"{name}.svg").read_text(encoding="utf-8")
    return markup.partition(">")[2].rpartition("</svg>")[0]
