"""What the table tells the room."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from ..rules.views import PublicView
from .seats import Seat


class Happening(Enum):
    CARD_DRAWN = auto()
    GATE_LANDED = auto()
    GATE_READ = auto()
    MEASURED = auto()
    INSTRUMENT_USED = auto()
    HANDED_OVER = auto()


class Event(NamedTuple):
    what: Happening
    view: PublicView  # just after it, and so with nothing of the events that follow
    hand_over: tuple[Seat, Seat] | None = None  # from whom, and to whom


def events_between(before: PublicView, after: PublicView) -> Iterator[Event]:
    """For one command."""
    if after.measured is not None:
        yield Event(Happening.MEASURED, after)
        return
    if after.findings != before.findings:
        yield Event(Happening.INSTRUMENT_USED, after)
        return
    if before.pending is None:
        yield Event(Happening.GATE_LANDED, after.before_readings())
    if after.pending is None:
        yield Event(Happening.GATE_READ, after.before_draw())
        yield Event(Happening.CARD_DRAWN, after)
