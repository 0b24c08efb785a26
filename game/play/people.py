"""The people at a laptop: where each is, their phone, and what they have asked for."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

MOST_PHONES = 24
MOST_REFUSALS = 3  # then a phone may not interrupt the room again until the next mission


@dataclass(eq=False)
class Chair:
    """A seat, apart from whoever sits in it."""

    colour: int
    bot: bool = False
    highlight: bool = True
    character: str = ""  # chosen while nobody had given the seat a name
    keeps: str = ""  # the face that it wears by right, which no newcomer can take


class Spot(Enum):
    """Where somebody with no seat is."""

    IN_LINE = auto()
    WATCHING = auto()
    AWAY = auto()  # had a seat, and is the first to get one back when the table grows
    NAMESAKE = auto()  # gave a name that is somebody's: must give another, or be let in as that person


class Clearance(NamedTuple):
    """The seat whose clues a phone has been shown, and its owner's name there."""

    colour: int
    name: str


@dataclass(eq=False)
class Phone:
    digest: str  # of its token, which only the phone holds
    heard: bool = True  # since the game began to listen
    cleared: Clearance | None = None  # in the mission that the roster last played
    came_to_watch: bool = False
    refusals: int = 0


class Answer(Enum):
    """Why somebody's last request came to nothing."""

    REFUSED = auto()
    OVERTAKEN = auto()


@dataclass(eq=False)
class Person:
    name: str
    place: Chair | Spot
    phone: Phone | None = None
    request: "Return | Take | None" = None  # waits for a yes on the laptop
    answer: Answer | None = None

    @property
    def chair(self) -> Chair | None:
        return self.place if isinstance(self.place, Chair) else None

    @property
    def seat(self) -> Clearance | None:
        return Clearance(self.chair.colour, self.name) if self.chair else None

    @property
    def in_touch(self) -> bool:
        return self.phone is not None and self.phone.heard


class Return(NamedTuple):
    """A namesake says that they are this person."""

    person: Person


class Take(NamedTuple):
    """It is for the seat as it was held then, and lapses if that changes."""

    chair: Chair
    holder: Person | None
    bot: bool
    sharing: bool


class KeptGuest(NamedTuple):
    """Somebody with a phone, from one run to the next."""

    digest: str
    name: str
    spot: Spot  # unless a seat bears their name
    shares: int | None  # the colour of the seat at which they are a partner
    cleared: Clearance | None
