"""The phones at this laptop: who may join and sit where, and whose orders reach the table."""

import secrets
from collections import OrderedDict

from ..play.guests import MOST_GUESTS, MOST_REFUSALS, Circle, Claim, Guest, Guests
from ..play.table import Table
from ..storage.party import PartyFile
from ..storage.translations import translations
from ..words.language import speaking, spoken_code, tr
from .door import Door
from .line import Line
from .orders import Join, Order, Verb
from .post import Post, Reply, digest_of
from .seat_orders import carry_out, too_late
from .shown import Shown

_REMEMBERED_REPLIES = 32  # for each phone, so that a doubled order gets the same answer and acts once


class Party:
    def __init__(self, kept: PartyFile) -> None:
        self.guests, self.post, self.door = Guests(kept.seats, kept.guests), Post(), Door()
        self.line = Line(self.post, kept.address, kept.port)
        self.chosen, self.mission, self.deals = kept.chosen, kept.mission, kept.deals
        self.circle: Circle | None = None  # the table that is being set up
        self.shown: Shown | None = None
        self.touched: set[int | None] = set()  # the colours of those who have done something in private
        self._replies: dict[str, OrderedDict[Order | Join, Reply]] = {}
        self.tidy()

    @property
    def file(self) -> PartyFile:
        line, guests = self.line, self.guests
        return PartyFile(
            line.address,
            line.port,
            self.chosen,
            line.is_open,
            self.mission,
            self.deals,
            guests.seats,
            tuple(guests),
        )

    @property
    def link(self) -> str:
        """What the QR code holds. A browser sends nothing after the # by itself."""
        return f"http://{self.line.place}/#{self.door.key}"

    @property
    def table(self) -> Table | None:
        """The one whose clues are still secret."""
        return self.shown.table if self.shown and not self.shown.view.over else None

    # The laptop's side.

    def gather(self, circle: Circle) -> None:
        """While phones are off, nothing changes: the guests may yet return to their saved mission."""
        self.circle, self.shown = circle, None
        if self.line.is_open:
            self.mission = ""
            self.guests.unseat_the_silent()
            self.guests.move_to(tuple(circle.seats))
            self.tidy()

    def turn_on(self) -> None:
        """Raises NoLineError."""
        self.line.open()
        self.chosen = True
        if self.circle:
            self.gather(self.circle)

    def sit_down(self, shown: Shown) -> None:
        """At a mission that has begun without these phones, each needs a yes before it sees a clue."""
        table, guests = shown.table, self.guests
        if table.fingerprint != self.mission or not table.begun or not guests.are_at(table.seats):
            self.deals += 1
            guests.move_to(table.seats)
            for guest in guests:
                guest.refusals = 0
                if table.begun and guest.colour is not None:
                    guest.claim, guest.colour = (
                        Claim(guest.colour, sharing=True) if guest.heard else None,
                        None,
                    )
        self.circle, self.shown, self.mission = None, shown, table.fingerprint
        self.tidy()

    def disperse(self) -> None:
        self.circle = self.shown = None

    def hang_up(self) -> None:
        self.line.close()
        self.guests, self.chosen = Guests(self.guests.seats), False
        self.tidy()

    def answer(self, guest: Guest, claim: Claim, agreed: bool) -> None:
        if guest.claim == claim and guest in self.guests:
            guest.claim, guest.refusals, guest.wants_seat = None, guest.refusals + (not agreed), False
            if agreed and (seat := self.guests.seat_of(claim.colour)) is not None:
                self.give_seat(guest, seat, claim.sharing)

    def give_seat(self, guest: Guest, seat: int, sharing: bool = False) -> None:
        guests, held = self.guests, self.guests.seats[seat]
        returning = guests.namesakes(guest, seat)
        if not sharing:
            for other in returning or guests.at(seat):
                guests.dismiss(other)
        if not (sharing or returning) and self.table and guests.seat_named(guest.name) is None:
            self.table.hand_over(seat, guest.name, bot=False)
        elif self.table:
            self.table.hand_over(seat, held.name, bot=False)
        if not (sharing or returning) and guests.seat_named(guest.name) is not None:
            guest.name = held.name
        guest.colour, guest.claim, guest.wants_seat = held.colour, None, True
        self.tidy()

    def tidy(self) -> None:
        """Brings the guests, the table and the post into step."""
        guests, post = self.guests, self.post
        for guest in guests:
            guest.heard |= guest.digest in post.heard
        if self.circle and self.line.is_open:
            guests.seat_the_waiting(self.circle)
        elif self.shown:
            guests.seats = self.shown.table.seats
            for seat in (index for index, each in enumerate(guests.seats) if each.bot):
                guests.vacate(seat)
            self.shown.table.phoned = guests.phoned if self.line.is_open else frozenset()
        digests = {guest.digest for guest in guests}
        post.keep_only(digests)
        self._replies = {each: self._replies.get(each, OrderedDict()) for each in ("", *digests)}

    # The phones' side.

    def serve(self) -> bool:
        """Carries out what has come in, and returns whether there was anything."""
        letters = self.post.collect()
        for sender, order, language, reply in letters:
            replies = self._replies.get(sender, OrderedDict())
            if order not in replies:
                with speaking(translations(language)):
                    replies[order] = (
                        self._join(order) if isinstance(order, Join) else {"said": self._obey(sender, order)}
                    )
            reply.set_result(replies[order])
            if len(replies) > _REMEMBERED_REPLIES:
                replies.popitem(last=False)
        return bool(letters)

    def _join(self, join: Join) -> Reply:
        if shut := self.door.try_on(join):
            return {"said": shut, "need": "code"}
        token, guests = secrets.token_urlsafe(24), self.guests
        guest = Guest(digest_of(token), join.name, wants_seat=not join.watching)
        colour = guests.colour_known_by(join.name, counting_seats=self.table is not None)
        if not guests.admit(guest):
            return {"said": tr("The game is full: it has {count} phones already.", count=MOST_GUESTS)}
        if guest.wants_seat and colour is not None:
            guest.claim = Claim(colour, sharing=False)
        self.post.heard[guest.digest] = spoken_code()
        self.tidy()
        return {"token": token}

    def _obey(self, sender: str, order: Order) -> str:
        guest = next((each for each in self.guests if each.digest == sender), None)
        if guest is None or order.deal != self.deals:
            return too_late()
        if order.verb in (Verb.TAKE, Verb.SHARE):
            return self._claim(guest, order)
        if order.verb in (Verb.QUEUE, Verb.WATCH):
            guest.wants_seat, guest.claim = order.verb is Verb.QUEUE, None
            guest.colour = guest.colour if guest.wants_seat else None
            self.tidy()
            return ""
        seat = self.guests.seat_of(guest.colour)
        if seat is None or self.shown is None:
            return tr("This phone has no seat in a mission.")
        self.touched.add(guest.colour)
        return carry_out(order, self.shown, seat, guest.name)

    def _claim(self, guest: Guest, order: Order) -> str:
        seats, sharing = self.guests.seats, order.verb is Verb.SHARE
        if guest.colour is not None or order.seat not in self.open_seats(sharing):
            return too_late()
        if guest.refusals >= MOST_REFUSALS:
            return tr("The laptop has said no. Its pause menu can still hand you a seat.")
        if self.circle and (
            sharing or not self.guests.at(order.seat)
        ):  # no clue is dealt, and nobody loses a seat
            self.give_seat(guest, order.seat, sharing)
        else:
            guest.claim = Claim(seats[order.seat].colour, sharing)
        return ""

    def open_seats(self, sharing: bool) -> list[int]:
        """Those that a phone without one may ask for. A bot gives up its seat only in mid-mission."""
        playing = self.table is not None and self.table.hand_off is None
        return [
            index
            for index, seat in enumerate(self.guests.seats)
            if (self.circle or self.shown) and (not seat.bot or (playing and not sharing))
        ]
