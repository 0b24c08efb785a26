"""The simulate command."""

import argparse
import json
from collections import Counter
from itertools import islice

from ..campaign.model_runs import model_run, played_to_the_end
from ..deduction.notebook import Assist
from ..play.debrief import rated
from ..play.model_team import Team, played_by, reached_risk
from ..play.plans import shared_plan
from ..play.seats import GateMode, Seat, SetUp
from ..rules.chance import Chance
from ..rules.codes import SEEDS, STAGE_SEEDS, MissionCode, PuzzleCode, RunCode, StageCode
from ..rules.mission import Outcome
from ..rules.rule_sets import Level
from ..storage.record import implied_assist
from ..words.terms import term
from .errors import UsageError
from .output import say, with_progress, write_record


def simulate(options: argparse.Namespace) -> int:
    first, games = _first_code(options), options.games or (1 if options.mission else 100)
    players, humans = first.seats, options.humans or first.seats
    if humans > players:
        raise UsageError(f"--humans is {humans}, but there are only {players} players")
    seats = tuple(Seat(f"Seat {index + 1}", index >= humans, index) for index in range(players))
    if isinstance(first, RunCode):
        _simulate_runs(options, first, seats, games)
    else:
        _simulate_missions(options, first, seats, games)
    return 0


def _simulate_runs(options: argparse.Namespace, first: RunCode, seats: tuple[Seat, ...], games: int) -> None:
    chance, set_up = Chance(options.seed or 0), SetUp(seats, Level.GROUND, Assist.CROSS_OFF, GateMode.OPEN)
    codes = (first if options.mission else first._replace(seed=chance.below(SEEDS)) for _ in range(games))
    wins, scores, humans = Counter[int](), Counter[int](), sum(not seat.bot for seat in seats)
    for number, code in enumerate(with_progress(codes, games, "runs"), 1):
        run, records = played_to_the_end(Team(options.team), model_run(code, set_up))
        for place, record in enumerate(records if options.records else (), 1):
            write_record(options.records / f"{number:04}-{code}-{place:02}.json", rated(record))
        wins[run.wins] += 1
        scores[run.score] += 1
    if options.json:
        values = {"players": len(seats), "humans": humans, "games": games}
        say(
            json.dumps(
                values
                | {"median_rounds": _median(wins), "most_rounds": max(wins), "median_score": _median(scores)}
            )
        )
    else:
        say(
            f"Arcade, {len(seats)} seats, {humans} human: over {games} runs, a median of {_median(wins):g} "
            f"rounds won, at most {max(wins)}, and a median score of {_median(scores):g}"
        )


def _simulate_missions(
    options: argparse.Namespace, first: MissionCode | StageCode, seats: tuple[Seat, ...], games: int
) -> None:
    players, humans = len(seats), sum(not seat.bot for seat in seats)
    level, stage = (first.level, None) if isinstance(first, MissionCode) else (None, first.stage)
    chance, seeds = Chance(options.seed or 0), STAGE_SEEDS if stage else SEEDS
    codes = (first if options.mission else first._replace(seed=chance.below(seeds)) for _ in range(games))

    outcomes, turns, risky = Counter[Outcome](), Counter[int](), 0
    for number, code in enumerate(with_progress(codes, games, "missions"), 1):
        set_up = SetUp(seats, level or Level.GROUND, implied_assist(level), GateMode.OPEN)
        record = shared_plan(code).dealt(set_up, int)
        mission = played_by(Team(options.team), record.mission, code.seed)
        outcomes[mission.outcome] += 1
        turns[len(mission.moves)] += 1
        risky += reached_risk(mission)
        if options.records:
            played = record._replace(moves=mission.moves, hand_off=None)
            write_record(options.records / f"{number:04}-{code}.json", rated(played))

    wins = outcomes[Outcome.WON]
    if options.json:
        values = {
            "level": level and level.value,
            "players": players,
            "humans": humans,
            "games": games,
            "wins": wins,
        }
        losses = {each.value: outcomes[each] for each in (Outcome.MISSED, Outcome.DECOHERED)}
        say(
            json.dumps(
                values | losses | {"median_turns": _median(turns), "campaign": stage, "reached_risk": risky}
            )
        )
    else:
        team = f"{term(level) if level else f'Campaign mission {stage}'}, {players} seats, {humans} human"
        say(f"{team}: won {wins} of {games} ({wins / games:.1%}) in a median of {_median(turns):g} turns")


def _first_code(options: argparse.Namespace) -> MissionCode | StageCode | RunCode:
    """The others differ from it in their seeds alone."""
    if isinstance(options.mission, PuzzleCode):
        raise UsageError("that is a puzzle's code, and a puzzle has no turns left to simulate")
    if options.campaign and (options.level or options.mission):
        raise UsageError("--campaign goes with neither --level nor --mission")
    if options.arcade and (
        options.level or options.campaign or isinstance(options.mission, MissionCode | StageCode)
    ):
        raise UsageError("--arcade goes with none of --level, --campaign and a single mission's code")
    if isinstance(options.mission, MissionCode | StageCode | RunCode):
        return options.mission
    if options.arcade and options.players:
        return RunCode(options.players, 0, alone=options.humans == 1)
    if options.campaign and options.players:
        return StageCode(options.campaign, options.players, 0)
    if options.level and options.players:
        return MissionCode(Level(options.level), options.players, 0)
    raise UsageError("simulate needs --mission, or --players with one of --level, --campaign and --arcade")


def _median(counts: Counter[int]) -> float:
    total = counts.total()
    middle = list(islice(Counter(dict(sorted(counts.items()))).elements(), (total - 1) // 2, total // 2 + 1))
    return middle[0] if total % 2 else sum(middle) / 2
