"""The campaign's forty missions. Dealer 2's codes depend on all of this, order included."""

from enum import Enum, auto
from typing import NamedTuple

from .clues import BALANCE, BAND, CODE_COUNTS, ECHO, FLIPS, LINE_COUNTS, PULSE, SPIN, ZONE, Catalogue, Family
from .rule_sets import FEWEST_CELLS, RuleSet, hand_sizes
from .stage_sizes import SIZES
from .twists import Twist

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
_BASIC = SPIN + BAND
_COUNTING = _BASIC + LINE_COUNTS
# Of dealers 2 and 4. A later family is not theirs.
EVERY_CLUE = _COUNTING + CODE_COUNTS + BALANCE + PULSE + ZONE + ECHO + FLIPS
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
    Stage((Dial.CROSS_OFF,), _BASIC),
    Stage((Family.ENERGY, Family.PARITY), _COUNTING),
    Stage((Dial.WHOLE_CODE,), _COUNTING + CODE_COUNTS),
    Stage((Family.FLIPS, Family.ECHO), _BASIC + ECHO + FLIPS),
    Stage((Twist.HEAD_START, Family.FLIPS), _COUNTING + FLIPS),
    # Interference.
    Stage((Family.BALANCE,), SPIN + _PARITY + BALANCE),
    Stage((Twist.VACUUM,), _BASIC + ZONE),
    Stage((Family.PULSE,), _BASIC + _PARITY + PULSE),
    Stage((Twist.RELAY,), _BASIC + ECHO),
    Stage((Twist.EXCLUSION,), _BASIC + _PARITY),
    Stage((Twist.OBSERVER,), _BASIC + FLIPS),
    Stage((Twist.SILENCE,), _COUNTING),
    Stage((Family.BALANCE, Family.PULSE), _COUNTING + CODE_COUNTS + BALANCE + PULSE),
    # Criticality.
    Stage((Dial.EVERYTHING,), EVERY_CLUE),
    Stage((Twist.HEAD_START, Twist.VACUUM), EVERY_CLUE),
    Stage((Twist.RESONANCE, Twist.EXCLUSION), EVERY_CLUE),
    Stage((Twist.RELAY, Twist.SILENCE), EVERY_CLUE),
    Stage((Twist.HEAD_START, Twist.OBSERVER), EVERY_CLUE),
    Stage((Twist.VACUUM, Twist.RELAY), EVERY_CLUE),
    Stage((Twist.RESONANCE, Twist.OBSERVER), EVERY_CLUE),
    Stage((Twist.EXCLUSION, Twist.SILENCE), EVERY_CLUE),
)


class Sizes(NamedTuple):
    clues: int
    given: int
    cards: int
    cascades: int


def stage(number: int) -> Stage:
    return _STAGES[number - 1]


def stage_rules(number: int, seats: int, sizes: Sizes | None = None) -> RuleSet:
    clues, given, cards, cascades = sizes or SIZES[number][seats - 2]
    fewest, plan = max(2, FEWEST_CELLS[seats] >> given), stage(number)  # each given digit halves the matrix
    hands = hand_sizes(clues, seats)
    return RuleSet(plan.clues, hands, cards, cascades, fewest, plan.featured, None, given, plan.twists)
