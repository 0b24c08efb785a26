"""Each family, twist and dial as a picture and a sentence: for the map, the briefing, Help and phones."""

from ..rules.clues import Family
from ..rules.rule_sets import RuleSet
from ..rules.stages import Dial, Novelty, stage
from .help_pages import Topic
from .language import Phrase, tr
from .terms import TERMS
from .twists import TWIST_WORDS

_FAMILIES: dict[Family, tuple[str, Phrase]] = {
    Family.SPIN: ("spin:3:1", Phrase("A clue gives one digit, such as “q3 is 1”.")),
    Family.BAND: (
        "band:3:10",
        Phrase("A clue gives two digits side by side: q1 and q2, q3 and q4, and so on."),
    ),
    Family.ENERGY: ("energy:row:mid", Phrase("A clue counts 1s, such as “the row holds exactly two 1s”.")),
    Family.PARITY: (
        "parity:column:odd",
        Phrase("A clue says even or odd, such as “the row holds an odd number of 1s”."),
    ),
    Family.BALANCE: (
        "balance:row",
        Phrase("A clue says if the row holds more 1s than the column, as many, or fewer."),
    ),
    Family.PULSE: ("pulse:1:yes", Phrase("A clue says whether 000, or 111, occurs in the eight digits.")),
    Family.ZONE: (
        "zone:above",
        Phrase("A clue says where: above or below the diagonal, in the core (D4 to M13) or on the rim."),
    ),
    Family.ECHO: (
        "echo:1:same",
        Phrase("A clue compares q1 with q5, q2 with q6, and so on: the same, or different."),
    ),
    Family.FLIPS: (
        "flips:row:many",
        Phrase("A clue counts where neighbouring digits differ: once in 0011, twice in 0110."),
    ),
}
GIVEN = Topic(
    "given",
    Phrase("Given digits"),
    Phrase("Some digits of the code are public. Cells that break them are dark."),
)
DIGIT_CLUES = Topic(
    "band:3:10",
    Phrase("Digits"),
    Phrase("A clue gives one digit, or one of four pairs: q1 and q2, q3 and q4, and so on."),
)
A_TURN = Topic(
    "circle",
    Phrase("A turn"),
    Phrase("Gate a cell that fits you, and ask if it fits a teammate. To win, measure the code."),
)
TOPICS: dict[Novelty, Topic] = {
    **{key: Topic(picture, TERMS[key], words) for key, (picture, words) in _FAMILIES.items()},
    **{twist: Topic(f"twist-{twist.id}", *words) for twist, words in TWIST_WORDS.items()},
    Dial.CASCADES: Topic(
        "card-cascade", Phrase("Cascades"), Phrase("On a Cascade card, everyone else answers your gate.")
    ),
    Dial.FEWER_GIVEN: Topic(
        "given", Phrase("Few given digits"), Phrase("Little is given now, so many more cells start bright.")
    ),
    Dial.PAIRS: Topic(
        "pairs",
        Phrase("Two-clue hands"),
        Phrase("A seat may hold two clues. A circle fits both, and a square breaks at least one."),
    ),
    Dial.NONE_GIVEN: Topic(
        "none-given",
        Phrase("No given digits"),
        Phrase("Only the Entanglement Clue is public: 128 cells start bright."),
    ),
    Dial.DARK_GATES: Topic(
        "dark-gate",
        Phrase("Gates in the dark"),
        Phrase("A dark cell is a legal gate. Its answers still narrow down clues."),
    ),
    Dial.SHORT_DECK: Topic(
        "card-noise",
        Phrase("A short deck"),
        Phrase("You may reach the red pile. Then weigh the risk before you play on."),
    ),
    Dial.CROSS_OFF: Topic(
        "cross-off",
        Phrase("No more Full"),
        Phrase("From now on the game will not work out the code for you, even after a loss."),
    ),
    Dial.WHOLE_CODE: Topic(
        "parity:code:even",
        Phrase("All eight digits"),
        Phrase("Energy and Parity can now count the 1s of the whole code."),
    ),
    Dial.EVERYTHING: Topic(
        "icon", Phrase("Every kind of clue"), Phrase("All nine families are in play, from here to the end.")
    ),
}


def novelty_topics(number: int) -> list[Topic]:
    return [A_TURN] * (number == 1) + [TOPICS[each] for each in stage(number).new]


def novelty_heading(number: int) -> str:
    return tr("New in this mission") if len(stage(number).new) == 1 else tr("Together for the first time")


def family_topics(rules: RuleSet) -> list[Topic]:
    return [TOPICS[family] for family in dict.fromkeys(clue.family for clue in rules.catalogue)]


def twist_topics(rules: RuleSet) -> list[Topic]:
    return [TOPICS[twist] for twist in rules.twists]
