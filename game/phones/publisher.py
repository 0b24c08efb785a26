"""Keeps each phone's snapshot up to date, a seat a frame, so that no frame does much."""

import json
from dataclasses import replace
from enum import Enum
from functools import cache
from itertools import cycle
from typing import Any

from ..deduction.sheet import BLANK
from ..play.people import Person, Spot
from ..play.seats import COLOURS, Player, Seat
from ..presenters.cases import Case
from ..presenters.lobby import Players, lobby
from ..presenters.mission_page import Viewer, hexed, mission_page
from ..presenters.shown import Shown
from ..storage.translations import translations
from ..words.language import speaking, spoken_code
from ..words.names import isolated, numbered, tidy_name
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
        ballot = hub.ballot and (hub.ballot, hub.ballot.votes)
        grounds, before = (roster.revision, heard, table, ballot, hub.standing), self._grounds.get(place)
        due = [guest for guest in heard if grounds != before or (chair or guest) in hub.touched]
        self._grounds[place] = grounds
        hub.touched -= {chair or guest for guest in due}
        for language in dict.fromkeys(heard[guest] for guest in due):
            with speaking(translations(language)):
                self._publish([guest for guest in due if heard[guest] == language])

    def _publish(self, guests: list[Person]) -> None:
        """For guests who share a seat, or have none, and a language."""
        roster, shown = self._hub.roster, self._hub.shown
        dealt = shown if shown and shown.dealt else None
        players, page = self._shown(roster.seats), cache(self._page)
        for guest in guests:
            viewer = self._viewer(dealt, guest) if dealt and guest.place is not Spot.NAMESAKE else None
            mission = page(viewer) if viewer else "null"
            own = _json(lobby(roster, guest, players, bool(dealt), self._hub.ballot, self._hub.standing))
            assert guest.phone
            body = f'{own[:-1]},"mission":{mission}}}'
            self._hub.mailbox.publish(guest.phone.digest, body.encode(), spoken_code())

    def _viewer(self, shown: Shown, guest: Person) -> Viewer:
        """Nameless if the name would make no difference, so that such guests share one page."""
        table, name = shown.table, guest.name
        written = name in table.undos or table.sheet(name) != BLANK or self._hub.switches.off(table, name)
        signed = any(theory.by == name for theory in table.sheet().theories)
        return Viewer(self._hub.roster.seat_in_mission(guest), name if written or signed else "")

    def _page(self, viewer: Viewer) -> str:
        shown = self._hub.shown
        assert shown
        muted = self._hub.switches.off(shown.table, viewer.owner)
        return _json(mission_page(shown, viewer, self._shown(shown.table.seats), muted))

    def _shown(self, seats: tuple[Seat, ...]) -> list[Player]:
        """A phone has fonts of its own, so a typed name needs no stand-in. Marks stay the laptop's."""
        typed = ["" if seat.stock else tidy_name(seat.name) for seat in seats]
        names = [
            numbered(name, seat.colour + 1) if name and typed.count(name) > 1 else name
            for name, seat in zip(typed, seats, strict=True)
        ]
        return [
            replace(player, name=isolated(name or player.name))
            for name, player in zip(names, self._players(seats), strict=True)
        ]


def _json(model: object) -> str:
    return json.dumps(model, default=_values, separators=(",", ":"))


def _values(model: Any) -> object:
    if isinstance(model, Case):
        return hexed(model.cells), model.then
    return model.value if isinstance(model, Enum) else vars(model)
