"""The twists. One entry says all that a twist does; the dealer, the rules and the views only ask it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum

from .chance import Chance
from .matrix import Cell, CellSet, members, united


@dataclass(frozen=True, eq=False)
class Effect:
    """Whatever is left out is as in a standard mission."""

    cascades: Callable[[int], int] | None = None  # how many, in a deck of that size
    opening: Callable[[CellSet, Chance], Cell] | None = None  # the cell that a hand reads before turn 1
    barred: Callable[[CellSet], CellSet] | None = None  # from gates, given the cells with tokens
    may_ask: Callable[[int, int], bool] | None = None  # the reader so many seats on, at a table of so many
    observer: bool = False  # one human alone may measure
    silent: bool = False  # no talking, and no hints


class Twist(Enum):
    HEAD_START = Effect(opening=lambda fitting, chance: chance.one_of(list(members(fitting))))
    RESONANCE = Effect(cascades=lambda cards: (cards + 1) // 2)
    VACUUM = Effect(cascades=lambda cards: 0)
    RELAY = Effect(may_ask=lambda steps, seats: steps in (1, seats - 1))
    EXCLUSION = Effect(barred=lambda occupied: occupied)
    OBSERVER = Effect(observer=True)
    SILENCE = Effect(silent=True)

    @property
    def id(self) -> str:
        return self.name.lower().replace("_", "-")

    @property
    def effect(self) -> Effect:
        return self.value


def barring(twists: Iterable[Twist], occupied: CellSet) -> dict[Twist, CellSet]:
    return {twist: twist.effect.barred(occupied) for twist in twists if twist.effect.barred}


def fewest_gates(twists: Iterable[Twist], fitting: CellSet, turns: int) -> int:
    """How many of a hand's cells are sure to be legal gates after that many have been taken."""
    bars = barring(twists, 0)
    return (fitting & ~united(bars.values())).bit_count() - turns * bool(bars)


def against_asking(twists: Iterable[Twist], seats: int, asker: int, reader: int) -> Twist | None:
    steps = (reader - asker) % seats
    return next(
        (twist for twist in twists if twist.effect.may_ask and not twist.effect.may_ask(steps, seats)), None
    )
