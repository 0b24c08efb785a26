"""The campaign's forty missions. Dealer 2's codes depend on all of this, order included."""

from enum import Enum, auto
from typing import NamedTuple

from ..deduction.notebook import Assist
from ..rules.clues import (
    BALANCE,
    BAND,
    CLUES,
    CODE_COUNTS,
    ECHO,
    FLIPS,
    LINE_COUNTS,
    PULSE,
    SPIN,
    ZONE,
    Catalogue,
    Family,
)
from ..rules.rule_sets import RuleSet, Twist
from .sizes import SIZES

CHAPTER = 8  # missions


class Dial(Enum):
    """A novelty that is neither a family nor a twist."""

    CASCADES = auto()
    FEWER_GIVEN = auto()
    PAIRS = auto()
    NONE_GIVEN = auto()
    DARK_GATES = auto()
    SHORT_DECK = auto()
    CROSS_OFF = auto()
    WHOLE_CODE = auto()
    EVERYTHING = auto()


Novelty = Family | Twist | Dial


class Stage(NamedTuple):
    new: tuple[Novelty, ...]  # two of them are new together; its twists are among them
    clues: Catalogue
    highest_assist: Assist = Assist.FULL

    @property
    def twists(self) -> tuple[Twist, ...]:
        return tuple(each for each in self.new if isinstance(each, Twist))

    @property
    def featured(self) -> Catalogue:
        """Every deal holds one of the clues that the mission is about."""
        whole = CODE_COUNTS if Dial.WHOLE_CODE in self.new else ()
        return tuple(clue for clue in self.clues if clue.family in self.new or clue in whole)


_ENERGY = tuple(clue for clue in LINE_COUNTS if clue.family is Family.ENERGY)
_PARITY = tuple(clue for clue in LINE_COUNTS if clue.family is Family.PARITY)
_BASIC, _ALL = SPIN + BAND, tuple(CLUES.values())
_COUNTING = _BASIC + LINE_COUNTS
_LESS = Assist.CROSS_OFF
_STAGES = (
    # Calibration.
    Stage((Family.SPIN,), SPIN),
    Stage((Dial.CASCADES,), SPIN),
    Stage((Family.BAND,), _BASIC),
    Stage((Dial.FEWER_GIVEN,), _BASIC),
    Stage((Dial.PAIRS,), SPIN),
    Stage((Dial.NONE_GIVEN,), _BASIC),
    Stage((Dial.DARK_GATES,), _BASIC),
    Stage((Dial.SHORT_DECK,), _BASIC),
    # Geometry.
    Stage((Family.ZONE,), SPIN + ZONE),
    Stage((Twist.HEAD_START,), _BASIC + ZONE),
    Stage((Family.ECHO,), SPIN + ECHO),
    Stage((Family.BAND, Family.ECHO), _BASIC + ECHO),
    Stage((Twist.RESONANCE,), _BASIC + ZONE),
    Stage((Family.ZONE, Family.ECHO), SPIN + ZONE + ECHO),
    Stage((Twist.HEAD_START, Family.ECHO), _BASIC + ECHO),
    Stage((Twist.RESONANCE, Family.ECHO), _BASIC + ZONE + ECHO),
    # Energy.
    Stage((Family.ENERGY,), _BASIC + _ENERGY),
    Stage((Family.PARITY,), _BASIC + _PARITY),
    Stage((Family.FLIPS,), _BASIC + FLIPS),
    Stage((Dial.CROSS_OFF,), _BASIC, _LESS),
    Stage((Family.ENERGY, Family.PARITY), _COUNTING, _LESS),
    Stage((Dial.WHOLE_CODE,), _COUNTING + CODE_COUNTS, _LESS),
    Stage((Family.FLIPS, Family.ECHO), _BASIC + ECHO + FLIPS, _LESS),
    Stage((Twist.HEAD_START, Family.FLIPS), _COUNTING + FLIPS, _LESS),
    # Interference.
    Stage((Family.BALANCE,), SPIN + _PARITY + BALANCE, _LESS),
    Stage((Twist.VACUUM,), _BASIC + ZONE, _LESS),
    Stage((Family.PULSE,), _BASIC + _PARITY + PULSE, _LESS),
    Stage((Twist.RELAY,), _BASIC + ECHO, _LESS),
    Stage((Twist.EXCLUSION,), _BASIC + _PARITY, _LESS),
    Stage((Twist.OBSERVER,), _BASIC + FLIPS, _LESS),
    Stage((Twist.SILENCE,), _COUNTING, _LESS),
    Stage((Family.BALANCE, Family.PULSE), _COUNTING + CODE_COUNTS + BALANCE + PULSE, _LESS),
    # Criticality.
    Stage((Dial.EVERYTHING,), _ALL, _LESS),
    Stage((Twist.HEAD_START, Twist.VACUUM), _ALL, _LESS),
    Stage((Twist.RESONANCE, Twist.EXCLUSION), _ALL, _LESS),
    Stage((Twist.RELAY, Twist.SILENCE), _ALL, _LESS),
    Stage((Twist.HEAD_START, Twist.OBSERVER), _ALL, _LESS),
    Stage((Twist.VACUUM, Twist.RELAY), _ALL, _LESS),
    Stage((Twist.RESONANCE, Twist.OBSERVER), _ALL, _LESS),
    Stage((Twist.EXCLUSION, Twist.SILENCE), _ALL, _LESS),
)
_FEWEST_CELLS = {2: 8, 3: 12}  # as at the levels, and 16 for more seats; each given digit halves it


class Sizes(NamedTuple):
    clues: int
    given: int
    cards: int
    cascades: int


def stage(number: int) -> Stage:
    return _STAGES[number - 1]


def stage_rules(number: int, seats: int, sizes: Sizes | None = None) -> RuleSet:
    clues, given, cards, cascades = sizes or SIZES[number][seats - 2]
    hand_sizes = (2,) * (clues - seats) + (1,) * (2 * seats - clues)
    fewest, plan = max(2, _FEWEST_CELLS.get(seats, 16) >> given), stage(number)
    return RuleSet(plan.clues, hand_sizes, cards, cascades, fewest, plan.featured, None, given, plan.twists)
