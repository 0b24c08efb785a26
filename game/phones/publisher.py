"""Keeps each phone's snapshot up to date, a seat a frame, so that no frame does much."""

import json
from dataclasses import replace
from enum import Enum
from itertools import cycle
from typing import Any

from ..deduction.sheet import BLANK
from ..play.people import Person, Spot
from ..play.seats import COLOURS, Player, Seat
from ..presenters.cases import Case
from ..presenters.lobby import Players, lobby
from ..presenters.mission_page import hexed, mission_page
from ..storage.translations import translations
from ..words.language import speaking, spoken_code
from ..words.names import isolated
from .hub import PhoneHub


class Publisher:
    """A seat's turn comes round at a fixed beat, whatever the others do, so its timing tells nothing."""

    def __init__(self, hub: PhoneHub, players: Players) -> None:
        self._hub, self._players = hub, players
        self._places = cycle(range(len(COLOURS) + 1))  # one past the seats is for those who have none
        self._grounds: dict[int, object] = {}

    def step(self) -> None:
        hub, place = self._hub, next(self._places)
        roster, shown = hub.roster, hub.shown
        if len(roster.chairs) <= place < len(COLOURS):
            return
        chair = roster.chairs[place] if place < len(COLOURS) else None
        heard = {
            guest: hub.mailbox.heard.get(guest.phone.digest, "en")
            for guest in roster.people
            if guest.phone and guest.chair is chair
        }
        table = shown and (
            shown,
            shown.dealt,
            shown.table.hand_off,
            shown.table.sheet(),
            shown.table.pointer,
            shown.table.assist,
        )
        if (grounds := (roster.revision, heard, table)) != self._grounds.get(place) or chair in hub.touched:
            self._grounds[place] = grounds
            hub.touched.discard(chair)
            for language in dict.fromkeys(heard.values()):
                with speaking(translations(language)):
                    self._publish([guest for guest in heard if heard[guest] == language])

    def _publish(self, guests: list[Person]) -> None:
        """For guests who share a seat, or have none, and a language."""
        roster, shown, pages = self._hub.roster, self._hub.shown, dict[str, str]()
        players = self._shown(roster.seats)
        for guest in guests:
            mission, seat = "null", roster.seat_in_mission(guest)
            if shown and shown.dealt and guest.place is not Spot.NAMESAKE:
                # Guests who have written nothing get the same page, which is made once.
                signed = any(theory.by == guest.name for theory in shown.table.sheet().theories)
                name = (
                    guest.name
                    if signed or guest.name in shown.table.undos or shown.table.sheet(guest.name) != BLANK
                    else ""
                )
                if name not in pages:
                    pages[name] = _json(mission_page(shown, seat, self._shown(shown.table.seats), name))
                mission = pages[name]
            own = _json(lobby(roster, guest, players, dealt=bool(shown and shown.dealt)))
            body = f'{own[:-1]}, "mission": {mission}}}'
            assert guest.phone
            self._hub.mailbox.publish(guest.phone.digest, body.encode(), spoken_code())

    def _shown(self, seats: tuple[Seat, ...]) -> list[Player]:
        return [replace(each, name=isolated(each.name)) for each in self._players(seats)]


def _json(model: object) -> str:
    return json.dumps(model, default=_values)


def _values(model: Any) -> object:
    if isinstance(model, Case):
        return hexed(model.cells), model.then
    return model.value if isinstance(model, Enum) else vars(model)
