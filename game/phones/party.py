"""The phones at this laptop: who sits where, and so who may see which clue."""

from ..play.guests import Circle, Claim, Guest, Guests
from ..play.table import Table
from ..storage.party import PartyFile
from .door import Door
from .line import Line
from .post import Post
from .shown import Shown


class Party:
    def __init__(self, kept: PartyFile) -> None:
        self.guests, self.post, self.door = Guests(kept.seats, kept.guests), Post(), Door()
        self.line = Line(self.post, kept.address, kept.port)
        self.chosen = kept.chosen  # turned on from the screen, rather than by a flag
        self.cleared_for = kept.mission  # the fingerprint of the mission whose clues the seated may see
        self.deals = kept.deals
        self.circle: Circle | None = None  # the table that is being set up
        self.shown: Shown | None = None
        self.touched: set[int | None] = set()  # the colours of those who have done something in private
        self.tidy()

    @property
    def file(self) -> PartyFile:
        line, guests = self.line, self.guests
        return PartyFile(
            line.address,
            line.port,
            self.chosen,
            line.is_open,
            self.cleared_for,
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

    def gather(self, circle: Circle) -> None:
        """While phones are off, nothing changes: the guests may yet return to their saved mission."""
        self.circle, self.shown = circle, None
        if self.line.is_open:
            self.cleared_for = ""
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
        if table.fingerprint != self.cleared_for or not table.begun or not guests.are_at(table.seats):
            self.deals += 1
            guests.move_to(table.seats)
            for guest in guests:
                guest.refusals = 0
                if table.begun and guest.colour is not None:
                    claim = Claim(guest.colour, sharing=True)
                    guest.claim, guest.colour = claim if guest.heard else None, None
                elif (
                    guest.wants_seat
                    and guest.heard
                    and guest.colour is None
                    and (seat := guests.seat_named(guest.name)) is not None
                ):
                    guest.claim = Claim(table.seats[seat].colour, sharing=False)
        self.circle, self.shown = None, shown
        self.tidy()

    def disperse(self) -> None:
        self.circle = self.shown = None

    def hang_up(self) -> None:
        self.line.close()
        self.post.mail.clear()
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
            self.shown.table.set_phoned(guests.phoned if self.line.is_open else frozenset())
            self.cleared_for = self.shown.table.fingerprint if self.shown.table.begun else ""
        post.keep_only({guest.digest for guest in guests})

    def welcome(self, guest: Guest) -> bool:
        """Returns False if the game is full. A name that is playing already needs a yes on the laptop."""
        colour = self.guests.colour_known_by(guest.name, counting_seats=self.shown is not None)
        if not self.guests.admit(guest):
            return False
        if guest.wants_seat and colour is not None:
            guest.claim = Claim(colour, sharing=False)
        self.tidy()
        return True

    def ask_for(self, guest: Guest, seat: int, sharing: bool) -> None:
        if self.circle and not self.guests.at(seat):  # no clue is dealt, and the set-up shows the change
            self.give_seat(guest, seat, sharing)
        else:
            guest.claim = Claim(self.guests.seats[seat].colour, sharing)

    def stand_by(self, guest: Guest, wanting_seat: bool) -> None:
        guest.wants_seat, guest.claim = wanting_seat, None
        guest.colour = guest.colour if wanting_seat else None
        self.tidy()

    def open_seats(self, sharing: bool) -> list[int]:
        """Those that a phone without one may ask for. A bot gives up its seat only in mid-mission."""
        playing = self.table is not None and self.table.hand_off is None
        return [
            index
            for index, seat in enumerate(self.guests.seats)
            if (self.circle or self.shown) and (not seat.bot or (playing and not sharing))
        ]
