"""The end screen's panel: the outcome, the code, and the stars or what went wrong."""

from pygame import Rect

from ..debrief import THREE_STARS_OVER_PAR, TWO_STARS_OVER_PAR, blame
from ..rules.matrix import cell_name, spaced_digits
from ..rules.mission import Outcome
from ..rules.views import PublicView, public_view
from ..storage.record import Record
from ..ui import theme
from ..ui.canvas import Align, Canvas, remembered
from ..ui.names import players
from ..ui.theme import Face
from .words import counted, spaced_code

PANEL = Rect(1070, 14, 832, 984)
INNER = PANEL.inflate(-56, 0)
_HEADLINES = {Outcome.WON: "Code found!", Outcome.MISSED: "Missed", Outcome.DECOHERED: "Decohered"}


@remembered
def draw_verdict(canvas: Canvas, record: Record) -> None:
    palette, view = canvas.palette, public_view(record.mission)
    won = view.outcome is Outcome.WON
    colour = palette.mint if won else palette.danger
    canvas.panel(PANEL, colour)
    canvas.text(
        _HEADLINES[view.outcome],
        INNER.move_to(y=34, height=104),
        92,
        colour,
        Align.CENTRE,
        Face.DISPLAY,
    )
    canvas.text(_reason(record, view), INNER.move_to(y=140, height=40), 28, palette.soft, Align.CENTRE)
    code = record.mission.deal.code
    canvas.box(INNER.move_to(y=194, height=88), palette.well, 14)
    canvas.text("The code", Rect(INNER.x + 24, 216, 170, 44), theme.BODY, palette.soft)
    canvas.text(cell_name(code), Rect(INNER.x + 200, 200, 170, 76), 60, None, Align.CENTRE, Face.BOLD)
    canvas.digits(spaced_digits(code), Rect(INNER.x + 390, 200, 366, 76), 60)
    if won:
        for star in range(3):
            name = "star-full" if star < (record.stars or 0) else "star-empty"
            canvas.sprite(name, Rect(INNER.centerx - 150 + 104 * star, 298, 92, 92))
        canvas.text(_rating(record), INNER.move_to(y=396, height=76), 28, None, Align.CENTRE)
    else:
        canvas.text(_lesson(record, view), INNER.move_to(y=296, height=176), theme.BODY, None, Align.CENTRE)
    canvas.bar(INNER.move_to(y=484, height=2), palette.raised)
    canvas.text(
        "The clues, and the cells left as each one is added",
        INNER.move_to(y=494, height=36),
        colour=palette.soft,
    )
    if record.mission_code:
        canvas.text("Mission code, to share", Rect(INNER.x, 938, 400, 40), colour=palette.soft)
        place = Rect(INNER.right - 340, 932, 340, 52)
        canvas.text(spaced_code(record.mission_code), place, 40, palette.accent, Align.RIGHT, Face.DIGITS)


def _reason(record: Record, view: PublicView) -> str:
    turn = view.turn + 1
    if view.measured is None:
        return f"The third Noise came on turn {turn}."
    return f"{players(record.seats)[view.active].name} measured {cell_name(view.measured)} on turn {turn}."


def _rating(record: Record) -> str:
    par = record.par or 0
    turns = counted(len(record.mission.moves), "turn")
    result = f"{turns}, par {par}, {record.assist.title} assist."
    if record.stars == 3:
        return result
    if len(record.mission.moves) <= par + THREE_STARS_OVER_PAR:
        return f"{result} Without hints, that would have been three stars."
    if record.stars == 2:
        return f"{result} For three stars, win within {THREE_STARS_OVER_PAR} turn of par with no hint."
    return f"{result} For two stars, win within {TWO_STARS_OVER_PAR} turns of par."


def _lesson(record: Record, view: PublicView) -> str:
    fault = blame(record.mission)
    par = f"Par was turn {record.par}."
    if fault is None or view.measured is None:
        return f"Nobody measured in time. When the risk climbs, a good guess beats waiting. {par}"
    seat, words, shown_by = fault
    cell = cell_name(view.measured)
    if seat is None:
        return f"{cell} breaks the Entanglement Clue, “{words}”. {par}"
    named = [f"{'circle' if token.circle else 'square'} on {cell_name(token.cell)}" for token in shown_by]
    if len(named) > 2:
        named = [f"{len(named)} ringed tokens"]
    shown = f"The {' and the '.join(named)} had ruled it out." if named else "No token had ruled it out yet."
    return f"{cell} breaks {players(record.seats)[seat].name}'s clue, “{words}”. {shown} {par}"
