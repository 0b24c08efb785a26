"""Typing a seat's name."""

from ...play.people import Chair
from ...play.seats import LONGEST_NAME
from ...ui.names import players
from ...ui.room import Room
from ...words.language import tr
from ..parts.text_entry import TextEntry


def ask_name(room: Room, chair: Chair, newcomer: bool = False) -> None:
    """No guest can take the seat meanwhile."""
    roster, index = room.roster, room.roster.chairs.index(chair)
    holder, shown = roster.holder(chair), "" if newcomer else players(roster.seats)[index].name

    def fault(name: str) -> str | None:
        if not name:
            return tr("A name needs at least one character.")
        return (
            tr("Somebody here has that name.")
            if roster.is_taken(name, None if newcomer else holder)
            else None
        )

    def typed(name: str | None) -> None:
        if name and newcomer:
            roster.hand_to(chair, name)
        elif name and not entry.untouched:
            roster.name_seat(chair, holder, name)
        roster.reserve(None)

    roster.reserve(chair)
    entry = TextEntry(room, tr("Seat {number}", number=index + 1), shown, LONGEST_NAME, fault)
    room.stack.open(entry, typed)
