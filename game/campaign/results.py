"""All that progress and the tallies need to know of one record."""

from hashlib import sha256
from typing import NamedTuple

from ..play.debrief import is_won
from ..play.kinds import Kind
from ..play.record import Record
from ..rules.deal import Deal
from ..rules.mission import Outcome
from ..rules.rule_sets import Level
from ..rules.views import PublicView, public_view


class Score(NamedTuple):
    """How an attempt went. One that is unfinished has only its code."""

    code: str  # "" if the record had none
    outcome: Outcome = Outcome.PLAYING
    turns: int = 0
    stars: int = 0
    trail: str = ""  # a sign for each turn of a daily mission

    @property
    def over(self) -> bool:
        return self.outcome is not Outcome.PLAYING


class Result(NamedTuple):
    kind: Kind
    level: Level | None
    score: Score
    shown: str  # the digest of its deal, once its answer has been shown


class Tally(NamedTuple):
    played: int = 0
    won: int = 0
    stars: int = 0
    streak: int = 0  # wins in a row, up to the latest
    practised: int = 0

    def after(self, result: Result) -> "Tally":
        """For one that is in History, and so is over or abandoned."""
        if not result.kind.counts:
            return self._replace(practised=self.practised + 1)
        won, stars = result.score.outcome is Outcome.WON, self.stars + result.score.stars
        return Tally(self.played + 1, self.won + won, stars, (self.streak + 1) * won, self.practised)


def result_of(record: Record) -> Result:
    kind, outcome, score = record.kind, record.mission.outcome, Score(record.mission_code or "")
    if outcome is not Outcome.PLAYING:
        stars = max(record.stars or 0, 1) if outcome is Outcome.WON and kind.earns_stars else 0
        trail = _trail(public_view(record.mission)) if kind.daily and kind.has_turns else ""
        outcome = Outcome.MISSED if outcome is Outcome.WON and not is_won(record) else outcome
        score = Score(score.code, outcome, len(record.moves), stars, trail)
    return Result(kind, record.deal.rules.level, score, deal_digest(record.deal) if score.over else "")


def deal_digest(deal: Deal) -> str:
    clues = sorted(clue.id for hand in deal.hands for clue in hand)
    facts = (clues, tuple(deal.entanglement), deal.code, deal.given.pattern)
    return sha256(repr(facts).encode()).hexdigest()[:12]


def _trail(view: PublicView) -> str:
    signs = (
        "≈" if len(each.readings) > 1 else "●" if each.readings[0].circle else "■" for each in view.exchanges
    )
    return "".join(signs) + ("✓" if view.outcome is Outcome.WON else "✗")
