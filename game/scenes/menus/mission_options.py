"""Changing the assist and the gate mode in the middle of a mission."""

from functools import partial

from pygame import Rect

from ...play.seats import GateMode
from ...play.table import Table
from ...ui.buttons import Button, Style, column_of, row_of
from ...ui.draw.canvas import Canvas
from ...ui.input.actions import Action
from ...ui.room import Room
from ...ui.scene import Scene
from ...words.language import tr
from .options import ABOUT, choices, draw_captions, draw_last_captions, guiding_choices

PANEL = Rect(500, 170, 920, 740)
_ASSIST, _GATES = column_of(Rect(PANEL.x + 60, PANEL.y + 180, PANEL.width - 120, 72), 2, 160)


class MissionOptions(Scene[None]):
    """Nothing changes until Done, so that passing over Full gives nothing away."""

    overlay = True

    def __init__(self, room: Room, table: Table) -> None:
        super().__init__(room, table.assist.value)
        self.table, self.assist, self.gate_mode = table, table.assist, table.gate_mode
        self.guided = room.settings.guide_bots

    def buttons(self) -> list[Button]:
        cancel, done = row_of(_GATES.move_to(y=PANEL.bottom - 110), 2, 40)
        modes = choices(_GATES, list(GateMode), self.gate_mode, partial(setattr, self, "gate_mode"))
        guiding = guiding_choices(_GATES, self.guided, partial(setattr, self, "guided"))
        return [
            *choices(_ASSIST, self.table.kind.assists, self.assist, partial(setattr, self, "assist")),
            *((guiding if self.table.may_guide else modes) if self.table.kind.has_turns else ()),
            Button("cancel", cancel, tr("Cancel"), partial(self.finish, None), shortcut=Action.BACK),
            Button("done", done, tr("Done"), self._done, Style.PRIMARY),
        ]

    def _done(self) -> None:
        self.table.set_assist(self.assist)
        self.table.set_gate_mode(self.gate_mode)
        self.table.set_guided(self.guided)
        self.room.preferences.change(guide_bots=self.guided)
        self.finish(None)

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(PANEL, canvas.palette.line)
        canvas.heading(tr("This mission"), PANEL.move_to(y=PANEL.y + 26, height=84))
        draw_captions(canvas, _ASSIST, tr("Assist"), ABOUT[self.assist]())
        if self.table.kind.has_turns:
            draw_last_captions(canvas, _GATES, self.table.may_guide, self.gate_mode, self.guided)
        self.draw_buttons(canvas)
