"""Typing a name or a mission code, with keys on the screen for the mouse and gamepads."""

import unicodedata
from collections.abc import Callable, Hashable
from functools import partial

from pygame import Rect

from ...ui import theme
from ...ui.buttons import Button, Style, row_of
from ...ui.clipboard import pasted_text
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.fonts import can_draw
from ...ui.input.actions import Action, Device, Input
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Face
from ...words.language import tr
from ...words.names import MOST_CODE_POINTS, cleaned, graphemes, is_invisible

PANEL = Rect(390, 110, 1140, 860)
_ROWS = ("1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-'.é")


class TextEntry(Scene[str | None]):
    """Ends with text that `fault` has nothing against, or with None."""

    overlay = True
    typing = True
    interruptible = False

    def __init__(
        self,
        room: Room,
        title: str,
        text: str,
        longest: int,
        fault: Callable[[str], str | None],
        code: bool = False,
    ) -> None:
        super().__init__(room, "a" if room.device is Device.GAMEPAD else "done")
        self.title, self.text, self.longest, self.fault, self.code = title, text, longest, fault, code
        self.untouched = bool(text)  # the first character replaces what was there
        self.shifted = False
        self.message = ""

    def buttons(self) -> list[Button]:
        starting = self.untouched or not self.text or self.text.endswith(" ")
        capitals = self.code or starting != self.shifted
        rows = [Rect(PANEL.x + 50, PANEL.y + 320 + 84 * row, PANEL.width - 100, 72) for row in range(6)]
        buttons = []
        for letters, row in zip(_ROWS, rows, strict=False):
            for letter, box in zip(letters, row_of(row, len(letters)), strict=True):
                shown = letter.upper() if capitals else letter
                buttons.append(
                    Button(letter, box, shown, partial(self._type, shown), size=theme.LARGE, sound="move")
                )
        shift, space, erase, paste = row_of(rows[4], 4)
        pads_key = Action.THEORIES if self.room.device is Device.GAMEPAD else None
        cancel, done = row_of(rows[5].move(0, 12), 2)
        return [
            *buttons,
            Button("shift", shift, tr("Shift"), self._shift),
            Button("space", space, tr("Space"), partial(self._type, " ")),
            Button("erase", erase, tr("Erase"), self._erase, shortcut=pads_key),
            Button("paste", paste, tr("Paste"), self._paste),
            Button(
                "cancel", cancel, tr("Cancel"), partial(self.finish, None), shortcut=Action.BACK, sound="back"
            ),
            Button("done", done, tr("Done"), self._done, Style.PRIMARY),
        ]

    def act(self, event: Input) -> None:
        if event.action is Action.TYPE:
            self._type(event.text)
            self.focus.key = "done"
        elif event.action is Action.PASTE:
            self._paste()
        elif event.action in (Action.ERASE, Action.THEORIES):
            self._erase()
        elif event.action is Action.BACK:
            self.finish(None)

    def _shift(self) -> None:
        self.shifted = not self.shifted

    def _type(self, typed: str) -> None:
        self.message, self.shifted = "", False
        for character in typed:
            before = "" if self.untouched else self.text
            if character.isspace() and before[-1:] in ("", " "):
                continue
            text = unicodedata.normalize("NFC", before + (" " if character.isspace() else character))
            if is_invisible(text[-1]):
                continue
            if len(graphemes(text)) > self.longest or len(text) > MOST_CODE_POINTS:
                self.message = tr("There is room for {count} characters.", count=self.longest)
            else:
                self.text, self.untouched = text, False
        if not all(map(can_draw, graphemes(self.text))):
            self.message = self.message or tr(
                "The game cannot draw some of that, and shows □. The name is kept as typed."
            )

    def _paste(self) -> None:
        if text := pasted_text().strip():
            self.untouched |= self.code  # a code is pasted whole
            self._type(text[:MOST_CODE_POINTS])
            self.focus.key = "done"
        else:
            self.message = tr("There is no text to paste.")

    def _erase(self) -> None:
        self.text, self.untouched, self.message = (
            "" if self.untouched else "".join(graphemes(self.text)[:-1]),
            False,
            "",
        )

    def _done(self) -> None:
        self.message = self.fault(cleaned(self.text)) or ""
        if not self.message:
            self.finish(cleaned(self.text))

    @property
    def showing(self) -> Hashable:
        return self.room.devices.composition

    def draw(self, canvas: Canvas) -> None:
        palette = canvas.palette
        canvas.panel(PANEL, palette.line)
        canvas.heading(self.title, Rect(PANEL.x, PANEL.y + 30, PANEL.width, 84))
        field = Rect(PANEL.x + 150, PANEL.y + 136, PANEL.width - 300, 100)
        canvas.box(field, palette.well, 14, palette.accent)
        composition = self.room.devices.composition
        shown = composition or self.text if self.untouched else f"{self.text}{composition}_"
        colour = palette.soft if self.untouched else palette.text
        canvas.text(
            shown,
            field.inflate(-40, -20),
            theme.FEATURE,
            colour,
            Align.CENTRE,
            Face.DIGITS if self.code else Face.BOLD,
        )
        place = Rect(PANEL.x + 50, field.bottom + 18, PANEL.width - 100, 48)
        canvas.centred(self.message, place, theme.BODY, palette.danger)
        self.draw_buttons(canvas)
