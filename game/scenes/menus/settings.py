"""The settings, which take effect as they change."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Rect

from ...ui import theme
from ...ui.buttons import Button, Style, column_of
from ...ui.draw.canvas import Canvas
from ...ui.input.actions import Action
from ...ui.room import Room
from ...ui.scene import Scene
from ...words.language import LANGUAGES, percent, spoken_code, tr
from ..parts.menu import Choice

PANEL = Rect(430, 40, 1060, 1000)
_FIRST_ROW = Rect(PANEL.x + 50, PANEL.y + 112, PANEL.width - 100, 58)
_STAGE = Rect((0, 0), theme.STAGE)
_CORNERS = ("topleft", "topright", "bottomleft", "bottomright")


def _switch(on: int) -> str:
    return tr("On") if on else tr("Off")


def _percent(number: int) -> str:
    return percent(Fraction(number, 100))


class Option(NamedTuple):
    key: str
    label: str
    values: Sequence[int] = (False, True)
    show: Callable[[int], str] = _switch


class SettingsScene(Scene[None]):
    """Not an overlay: a change of look would then have a whole board to make again in the same frame."""

    def __init__(self, room: Room) -> None:
        super().__init__(room, "language")

    @property
    def rows(self) -> list[tuple[Option, Rect]]:
        displays = pygame.display.get_num_displays()
        options = [
            Option("fullscreen", tr("Fullscreen")),
            Option(
                "display",
                tr("Display"),
                range(displays),
                lambda index: tr("{number} of {count}", number=min(index + 1, displays), count=displays),
            ),
            Option("music_volume", tr("Music volume"), range(0, 101, 10), _percent),
            Option("effects_volume", tr("Effects volume"), range(0, 101, 10), _percent),
            Option("mute", tr("Mute")),
            Option("animation_speed", tr("Animation speed"), (50, 75, 100, 150, 200), _percent),
            Option("reduced_motion", tr("Reduced motion")),
            Option("high_contrast", tr("High contrast")),
            Option("large_text", tr("Large text")),
            Option("tv_margin", tr("TV margin, until four corners show"), range(11), _percent),
            Option("coaching", tr("Tips for first-timers")),
        ]
        return list(zip(options, column_of(_FIRST_ROW, len(options) + 1, 6)[1:], strict=True))

    def buttons(self) -> list[Button]:
        # With the English word too, for whoever cannot read the language in force.
        label = " · ".join(dict.fromkeys((tr("Language"), "Language", LANGUAGES[spoken_code()])))
        buttons = [Button("language", _FIRST_ROW, label, self._choose_language, size=theme.OPTION)]
        for option, box in self.rows:
            adjust = partial(self._adjust, option)
            buttons.append(Button(option.key, box, "", partial(adjust, 1, True), Style.BARE, adjust=adjust))
            for label, step, x in (("‹", -1, box.right - 310), ("›", 1, box.right - 70)):
                arrow = Rect(x, box.y + 5, 64, 48)
                buttons.append(
                    Button(option.key + label, arrow, label, partial(adjust, step), focusable=False)
                )
        done = Rect(810, PANEL.bottom - 96, 300, 68)
        return [
            *buttons,
            Button("done", done, tr("Done"), partial(self.finish, None), Style.PRIMARY, Action.BACK),
        ]

    def _choose_language(self) -> None:
        choice = Choice(self.room, tr("Language"), [(name, code) for code, name in LANGUAGES.items()], 480)
        choice.focus.key = str(list(LANGUAGES).index(spoken_code()))
        self.room.stack.open(
            choice, lambda code: self.room.preferences.change(language=code) if code else None
        )

    def _adjust(self, option: Option, step: int, wrap: bool = False) -> None:
        now, values = getattr(self.room.settings, option.key), option.values[::step]
        beyond = (value for value in values if (value - now) * step > 0)
        at_the_end = values[0] if wrap or len(values) == 2 else values[-1]
        self.room.preferences.change(**{option.key: next(beyond, at_the_end)})

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(PANEL, canvas.palette.line)
        canvas.heading(tr("Settings"), Rect(PANEL.x, PANEL.y + 22, PANEL.width, 84))
        for option, box in self.rows:
            canvas.box(box, canvas.palette.well)
            canvas.text(option.label, Rect(box.x + 24, box.y + 6, 600, 48), theme.OPTION)
            value = option.show(getattr(self.room.settings, option.key))
            place = Rect(box.right - 242, box.y + 6, 168, 48)
            canvas.label(value, place, theme.OPTION, canvas.palette.mint)
        self.draw_buttons(canvas)
        if (self.focus.key or "").startswith("display"):
            words = tr("Is a TV missing? On a Mac, restart the game after plugging it in.")
            canvas.text(words, Rect(PANEL.right + 20, PANEL.y + 160, 380, 130), colour=canvas.palette.soft)
        for corner, size in product(_CORNERS, ((90, 6), (6, 90))):
            canvas.bar(Rect((0, 0), size).move_to(**{corner: getattr(_STAGE, corner)}), canvas.palette.mint)
