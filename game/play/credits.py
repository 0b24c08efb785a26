"""Who worked out each clue of a finished mission."""

from collections.abc import Iterator
from typing import NamedTuple

from ..deduction.notebook import Assist
from ..deduction.theories import Status, Theory, status
from ..rules.views import public_view
from .record import Record


class Credit(NamedTuple):
    theory: Theory
    cracked: bool  # or else it was guessed: right, although the tokens never settled it


def is_own_work(theory: Theory, assist: Assist) -> bool:
    """Neither a hint's, nor a clue that Full had already filled in."""
    return not theory.hinted and (theory.early or assist is not Assist.FULL)


def credits_of(record: Record) -> Iterator[Credit]:
    """For each clue, the first theory of it that still stood at the end, unless that was a hint's."""
    view = public_view(record.mission)
    private = (each for _, sheet in record.private_sheets for each in sheet.theories if each.by)
    theories = [
        each for each in (*record.sheet.theories, *private) if each.hinted or is_own_work(each, record.assist)
    ]
    for seat, hand in enumerate(record.deal.hands):
        holders = {each.name for each in record.authors if each.move % len(record.seats) == seat}
        holders |= {name for index, name in record.insiders if index == seat}
        for clue in hand:
            right = [each for each in theories if each[:2] == (seat, clue) and each.by not in holders]
            first = min(
                right,
                key=lambda each: (each.turn is None, each.turn, each.hinted, not each.early),
                default=None,
            )
            if first and not first.hinted:
                yield Credit(first, status(view, seat, clue) is Status.CRACKED)
