"""The catalogue on a seat's page: where each clue's chip lies, and how it looks."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pygame import Rect

from ...deduction.notebook import Mark, Page
from ...rules.clues import Clue
from ...rules.matrix import QUBITS
from ...ui.buttons import row_of
from ...ui.draw.canvas import Align, Canvas
from ...ui.theme import Colour, Face
from ...words.clues import clue_words, wording
from ...words.language import sentence
from .layout import INNER, digit_column

FEW = 6  # this many clues, or fewer, are spelt out
PIN_WIDTH = 120
_HEADING = 34
_MOST_LINES = 9
_TIGHTEST = 35  # holds large text


class Chip(NamedTuple):
    clue: Clue
    box: Rect
    label: str


class ChipLayout(NamedTuple):
    chips: list[Chip]
    topics: list[tuple[str, Rect]]  # none when the clues are spelt out
    top: int
    headed: bool = False  # q1 to q8 stand over the chips, when there is room
    sheets: int = 1


def lay_out(clues: Sequence[Clue], bottom: int, spare: int, sheet: int) -> ChipLayout:
    """Upwards from the bottom, so that clues which are gone leave their room to the tokens.

    The chips are taller, and get headings, as far as the spare height allows.
    """
    if len(clues) <= FEW:
        top = bottom - 42 * len(clues)
        boxes = (Rect(INNER.x, top + 42 * row, INNER.width - PIN_WIDTH - 8, 38) for row in range(len(clues)))
        return ChipLayout(
            [Chip(clue, box, sentence(clue_words(clue))) for clue, box in zip(clues, boxes, strict=True)],
            [],
            top,
        )
    lines: list[tuple[str, list[Chip]]] = []
    for topic, group in groupby(clues, lambda clue: wording(clue).topic):
        members = list(group)
        rows = _under_digits(members) if members[0].pattern else [_side_by_side(members)]
        lines += [(topic if index == 0 else "", row) for index, row in enumerate(rows)]
    sheets = 1 if len(lines) <= _MOST_LINES else 2
    if sheets > 1:
        half = next(index for index in range(len(lines) // 2, len(lines)) if lines[index][0])
        lines = lines[half:] if sheet % sheets else lines[:half]
    pitch = min(max((spare - _HEADING) // len(lines), _TIGHTEST), 42)
    top = bottom - pitch * len(lines)
    chips = [
        chip._replace(box=chip.box.move_to(y=top + pitch * index, height=pitch - 2))
        for index, (_, row) in enumerate(lines)
        for chip in row
    ]
    topics = [
        (topic, Rect(INNER.x + 4, top + pitch * index, 286, pitch - 2))
        for index, (topic, _) in enumerate(lines)
    ]
    headed = pitch * len(lines) + _HEADING <= spare and chips[0].clue.pattern is not None
    return ChipLayout(chips, topics, top - _HEADING * headed, headed, sheets)


def _under_digits(clues: list[Clue]) -> list[list[Chip]]:
    """Spin and Band clues stand under the digits that they name, in two rows at most."""
    stacks = {
        first: list(group)
        for first, group in groupby(clues, lambda clue: (clue.pattern or "").index(clue.value) + 1)
    }
    rows: list[list[Chip]] = [[], []]
    crowded = any(len(stack) > 2 for stack in stacks.values())
    for first, stack in stacks.items():
        for index, clue in enumerate(stack):
            if crowded:
                # Drawn towards each other, so that the four are seen to belong to the pair.
                box = digit_column(first + index % 2, 0, 1).inflate(-6, 0).move(-4 if index % 2 else 4, 0)
                rows[index // 2].append(Chip(clue, box, clue.value))
            else:
                box = digit_column(first, 0, 1).union(digit_column(first + len(clue.value) - 1, 0, 1))
                rows[index].append(Chip(clue, box, "   ".join(clue.value)))
    return [row for row in rows if row]


def _side_by_side(clues: list[Clue]) -> list[Chip]:
    line = digit_column(1, 0, 1).union(digit_column(8, 0, 1))
    boxes = row_of(line, max(len(clues), 3), 4)
    return [Chip(clue, box, wording(clue).answer) for clue, box in zip(clues, boxes, strict=False)]


def draw_chips(canvas: Canvas, layout: ChipLayout, page: Page, colour: Colour) -> None:
    palette = canvas.palette
    for position in QUBITS if layout.headed else ():
        canvas.digits(f"q{position}", digit_column(position, layout.top + 2, 30), colour=palette.soft)
    for topic, box in layout.topics:
        canvas.text(topic, box, colour=palette.soft)
    for clue, box, label in layout.chips:
        held = page.mark(clue) is Mark.PINNED or (clue in page.known and clue in page.left)
        gone = not held and clue not in page.left
        canvas.box(box, colour if held else palette.well if gone else palette.raised, 7)
        ink = palette.ink if held else palette.soft if gone else palette.text
        face = Face.DIGITS if clue.pattern and layout.topics else Face.BODY
        if not layout.topics:
            canvas.cell_map(Rect(box.x + 6, box.y + 3, 32, 32), clue.cells, palette.mint)
        canvas.text(
            label, box.inflate(-8 if layout.topics else -84, 0), colour=ink, align=Align.CENTRE, face=face
        )
        if gone:
            canvas.bar(Rect(box.x + 6, box.centery - 1, box.width - 12, 3), palette.danger)
