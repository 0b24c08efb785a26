"""The end screen's panel: the outcome, the code, and the stars or what went wrong."""

from pygame import Rect

from ...play.record import Record
from ...rules.matrix import cell_name, spaced_digits
from ...rules.mission import Outcome
from ...rules.views import public_view
from ...ui import theme
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.remembered import remembered
from ...ui.names import names_of, players
from ...ui.theme import Face
from ...words.endings import how_it_ended, rating_words, what_went_wrong
from ...words.language import tr
from ...words.terms import term

PANEL = Rect(1070, 14, 832, 984)
INNER = PANEL.inflate(-56, 0)
COPY = Rect(INNER.right - 170, 934, 170, 50)


@remembered
def draw_verdict(canvas: Canvas, record: Record) -> None:
    palette, view = canvas.palette, public_view(record.mission)
    names = names_of(players(record.seats))
    won = view.outcome is Outcome.WON
    colour = palette.mint if won else palette.danger
    canvas.panel(PANEL, colour)
    canvas.text(
        tr("Code found!") if won else term(view.outcome),
        INNER.move_to(y=34, height=104),
        theme.VERDICT,
        colour,
        Align.CENTRE,
        Face.DISPLAY,
    )
    canvas.text(
        how_it_ended(view, names), INNER.move_to(y=140, height=40), theme.CAPTION, palette.soft, Align.CENTRE
    )
    code = record.deal.code
    canvas.box(INNER.move_to(y=194, height=88), palette.well, 14)
    canvas.text(tr("The code"), Rect(INNER.x + 24, 216, 170, 44), theme.BODY, palette.soft)
    canvas.text(
        cell_name(code), Rect(INNER.x + 200, 200, 170, 76), theme.FEATURE, None, Align.CENTRE, Face.BOLD
    )
    canvas.digits(spaced_digits(code), Rect(INNER.x + 390, 200, 366, 76), theme.FEATURE)
    if won:
        for star in range(3):
            name = "star-full" if star < (record.stars or 0) else "star-empty"
            canvas.sprite(name, Rect(INNER.centerx - 150 + 104 * star, 298, 92, 92))
        canvas.text(rating_words(record), INNER.move_to(y=396, height=76), theme.CAPTION, None, Align.CENTRE)
    else:
        canvas.text(
            what_went_wrong(record, names), INNER.move_to(y=296, height=176), theme.BODY, None, Align.CENTRE
        )
    canvas.bar(INNER.move_to(y=484, height=2), palette.raised)
    canvas.text(
        tr("The clues, and the cells left as each one is added"),
        INNER.move_to(y=494, height=36),
        colour=palette.soft,
    )
