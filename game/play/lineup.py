"""Seats in the order of turns, and the people in and round them. Only the roster changes one."""

from collections.abc import Collection, Iterable, Sequence

from ..rules.rule_sets import TEAM_SIZES
from .cast import characters_of
from .people import Chair, Clearance, KeptGuest, Person, Phone, Return, Spot
from .seats import COLOURS, Seat, stock_seat

MOST_AWAY = 6
MOST_CHOICES = 100


class Lineup:
    """A person has one place, so nobody can be in two seats, and a seat's name is just its holder's."""

    def __init__(self) -> None:
        self.chairs: list[Chair] = []
        self.people: list[Person] = []  # in the order in which they came to their places
        self._choices: dict[str, str] = {}  # characters by name, even of those long gone; the latest last

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(map(self.seat, self.chairs))

    @property
    def humans(self) -> list[Chair]:
        return [chair for chair in self.chairs if not chair.bot]

    @property
    def guests(self) -> list[Person]:
        """Those with a phone."""
        return [person for person in self.people if person.phone]

    @property
    def away(self) -> list[Person]:
        """The last to leave first."""
        return self.at(Spot.AWAY)[::-1]

    @property
    def kept_guests(self) -> tuple[KeptGuest, ...]:
        return tuple(
            KeptGuest(
                phone.digest,
                person.name,
                person.place if isinstance(person.place, Spot) else Spot.IN_LINE,
                person.chair.colour if person.chair and person is not self.holder(person.chair) else None,
                phone.cleared,
            )
            for person in self.people
            if (phone := person.phone)
        )

    @property
    def choices(self) -> tuple[tuple[str, str], ...]:
        return tuple(self._choices.items())

    @property
    def phoned(self) -> frozenset[int]:
        """The seats that need no curtain."""
        return frozenset(
            self.chairs.index(each.chair) for each in self.people if each.chair and each.in_touch
        )

    @property
    def asking(self) -> list[Person]:
        return [person for person in self.people if person.request and person.in_touch]

    @property
    def onlookers(self) -> list[Person]:
        """Guests who neither play nor wait to."""
        return [
            each for each in self.guests if not (each.chair or each.request or each.place is Spot.IN_LINE)
        ]

    def owner_of(self, digest: str) -> Person | None:
        return next((each for each in self.people if each.phone and each.phone.digest == digest), None)

    def at(self, place: Chair | Spot) -> list[Person]:
        """At a seat, its holder and then their partners."""
        return [person for person in self.people if person.place is place]

    def holder(self, chair: Chair) -> Person | None:
        return next(iter(self.at(chair)), None)

    def seat(self, chair: Chair) -> Seat:
        holder = self.holder(chair)
        seat = Seat(holder.name, chair.bot, chair.colour) if holder else stock_seat(chair.bot, chair.colour)
        wanted = self._wanted(chair)
        taken = any(other.keeps == wanted for other in self.chairs if other is not chair)
        return seat._replace(highlight=chair.highlight, character="" if taken else wanted)

    def _wanted(self, chair: Chair) -> str:
        holder = self.holder(chair)
        return "" if chair.bot else self.choice_of(holder.name) if holder else chair.character

    def choice_of(self, name: str) -> str:
        return self._choices.get(name.casefold(), "")

    def spoken_for(self, asker: Chair | None) -> dict[str, Chair]:
        """The characters that the other seats keep."""
        return {chair.keeps: chair for chair in self.chairs if chair.keeps and chair is not asker}

    def named(self, name: str) -> Person | None:
        known = (person for person in self.people if person.place is not Spot.NAMESAKE)
        return next((person for person in known if person.name.casefold() == name.casefold()), None)

    def is_taken(self, name: str, asker: Person | None = None) -> bool:
        """A name that is only remembered is free."""
        owner = self.named(name)
        return owner is not None and owner is not asker and (owner.in_touch or owner.chair is not None)

    def is_last_human(self, chair: Chair) -> bool:
        return self.humans == [chair]

    def _enter(self, name: str, place: Chair | Spot) -> Person:
        self.people.append(person := Person(name, place))
        return person

    def _remember(self, name: str, character: str) -> None:
        if character:
            self._choices.pop(name.casefold(), None)
            self._choices[name.casefold()] = character

    def _dress(self, dealt: bool) -> None:
        """Whoever wears a chosen face first keeps it. Once clues are dealt, so does whoever was lent one."""
        for chair in self.chairs:
            chair.keeps *= dealt or chair.keeps == self._wanted(chair)
        seats = self.seats
        for chair, seat, worn in zip(self.chairs, seats, characters_of(seats), strict=True):
            chair.keeps = worn * (dealt or worn == seat.character)

    def _move(self, person: Person, place: Chair | Spot) -> None:
        self.people.remove(person)
        self.people.append(person)
        person.place = place

    def _clear(self, chair: Chair) -> None:
        chair.character = ""
        for person in self.at(chair):
            if chair.bot:  # it was only a bot's name
                self.people.remove(person)
            else:
                self._move(person, Spot.AWAY)

    def _remove(self, chair: Chair) -> None:
        self._clear(chair)
        self.chairs.remove(chair)

    def _add(self, bot: bool, avoiding: int | None = None) -> Chair:
        free = set(range(len(COLOURS))) - {chair.colour for chair in self.chairs}
        self.chairs.append(chair := Chair(min(free, key=lambda each: (each == avoiding, each)), bot))
        return chair

    def _resize(self, people: int, size: int | None) -> None:
        """One person gets three bots, so that there is always a real choice of whom to ask."""
        staying = self.humans[:people]
        for chair in [each for each in reversed(self.chairs) if each not in staying]:
            self._remove(chair)
        while len(self.chairs) < (size or (4 if people == 1 else people)):
            chair = self._add(bot=len(self.chairs) >= people)
            if self.away and not chair.bot:
                self._move(self.away[0], chair)

    def _seat_the_line(self, free: Iterable[Chair], most: int = TEAM_SIZES[-1]) -> None:
        """Each gets one of the free seats, a human's before a bot's, or else a new one."""
        chairs = sorted(free, key=lambda chair: chair.bot)
        for person in (each for each in self.at(Spot.IN_LINE) if each.in_touch):
            if not chairs and len(self.chairs) >= most:
                return
            chair = chairs.pop(0) if chairs else self._add(bot=False)
            self._clear(chair)
            chair.bot = False
            self._move(person, chair)

    def _adopt(self, seats: Sequence[Seat], known: dict[Person, Clearance]) -> None:
        """Those who are `known` go back to their seats. Anyone else's phone has only a name to show."""
        for chair in self.chairs:
            for guest in [each for each in self.at(chair) if each.phone]:
                self._move(guest, Spot.IN_LINE)
            self._clear(chair)
        humans = {seat.colour for seat in seats if not seat.bot}
        known = {
            person: kept
            for person, kept in known.items()
            if kept.colour in humans and person.place is not Spot.NAMESAKE
        }
        self._give_back(
            [seat.name for seat in seats if not (seat.stock or (seat.colour, seat.name) in known.values())],
            known,
        )
        self.chairs = [Chair(seat.colour, seat.bot, seat.highlight) for seat in seats]
        for chair, seat, worn in zip(self.chairs, seats, characters_of(seats), strict=True):
            chair.keeps = worn * (worn == seat.character)
            if seat.stock:
                chair.character = seat.character
            elif not self.choice_of(seat.name):  # a choice made since is the newer
                self._remember(seat.name, seat.character)
            back = [person for person, kept in known.items() if kept.colour == seat.colour]
            back.sort(key=lambda person: known[person].name != seat.name)
            if not seat.stock and not (back and known[back[0]].name == seat.name):
                self._seat_by_name(chair, seat.name, known)
            for person in back:
                self._move(person, chair)

    def _give_back(self, names: Iterable[str], known: dict[Person, Clearance]) -> None:
        """A player who has taken one of these names since the mission was left gets their old one again."""
        for person in filter(None, map(self.named, names)):
            if person in known and (old := known[person].name) != person.name:
                person.name = ""
                self._give_back([old], known)
                if other := self.named(old):
                    other.place, other.request = Spot.NAMESAKE, None
                person.name = old

    def _seat_by_name(self, chair: Chair, name: str, known: Collection[Person]) -> None:
        person = self.named(name)
        if person is None or person.chair or person in known:  # a record may hold a name twice
            self._enter(name, chair)
        elif not (person.phone and chair.bot):
            person.name = name
            self._move(person, chair)
            if person.phone:
                self._doubt(person)

    def _doubt(self, person: Person) -> None:
        """Their phone needs a yes before it sees their clue."""
        guest = self._enter(person.name, Spot.NAMESAKE)
        guest.phone, guest.request, person.phone, person.request = person.phone, Return(person), None, None
        if person.chair and person is not self.holder(person.chair):
            self.people.remove(person)  # a partner is nothing but their phone, and so starts afresh

    def _restore(self, kept: KeptGuest) -> None:
        person = self.named(kept.name)
        if kept.spot is Spot.NAMESAKE or (person and (person.phone or (person.chair and person.chair.bot))):
            person = self._enter(kept.name, Spot.NAMESAKE)
        elif not (person and person.chair):
            shared = (chair for chair in self.humans if chair.colour == kept.shares and self.holder(chair))
            spot = Spot.AWAY if person and kept.spot is Spot.WATCHING else kept.spot
            self._move(person := person or self._enter(kept.name, spot), next(shared, spot))
        person.phone = Phone(kept.digest, heard=False, cleared=kept.cleared)

    def _sign_out(self, person: Person) -> None:
        person.phone = person.request = None
        if person.chair and person is not self.holder(person.chair):
            self._move(person, Spot.AWAY)
        elif not person.chair and person.place is not Spot.AWAY:
            self.people.remove(person)

    def _forget_the_long_gone(self) -> None:
        nobodies = [each for each in self.at(Spot.NAMESAKE) if not each.phone]
        for person in nobodies + [each for each in self.away if not each.phone][MOST_AWAY:]:
            self.people.remove(person)
        here = {person.name.casefold() for person in self.people}
        for name in [each for each in self._choices if each not in here][:-MOST_CHOICES]:
            del self._choices[name]


def with_a_human(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """A mission can be left to its bots, but no new one starts that way."""
    return (
        (stock_seat(False, seats[0].colour), *seats[1:]) if all(seat.bot for seat in seats) else tuple(seats)
    )
