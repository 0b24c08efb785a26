"""Beside the matrix, as the ceremony opens: the verdict, each clue with its holder, and the code."""

from collections.abc import Sequence

from pygame import Rect

from ...play.cast import Mood
from ...play.debrief import Fall
from ...play.seats import Player
from ...rules.clues import Clue
from ...rules.matrix import Cell, CellSet
from ...ui import theme
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.remembered import remembered
from ...ui.theme import Colour, Face
from ...words.cells import cell_words
from ...words.clues import clue_words
from ...words.figures import figure
from ...words.language import sentence, tr, trn
from ..parts.clue_picture import digit_slots, draw_clue_picture
from .verdict import INNER, PANEL

_CARD = PANEL.move_to(height=730)


def face_side(seats: int) -> int:
    """The same all through the ceremony, so that each face is drawn once."""
    return 300 if seats <= 4 else 250


def crowd(seats: int) -> list[Rect]:
    """Where the cast cheers or groans."""
    side, across = face_side(seats), 2 if seats <= 4 else 3
    rows = [min(across, seats - first) for first in range(0, seats, across)]
    pitch = side + 24
    return [
        Rect(0, 0, side, side).move_to(
            center=(
                PANEL.centerx + pitch * (place - (count - 1) / 2),
                650 + (pitch + 16) * (row - (len(rows) - 1) / 2),
            )
        )
        for row, count in enumerate(rows)
        for place in range(count)
    ]


def draw_cry(canvas: Canvas, title: str, colour: Colour) -> None:
    canvas.text(title, INNER.move_to(y=24, height=280), theme.CURTAIN, colour, Align.CENTRE, Face.DISPLAY)


@remembered
def draw_fall(canvas: Canvas, fall: Fall, players: Sequence[Player], missed: CellSet) -> None:
    """Its holder winces if this clue rules out the cell that was measured."""
    palette, side = canvas.palette, face_side(len(players))
    holder = None if fall.seat is None else players[fall.seat]
    colour = canvas.colour_of(holder) if holder else palette.accent
    canvas.panel(_CARD, colour)
    canvas.box(banner := INNER.move_to(y=36, height=84), colour, 16)
    canvas.heading(holder.name if holder else tr("Public clue"), banner.inflate(-24, -8), palette.ink)
    lined_up = isinstance(fall.clue, Clue) and figure(fall.clue).digits
    middle = 290 if lined_up else 350
    if holder:
        mood = Mood.SQUARE if missed & ~fall.clue.cells else Mood.CIRCLE
        canvas.face(Rect(0, 0, side, side).move_to(center=(INNER.centerx - 180, middle)), holder, mood)
    picture = Rect(0, 0, 256, 256).move_to(center=(INNER.centerx + 180 * bool(holder), middle))
    canvas.cell_map(picture, fall.clue.cells, colour)
    words = INNER.move_to(y=middle + 152, height=130 if lined_up else 200)
    canvas.label(sentence(clue_words(fall.clue)), words, theme.FEATURE)
    if lined_up and isinstance(fall.clue, Clue):
        draw_clue_picture(canvas, fall.clue, INNER.inflate(-100, 0).move_to(y=580, height=140))


def draw_count(canvas: Canvas, cells: int) -> None:
    canvas.digits(str(cells), INNER.move_to(y=770, height=150), theme.CURTAIN, canvas.palette.mint)
    canvas.label(trn("cell left", "cells left", cells), INNER.move_to(y=916, height=60), theme.PROMPT)


def draw_digits(canvas: Canvas, code: Cell, box: Rect) -> None:
    for digit, slot in zip(f"{code:08b}", digit_slots(box), strict=True):
        canvas.box(slot, canvas.palette.raised)
        canvas.digits(digit, slot, theme.CLUE)


def draw_code(canvas: Canvas, code: Cell) -> None:
    palette = canvas.palette
    canvas.panel(_CARD, palette.mint)
    canvas.heading(tr("The code"), INNER.move_to(y=110, height=90))
    canvas.sprite("glow", Rect(0, 0, 400, 400).move_to(center=(INNER.centerx, 370)), palette.valid_cells[0])
    canvas.text(
        cell_words(code), INNER.move_to(y=290, height=160), theme.CURTAIN, None, Align.CENTRE, Face.DISPLAY
    )
    draw_digits(canvas, code, INNER.inflate(-100, 0).move_to(y=560, height=96))
