"""Buttons, and how they look."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from pygame import Rect

from ..words.language import tr
from . import theme
from .draw.canvas import Canvas
from .draw.motion import blend
from .draw.text import width_of
from .input.actions import Action, cap
from .theme import Face, TextSize

_LIPPED = 52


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
    size: TextSize = theme.BODY
    other_press: Callable[[], None] | None = None  # the right mouse button
    adjust: Callable[[int], None] | None = None  # takes left and right for itself
    focusable: bool = True
    row_only: bool = False  # left and right reach it from its own row alone
    sound: str | None = "select"
    icon: str = ""  # a sprite in place of the label


def back_button(press: Callable[[], None]) -> Button:
    return Button("back", Rect(90, 956, 240, 72), tr("Back"), press, shortcut=Action.BACK)


def row_of(box: Rect, count: int, gap: int = 12) -> list[Rect]:
    width = (box.width - gap * (count - 1)) // count
    return [Rect(box.x + index * (width + gap), box.y, width, box.height) for index in range(count)]


def column_of(first: Rect, count: int, gap: int = 12) -> list[Rect]:
    return [first.move(0, index * (first.height + gap)) for index in range(count)]


def draw_button(canvas: Canvas, button: Button, focused: bool) -> None:
    palette, box = canvas.palette, button.box
    if button.style is not Style.BARE:
        _draw_face(canvas, button)
    if focused:
        gap = 12 if box.height > 44 else 6
        canvas.box(box.inflate(gap, gap), None, min(14, box.height // 4) + gap // 2, palette.text, 3)


def _draw_face(canvas: Canvas, button: Button) -> None:
    palette, box, size = canvas.palette, button.box, button.size
    fill, colour = {
        Style.PLAIN: (palette.raised, palette.text),
        Style.PRIMARY: (palette.mint, palette.ink),
        Style.CHOSEN: (palette.accent, palette.ink),
        Style.DANGER: (palette.alarm, palette.danger),
    }[button.style]
    radius = min(14, box.height // 4)
    if box.height >= _LIPPED:  # like a cabinet's button
        canvas.box(box.move(0, 4), blend(fill, palette.ink, 0.55), radius)
    canvas.box(box, fill, radius)
    room = box.inflate(-16, -2)
    if legend := cap(button.shortcut, canvas.device):
        width = draw_cap(canvas, legend, box.x + 10, box.centery)
        room = Rect(room.x + width + 8, room.y, room.width - width - 8, room.height)
    if button.icon:
        canvas.sprite(button.icon, Rect(0, 0, 34, 34).move_to(center=room.center), colour)
    room = room.inflate(0, min(0, size * 3 // 2 - room.height))  # one line only
    canvas.label(button.label, room, size, colour)


def draw_cap(canvas: Canvas, legend: str, left: int, middle: int) -> int:
    """Draws a key or gamepad button, and returns its width."""
    box = Rect(left, middle - 17, max(34, width_of(legend, Face.DIGITS, theme.SMALL) + 16), 34)
    canvas.box(box, canvas.palette.well, 8)
    canvas.digits(legend, box.inflate(-6, -4), colour=canvas.palette.soft)
    return box.width
