"""Typing a seat's name."""

from collections.abc import Callable, Sequence

from ...play.seats import LONGEST_NAME, Seat
from ...ui.names import names_of, players
from ...ui.room import Room
from ...words.language import tr
from ..parts.text_entry import TextEntry


def ask_name(
    room: Room, seats: Sequence[Seat], seat: int, then: Callable[[str], None], fresh: bool = False
) -> None:
    names = names_of(players(tuple(seats)))
    others = [name.casefold() for name in names[:seat] + names[seat + 1 :]]

    def fault(name: str) -> str | None:
        if not name:
            return tr("A name needs at least one character.")
        return tr("Another seat has that name.") if name.casefold() in others else None

    entry = TextEntry(
        room, tr("Seat {number}", number=seat + 1), "" if fresh else names[seat], LONGEST_NAME, fault
    )
    room.stack.open(entry, lambda name: then(name) if name and (fresh or name != names[seat]) else None)
