"""Scenes' preparations, drawn where nobody sees them, so that their pictures are ready when needed."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, product
from string import ascii_letters, digits
from typing import Any

from . import theme
from .draw.canvas import Canvas, Drawing, Look
from .draw.fonts import font
from .input.actions import Device
from .layer import Layer
from .theme import Face, TextSize

_COMMON_SIZES = (
    theme.SMALL,
    theme.CAPTION,
    theme.BODY,
    theme.SUBHEAD,
    theme.LARGE,
    theme.LEAD,
    theme.PROMPT,
    theme.FEATURE,
    theme.HEADING,
)


def warm_glyphs(look: Look, device: Device) -> Iterator[None]:
    return _drawn((partial(_glyphs, face, size) for face, size in product(Face, _COMMON_SIZES)), look, device)


def warm_up(scenes: Sequence[Layer[Any]], look: Look, device: Device) -> Iterator[None]:
    return _drawn(chain(*(scene.preparations() for scene in scenes)), look, device)


def _drawn(drawings: Iterator[Drawing], look: Look, device: Device) -> Iterator[None]:
    """One a step."""
    for draw in drawings:
        draw(Canvas(look, device))
        yield


def _glyphs(face: Face, size: TextSize, canvas: Canvas) -> None:
    """A font keeps each glyph that it has drawn once."""
    font(face.value, canvas.look.text_size(size)).render(ascii_letters + digits, True, "white")
