"""A clue as a picture: the digits that it fixes, or the digits that it counts."""

from pygame import Rect

from ...rules.clues import PARTS, Clue, Family
from ...rules.matrix import QUBITS, digits, members
from ...ui import theme
from ...ui.draw.canvas import Align, Canvas
from ...ui.theme import Colour, Face
from ...words.language import tr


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
    canvas.text(label, place, theme.BODY, colour, Align.CENTRE, Face.BOLD)


def draw_clue_picture(canvas: Canvas, clue: Clue, box: Rect) -> None:
    """A counting clue is shown on an example. Labels go over the slots, in the top 56 units of the box."""
    palette, slots = canvas.palette, digit_slots(Rect(box.x, box.y + 58, box.width, box.height - 58))
    shown = clue.pattern or _example(clue)
    counted = range(len(QUBITS))[PARTS.get(clue.subject, PARTS["code"])]
    for place, (digit, slot) in enumerate(zip(shown, slots, strict=True)):
        if clue.pattern:
            canvas.digits(f"q{place + 1}", Rect(slot.x, slot.y - 38, slot.width, 34), colour=palette.soft)
        lit = digit != "?" and (
            clue.pattern or digit == (clue.subject if clue.family is Family.PULSE else "1")
        )
        canvas.box(slot, palette.mint if lit else palette.raised if digit != "?" else palette.panel)
        canvas.digits(digit, slot, theme.CLUE, palette.ink if lit else palette.soft)
    if clue.family is Family.BALANCE:
        for half, label in ((slots[:4], tr("its row, for example")), (slots[4:], tr("its column"))):
            draw_bracket(canvas, half[0].x, half[-1].right, half[0].y - 2, label, palette.soft)
    elif not clue.pattern:
        draw_bracket(
            canvas,
            slots[counted[0]].x,
            slots[counted[-1]].right,
            slots[0].y - 2,
            tr("for example"),
            palette.soft,
        )


def _example(clue: Clue) -> str:
    """It depends on the clue alone, and so says nothing of the code."""
    cells = list(members(clue.cells))
    example, part = digits(cells[len(cells) * 2 // 5]), PARTS.get(clue.subject, PARTS["code"])
    return ("?" * part.start + example[part]).ljust(len(QUBITS), "?")
