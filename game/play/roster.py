"""Who sits where, with which phone, and who is asking for what. Nothing but its own commands changes it.

The record and the settings only store what it tells them. A phone sees a clue only while its owner sits in
that seat, and once clues are dealt, a phone gets into a seat only by a yes on the laptop.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from enum import Enum, auto
from functools import wraps
from typing import Concatenate, ParamSpec

from ..rules.rule_sets import TEAM_SIZES
from .lineup import Lineup, with_a_human
from .people import MOST_PHONES, Answer, Chair, Clearance, KeptGuest, Person, Phone, Return, Spot, Take
from .seats import Seat
from .table import Table

P = ParamSpec("P")


class Phase(Enum):
    IDLE = auto()  # the menus, and whatever has no seats for people
    SET_UP = auto()
    MISSION = auto()
    DEBRIEF = auto()


def command(change: Callable[Concatenate["Roster", P], None]) -> Callable[Concatenate["Roster", P], None]:
    """Every change ends with what follows from it."""

    @wraps(change)
    def settled(roster: "Roster", /, *arguments: P.args, **keywords: P.kwargs) -> None:
        change(roster, *arguments, **keywords)
        roster._settle()  # noqa: SLF001

    return settled


class Roster(Lineup):
    def __init__(
        self,
        seats: Sequence[Seat],
        away: Sequence[str] = (),
        guests: Iterable[KeptGuest] = (),
        mission: str = "",
        deals: int = 0,
        choices: Iterable[tuple[str, str]] = (),
    ) -> None:
        super().__init__()
        self.phase, self.revision = Phase.IDLE, 0
        self.table: Table | None = None  # in a mission and its debrief
        self.mission = mission  # the fingerprint of the one that phones are cleared for
        self.deals = deals  # how many missions phones have been shown; an order names its own
        self.size: int | None = None  # of a set-up whose mission code fixes it
        self.reserved: Chair | None = None  # while its name is being typed
        self.on_change: Callable[[], None] = lambda: None
        self._unsized: tuple[tuple[Seat, ...], dict[Person, Clearance], tuple[Seat, ...]] | None = None
        self._followed: object = None
        self._vacated: int | None = None  # a colour
        for name, character in choices:
            self._remember(name, character)
        for name in reversed(away):
            self._enter(name, Spot.AWAY)
        self._adopt(seats, {})
        for guest in guests:
            self._restore(guest)

    # Questions.

    @property
    def playing(self) -> Table | None:
        return self.table if self.phase is Phase.MISSION else None

    @property
    def usual_seats(self) -> tuple[Seat, ...]:
        """What the next set-up offers. Only looking at a shared code's set-up does not change that."""
        before, _, resized = self._unsized or ((), {}, ())
        return before if self.seats == resized else with_a_human(self.seats)

    @property
    def can_add(self) -> bool:
        return not self.size and len(self.chairs) < TEAM_SIZES[-1]

    @property
    def bots_may_swap(self) -> bool:
        """With people, in mid-mission. The hand-off counts its humans, so it has to be over."""
        return self.playing is not None and self.playing.hand_off is None

    @property
    def open_chairs(self) -> list[Chair]:
        """Those that a guest may ask for."""
        if self.phase not in (Phase.SET_UP, Phase.MISSION):
            return []
        return self.chairs if self.bots_may_swap else self.humans

    def can_remove(self, chair: Chair) -> bool:
        return not self.size and len(self.chairs) > TEAM_SIZES[0] and not self.is_last_human(chair)

    def seat_in_mission(self, person: Person) -> int | None:
        """The one whose clues their phone may see."""
        colours = [seat.colour for seat in self.table.seats] if self.table else []
        return colours.index(person.chair.colour) if person.chair and person.chair.colour in colours else None

    # Going from screen to screen.

    @command
    def leave(self) -> None:
        self._leave()

    @command
    def open_set_up(self, size: int | None = None) -> None:
        self._leave()
        self.phase, self.size = Phase.SET_UP, size
        if size and size != len(self.chairs):
            before, sitting = self.seats, {each: seat for each in self.people if (seat := each.seat)}
            self._resize(min(len(self.humans), size), size)
            self._unsized = before, sitting, self.seats

    @command
    def sit_down(self, table: Table) -> None:
        """At a mission that has begun, a phone keeps only the seat that it had in it."""
        dealt_here = not table.begun and table.seats == self.seats
        again = table.begun and table.fingerprint == self.mission
        self._unsized = None if dealt_here else self._unsized
        self._leave()
        if dealt_here:
            for person in [each for each in self.guests if each.chair and not each.in_touch]:
                self._doubt(person)
        else:
            cleared = {each: each.phone.cleared for each in self.people if each.phone and each.phone.cleared}
            self._adopt(table.seats, cleared if again else {})
        self.phase, self.table, self.deals = Phase.MISSION, table, self.deals + (not again)
        for phone in (each.phone for each in self.people if each.phone):
            phone.refusals = 0

    @command
    def finish(self) -> None:
        """The room has seen how the mission ended, and from now on knows its players by their faces."""
        for chair in self.humans:
            if (holder := self.holder(chair)) and not self.choice_of(holder.name):
                self._remember(holder.name, chair.keeps)
        self.phase = Phase.DEBRIEF if self.phase is Phase.MISSION else self.phase

    @command
    def carry_on_from(self, seats: Sequence[Seat]) -> None:
        """A finished mission that was only opened brings its own table."""
        if self.phase is not Phase.DEBRIEF:
            self._adopt(seats, {})

    @command
    def start_next(self) -> None:
        """With no set-up: the next human goes first, and those in line get bots' seats or new ones."""
        first = next(i for i in (*range(1, len(self.chairs)), 0) if not self.chairs[i].bot)
        self.chairs = self.chairs[first:] + self.chairs[:first]
        self._seat_the_line(chair for chair in self.chairs if chair.bot)

    def follow(self, heard: Collection[str]) -> None:
        """Takes in what it does not decide: which phones are in touch, and how far the mission has got."""
        if (now := (heard, self.table and (self.table.begun, self.table.seats))) != self._followed:
            self._followed = now
            for phone in (each.phone for each in self.people if each.phone):
                phone.heard = phone.digest in heard
            self._settle()

    # The host, at the set-up.

    @command
    def set_people(self, people: int) -> None:
        self._resize(min(people, self.size or TEAM_SIZES[-1]), self.size)

    @command
    def add_seat(self, bot: bool) -> None:
        """In a colour other than the last leaver's, or it would look as if they had come back."""
        self._add(bot, avoiding=self._vacated)

    @command
    def remove(self, chair: Chair) -> None:
        self._vacated = chair.colour
        self._remove(chair)

    @command
    def move_up(self, chair: Chair) -> None:
        index = self.chairs.index(chair)
        self.chairs.insert(index - 1, self.chairs.pop(index))

    @command
    def toggle_bot(self, chair: Chair) -> None:
        """A name that was typed on the laptop stays, so that a second press undoes the first."""
        if any(person.phone for person in self.at(chair)):
            self._clear(chair)
        chair.bot = not chair.bot

    @command
    def set_colour(self, chair: Chair, colour: int) -> None:
        """Swaps with whoever has it."""
        for other in self.chairs:
            other.colour = chair.colour if other.colour == colour else other.colour
        chair.colour = colour

    @command
    def choose_character(self, chooser: Chair | Person, character: str) -> None:
        """Also from a phone. Nobody can take one that another seat keeps."""
        chair = chooser if isinstance(chooser, Chair) else chooser.chair
        person = self.holder(chooser) if isinstance(chooser, Chair) else chooser
        if character in self.spoken_for(chair):
            return
        if person:
            self._remember(person.name, character)
        elif chair:
            chair.character = character

    # The host, at any time.

    @command
    def reserve(self, chair: Chair | None) -> None:
        self.reserved = chair

    @command
    def name_seat(self, chair: Chair, holder: Person | None, name: str) -> None:
        """`holder` is who sat there when the typing began."""
        if chair not in self.chairs or holder is not self.holder(chair) or self.is_taken(name, holder):
            return
        # At the set-up, a name that is known or begins otherwise is most likely somebody else sitting down.
        corrected = holder and holder.name[:1].casefold() == name[:1].casefold() and not self.choice_of(name)
        if self.table or not holder or holder.in_touch or corrected:
            self._remember(name, self.choice_of(holder.name) if holder else chair.character)
        chair.character = ""
        self._rename(holder or self._enter(name, chair), name)
        if holder and not holder.in_touch and self.phase is Phase.SET_UP:
            holder.phone = None  # the name may be somebody else's, and the phone last week's

    @command
    def hand_to(self, chair: Chair, taker: Person | str | None) -> None:
        """To somebody without a seat, to a newcomer of that name, or with None to a bot."""
        if isinstance(taker, str):
            if not self.is_taken(taker):
                self._hand_over(chair, newcomer := self._enter(taker, Spot.AWAY))
                self._rename(newcomer, taker)
        elif taker is None or (taker in self.people and not taker.chair):
            self._hand_over(chair, taker, bot=taker is None)

    @command
    def take_to_laptop(self, chair: Chair) -> None:
        for person in self.at(chair):
            self._sign_out(person)
        chair.bot = False
        self._tell_table(chair)

    @command
    def sign_out(self, *guests: Person) -> None:
        """A holder keeps the seat, behind the curtain."""
        for guest in guests:
            self._sign_out(guest)

    @command
    def answer(self, guest: Person, request: Return | Take, agreed: bool) -> None:
        if guest.request is not request or not guest.phone:
            return
        guest.request = None
        if not agreed:
            guest.answer = Answer.REFUSED
            guest.phone.refusals += 1
        elif isinstance(request, Return):
            self._become(guest, request.person)
        elif request.sharing:
            self._move(guest, request.chair)
        else:
            self._hand_over(request.chair, guest)

    # A guest, from their phone.

    @command
    def join(self, digest: str, name: str, watching: bool) -> None:
        """When the room is full, a phone that is not in touch gives way, or else this one is not let in."""
        if len(self.guests) >= MOST_PHONES:
            if not (silent := [each for each in self.guests if not each.in_touch]):
                return
            self._sign_out(min(silent, key=lambda each: each.chair is not None))
        guest = self._enter(name, Spot.NAMESAKE)
        guest.phone = Phone(digest, came_to_watch=watching)
        self._introduce(guest)

    @command
    def rename(self, guest: Person, name: str) -> None:
        if guest.place is Spot.NAMESAKE:
            guest.name, guest.request, guest.answer = name, None, None
            self._introduce(guest)
        elif not self.is_taken(name, guest):
            self._remember(name, self._choices.pop(guest.name.casefold(), ""))
            self._rename(guest, name)

    @command
    def ask_to_return(self, guest: Person) -> None:
        if guest.place is Spot.NAMESAKE and (person := self.named(guest.name)):
            guest.request, guest.answer = Return(person), None

    @command
    def ask_for(self, guest: Person, chair: Chair, sharing: bool) -> None:
        if self.phase is Phase.SET_UP and not sharing and self._is_free(chair):
            self._hand_over(chair, guest)  # no clue is dealt, and the set-up shows the change
        else:
            guest.request, guest.answer = Take(chair, self.holder(chair), chair.bot, sharing), None

    @command
    def withdraw(self, guest: Person) -> None:
        guest.request = None

    @command
    def stand(self, guest: Person, spot: Spot) -> None:
        """Joins the line or leaves it. A seat is given up: to a partner, or else in mid-mission to a bot."""
        chair, guest.request, guest.answer = guest.chair, None, None
        if spot is not guest.place:
            self._move(guest, spot)
        if chair and self.phase is Phase.MISSION:
            chair.bot = self.bots_may_swap and not self.at(chair)
            self._tell_table(chair)
        elif chair and not self.at(chair) and self.can_remove(chair):
            self._remove(chair)

    # What the commands share.

    def _leave(self) -> None:
        self._note_the_table()
        if self._unsized and self.seats == self._unsized[2]:
            before, sitting, _ = self._unsized
            self._adopt(before, {each: sitting[each] for each in self.guests if each in sitting})
        self.phase, self.table, self.size, self.reserved, self._unsized = Phase.IDLE, None, None, None, None

    def _introduce(self, guest: Person) -> None:
        """Somebody of that name who has no phone in touch is probably this guest."""
        person = self.named(guest.name)
        if person and not person.in_touch and not (person.chair and _first_spot(guest) is Spot.WATCHING):
            guest.request = Return(person)

    def _become(self, guest: Person, person: Person) -> None:
        self.people.remove(guest)
        if not (person.chair or person.in_touch):
            self._move(person, _first_spot(guest))
        person.phone, person.request, person.answer, guest.phone = guest.phone, None, None, None
        if person.chair and not self.table:
            person.chair.bot = False

    def _rename(self, person: Person, name: str) -> None:
        for other in [each for each in self.people if each is not person and each.place is not Spot.NAMESAKE]:
            if other.name.casefold() == name.casefold() and not other.chair:
                self.people.remove(other)  # it was only remembered
        old, person.name = person.name, name
        if self.playing:
            self.playing.credit(old, name)

    def _hand_over(self, chair: Chair, taker: Person | None, bot: bool = False) -> None:
        self._clear(chair)
        chair.bot = bot
        if taker:
            taker.request = taker.answer = None
            self._move(taker, chair)
            if not taker.in_touch:
                taker.phone = None
        self._tell_table(chair)

    def _tell_table(self, chair: Chair) -> None:
        if self.playing:
            self.playing.hand_over(self.chairs.index(chair), self.seat(chair))

    def _is_free(self, chair: Chair) -> bool:
        return chair is not self.reserved and not any(person.in_touch for person in self.at(chair))

    def _note_the_table(self) -> None:
        if self.playing:
            for chair, seat in zip(self.chairs, self.playing.seats, strict=True):
                chair.highlight = seat.highlight
            if self.playing.begun:
                self.mission = self.playing.fingerprint
                for person in self.people:
                    if person.phone:
                        person.phone.cleared = person.seat
                    if person.chair and person is not self.holder(person.chair):
                        self.playing.let_in(self.chairs.index(person.chair), person.name)

    def _settle(self) -> None:
        for person in list(self.people):
            self._settle_request(person)
        if self.phase is not Phase.MISSION and not self.humans:
            self._hand_over(self.chairs[0], None)
        if self.phase is Phase.SET_UP:
            free = filter(self._is_free, (each for each in self.chairs if each.bot or not self.holder(each)))
            self._seat_the_line(free, self.size or TEAM_SIZES[-1])
        self._forget_the_long_gone()
        self._dress(dealt=self.table is not None)
        if self.playing:
            for index, seat in enumerate(self.seats):
                self.playing.rename(index, seat)
            self.playing.set_phoned(self.phoned)
        self._note_the_table()
        self.revision += 1
        self.on_change()

    def _settle_request(self, person: Person) -> None:
        request = person.request
        if person.place is Spot.NAMESAKE:
            owner = self.named(person.name)
            if owner and owner.chair and owner.chair.bot and self.table:
                self.people.remove(owner)  # a bot gives its name up
                owner = None
            if owner is None:
                person.request = person.answer = None
                self._move(person, _first_spot(person))
            elif request and request != Return(owner):
                person.request = None
            elif request and person.in_touch and self._needs_no_yes(owner):
                self._become(person, owner)
        elif isinstance(request, Take):
            chair = request.chair
            if person.chair:
                person.request = None
            elif chair not in self.open_chairs or (self.holder(chair), chair.bot) != request[1:3]:
                person.request, person.answer = None, Answer.OVERTAKEN

    def _needs_no_yes(self, owner: Person) -> bool:
        """Nobody is signed out, and no clue can follow without the room having seen who sits where."""
        return not (owner.in_touch or (owner.chair and (self.table or owner.chair is self.reserved)))


def _first_spot(guest: Person) -> Spot:
    return Spot.WATCHING if guest.phone and guest.phone.came_to_watch else Spot.IN_LINE
