"""Keeps parts of a still picture, because composing a whole board is too slow for an animation's frame."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Concatenate, ParamSpec

from pygame import Rect

from ...words.language import spoken
from .canvas import Canvas

P = ParamSpec("P")
_KEPT = 2  # few, because each holds on to pictures that the shelf has let go


def remembered(draw: Callable[Concatenate[Canvas, P], None]) -> Callable[Concatenate[Canvas, P], None]:
    """For a part that depends on its arguments alone."""
    parts: dict[Hashable, Canvas] = {}

    @wraps(draw)
    def replay(canvas: Canvas, /, *arguments: P.args, **keywords: P.kwargs) -> None:
        given = (tuple(each) if isinstance(each, Rect) else each for each in (*arguments, *keywords.values()))
        key = (canvas.look, canvas.device, spoken(), *keywords, *given)
        part = parts.pop(key, None)
        if part is None:
            draw(part := Canvas(canvas.look, canvas.device), *arguments, **keywords)
        parts[key] = part
        if len(parts) > _KEPT:
            del parts[next(iter(parts))]
        canvas.blits += part.blits
        canvas.labels += part.labels

    return replay
