"""The clues to choose a theory from: where each lies on an open card, and how it looks."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pygame import Rect

from ...presenters.cards import ClueState, places_of
from ...rules.clues import Clue
from ...ui import theme
from ...ui.buttons import row_of
from ...ui.draw.canvas import Canvas
from ...ui.theme import Colour
from ...words.clues import brief, wording
from ...words.language import sentence
from .layout import digit_column

PICKER = digit_column(1, 326, 212).union(digit_column(8, 326, 212))
GONE = ("broken", "struck", "crossed")
_GAP, _TOPIC = 4, 30


class Chip(NamedTuple):
    clue: Clue
    box: Rect
    label: str
    pictured: bool = True


Heading = tuple[str, Rect]


def lay_out(clues: Sequence[Clue]) -> tuple[list[Chip], list[Heading]]:
    return _over_columns(clues) if clues[0].pattern else _by_topic(clues)


def lay_out_three(clues: Sequence[Clue]) -> list[Chip]:
    boxes = (PICKER.move_to(y=PICKER.y + 72 * row, height=68) for row in range(3))
    return [Chip(clue, box, sentence(brief(clue))) for clue, box in zip(clues, boxes, strict=True)]


def _over_columns(clues: Sequence[Clue]) -> tuple[list[Chip], list[Heading]]:
    """Each stands over the digits that it names: Spin lowest, next to the tokens, and Band above."""
    kinds = [
        [list(stack) for _, stack in groupby(kind, places_of)]
        for _, kind in groupby(clues, lambda each: each.family)
    ]
    rows = [min(2, max(map(len, stacks))) for stacks in kinds]
    pitch = min(72, (PICKER.height - _TOPIC * len(kinds)) // sum(rows))
    bottom, chips, headings = PICKER.bottom, [], []
    for stacks, count in zip(kinds, rows, strict=True):
        top = bottom - pitch * count
        for stack in stacks:
            first, *_ = places = places_of(stack[0])
            span = digit_column(first + 1, top, pitch - _GAP).union(
                digit_column(places[-1] + 1, top, pitch - _GAP)
            )
            # Four to a pair are drawn towards each other, so that they are seen to belong together.
            boxes = row_of(span.inflate(-6, 0), 2, 2) if len(stack) > 2 else [span]
            for place, clue in enumerate(stack):
                box = boxes[place % len(boxes)].move(0, pitch * (place // len(boxes)))
                chips.append(Chip(clue, box, clue.value if len(boxes) > 1 else "  ".join(clue.value), False))
        bottom = top - _TOPIC
        headings.append((wording(stacks[0][0]).topic, PICKER.move_to(y=bottom, height=_TOPIC - 2)))
    return chips, headings


def _by_topic(clues: Sequence[Clue]) -> tuple[list[Chip], list[Heading]]:
    topics = [(topic, list(group)) for topic, group in groupby(clues, lambda clue: wording(clue).topic)]
    columns = 3 if max(len(group) for _, group in topics) == 3 else 2
    rows = sum(-(-len(group) // columns) for _, group in topics)
    pitch, y, chips, headings = min(72, (PICKER.height - _TOPIC * len(topics)) // rows), PICKER.y, [], []
    for topic, group in topics:
        headings.append((topic, PICKER.move_to(y=y, height=_TOPIC - 2)))
        for place, clue in enumerate(group):
            row = PICKER.move_to(y=y + _TOPIC + pitch * (place // columns), height=pitch - _GAP)
            chips.append(Chip(clue, row_of(row, columns, _GAP)[place % columns], wording(clue).answer))
        y = chips[-1].box.bottom + _GAP
    return chips, headings


def draw_chip(canvas: Canvas, chip: Chip, state: ClueState, colour: Colour) -> None:
    palette, (clue, box, label, pictured) = canvas.palette, chip
    gone = state in GONE
    fill = colour if state == "cracked" else palette.well if gone else palette.raised
    canvas.box(box, fill, 7, colour if state == "standing" else None, 4)
    ink = palette.ink if state == "cracked" else palette.soft if gone else palette.text
    if pictured:
        side = min(box.height - 8, 48)
        picture = Rect(box.x + 5, box.centery - side // 2, side, side)
        canvas.cell_map(picture, clue.cells, palette.line if gone else colour)
        words = Rect(picture.right + 4, 0, box.right - picture.right - 8, min(box.height, 36))
        canvas.centred(label, words.move_to(centery=box.centery), colour=ink)
    else:
        canvas.digits(label, box.inflate(-6, -4), theme.LARGE if box.height > 52 else theme.CAPTION, ink)
    if gone:  # red for what the tokens say, and grey for what somebody thinks
        canvas.bar(
            Rect(box.x + 6, box.centery - 1, box.width - 12, 3),
            palette.soft if state == "crossed" else palette.danger,
        )
