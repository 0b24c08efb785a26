"""The Arcade's doors and rounds. Dealer 4's codes depend on all of this, order included."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from .chance import Chance
from .clues import Family
from .codes import RunCode
from .dealer import NoDealError, deal_mission
from .deck import PILES
from .instruments import Instrument, suits
from .mission import Mission
from .rule_sets import FEWEST_CELLS, RuleSet, hand_sizes
from .stages import EVERY_CLUE
from .twists import Twist

LAST_ROUND = 20
_FIRST_WITH_TWISTS = 4
_FIRST_WITH_MORE_CLUES = 6
# What lies behind a door that pays once, twice and three times.
_NOVELTIES: tuple[tuple[Family | Twist, ...], ...] = (
    (Family.ZONE, Family.ECHO, Twist.HEAD_START, Twist.RESONANCE),
    (Family.ENERGY, Family.PARITY, Family.FLIPS, Twist.RELAY, Twist.EXCLUSION, Twist.SILENCE),
    (Family.BALANCE, Family.PULSE, Twist.VACUUM, Twist.EXCLUSION, Twist.OBSERVER),
)
# By number of seats: the clues dealt, at first and later; and the cards in each round, the last for ever.
_CLUES = {2: (4, 4), 3: (5, 6), 4: (5, 6), 5: (5, 6), 6: (6, 6)}
_CARDS = {
    2: (12, 9, 9, 9, 9, 6),
    3: (15, 15, 12, 12, 12, 12, 9, 9, 9, 9, 9, 9, 9, 9, 6),
    4: (18, 18, 15, 15, 15, 15, 12, 12, 12, 12, 12, 12, 9),
    5: (21, 21, 18, 18, 15, 15, 15, 15, 12, 12, 12, 12, 12, 12, 12, 9),
    6: (24, 21, 21, 21, 18, 18, 15, 15, 15, 15, 15, 12),
}


class Door(NamedTuple):
    novelty: Family | Twist  # a family stays for the rest of the run, and a twist for one round
    multiplier: int
    reward: Instrument | None


def doors_after(code: RunCode, taken: Sequence[Door]) -> tuple[Door, ...]:
    """The three that lead to the next round, the gentlest first. They repeat as little as they can."""
    chance = _chance(code, taken, 0)
    spent = [door.novelty for door in taken if isinstance(door.novelty, Family) or door is taken[-1]]
    stale = [door.novelty for door in doors_after(code, taken[:-1])] if taken else []
    barred = _idle_twists(code) if len(taken) + 2 >= _FIRST_WITH_TWISTS else list(Twist)
    rewards = [*chance.shuffled(each for each in Instrument if suits(each, code.seats))[:2], None]
    doors: list[Door] = []
    for multiplier, (novelties, reward) in enumerate(zip(_NOVELTIES, rewards, strict=True), 1):
        fit = [each for each in novelties if each not in (*barred, *(door.novelty for door in doors))]
        new = [each for each in fit if each not in spent]
        doors.append(
            Door(chance.one_of([each for each in new if each not in stale] or new or fit), multiplier, reward)
        )
    return tuple(doors)


def _idle_twists(code: RunCode) -> list[Twist]:
    """Those that would change nothing at such a table."""
    return [
        *[Twist.RELAY] * (code.seats < 4),
        *[Twist.RESONANCE, Twist.VACUUM] * (code.seats < 3),
        *[Twist.OBSERVER, Twist.SILENCE] * code.alone,
    ]


def round_rules(seats: int, taken: Sequence[Door]) -> RuleSet:
    """The second door has the deck of two rounds on, and the third a shorter one still."""
    number, novelty = len(taken) + 1, taken[-1].novelty if taken else None
    families = {Family.SPIN, Family.BAND, *(door.novelty for door in taken)}
    catalogue = tuple(clue for clue in EVERY_CLUE if clue.family in families)
    multiplier = taken[-1].multiplier if taken else 1
    depth = min(number - 1 + 2 * (multiplier > 1), len(_CARDS[seats]) - 1)
    cards = max(_CARDS[seats][depth] - PILES * (multiplier > 2), 2 * PILES)
    return RuleSet(
        catalogue,
        hand_sizes(_CLUES[seats][number >= _FIRST_WITH_MORE_CLUES], seats),
        cards,
        cascades=(cards + PILES) // 6,
        fewest_cells=FEWEST_CELLS[seats],
        featured=tuple(clue for clue in catalogue if clue.family is novelty),
        twists=(novelty,) if isinstance(novelty, Twist) else (),
        spare_gates=seats,
    )


def deal_round(code: RunCode, taken: Sequence[Door], bots: tuple[bool, ...]) -> Mission:
    rules, chance = round_rules(len(bots), taken), _chance(code, taken, len(bots))
    while True:  # fair deals are rare in some catalogues, but every one has some
        with suppress(NoDealError):
            return deal_mission(rules, bots, chance)


def _chance(code: RunCode, taken: Sequence[Door], purpose: int) -> Chance:
    seed = code.number
    for door in taken:
        seed = seed * 4 + door.multiplier
    return Chance((seed * 32 + len(taken)) * 8 + purpose)
