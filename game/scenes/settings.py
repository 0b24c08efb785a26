"""The settings, which take effect as they change."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Rect

from ..ui import theme
from ..ui.actions import Action, Input
from ..ui.buttons import Button, Style, column_of
from ..ui.canvas import Align, Canvas
from ..ui.scene import Room, Scene
from ..ui.theme import Face

PANEL = Rect(430, 40, 1060, 1000)
_STAGE = Rect((0, 0), theme.STAGE)
_CORNERS = ("topleft", "topright", "bottomleft", "bottomright")


class Option(NamedTuple):
    key: str
    label: str
    values: Sequence[int] = (False, True)
    show: Callable[[int], str] = ("Off", "On").__getitem__


class SettingsScene(Scene[None]):
    """Not an overlay: a change of look would then have a whole board to make again in the same frame."""

    def __init__(self, room: Room) -> None:
        super().__init__(room, "fullscreen")
        percent, displays = "{}%".format, pygame.display.get_num_displays()
        options = [
            Option("fullscreen", "Fullscreen"),
            Option(
                "display",
                "Display",
                range(displays),
                lambda index: f"{min(index + 1, displays)} of {displays}",
            ),
            Option("music_volume", "Music volume", range(0, 101, 10), percent),
            Option("effects_volume", "Effects volume", range(0, 101, 10), percent),
            Option("mute", "Mute"),
            Option("animation_speed", "Animation speed", (50, 75, 100, 150, 200), percent),
            Option("reduced_motion", "Reduced motion"),
            Option("high_contrast", "High contrast"),
            Option("large_text", "Large text"),
            Option("tv_margin", "TV margin, until four corners show", range(11), percent),
            Option("coaching", "Tips for first-timers"),
        ]
        boxes = column_of(Rect(PANEL.x + 50, PANEL.y + 120, PANEL.width - 100, 60), len(options), 10)
        self.rows = list(zip(options, boxes, strict=True))

    def buttons(self) -> list[Button]:
        buttons = []
        for option, box in self.rows:
            turn = partial(self._turn, option)
            buttons.append(Button(option.key, box, "", partial(turn, 1, True), Style.BARE, adjust=turn))
            for label, step, x in (("‹", -1, box.right - 310), ("›", 1, box.right - 70)):
                arrow = Rect(x, box.y + 6, 64, 48)
                buttons.append(Button(option.key + label, arrow, label, partial(turn, step), focusable=False))
        done = Rect(810, PANEL.bottom - 96, 300, 68)
        return [
            *buttons,
            Button("done", done, "Done", partial(self.finish, None), Style.PRIMARY, Action.BACK),
        ]

    def _turn(self, option: Option, step: int, wrap: bool = False) -> None:
        now, values = getattr(self.room.settings, option.key), option.values[::step]
        beyond = (value for value in values if (value - now) * step > 0)
        at_the_end = values[0] if wrap or len(values) == 2 else values[-1]
        self.room.change(**{option.key: next(beyond, at_the_end)})

    def act(self, event: Input) -> None:
        if event.action is Action.BACK:
            self.finish(None)

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(PANEL, canvas.palette.line)
        canvas.heading("Settings", Rect(PANEL.x, PANEL.y + 22, PANEL.width, 84))
        for option, box in self.rows:
            canvas.box(box, canvas.palette.well)
            canvas.text(option.label, Rect(box.x + 24, box.y + 6, 600, 48), 32)
            value = option.show(getattr(self.room.settings, option.key))
            place = Rect(box.right - 242, box.y + 6, 168, 48)
            canvas.text(value, place, 32, canvas.palette.mint, Align.CENTRE, Face.BOLD)
        self.draw_buttons(canvas)
        for corner, size in product(_CORNERS, ((90, 6), (6, 90))):
            canvas.bar(Rect((0, 0), size).move_to(**{corner: getattr(_STAGE, corner)}), canvas.palette.mint)
