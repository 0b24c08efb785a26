"""Renaming a seat in mid-mission, or handing it to somebody else. No secret is shown."""

from collections.abc import Callable
from functools import partial

from ...play.people import Chair, Spot
from ...ui.names import players
from ...ui.room import Room
from ...words.language import tr
from ...words.names import tidy_name
from ..parts.menu import Choice
from .name_entry import ask_name


def offer_hand_over(room: Room, chair: Chair) -> None:
    roster, index = room.roster, room.roster.chairs.index(chair)
    name = players(roster.seats)[index].name
    options: list[tuple[str, Callable[[], None]]] = [(tr("Rename"), partial(ask_name, room, chair))]
    if not chair.bot:
        options.append((tr("Hand it to a bot"), partial(roster.hand_to, chair, None)))
    if index in roster.phoned or (chair.bot and roster.holder(chair)):
        options.append((tr("{name} plays on the laptop", name=name), partial(roster.take_to_laptop, chair)))
    options.append((tr("Hand it to a newcomer"), partial(ask_name, room, chair, newcomer=True)))
    for person in (*roster.at(Spot.IN_LINE), *roster.at(Spot.WATCHING), *roster.away):
        if person.in_touch:
            label = tr("Hand it to {name}'s phone", name=tidy_name(person.name))
        else:
            label = tr("Hand it to {name}", name=tidy_name(person.name))
        options.append((label, partial(roster.hand_to, chair, person)))
    choice = Choice(room, tr("{name}'s seat", name=name), options, 760)
    holder = roster.holder(chair)  # who may leave while the menu is open
    room.stack.open(choice, lambda change: change() if change and holder is roster.holder(chair) else None)
