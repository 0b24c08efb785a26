"""A mission that the crew has never played is unsealed."""

from functools import partial

from pygame import Rect

from ...ui import theme
from ...ui.buttons import Button, Style
from ...ui.draw.canvas import Canvas
from ...ui.draw.motion import Motion, eased
from ...ui.input.actions import Action
from ...ui.layer import Pace
from ...ui.room import Room
from ...words.language import tr
from ...words.novelties import novelty_heading, novelty_topics
from ...words.stories import stage_title
from ..parts.topics import draw_topics
from .shows import Show

_CRATE = Rect(0, 0, 520, 520).move_to(center=(960, 540))
_PANEL = Rect(460, 270, 1000, 540)
_SHAKING = 0.55  # the part of the time before it gives way


class Unsealing(Show[None]):
    def __init__(self, room: Room, number: int) -> None:
        super().__init__(room, "next", room.paced(theme.UNSEALING))
        self.number = number

    def start(self) -> None:
        self.play("unseal")

    def buttons(self) -> list[Button]:
        box, go_on = Rect(710, 950, 500, 84), partial(self.finish, None)
        return [Button("next", box, tr("Next"), go_on, Style.PRIMARY, Action.CONFIRM, theme.LEAD)]

    def tick(self) -> None:
        super().tick()
        self.pace = Pace.STILL if self.age > self.length else Pace.FULL

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(stage_title(self.number), Rect(160, 100, 1600, 90))
        if not self.over:
            return
        canvas.sprite("seal-left", _CRATE.move(-540, 0))
        canvas.sprite("seal-right", _CRATE.move(540, 0))
        canvas.panel(_PANEL, canvas.palette.mint)
        inner = _PANEL.inflate(-100, 0)
        canvas.heading(
            novelty_heading(self.number), inner.move_to(y=inner.y + 24, height=84), canvas.palette.accent
        )
        draw_topics(canvas, novelty_topics(self.number), inner.move_to(y=inner.y + 120, height=400))
        self.draw_buttons(canvas)

    def animate(self, motion: Motion) -> None:
        if not self.over:
            opening = 0 if self.room.calm else eased((self.part - _SHAKING) / (1 - _SHAKING))
            shake = 0 if self.room.calm or opening else (self.age % 8 - 4) * 4 * self.part
            motion.sprite("seal-left", _CRATE.move(shake - 540 * opening, 0))
            motion.sprite("seal-right", _CRATE.move(shake + 540 * opening, 0))
