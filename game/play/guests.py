"""The people with phones, and which seat each belongs to."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from .seats import Seat

MOST_GUESTS = 24
MOST_REFUSALS = 3  # then a phone may not interrupt the room again until the next mission


class Claim(NamedTuple):
    """A request for a seat, which waits for a yes on the laptop."""

    colour: int
    sharing: bool  # or else it replaces the seat's phones


@dataclass(eq=False)
class Guest:
    digest: str  # of their token, which only their phone holds
    name: str
    colour: int | None = None  # of their seat; it outlasts a change in the order of turns
    wants_seat: bool = True
    claim: Claim | None = None
    refusals: int = 0
    heard: bool = True  # from their phone, since the game was started


class Circle(Protocol):
    """A table that is still being set up."""

    seats: list[Seat]

    def welcome(self, name: str, taken: Collection[int | None]) -> Seat | None:
        """Finds or makes a seat whose colour is not taken."""


class Guests:
    def __init__(self, seats: tuple[Seat, ...] = (), known: tuple[Guest, ...] = ()) -> None:
        self.seats, self._all = seats, list(known)

    def __iter__(self) -> Iterator[Guest]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    @property
    def phoned(self) -> frozenset[int]:
        """The seats that need no curtain."""
        return frozenset(seat for seat in range(len(self.seats)) if any(each.heard for each in self.at(seat)))

    @property
    def watchers(self) -> list[Guest]:
        return [guest for guest in self if guest.colour is None]

    def at(self, seat: int) -> list[Guest]:
        return [guest for guest in self if guest.colour == self.seats[seat].colour]

    def seat_of(self, colour: int | None) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.colour == colour), None)

    def seat_named(self, name: str) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if _alike(seat.name, name)), None)

    def namesakes(self, guest: Guest, seat: int) -> list[Guest]:
        return [other for other in self.at(seat) if _alike(other.name, guest.name)]

    def colour_known_by(self, name: str, counting_seats: bool) -> int | None:
        """Of the seat that somebody of this name is probably coming back to."""
        known = [(guest.name, guest.colour) for guest in self if guest.colour is not None]
        known += [(seat.name, seat.colour) for seat in self.seats if counting_seats and not seat.bot]
        return next((colour for each, colour in known if _alike(each, name)), None)

    def are_at(self, seats: tuple[Seat, ...]) -> bool:
        return [(seat.name, seat.colour) for seat in seats] == [
            (seat.name, seat.colour) for seat in self.seats
        ]

    def rename(self, seat: int, name: str) -> None:
        for guest in self.at(seat):
            guest.name = name if guest.name == self.seats[seat].name else guest.name

    def admit(self, guest: Guest) -> bool:
        """When the room is full, a phone that has not been heard from since the start gives way."""
        if len(self) >= MOST_GUESTS:
            if not (silent := [each for each in self if not each.heard]):
                return False
            self.dismiss(min(silent, key=lambda each: each.colour is not None))
        self._all.append(guest)
        return True

    def dismiss(self, guest: Guest) -> None:
        self._all.remove(guest)

    def vacate(self, seat: int) -> None:
        for guest in self.at(seat):
            guest.colour, guest.wants_seat = None, False

    def move_to(self, seats: tuple[Seat, ...], edited: bool = False) -> None:
        """Guests follow their seats' names to another table. At an edited one, a new name is a renaming."""
        old, self.seats = {seat.colour: seat for seat in self.seats}, seats
        humans = [seat for seat in seats if not seat.bot]
        renamed = [seat for seat in humans if edited and all(seat.name != each.name for each in old.values())]
        for guest in self:
            if guest.claim and old[guest.claim.colour][:3] not in (seat[:3] for seat in seats):
                guest.claim = None
            if (before := old.get(-1 if guest.colour is None else guest.colour)) is None:
                continue
            namesakes = sorted(
                (seat for seat in humans if seat.name == before.name),
                key=lambda seat: seat.colour != before.colour,
            )
            after = next(iter(namesakes or (seat for seat in renamed if seat.colour == before.colour)), None)
            guest.colour, guest.wants_seat = after.colour if after else None, bool(after) or not edited
            if after and guest.name == before.name:
                guest.name = after.name

    def seat_the_waiting(self, circle: Circle) -> None:
        self.move_to(tuple(circle.seats), edited=True)
        for guest in self.watchers:
            taken = {each.colour for each in self}
            if (
                guest.heard
                and guest.wants_seat
                and not guest.claim
                and (seat := circle.welcome(guest.name, taken))
            ):
                self.seats, guest.colour, guest.name = tuple(circle.seats), seat.colour, seat.name

    def unseat_the_silent(self) -> None:
        """Before a new mission, so that last week's phone does not cost its player the curtain."""
        for guest in self:
            if not guest.heard:
                guest.colour = None


def _alike(name: str, other: str) -> bool:
    return name.casefold() == other.casefold()
