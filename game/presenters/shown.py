"""How far the laptop has got. No phone may be ahead of it."""

from typing import NamedTuple

from ..play.seats import Seat
from ..play.table import Table
from ..rules.views import PublicView


class Shown(NamedTuple):
    table: Table
    view: PublicView
    ready: bool  # the room has seen every move so far
    measuring: bool = False
    hand_over: tuple[Seat, Seat] | None = None  # that the board is announcing

    @property
    def dealt(self) -> bool:
        return self.table.begun and self.table.hand_off != 0

    def lets_speak(self, seat: int | None) -> bool:
        """Whether a phone may put a theory up or point. A watcher could once have held a clue."""
        return seat is not None and not self.view.rules.silencing and not self.view.over
