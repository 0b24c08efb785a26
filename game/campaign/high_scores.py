"""The best Arcade runs for each number of seats."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from ..play.seats import Seat
from .runs import ArcadeRun

KEPT = 8  # for each number of seats


class HighScore(NamedTuple):
    id: str  # the run's
    score: int
    wins: int
    size: int
    crew: str
    seats: tuple[Seat, ...]  # who played it
    code: str
    day: date

    @staticmethod
    def of(run: ArcadeRun, day: date) -> "HighScore":
        seats = run.played_by or run.set_up.seats
        return HighScore(run.id, run.score, run.wins, run.size, run.crew.name, seats, str(run.code), day)


def table_for(scores: Iterable[HighScore], size: int) -> list[HighScore]:
    """Of two that are equal, the older stays ahead."""
    return sorted((each for each in scores if each.size == size), key=lambda each: -each.score)[:KEPT]


def with_score(scores: tuple[HighScore, ...], new: HighScore) -> tuple[HighScore, ...]:
    """A run has one entry, however often it is added."""
    entries = {each.id: each for each in (*scores, new) if each.score}.values()
    kept = table_for(entries, new.size)
    return tuple(each for each in entries if each.size != new.size or each in kept)
