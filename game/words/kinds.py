"""What a mission is called, and the results that are told of it."""

from contextlib import suppress

from ..campaign.results import Score, Tally
from ..play.kinds import Campaign, Daily, DailyMission, Kind, Puzzle, Round, Sequel
from ..rules.codes import MissionCode, MissionCodeError, parse_code
from ..rules.mission import Outcome
from .language import Phrase, tr, trn
from .terms import TERMS, term


def kind_name(kind: Kind) -> str:
    """Nothing for an ordinary mission."""
    match kind:
        case Campaign():
            name = tr("Mission {number}", number=kind.stage)
        case Round(finale=None):
            name = tr("Round {number}", number=kind.number)
        case Round():
            name = tr("Finale, round {number}", number=kind.number)
        case DailyMission():
            name = tr("Daily mission")
        case Puzzle():
            name = tr("Daily puzzle") if kind.day else tr("Puzzle, grade {grade}", grade=kind.grade)
        case _:
            name = ""
    return " · ".join(filter(None, (name, "" if kind.counts else tr("Practice"))))


def sequel_label(sequel: Sequel) -> Phrase:
    if not sequel.kind.has_turns:
        return Phrase("Harder") if sequel.key == "harder" else Phrase("Next puzzle")
    if sequel.key == "easier":
        return Phrase("Easier: {name}", name=TERMS[sequel.assist])
    if sequel.harder_by:
        return Phrase("Harder: {name}", name=TERMS[sequel.harder_by])
    return {
        "next": Phrase("Next mission"),
        "finale": Phrase("To the finale"),
        "again": Phrase("Play again"),
        "table": Phrase("Change the table"),
    }[sequel.key]


def tonight_words(tonight: Tally) -> str:
    return tr(
        "Tonight: won {won} of {played} · ★ {stars}",
        won=tonight.won,
        played=tonight.played,
        stars=tonight.stars,
    )


def streak_words(days: int) -> str:
    return trn("A streak of {count} day", "A streak of {count} days", days)


def result_words(result: Score) -> str:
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


def shareable(daily: Daily, result: Score, streak: int) -> str:
    """It names no cell and no clue."""
    kind = kind_name(daily.kind)
    with suppress(MissionCodeError):  # a record from elsewhere may have no code, or a newer version's
        if isinstance(code := parse_code(result.code), MissionCode):
            kind = tr("Daily mission: {level}, {seats} seats", level=term(code.level), seats=code.seats)
    lines = (
        f"Quantum Code {daily.day.isoformat()}",
        kind,
        result_words(result),
        result.trail,
        streak_words(streak) * (streak > 1),
    )
    return "\n".join(filter(None, lines))
