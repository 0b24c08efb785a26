"""Choosing what an instrument is aimed at. It starts on Cancel, since a use is final."""

from functools import partial

from pygame import Rect

from ...presenters.cases import case_for, naming
from ...presenters.instruments import InstrumentOffer
from ...rules.instruments import Aim
from ...rules.matrix import Cell
from ...ui import theme
from ...ui.buttons import Button, Style, row_of
from ...ui.draw.canvas import Align, Canvas
from ...ui.input.actions import Action, Input
from ...ui.input.guard import Weight, presses_are_final
from ...ui.room import Room
from ...ui.scene import Scene
from ...words.instruments import NOTHING_NEW, picture_of
from ...words.language import tr

PANEL = Rect(260, 190, 1400, 700)
_INNER = PANEL.inflate(-100, 0)
_WIDEST = 400


class Aiming(Scene[Aim | None]):
    overlay = True
    interruptible = False

    def __init__(self, room: Room, offer: InstrumentOffer, cell: Cell) -> None:
        super().__init__(room, "cancel")
        self.offer, self.cell = offer, cell
        self.targets = [each for each in offer.targets if case_for(each.useful, cell)]

    def buttons(self) -> list[Button]:
        targets = self.targets
        cell = self.cell if self.offer.needs_cell else None
        row = _INNER.move_to(y=PANEL.y + 440, height=90)
        boxes = row_of(row.inflate(min(0, _WIDEST * len(targets) - row.width), 0), len(targets) or 1)
        cancel = Rect(0, PANEL.bottom - 110, 320, 72).move_to(centerx=PANEL.centerx)
        return [
            *(
                Button(
                    f"target {place}",
                    box,
                    target.label,
                    partial(self.finish, Aim(target.teammate, cell, target.qubit)),
                    Style.PRIMARY,
                    size=theme.LARGE,
                )
                for place, (target, box) in enumerate(zip(targets, boxes, strict=False))
            ),
            Button(
                "cancel", cancel, tr("Cancel"), partial(self.finish, None), shortcut=Action.BACK, sound="back"
            ),
        ]

    def weigh(self, event: Input) -> Weight:
        return presses_are_final(event)

    def handle(self, event: Input) -> None:
        if event.action is not Action.POINT:  # a nudged mouse must not move the focus off Cancel
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        palette, offer = canvas.palette, self.offer
        canvas.panel(PANEL, palette.accent)
        canvas.sprite(picture_of(offer.instrument), Rect(_INNER.x, PANEL.y + 40, 240, 240))
        line = Rect(_INNER.x + 280, PANEL.y + 40, _INNER.width - 280, 84)
        canvas.heading(offer.name, line, align=Align.LEFT)
        canvas.text(offer.words, line.move_to(y=line.bottom + 6, height=150), theme.LARGE, palette.soft)
        question = _INNER.move_to(y=PANEL.y + 310, height=64)
        words = NOTHING_NEW() if offer.targets and not self.targets else naming(offer.question, self.cell)
        canvas.label(words, question, theme.PROMPT, palette.mint)
        if offer.needs_cell:
            words = tr("For another cell, cancel and move the cursor there first.")
            canvas.centred(words, question.move_to(y=question.bottom, height=44), theme.CAPTION, palette.soft)
        self.draw_buttons(canvas)
