"""The Arcade and the finales in words."""

from typing import NamedTuple

from ..campaign.runs import FinaleRun, Run
from ..rules.finales import FINALES
from ..rules.instruments import Instrument
from ..rules.twists import Twist
from .crews import crew_name
from .help_pages import Topic
from .instruments import instrument_topic
from .language import Phrase, joined, tr, trn

ARCADE_RULES = Phrase("Rounds get harder, and you have two lives.")
SCORING = Phrase("Score for right theories and unused cards. Being certain doubles it.")
ARCADE_HELP = [
    Topic(
        "trophy",
        Phrase("The Arcade"),
        Phrase(
            "Win rounds until you have lost two. Between them, pick a door. Doors give instruments. "
            "A person holds one a round, and uses it with E or RB as their turn starts."
        ),
    ),
    *map(instrument_topic, Instrument),
]


class FinaleWords(NamedTuple):
    name: Phrase
    story: Phrase
    rule: Phrase
    built: Phrase  # its part of the machine


FINALE_WORDS = {
    1: FinaleWords(
        Phrase("The Night Watch"),
        Phrase("The cold plate must chill until dawn, and somebody has to watch the dials."),
        Phrase(
            "Only the Observer may measure, so help them to be sure. The role goes to whoever plays first."
        ),
        Phrase("The cold plate is in place."),
    ),
    2: FinaleWords(
        Phrase("Stored Light"),
        Phrase("The mirrors keep light for a moment. Save all that you can."),
        Phrase(
            "The second deck is short. For every three cards that you leave in the first, it gets three more."
        ),
        Phrase("The mirrors are aligned."),
    ),
    3: FinaleWords(
        Phrase("Overload"),
        Phrase("The coils want more power than the lab has ever given."),
        Phrase("In every round, every seat holds a fresh instrument. Use them: they do not keep."),
        Phrase("The coils are humming."),
    ),
    4: FinaleWords(
        Phrase("No Dice"),
        Phrase("The waveguides carry only what is certain."),
        Phrase(
            "Only certainty counts. If another code was still possible, even the right cell loses the round."
        ),
        Phrase("The waveguides are joined."),
    ),
    5: FinaleWords(
        Phrase("Ignition"),
        Phrase("Now for the core. There is only one chance to light it."),
        Phrase("You have one life, and every instrument that you have earned. Each works only once."),
        Phrase("The core is alight."),
    ),
}


def finale_title(chapter: int) -> str:
    return tr("Finale: {title}", title=FINALE_WORDS[chapter].name)


def finale_rule(chapter: int, alone: bool) -> str:
    if alone and FINALES[chapter].twist is Twist.OBSERVER:  # there is nobody to help
        return tr("You keep this watch alone. Two lost rounds, and it is over.")
    return FINALE_WORDS[chapter].rule()


def round_reminder(chapter: int | None) -> str:
    """For the briefing, which gives a twist's rule a place of its own."""
    if not chapter:
        return joined([SCORING(), tr("You are certain if your clues and the tokens allow no other code.")])
    return FINALE_WORDS[chapter].story() if FINALES[chapter].twist else FINALE_WORDS[chapter].rule()


def run_label(run: Run) -> str:
    if isinstance(run, FinaleRun):
        return " · ".join([finale_title(run.chapter), crew_name(run.crew.name), rounds_won(run.wins)])
    return " · ".join([tr("Arcade"), crew_name(run.crew.name), rounds_won(run.wins)])


def run_verdict(run: Run, best: bool) -> str:
    if run.cleared:
        return tr("Every round cleared!")
    return tr("A new high score!") if best else tr("Game over")


def rounds_won(count: int) -> str:
    return trn("{count} round won", "{count} rounds won", count)


def rounds_to_win(count: int) -> str:
    return trn("Win {count} round", "Win {count} rounds", count)


def points_words(points: int) -> str:
    """A gap between thousands reads the same in every language. No line may break there."""
    return f"{points:,}".replace(",", "\N{NO-BREAK SPACE}").replace("-", "−")
