"""How a run stands, or what a mission earned, in one line."""

from enum import Enum, auto
from typing import NamedTuple

from ..campaign.runs import ArcadeRun, Run
from ..words.kinds import kind_name
from ..words.language import tr
from ..words.runs import points_words, rounds_won, run_verdict


class Moment(Enum):
    IN_A_ROUND = auto()
    AFTER_A_ROUND = auto()
    AFTER_THE_RUN = auto()
    AFTER_THE_BEST_RUN = auto()


class Standing(NamedTuple):
    """As the laptop last showed it, which may be a round behind the saved run."""

    run: Run | None = None
    moment: Moment = Moment.IN_A_ROUND
    stars: int = 0
    sealed: bool = False  # what is new in the mission has yet to be shown


def standing_words(standing: Standing) -> str:
    run, moment, stars, _ = standing
    if not run:
        return ("★" * stars).ljust(3, "☆") if stars else ""
    if moment in (Moment.AFTER_THE_RUN, Moment.AFTER_THE_BEST_RUN):
        parts = [run_verdict(run, best=moment is Moment.AFTER_THE_BEST_RUN), rounds_won(run.wins)]
    else:
        played = moment is Moment.AFTER_A_ROUND and run.rounds
        parts = [_last_round(run) if played else kind_name(run.kind), tr("Lives: {count}", count=run.lives)]
    if isinstance(run, ArcadeRun):
        parts.append(tr("Score: {score}", score=points_words(run.score)))
    return " · ".join(parts)


def _last_round(run: Run) -> str:
    won = run.has_won(run.rounds[-1])
    number = len(run.rounds) if isinstance(run, ArcadeRun) else run.wins + (not won)  # a finale repeats it
    return tr("Round {number} won", number=number) if won else tr("Round {number} lost", number=number)
