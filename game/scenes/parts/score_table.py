"""High scores, one to a row."""

from collections.abc import Sequence

from pygame import Rect

from ...campaign.high_scores import HighScore
from ...play.cast import Mood
from ...ui import theme
from ...ui.draw.canvas import Align, Canvas
from ...ui.names import players
from ...ui.theme import Face
from ...words.crews import crew_name
from ...words.runs import points_words, rounds_won
from ...words.terms import spaced_code

_WIDE = 1200  # a row with room for the rounds and the code


def draw_scores(canvas: Canvas, rows: Sequence[Rect], scores: Sequence[HighScore], own: str = "") -> None:
    """`own` is the id of a run to pick out."""
    palette = canvas.palette
    for rank, row in list(enumerate(rows, 1))[len(scores) :] * bool(scores):  # there to be taken
        canvas.box(row, palette.well, 14)
        canvas.digits(str(rank), row.move_to(width=56).inflate(0, 52 - row.height), theme.LARGE, palette.soft)
    for rank, (score, row) in enumerate(zip(scores, rows, strict=False), 1):
        lit, side = score.id == own, row.height - 8
        colour, line = palette.mint if lit else palette.text, row.inflate(0, 52 - row.height)
        canvas.box(row, palette.raised if lit else palette.well, 14, palette.mint if lit else None)
        canvas.digits(str(rank), line.move_to(width=56), theme.LARGE, palette.accent)
        wide = row.width > _WIDE
        step, named = side if wide else side * 2 // 3, 440 if wide else 290
        canvas.bold(
            crew_name(score.crew),
            line.move_to(x=row.x + 60, width=named),
            theme.LARGE if wide else theme.CAPTION,
            colour,
        )
        for place, player in enumerate(players(score.seats)):
            canvas.face(
                Rect(row.x + 66 + named + step * place, row.y + 4, side, side),
                player,
                Mood.WON if lit else Mood.WAITING,
            )
        figure = line.move_to(width=240 if wide else 180, right=row.right - 20)
        canvas.text(points_words(score.score), figure, theme.LEAD, colour, Align.RIGHT, Face.DISPLAY)
        if wide:
            upper = Rect(figure.x - 340, row.y + 4, 320, row.height // 2 - 6)
            canvas.text(rounds_won(score.wins), upper, align=Align.RIGHT)
            canvas.text(
                spaced_code(score.code),
                upper.move_to(bottom=row.bottom - 4),
                colour=palette.soft,
                align=Align.RIGHT,
                face=Face.DIGITS,
            )
