"""A clue as a picture: the digits that it fixes, or the digits that it counts."""

from pygame import Rect

from ...rules.clues import Clue
from ...rules.matrix import EVERY_CELL, QUBITS, CellSet
from ...ui import theme
from ...ui.draw.canvas import Canvas
from ...ui.theme import Colour
from ...words.figures import figure


def digit_slots(box: Rect) -> list[Rect]:
    """Eight, with a gap between the row's and the column's."""
    pitch = (box.width - 12) // len(QUBITS)
    return [
        Rect(box.x + pitch * place + 18 * (place > 3), box.y, pitch - 6, box.height)
        for place in range(len(QUBITS))
    ]


def draw_bracket(canvas: Canvas, start: int, end: int, bottom: int, label: str, colour: Colour) -> None:
    canvas.bar(Rect(start, bottom - 16, end - start, 3), colour)
    for x in (start, end - 3):
        canvas.bar(Rect(x, bottom - 16, 3, 16), colour)
    place = Rect(0, 0, max(end - start, 200), 40).move_to(midbottom=((start + end) // 2, bottom - 18))
    canvas.label(label, place, theme.BODY, colour)


def draw_clue_picture(canvas: Canvas, clue: Clue, box: Rect, among: CellSet = EVERY_CELL) -> None:
    """Labels go over the slots, in the top 56 units of the box."""
    palette, slots = canvas.palette, digit_slots(Rect(box.x, box.y + 58, box.width, box.height - 58))
    if not (shown := figure(clue, among)).digits:
        canvas.cell_map(
            Rect(0, 0, box.height, box.height).move_to(center=box.center), clue.cells, palette.mint
        )
        return
    for position, digit, lit, slot in zip(QUBITS, shown.digits, shown.lit, slots, strict=True):
        if not shown.brackets:
            canvas.digits(f"q{position}", Rect(slot.x, slot.y - 38, slot.width, 34), colour=palette.soft)
        canvas.box(slot, palette.mint if lit else palette.raised if digit != "?" else palette.panel)
        canvas.digits(digit, slot, theme.CLUE, palette.ink if lit else palette.soft)
    for first, last, label in shown.brackets:
        draw_bracket(canvas, slots[first].x, slots[last].right, slots[0].y - 2, label, palette.soft)
