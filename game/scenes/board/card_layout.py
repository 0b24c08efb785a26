"""Where the parts of each seat's card lie. That goes by the sizes of the hands, which never change."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from pygame import Rect

from ...ui.buttons import column_of
from .layout import CARDS

_GAP, _PAD, _ANSWER = 6, 6, 150
_NAME, _TALLEST_NAME, _TALLEST_SLOT, _LARGEST_FACE = 34, 56, 70, 150


class CardBoxes(NamedTuple):
    whole: Rect
    face: Rect
    name: Rect
    slots: list[Rect]
    answer: Rect

    @property
    def lane(self) -> Rect:
        """Between the face and the answer."""
        return self.name.unionall(self.slots)

    @property
    def token(self) -> Rect:
        """The answer's. Its word goes beneath."""
        side = min(self.answer.height - 30, 84)
        return Rect(self.answer.centerx - side // 2, self.answer.centery - (side + 30) // 2, side, side)


@lru_cache(maxsize=4)
def card_boxes(hand_sizes: tuple[int, ...]) -> list[CardBoxes]:
    seats, clues = len(hand_sizes), sum(hand_sizes)
    room = CARDS.height + _GAP - (_GAP + _PAD) * seats
    pitch = min(_TALLEST_SLOT, (room - _NAME * seats) // clues)
    name = min(_TALLEST_NAME, (room - pitch * clues) // seats)
    spare = min(28, (room - pitch * clues) // seats - name)
    heights = [name + pitch * size + _PAD + spare for size in hand_sizes]
    column = min(_LARGEST_FACE, min(heights) + 16)
    tops = accumulate((height + _GAP for height in heights), initial=CARDS.y)
    cards = []
    for top, height, size in zip(tops, heights, hand_sizes, strict=False):
        whole, side = CARDS.move_to(y=top, height=height), min(column, height) - 12
        line = Rect(whole.x + column + 12, top + 2 + spare // 3, whole.width - column - 12 - _ANSWER, name)
        cards.append(
            CardBoxes(
                whole,
                Rect(0, 0, side, side).move_to(center=(whole.x + column // 2 + 4, whole.centery)),
                line,
                column_of(line.move_to(y=line.bottom, height=pitch - 4), size, 4),
                Rect(line.right + 10, top + _PAD, _ANSWER - 20, height - 2 * _PAD),
            )
        )
    return cards
