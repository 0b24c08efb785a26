"""The simulate command."""

import argparse
import json

from ..deduction.notebook import default_assist
from ..play.debrief import rated
from ..play.model_team import mission_codes, play_out
from ..play.record import Record
from ..play.seats import Seat
from ..rules.mission import Outcome
from ..rules.rule_sets import Level
from ..storage.record import encode_record
from ..storage.writer import write_atomically
from ..words.terms import term
from .errors import UsageError


def simulate(options: argparse.Namespace) -> int:
    from statistics import median  # slow to import, and the game's launch is timed

    if options.mission:
        codes = [options.mission] * (options.games or 1)
    elif options.level and options.players:
        codes = list(
            mission_codes(Level(options.level), options.players, options.seed or 0, options.games or 100)
        )
    else:
        raise UsageError("simulate needs --level and --players, or --mission")
    level, players, _ = codes[0]
    humans = options.humans or players
    if humans > players:
        raise UsageError(f"--humans is {humans}, but there are only {players} players")
    seats = tuple(Seat(f"Seat {index + 1}", index >= humans, index) for index in range(players))
    outcomes, turns = [], []
    for number, code in enumerate(codes, 1):
        mission = play_out(code.mission(tuple(seat.bot for seat in seats)))
        outcomes.append(mission.outcome)
        turns.append(len(mission.moves))
        if options.records:
            record = rated(
                Record(
                    mission.deal,
                    mission.deck,
                    seats,
                    default_assist(level),
                    mission.moves,
                    mission_code=str(code),
                )
            )
            try:
                write_atomically(options.records / f"{number:04}-{code}.json", encode_record(record))
            except OSError as error:
                raise UsageError(f"cannot write to {options.records}: {error.strerror}") from error
    games, wins = len(codes), outcomes.count(Outcome.WON)
    if options.json:
        values = {"level": level.value, "players": players, "humans": humans, "games": games, "wins": wins}
        losses = {each.value: outcomes.count(each) for each in (Outcome.MISSED, Outcome.DECOHERED)}
        print(json.dumps(values | losses | {"median_turns": median(turns)}))
    else:
        print(f"{term(level)}, {players} seats, {humans} human: won {wins} of {games}", end=" ")
        print(f"({wins / games:.1%}) in a median of {median(turns):g} turns")
    return 0
