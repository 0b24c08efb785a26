"""The simulate command."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import islice, repeat
from pathlib import Path

from ..play.debrief import rated
from ..play.model_team import Team, mission_codes, played_by
from ..play.record import Record
from ..play.seats import Seat
from ..rules.codes import MissionCode
from ..rules.mission import Outcome
from ..rules.rule_sets import Level
from ..storage.disk import write_atomically
from ..storage.record import encode_record, implied_assist
from ..words.terms import term
from .errors import UsageError
from .output import complain, say


def simulate(options: argparse.Namespace) -> int:
    codes: Iterator[MissionCode]
    if options.mission:
        (level, players, _), games = options.mission, options.games or 1
        codes = repeat(options.mission, games)
    elif options.level and options.players:
        level, players, games = Level(options.level), options.players, options.games or 100
        codes = mission_codes(level, players, options.seed or 0, games)
    else:
        raise UsageError("simulate needs --level and --players, or --mission")
    humans = options.humans or players
    if humans > players:
        raise UsageError(f"--humans is {humans}, but there are only {players} players")
    seats = tuple(Seat(f"Seat {index + 1}", index >= humans, index) for index in range(players))

    outcomes, turns = Counter[Outcome](), Counter[int]()
    for number, code in enumerate(_with_progress(codes, games), 1):
        mission = played_by(Team(options.team), code, tuple(seat.bot for seat in seats))
        outcomes[mission.outcome] += 1
        turns[len(mission.moves)] += 1
        if options.records:
            record = Record(
                mission.deal,
                mission.deck,
                seats,
                implied_assist(level),
                mission.moves,
                mission_code=str(code),
            )
            _write(options.records / f"{number:04}-{code}.json", rated(record))

    wins = outcomes[Outcome.WON]
    if options.json:
        values = {"level": level.value, "players": players, "humans": humans, "games": games, "wins": wins}
        losses = {each.value: outcomes[each] for each in (Outcome.MISSED, Outcome.DECOHERED)}
        say(json.dumps(values | losses | {"median_turns": _median(turns)}))
    else:
        team = f"{term(level)}, {players} seats, {humans} human"
        say(f"{team}: won {wins} of {games} ({wins / games:.1%}) in a median of {_median(turns):g} turns")
    return 0


def _write(path: Path, record: Record) -> None:
    try:
        write_atomically(path, encode_record(record))
    except OSError as error:
        raise UsageError(f"cannot write to {path.parent}: {error.strerror}") from error


def _with_progress(codes: Iterator[MissionCode], games: int) -> Iterator[MissionCode]:
    if not (sys.stderr and sys.stderr.isatty()):
        yield from codes
        return
    for done, code in enumerate(codes):
        if done % 20 == 0:
            complain(f"{done:,} of {games:,} missions\r")
        yield code
    complain(" " * len(f"{games:,} of {games:,} missions") + "\r")


def _median(counts: Counter[int]) -> float:
    total = counts.total()
    middle = list(islice(Counter(dict(sorted(counts.items()))).elements(), (total - 1) // 2, total // 2 + 1))
    return middle[0] if total % 2 else sum(middle) / 2
