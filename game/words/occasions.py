"""What a mission is called, and the results that are told of it."""

from datetime import date

from ..campaign.progress import DayResult, Tonight
from ..campaign.sequels import Sequel
from ..play.occasion import Occasion
from ..rules.codes import MissionCode, parse_code
from ..rules.mission import Outcome
from .language import Phrase, tr, trn
from .terms import TERMS, term


def occasion_name(occasion: Occasion) -> str:
    """Nothing for an ordinary mission."""
    name = ""
    if occasion.daily:
        name = tr("Daily puzzle") if occasion.grade else tr("Daily mission")
    elif occasion.grade:
        name = tr("Puzzle, grade {grade}", grade=occasion.grade)
    elif occasion.stage:
        name = tr("Mission {number}", number=occasion.stage)
    return " · ".join(filter(None, (name, tr("Practice") * occasion.practice)))


def sequel_label(sequel: Sequel) -> Phrase:
    if sequel.harder_by:
        return Phrase("Harder: {name}", name=TERMS[sequel.harder_by])
    return {
        "next": Phrase("Next mission"),
        "again": Phrase("Play again"),
        "table": Phrase("Change the table"),
    }[sequel.key]


def tonight_words(tonight: Tonight) -> str:
    return tr(
        "Tonight: won {won} of {played} · ★ {stars}",
        won=tonight.won,
        played=tonight.played,
        stars=tonight.stars,
    )


def streak_words(days: int) -> str:
    return trn("A streak of {count} day", "A streak of {count} days", days)


def result_words(result: DayResult) -> str:
    if result.outcome is Outcome.PLAYING:
        return tr("Begun, and not finished")
    if result.outcome is not Outcome.WON:
        return term(result.outcome)
    stars = ("★" * result.stars).ljust(3, "☆")
    return (
        trn("Won in {count} turn {stars}", "Won in {count} turns {stars}", result.turns, stars=stars)
        if result.trail
        else tr("Solved {stars}", stars=stars)
    )


def shareable(day: date, result: DayResult, streak: int) -> str:
    """It names no cell and no clue."""
    code = parse_code(result.code)
    if isinstance(code, MissionCode):
        kind = tr("Daily mission: {level}, {seats} seats", level=term(code.level), seats=code.seats)
    else:
        kind = tr("Daily puzzle")
    lines = (
        f"Quantum Code {day.isoformat()}",
        kind,
        result_words(result),
        result.trail,
        streak_words(streak) * (streak > 1),
    )
    return "\n".join(filter(None, lines))
