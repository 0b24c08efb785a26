"""Takes the phones' orders from the post, and sends each where its token allows."""

import secrets
from collections import OrderedDict

from ..play.guests import MOST_GUESTS, MOST_REFUSALS, Guest
from ..storage.translations import translations
from ..words.language import speaking, spoken_code, tr
from .orders import Join, Order, Verb
from .party import Party
from .post import Reply, digest_of
from .seat_orders import carry_out, too_late

_REMEMBERED_REPLIES = 32  # for each phone, so that a doubled order gets the same answer and acts once


class Switchboard:
    def __init__(self, party: Party) -> None:
        self.party = party
        self._replies: dict[str, OrderedDict[Order | Join, Reply]] = {}

    def serve(self) -> bool:
        """Carries out what has come in, and returns whether there was anything."""
        post = self.party.post
        if not (letters := post.collect()):
            return False
        self._replies = {sender: replies for sender, replies in self._replies.items() if post.knows(sender)}
        for sender, order, language, reply in letters:
            replies = self._replies.setdefault(sender, OrderedDict())
            if order not in replies:
                with speaking(translations(language)):
                    replies[order] = (
                        self._join(order) if isinstance(order, Join) else {"said": self._obey(sender, order)}
                    )
            reply.set_result(replies[order])
            if len(replies) > _REMEMBERED_REPLIES:
                replies.popitem(last=False)
        return True

    def _join(self, join: Join) -> Reply:
        if shut := self.party.door.try_on(join):
            return {"said": shut, "need": "code"}
        token = secrets.token_urlsafe(24)
        if not self.party.welcome(Guest(digest_of(token), join.name, wants_seat=not join.watching)):
            return {"said": tr("The game is full: it has {count} phones already.", count=MOST_GUESTS)}
        self.party.post.heard[digest_of(token)] = spoken_code()
        return {"token": token}

    def _obey(self, sender: str, order: Order) -> str:
        party = self.party
        guest = next((each for each in party.guests if each.digest == sender), None)
        if guest is None or order.deal != party.deals:
            return too_late()
        if order.verb in (Verb.TAKE, Verb.SHARE):
            return self._claim(guest, order.seat, sharing=order.verb is Verb.SHARE)
        if order.verb in (Verb.QUEUE, Verb.WATCH):
            party.stand_by(guest, wanting_seat=order.verb is Verb.QUEUE)
            return ""
        seat = party.guests.seat_of(guest.colour)
        if seat is None or party.shown is None:
            return tr("This phone has no seat in a mission.")
        party.touched.add(guest.colour)
        return carry_out(order, party.shown, seat, guest.name)

    def _claim(self, guest: Guest, seat: int, sharing: bool) -> str:
        if guest.colour is not None or seat not in self.party.open_seats(sharing):
            return too_late()
        if guest.refusals >= MOST_REFUSALS:
            return tr("The laptop has said no. Its pause menu can still hand you a seat.")
        self.party.ask_for(guest, seat, sharing)
        return ""
