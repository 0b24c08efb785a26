"""Renaming a seat in mid-mission, or handing it to somebody else. No secret is shown."""

from collections.abc import Callable
from functools import partial

from ...play.table import Table
from ...ui.names import players, tidy_name
from ...ui.room import Room
from ...words.language import tr
from ..parts.menu import Choice
from .name_entry import ask_name


def offer_hand_over(room: Room, table: Table, seat: int) -> None:
    party, held = room.party, table.seats[seat]
    phoned = seat in table.phoned

    def rename(name: str) -> None:
        if party.table is table:
            party.guests.rename(seat, name)
        table.rename(seat, name)

    def hand_to(name: str, bot: bool = False) -> None:
        if party.table is table:
            party.guests.vacate(seat)
        table.hand_over(seat, name, bot)

    options: list[tuple[str, Callable[[], None]]] = [
        (tr("Rename"), partial(ask_name, room, table.seats, seat, rename))
    ]
    if not held.bot:
        options.append((tr("Hand it to a bot"), partial(hand_to, held.name, True)))
    if held.bot or phoned:
        options.append(
            (
                tr("{name} plays on the laptop", name=players(table.seats)[seat].name),
                partial(hand_to, held.name),
            )
        )
    options.append(
        (tr("Hand it to a newcomer"), partial(ask_name, room, table.seats, seat, hand_to, fresh=True))
    )
    options += [
        (tr("Hand it to {name}'s phone", name=tidy_name(guest.name)), partial(party.give_seat, guest, seat))
        for guest in (party.guests.watchers if party.table is table else ())
        if guest.heard
    ]

    def chosen(change: Callable[[], None] | None) -> None:
        if change:
            change()
        party.tidy()

    room.stack.open(
        Choice(room, tr("{name}'s seat", name=players(table.seats)[seat].name), options, 760), chosen
    )
