"""Rows of choices about how a table plays, for the set-up and for the middle of a mission."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from ...deduction.notebook import Assist
from ...play.seats import GateMode
from ...rules.rule_sets import Level
from ...ui import theme
from ...ui.buttons import Button, Style, row_of
from ...ui.draw.canvas import Canvas
from ...ui.theme import Face
from ...words.language import Phrase, tr
from ...words.terms import term

Setting = TypeVar("Setting", Level, Assist, GateMode)
ABOUT = {
    Level.GROUND: Phrase("Clues name one digit or a pair. Start here. {cards} cards."),
    Level.EXCITED: Phrase("Clues also count the 1s in the row or column. {cards} cards."),
    Level.CRITICAL: Phrase("Clues about the whole code, and a short deck. {cards} cards."),
    Assist.PENCIL: Phrase("You work out the clues. The game checks your theories."),
    Assist.CROSS_OFF: Phrase("The game also crosses off broken clues, and says how each cell stands."),
    Assist.FULL: Phrase("The game works out the clues, and the code. Two stars at most."),
    GateMode.PRIVATE: Phrase("The others look away while you pick your gate."),
    GateMode.OPEN: Phrase(
        "Quicker, if everyone has a photo of their clue card. The room sees a refused gate."
    ),
}


def choice(key: str, box: Rect, label: str, chosen: bool, press: Callable[[], None]) -> Button:
    return Button(key, box, label, press, Style.CHOSEN if chosen else Style.PLAIN, size=theme.SUBHEAD)


def choices(
    row: Rect, values: Sequence[Setting], chosen: Setting, choose: Callable[[Setting], None]
) -> Iterator[Button]:
    for value, box in zip(values, row_of(row, len(values)), strict=True):
        yield choice(value.value, box, term(value), value is chosen, partial(choose, value))


def draw_captions(canvas: Canvas, row: Rect, title: str, about: str, height: int = 80) -> None:
    canvas.text(
        title, row.move_to(y=row.y - 58, height=46), theme.LARGE, canvas.palette.mint, face=Face.DISPLAY
    )
    canvas.text(about, row.move_to(y=row.bottom + 10, height=height), theme.CAPTION, canvas.palette.soft)


def guiding_choices(row: Rect, guided: bool, choose: Callable[[bool], None]) -> Iterator[Button]:
    yours, theirs = row_of(row, 2)
    yield choice("guided", yours, tr("You choose"), guided, partial(choose, True))
    yield choice("unguided", theirs, tr("They choose"), not guided, partial(choose, False))


def draw_last_captions(
    canvas: Canvas, row: Rect, alone: bool, mode: GateMode | None, guided: bool, height: int = 80
) -> None:
    """A lone human has no curtains, and so gets another choice in place of the gate mode, if one applies."""
    if alone:
        about = (
            tr("You choose, whenever more than one answer is worth having.")
            if guided
            else tr("The bots play their turns by themselves.")
        )
        draw_captions(canvas, row, tr("Whom the bots ask"), about, height)
    else:
        about = ABOUT[mode]() if mode else tr("Everyone has a phone, so nobody needs to look away.")
        draw_captions(canvas, row, tr("Gates"), about, height)
