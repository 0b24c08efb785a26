"""Where a guest stands, what they may do about it, and the question that their request puts to the room."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum

from ..play.ballot import Ballot
from ..play.people import MOST_REFUSALS, Answer, Person, Return, Spot
from ..play.roster import Phase, Roster
from ..play.seats import Player, Seat
from ..words.cast import CHARACTER_NAMES
from ..words.language import joined, tr
from ..words.names import isolated, tidy_name
from .briefing import briefing
from .cases import Question
from .doors import DoorCard, door_cards
from .standing import Standing, standing_words

Players = Callable[[tuple[Seat, ...]], Sequence[Player]]


class Wish(Enum):
    """What a guest can ask of the roster."""

    NAME = "name"
    CHARACTER = "character"
    RETURN = "return"  # "I am the Ann who is here already"
    TAKE = "take"
    SHARE = "share"
    CANCEL = "cancel"
    QUEUE = "queue"
    WATCH = "watch"
    LAPTOP = "laptop"  # keep the seat, and sign the phone out
    LEAVE = "leave"


@dataclass(frozen=True)
class Offer:
    label: str
    verb: Wish
    seat: int = 0
    question: Question | None = None
    paired: bool = False  # it shares a line with the next, or the last


@dataclass(frozen=True)
class Role:
    """A character, as it is offered."""

    character: str
    name: str
    taken: bool


@dataclass(frozen=True)
class Lobby:
    deal: int
    name: str
    seat: Player | None
    seeking: bool
    naming: bool  # nothing else is shown until they have a name of their own
    note: str
    offers: list[Offer]
    character: str  # their seat's, or else the one that they have chosen
    cast: list[Role]  # while they may choose
    doors: list[DoorCard]  # while they may vote
    standing: str
    briefing: tuple[str, ...]  # until the clues are dealt


def lobby(
    roster: Roster,
    guest: Person,
    players: Sequence[Player],
    dealt: bool,
    ballot: Ballot | None,
    standing: Standing,
) -> Lobby:
    seat = players[roster.chairs.index(guest.chair)] if guest.chair else None
    taken, table = roster.spoken_for(guest.chair), roster.table
    cast = [
        Role(each, name(), each in taken)
        for each, name in CHARACTER_NAMES.items()
        if _may_pick(roster, guest)
    ]
    return Lobby(
        roster.deals,
        _name(guest),
        seat,
        guest.place is Spot.IN_LINE,
        guest.place is Spot.NAMESAKE,
        joined(
            filter(
                None,
                (_answer(guest), _going_on(roster, guest, dealt, ballot), _note(roster, guest, seat, dealt)),
            )
        ),
        list(offers(roster, guest, [player.name for player in players])),
        seat.character if seat else "" if guest.place is Spot.NAMESAKE else roster.choice_of(guest.name),
        cast,
        door_cards(ballot, roster, guest.chair) if ballot and guest.chair else [],
        standing_words(standing),
        briefing(table.kind, table.opening.rules.twists) if table and not (dealt or standing.sealed) else (),
    )


def offers(roster: Roster, guest: Person, names: Sequence[str]) -> Iterator[Offer]:
    """An order is carried out only if it is among these."""
    may_ask = guest.phone is not None and guest.phone.refusals < MOST_REFUSALS
    if guest.request:
        yield Offer(tr("Cancel"), Wish.CANCEL)
        return
    if guest.place is Spot.NAMESAKE:
        yield from [Offer(tr("I am that {name}", name=_name(guest)), Wish.RETURN)] * may_ask
    elif guest.chair:
        yield from _ways_out_of_a_seat(roster, guest)
    else:
        yield from [Offer(tr("Ask for a seat of my own"), Wish.QUEUE)] * (guest.place is not Spot.IN_LINE)
        for seat in map(roster.chairs.index, roster.open_chairs * may_ask):
            if shared := seat in roster.phoned:
                yield Offer(tr("Share {name}'s seat", name=names[seat]), Wish.SHARE, seat, paired=True)
            yield Offer(tr("Take over {name}'s seat", name=names[seat]), Wish.TAKE, seat, paired=shared)
        yield from [Offer(tr("Just watch"), Wish.WATCH)] * (guest.place is Spot.IN_LINE)
    yield from [Offer(tr("Pick your character"), Wish.CHARACTER)] * _may_pick(roster, guest)
    yield Offer(tr("Change my name"), Wish.NAME)
    fate = _fate_of_seat(roster, guest) or tr("You give up your seat.") * bool(guest.chair)
    words = joined(filter(None, (tr("This phone will be signed out."), fate)))
    yield Offer(
        tr("Leave the game"), Wish.LEAVE, question=Question(tr("Leave the game?"), words, tr("Leave"))
    )


def question_for_room(roster: Roster, guest: Person, players: Players) -> Question:
    request, asker = guest.request, tidy_name(guest.name)
    assert request
    chair = request.person.chair if isinstance(request, Return) else request.chair
    holder = players(roster.seats)[roster.chairs.index(chair)].name if chair else ""
    warning = ""
    if isinstance(request, Return):
        words = tr("A new phone says that it is {asker}'s.", asker=asker)
        warning = tr("The phone that it replaces will be signed out.") * request.person.in_touch
    elif request.sharing:
        words = tr("{asker} asks to share {name}'s seat.", asker=asker, name=holder)
    else:
        words = tr("{asker} asks for {name}'s seat.", asker=asker, name=holder)
        losing = [] if request.bot else roster.at(request.chair)
        warning = joined(tr("{name} will lose the seat.", name=tidy_name(each.name)) for each in losing[:3])
    sees = [tr("That phone will see {name}'s clues.", name=holder)] * bool(chair)
    return Question(tr("Is that the right phone?"), joined([words, *sees]), tr("Yes, let it in"), warning)


def arrival_words(guest: Person) -> str:
    return tr("{name} has joined.", name=tidy_name(guest.name))


def departure_words(guest: Person) -> str:
    return tr("{name} has left.", name=tidy_name(guest.name))


def _may_pick(roster: Roster, guest: Person) -> bool:
    """A seat wears its holder's face, and keeps it once the clues are out."""
    if guest.chair:
        return guest is roster.holder(guest.chair) and not (roster.playing and roster.playing.begun)
    return guest.place is not Spot.NAMESAKE and not guest.request


