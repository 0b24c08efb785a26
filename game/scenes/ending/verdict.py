"""The report's panel: the outcome, the code, and the stars or what went wrong."""

from pygame import Rect

from ...play.debrief import is_won
from ...play.record import Record
from ...rules.matrix import spaced_digits
from ...ui import theme
from ...ui.buttons import row_of
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.remembered import remembered
from ...ui.names import names_of, players
from ...ui.theme import Face
from ...words.cells import cell_words
from ...words.endings import headline, rating_words, story
from ...words.kinds import kind_name
from ...words.language import tr
from .guided import was_guided

PANEL = Rect(1070, 14, 832, 984)
INNER = PANEL.inflate(-56, 0)
CREDITS = Rect(INNER.right - 300, 554, 300, 40)
COPY = Rect(INNER.right - 170, 934, 170, 50)


@remembered
def draw_verdict(canvas: Canvas, record: Record, tally: str) -> None:
    palette = canvas.palette
    names = names_of(players(record.seats))
    won = is_won(record)
    colour = palette.mint if won else palette.danger
    canvas.panel(PANEL, colour)
    title = headline(record)
    named, told = row_of(INNER.move_to(y=20, height=28), 2)
    canvas.bold(kind_name(record.kind), named, colour=palette.accent)
    canvas.text(tally, told, colour=palette.soft, align=Align.RIGHT)
    canvas.text(title, INNER.move_to(y=54, height=72), theme.FIGURE, colour, Align.CENTRE, Face.DISPLAY)
    code = record.deal.code
    canvas.box(INNER.move_to(y=136, height=76), palette.well, 14)
    canvas.text(tr("The code"), Rect(INNER.x + 24, 150, 170, 44), theme.BODY, palette.soft)
    canvas.label(cell_words(code), Rect(INNER.x + 200, 136, 170, 76), theme.FEATURE)
    canvas.digits(spaced_digits(code), Rect(INNER.x + 390, 136, 366, 76), theme.FEATURE)
    if won:
        stars = 3 * record.kind.earns_stars
        for star in range(stars):
            name = "star-full" if star < (record.stars or 0) else "star-empty"
            canvas.sprite(name, Rect(INNER.x + 78 * star, 236, 74, 74))
        beside = Rect(INNER.x + 84 * stars, 222, INNER.width - 84 * stars, 104)
        canvas.text(rating_words(record), beside, colour=palette.soft)
    top = 334 if won else 226
    canvas.text(story(record, names, was_guided(record)), INNER.move_to(y=top, height=540 - top), theme.BODY)
    canvas.bar(INNER.move_to(y=548, height=2), palette.raised)
    heading = tr("The clues, and the cells left")
    canvas.text(heading, INNER.move_to(y=556, height=36, width=CREDITS.x - INNER.x - 10), colour=palette.soft)
