"""A run's doors in words, with the seats that have voted for each."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..play.ballot import Ballot
from ..play.people import Chair
from ..play.roster import Roster
from ..rules.arcade import Door, round_rules
from ..rules.deck import PILES
from ..rules.twists import Twist
from ..words.instruments import INSTRUMENT_WORDS
from ..words.language import tr, trn
from ..words.novelties import TOPICS


@dataclass(frozen=True)
class DoorCard:
    points: str
    deck: str
    turns: str
    kind: str
    name: str
    words: str
    reward: str
    reward_words: str
    voters: list[int]  # seats
    chosen: bool  # by the seat that is shown it


def door_cards(ballot: Ballot, roster: Roster, own: Chair | None = None) -> list[DoorCard]:
    cards = []
    for place, door in enumerate(ballot.doors):
        (_, name, words), reward = TOPICS[door.novelty], door.reward and INSTRUMENT_WORDS[door.reward]
        deck = round_rules(len(roster.chairs), (*ballot.taken, door)).cards
        voters = [
            seat
            for seat, chair in enumerate(roster.chairs)
            if ballot.votes.get(chair) == place and not chair.bot
        ]
        cards.append(
            DoorCard(
                tr("Points ×{number}", number=door.multiplier),
                trn("{count} card", "{count} cards", deck),
                _turns(deck, len(roster.chairs), door.novelty is Twist.OBSERVER),
                _kind(door, ballot.taken),
                name(),
                words(),
                tr("You get: {instrument}", instrument=reward.name) if reward else tr("No instrument"),
                reward.rule() if reward else "",
                voters,
                own is not None and ballot.votes.get(own) == place,
            )
        )
    return cards


def _turns(cards: int, seats: int, observed: bool) -> str:
    """Before the last pile. A deck's size alone does not tell people how often they will play."""
    safe = cards - cards // PILES
    if observed:  # the Observer plays first, and turns after their last safe one do not help
        safe -= (safe - 1) % seats
    fewest, more = divmod(safe, seats)
    turns = f"{fewest}–{fewest + 1}" if more else str(fewest)
    return tr("Safe turns each: {turns}", turns=turns)


def _kind(door: Door, taken: Sequence[Door]) -> str:
    if isinstance(door.novelty, Twist):
        return tr("A twist, for one round")
    known = any(each.novelty is door.novelty for each in taken)
    return tr("Somebody will hold one") if known else tr("New clues, from now on")