def _name(guest: Person) -> str:
    return isolated(tidy_name(guest.name))


def _answer(guest: Person) -> str:
    if guest.answer is not Answer.REFUSED:
        return tr("That seat is no longer on offer.") if guest.answer else ""
    if guest.phone and guest.phone.refusals >= MOST_REFUSALS and guest.place is not Spot.NAMESAKE:
        return tr("The laptop has said no. Its pause menu can still hand you a seat.")
    return tr("The laptop has said no.")


def _going_on(roster: Roster, guest: Person, dealt: bool, ballot: Ballot | None) -> str:
    """For a guest who may have just come in."""
    if guest.request or guest.place is Spot.NAMESAKE:
        return ""
    if ballot:
        return tr("The team is choosing the next round of an Arcade run.")
    if roster.playing and dealt and not guest.chair:
        return tr("A mission is under way. You can follow it on the Board tab.")
    return ""


def _note(roster: Roster, guest: Person, seat: Player | None, dealt: bool) -> str:
    if guest.request:
        return tr("Waiting for a yes on the laptop.")
    if guest.place is Spot.NAMESAKE:
        return tr("Somebody here is called {name} already. Type another name.", name=_name(guest))
    if guest.place is Spot.IN_LINE:
        if roster.phase is Phase.SET_UP:
            return tr("Every seat is taken. Share one, or watch.")
        return tr("You are in line for a seat in the next mission.")
    if not (seat and guest.chair):
        return tr("You have no seat. You are watching, and see only what the room sees.")
    if roster.table and not dealt:
        return tr("Read the briefing on the laptop. Your clue comes next.")
    if guest is not roster.holder(guest.chair):
        return tr("You share {name}'s seat and clues.", name=seat.name)
    return "" if roster.table else tr("You have a seat. Your clue will appear here.")


def _ways_out_of_a_seat(roster: Roster, guest: Person) -> Iterator[Offer]:
    words = joined(filter(None, (tr("This phone will only watch."), _fate_of_seat(roster, guest))))
    label = tr("Give up my seat, and watch")
    yield Offer(label, Wish.WATCH, question=Question(tr("Give up your seat?"), words, label))
    if guest.chair and guest is roster.holder(guest.chair):
        words = joined([tr("This phone will be signed out."), tr("You keep your seat, behind the curtain.")])
        label = tr("Play on the laptop")
        yield Offer(label, Wish.LAPTOP, question=Question(tr("Play on the laptop?"), words, label))


def _fate_of_seat(roster: Roster, guest: Person) -> str:
    if roster.phase is not Phase.MISSION or not guest.chair or roster.at(guest.chair) != [guest]:
        return ""
    return (
        tr("A bot will play your seat.")
        if roster.bots_may_swap
        else tr("Your seat will be played on the laptop.")
    )
