"""Takes the phones' orders from the mailbox, and sends each where its token allows."""

import secrets
from collections import OrderedDict

from ..play.people import MOST_PHONES, Person, Spot
from ..presenters.lobby import Wish, offers
from ..presenters.mission_page import Viewer
from ..storage.translations import translations
from ..words.language import speaking, spoken_code, tr
from .hub import PhoneHub
from .mailbox import Reply, digest_of
from .orders import Join, Order, Verb
from .seat_orders import carry_out, too_late

_REMEMBERED_REPLIES = 32  # for each phone, so that a doubled order gets the same answer and acts once


class Dispatcher:
    def __init__(self, hub: PhoneHub) -> None:
        self.hub, self.roster = hub, hub.roster
        self._replies: dict[str, OrderedDict[Order | Join, Reply]] = {}

    def serve(self) -> None:
        """Carries out what has come in."""
        mailbox = self.hub.mailbox
        if not (messages := mailbox.collect()):
            return
        self._replies = {
            sender: replies for sender, replies in self._replies.items() if mailbox.knows(sender)
        }
        for sender, order, language, reply in messages:
            replies = self._replies.setdefault(sender, OrderedDict())
            if order not in replies:
                with speaking(translations(language)):
                    replies[order] = (
                        self._join(order) if isinstance(order, Join) else {"said": self._obey(sender, order)}
                    )
            reply.set_result(replies[order])
            if len(replies) > _REMEMBERED_REPLIES:
                replies.popitem(last=False)

    def _join(self, join: Join) -> Reply:
        if refusal := self.hub.key.refusal(join):
            return {"said": refusal, "need": "code"}
        digest = digest_of(token := secrets.token_urlsafe(24))
        self.roster.join(digest, join.name, join.watching)
        if not self.roster.owner_of(digest):
            return {"said": tr("The game is full: it has {count} phones already.", count=MOST_PHONES)}
        self.hub.mailbox.heard[digest] = spoken_code()
        return {"token": token}

    def _obey(self, sender: str, order: Order) -> str:
        guest, shown = self.roster.owner_of(sender), self.hub.shown
        if guest is None or order.deal != self.roster.deals:
            return too_late()
        if isinstance(order.verb, Wish):
            return self._grant(guest, order.verb, order)
        if order.verb is Verb.VOTE:
            if not (self.hub.ballot and guest.chair):
                return too_late()
            self.hub.ballot.cast(guest, order.door)
            return ""
        seat = self.roster.seat_in_mission(guest)
        if shown is None or guest.place is Spot.NAMESAKE:
            return tr("This phone has no seat in a mission.")
        self.hub.touched.add(guest.chair or guest)
        return carry_out(order, shown, Viewer(seat, guest.name), self.hub.switches)

    def _grant(self, guest: Person, wish: Wish, order: Order) -> str:
        roster = self.roster
        offered = offers(roster, guest, [seat.name for seat in roster.seats])
        if (wish, order.seat) not in [(offer.verb, offer.seat) for offer in offered]:
            return too_late()
        match wish:
            case Wish.NAME if guest.place is not Spot.NAMESAKE and roster.is_taken(order.name, guest):
                return tr("Somebody here has that name.")
            case Wish.NAME:
                roster.rename(guest, order.name)
            case Wish.CHARACTER if order.character in roster.spoken_for(guest.chair):
                return tr("Somebody here has that character.")
            case Wish.CHARACTER:
                roster.choose_character(guest, order.character)
            case Wish.RETURN:
                roster.ask_to_return(guest)
            case Wish.TAKE | Wish.SHARE:
                roster.ask_for(guest, roster.chairs[order.seat], sharing=wish is Wish.SHARE)
            case Wish.CANCEL:
                roster.withdraw(guest)
            case Wish.QUEUE | Wish.WATCH:
                roster.stand(guest, Spot.IN_LINE if wish is Wish.QUEUE else Spot.WATCHING)
            case Wish.LEAVE if guest.chair:
                roster.stand(guest, Spot.AWAY)
                roster.sign_out(guest)
            case Wish.LEAVE | Wish.LAPTOP:
                roster.sign_out(guest)
        return ""
