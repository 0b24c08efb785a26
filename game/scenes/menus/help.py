"""Help, which opens from any scene."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from ...rules.clues import NOTHING_GIVEN
from ...rules.stages import Dial
from ...rules.views import PublicView
from ...ui import theme
from ...ui.buttons import Button, Style, column_of, row_of
from ...ui.draw.canvas import Canvas, Drawing
from ...ui.input.actions import PAGE_TURNS, Action, Input
from ...ui.room import Room
from ...ui.scene import Scene
from ...words.help_pages import PAGES, TABS, Topic
from ...words.instruments import instrument_topic
from ...words.language import tr
from ...words.novelties import GIVEN, TOPICS, family_topics, twist_topics
from ...words.runs import ARCADE_HELP
from ..parts.topics import draw_picture

PANEL = Rect(80, 40, 1760, 1000)
CARDS = Rect(PANEL.x + 36, PANEL.y + 128, PANEL.width - 72, 268)


class Help(Scene[None]):
    def __init__(self, room: Room, view: PublicView | None = None) -> None:
        self.pages = _pages(view)
        self.keys = list(self.pages)
        self.page = self.keys[0]
        super().__init__(room, self.page)

    def buttons(self) -> list[Button]:
        last = Rect(PANEL.right - 256, PANEL.y + 32, 220, 68)
        tabs = row_of(last.move_to(x=PANEL.x + 36, width=last.x - PANEL.x - 52), len(self.keys), 14)
        return [
            *(
                Button(
                    key,
                    box,
                    TABS[key](),
                    partial(self._show, key),
                    Style.CHOSEN if key == self.page else Style.PLAIN,
                )
                for key, box in zip(self.keys, tabs, strict=True)
            ),
            Button("close", last, tr("Close"), partial(self.finish, None), Style.PRIMARY, Action.BACK),
        ]

    def _show(self, key: str) -> None:
        self.page = self.focus.key = key

    def handle(self, event: Input) -> None:
        if event.action in PAGE_TURNS:
            self._show(self.keys[(self.keys.index(self.page) + PAGE_TURNS[event.action]) % len(self.keys)])
        else:
            super().handle(event)
            if event.action in (Action.LEFT, Action.RIGHT) and self.focus.key in self.pages:
                self._show(self.focus.key)

    def preparations(self) -> Iterator[Drawing]:
        topics = self.pages[self.page]
        boxes = [
            box for row in column_of(CARDS, 3, 16) for box in row_of(row, 2 if len(topics) <= 6 else 3, 16)
        ]
        yield self.draw_buttons
        yield from (partial(_draw_card, topic, card) for topic, card in zip(topics, boxes, strict=False))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(PANEL, canvas.palette.line)
        for part in self.preparations():
            part(canvas)


def _draw_card(topic: Topic, card: Rect, canvas: Canvas) -> None:
    palette = canvas.palette
    canvas.box(card, palette.well, 16)
    left = card.x + (156 if topic.picture else 36)
    if topic.picture:
        draw_picture(canvas, topic.picture, Rect(card.x + 22, card.centery - 56, 112, 112))
    width = card.right - 28 - left
    canvas.bold(topic.heading(), Rect(left, card.y + 20, width, 50), theme.LARGE, palette.mint)
    canvas.text(topic.words(), Rect(left, card.y + 78, width, 176), theme.BODY, from_top=True)


def _pages(view: PublicView | None) -> dict[str, list[Topic]]:
    """Help knows the clues and twists of a mission with rules of its own."""
    usual = {key: PAGES.get(key, ARCADE_HELP) for key in TABS if key != "mission"}
    if view is None or view.rules.is_preset:
        return usual
    public = [topic for topic in PAGES["clues"] if not topic.picture]
    held = [instrument_topic(each) for each in dict.fromkeys(view.held) if each]
    return (
        {
            "mission": [
                *twist_topics(view.rules),
                *[TOPICS[Dial.CASCADES]] * bool(view.rules.cascades),
                *[TOPICS[Dial.PAIRS]] * (max(view.hand_sizes) > 1),
                *[GIVEN] * (view.dealt_digits != NOTHING_GIVEN),
                *held,
                *public,
            ][:9]
        }
        | usual
        | {"clues": family_topics(view.rules)}
    )
