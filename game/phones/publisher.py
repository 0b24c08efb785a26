"""Keeps each phone's snapshot up to date, a seat a frame, so that no frame does much."""

import json
from collections.abc import Callable, Sequence
from itertools import cycle

from ..play.guests import Guest
from ..play.seats import COLOURS, Player, Seat
from ..storage.translations import translations
from ..words.language import speaking, spoken_code, tr
from ..words.names import isolated
from .mission_page import Values, mission_values
from .orders import Verb
from .party import Party


class Publisher:
    """A seat's turn comes round at a fixed beat, whatever the others do, so its timing tells nothing."""

    def __init__(self, party: Party, players: Callable[[tuple[Seat, ...]], Sequence[Player]]) -> None:
        self._party, self._players = party, players
        self._colours = cycle([*range(len(COLOURS)), None])
        self._grounds: dict[int | None, object] = {}

    def step(self) -> None:
        party, colour = self._party, next(self._colours)
        guests = [guest for guest in party.guests if guest.colour == colour]
        shown, seats = party.shown, party.guests.seats
        grounds = (
            [
                (guest.digest, guest.name, guest.claim, guest.wants_seat, party.post.heard.get(guest.digest))
                for guest in guests
            ],
            (party.deals, party.circle, seats, party.guests.phoned if colour is None else None),
            shown and (shown, shown.dealt, shown.table.hand_off, shown.table.notes, shown.table.assist),
        )
        if grounds != self._grounds.get(colour) or colour in party.touched:
            self._grounds[colour] = grounds
            party.touched.discard(colour)
            languages = {guest: party.post.heard.get(guest.digest, "en") for guest in guests}
            for language in dict.fromkeys(languages.values()):
                with speaking(translations(language)):
                    self._publish(
                        [each for each in guests if languages[each] == language], party.guests.seat_of(colour)
                    )

    def _publish(self, guests: list[Guest], seat: int | None) -> None:
        party, shown = self._party, self._party.shown
        players = [each._replace(name=isolated(each.name)) for each in self._players(party.guests.seats)]
        mission = json.dumps(mission_values(shown, seat, players) if shown and shown.dealt else None)
        for guest in guests:
            values = {
                "deal": party.deals,
                "name": isolated(guest.name),
                "seat": None if seat is None else players[seat]._asdict(),
                "seeking": guest.wants_seat,
                "note": self._note(guest, seat, players),
                "offers": self._offers(guest, players) if seat is None else [_leaving()],
            }
            party.post.publish(
                guest.digest, f'{json.dumps(values)[:-1]}, "mission": {mission}}}'.encode(), spoken_code()
            )

    def _note(self, guest: Guest, seat: int | None, players: Sequence[Player]) -> str:
        party = self._party
        if guest.claim:
            return tr("Waiting for a yes on the laptop.")
        if seat is None and guest.wants_seat:
            return (
                tr("Every seat is taken. Share one, or watch.")
                if party.circle
                else tr("You are in line for a seat in the next mission.")
            )
        if seat is None:
            return tr("You are watching, and see only what the room sees.")
        if party.shown and not party.shown.dealt:
            return tr("Read the briefing on the laptop. Your clue comes next.")
        if guest.name != party.guests.seats[seat].name:
            return tr("You share {name}'s seat and clues.", name=players[seat].name)
        return "" if party.shown else tr("You have a seat. Your clue will appear here.")

    def _offers(self, guest: Guest, players: Sequence[Player]) -> list[Values]:
        party, offers = self._party, []
        if guest.claim:
            return [_offer(tr("Cancel"), Verb.WATCH)]
        if not guest.wants_seat:
            offers.append(_offer(tr("Ask for a seat of my own"), Verb.QUEUE))
        for seat in party.open_seats(sharing=False):
            take = _offer(tr("Take over {name}'s seat", name=players[seat].name), Verb.TAKE, seat)
            if seat in party.guests.phoned:
                share = _offer(tr("Share {name}'s seat", name=players[seat].name), Verb.SHARE, seat)
                offers += [share | {"paired": True}, take | {"paired": True}]
            else:
                offers.append(take)
        return [*offers, _offer(tr("Just watch"), Verb.WATCH)] if guest.wants_seat else offers


def _offer(label: str, verb: Verb, seat: int = 0) -> Values:
    return {"label": label, "order": {"verb": verb.value, "seat": seat}}


def _leaving() -> Values:
    question = {
        "title": tr("Give up your seat?"),
        "words": tr("This phone will only watch, and the seat will be played on the laptop."),
        "agree": tr("Give up my seat"),
    }
    return _offer(tr("Give up my seat"), Verb.WATCH) | {"question": question}
