"""Buttons, and moving the focus between them with four directions."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from pygame import Rect

from . import theme
from .actions import Action, cap
from .canvas import Align, Canvas, remembered
from .text import width_of
from .theme import Face


class Style(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    CHOSEN = auto()
    DANGER = auto()
    BARE = auto()  # the scene draws it


class Button(NamedTuple):
    key: str  # stays the same while the label changes
    box: Rect
    label: str
    press: Callable[[], None]
    style: Style = Style.PLAIN
    shortcut: Action | None = None  # printed on it
    size: int = theme.BODY
    other_press: Callable[[], None] | None = None  # the right mouse button
    adjust: Callable[[int], None] | None = None  # takes left and right for itself
    focusable: bool = True
    sound: str | None = "select"


def row_of(box: Rect, count: int, gap: int = 12) -> list[Rect]:
    width = (box.width - gap * (count - 1)) // count
    return [Rect(box.x + index * (width + gap), box.y, width, box.height) for index in range(count)]


def column_of(first: Rect, count: int, gap: int = 12) -> list[Rect]:
    return [first.move(0, index * (first.height + gap)) for index in range(count)]


def neighbour(buttons: Sequence[Button], start: Button, step: tuple[int, int]) -> Button:
    """The nearest button in that direction, preferring those in line; `start` if there is none."""
    across, down = step

    def gaps(box: Rect) -> tuple[int, int]:
        """How far ahead the box lies, and how far off to the side."""
        x = max(box.left - start.box.right, start.box.left - box.right)
        y = max(box.top - start.box.bottom, start.box.top - box.bottom)
        return (x, y) if across else (y, x)

    def is_ahead(box: Rect) -> bool:
        forward = (box.centerx - start.box.centerx) * across + (box.centery - start.box.centery) * down
        return forward > 0 and gaps(box)[0] >= 0

    def distance(button: Button) -> tuple[int, int]:
        ahead, aside = gaps(button.box)
        off_centre = abs(button.box.centerx - start.box.centerx) + abs(button.box.centery - start.box.centery)
        return ahead + (0 if aside < 0 else 30 + aside * (12 if across else 1)), off_centre

    return min(
        (each for each in buttons if each.focusable and is_ahead(each.box)), key=distance, default=start
    )


def draw_button(canvas: Canvas, button: Button, focused: bool) -> None:
    palette, box = canvas.palette, button.box
    if button.style is not Style.BARE:
        _remembered_face(canvas, box, button.label, button.style, button.shortcut, button.size)
    if focused:
        gap = 12 if box.height > 44 else 6
        canvas.box(box.inflate(gap, gap), None, min(14, box.height // 4) + gap // 2, palette.text, 3)


def _draw_face(
    canvas: Canvas, box: Rect, label: str, style: Style, shortcut: Action | None, size: int
) -> None:
    palette = canvas.palette
    fill, colour = {
        Style.PLAIN: (palette.raised, palette.text),
        Style.PRIMARY: (palette.mint, palette.ink),
        Style.CHOSEN: (palette.accent, palette.ink),
        Style.DANGER: (palette.alarm, palette.danger),
    }[style]
    canvas.box(box, fill, min(14, box.height // 4))
    room = box.inflate(-16, -2)
    if legend := cap(shortcut, canvas.device):
        width = draw_cap(canvas, legend, box.x + 10, box.centery)
        room = Rect(room.x + width + 8, room.y, room.width - width - 8, room.height)
    room = room.inflate(0, min(0, size * 3 // 2 - room.height))  # one line only
    canvas.text(label, room, size, colour, Align.CENTRE, Face.BOLD)


_remembered_face = remembered(_draw_face, most=32)


def draw_cap(canvas: Canvas, legend: str, left: int, middle: int) -> int:
    """Draws a key or gamepad button, and returns its width."""
    box = Rect(left, middle - 17, max(34, width_of(legend, Face.DIGITS, theme.SMALL) + 16), 34)
    canvas.box(box, canvas.palette.well, 8)
    canvas.digits(legend, box.inflate(-6, -4), colour=canvas.palette.soft)
    return box.width
