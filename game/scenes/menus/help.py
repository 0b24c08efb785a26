"""Help, which opens from any scene."""

from functools import partial

from pygame import Rect

from ...rules.clues import CLUES
from ...ui import theme
from ...ui.buttons import Button, Style, row_of
from ...ui.draw.canvas import Canvas
from ...ui.input.actions import PAGE_TURNS, Action, Input
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Face
from ...words.help_pages import PAGES, TABS
from ...words.language import tr

PANEL = Rect(80, 40, 1760, 1000)
KEYS = list(PAGES)


class Help(Scene[None]):
    def __init__(self, room: Room) -> None:
        super().__init__(room, KEYS[0])
        self.page = KEYS[0]

    def buttons(self) -> list[Button]:
        *tabs, last = row_of(Rect(PANEL.x + 36, PANEL.y + 32, PANEL.width - 72, 68), len(KEYS) + 1, 16)
        return [
            *(
                Button(
                    key,
                    box,
                    TABS[key](),
                    partial(self._show, key),
                    Style.CHOSEN if key == self.page else Style.PLAIN,
                )
                for key, box in zip(KEYS, tabs, strict=True)
            ),
            Button("close", last, tr("Close"), partial(self.finish, None), Style.PRIMARY, Action.BACK),
        ]

    def _show(self, key: str) -> None:
        self.page = self.focus.key = key

    def handle(self, event: Input) -> None:
        if event.action is Action.BACK:
            self.finish(None)
        elif event.action in PAGE_TURNS:
            self._show(KEYS[(KEYS.index(self.page) + PAGE_TURNS[event.action]) % len(KEYS)])
        else:
            super().handle(event)
            if event.action in (Action.LEFT, Action.RIGHT) and self.focus.key in PAGES:
                self._show(self.focus.key)

    def draw(self, canvas: Canvas) -> None:
        palette = canvas.palette
        canvas.panel(PANEL, palette.line)
        self.draw_buttons(canvas)
        for index, topic in enumerate(PAGES[self.page]):
            card = Rect(PANEL.x + 36 + 852 * (index % 2), PANEL.y + 128 + 284 * (index // 2), 836, 268)
            canvas.box(card, palette.well, 16)
            left = card.x + (156 if topic.picture else 36)
            if topic.picture in CLUES:
                canvas.cell_map(
                    Rect(card.x + 22, card.centery - 56, 112, 112), CLUES[topic.picture].cells, palette.mint
                )
            elif topic.picture:
                height = 140 if topic.picture.startswith("card") else 65 if topic.picture == "eye" else 100
                canvas.sprite(
                    topic.picture, Rect(card.x + 28, card.centery - height // 2, 100, height), palette.accent
                )
            width = card.right - 28 - left
            canvas.text(
                topic.heading(), Rect(left, card.y + 20, width, 50), theme.LARGE, palette.mint, face=Face.BOLD
            )
            canvas.text(topic.words(), Rect(left, card.y + 78, width, 176), theme.BODY, from_top=True)
