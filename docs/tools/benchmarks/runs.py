"""How far model players get in the Arcade and the finales, and what each instrument is worth to them."""

from dataclasses import replace
from statistics import median

from game.campaign.model_runs import model_run, played_to_the_end
from game.campaign.runs import FinaleRun
from game.deduction.notebook import Assist
from game.play.crews import Crew
from game.play.model_team import Team, played_by
from game.play.seats import GateMode, SetUp, stock_seat
from game.rules.arcade import Door, deal_round
from game.rules.clues import Family
from game.rules.codes import RunCode
from game.rules.finales import FINALES
from game.rules.instruments import Instrument, handed_out
from game.rules.mission import Outcome
from game.rules.rule_sets import TEAM_SIZES, Level

_RUNS, _ROUNDS = 300, 1000
_TABLES = [*((seats, seats) for seats in TEAM_SIZES), (4, 1)]
# The seventh round of a run that has taken six families.
_TO_A_HARD_ROUND = [
    Door(family, 2, None)
    for family in (Family.ZONE, Family.ECHO, Family.ENERGY, Family.PARITY, Family.PULSE, Family.FLIPS)
]


def _set_up(seats: int, humans: int) -> SetUp:
    table = tuple(stock_seat(seat >= humans, seat) for seat in range(seats))
    return SetUp(table, Level.GROUND, Assist.CROSS_OFF, GateMode.OPEN)


def arcade() -> None:
    for team in (Team.THEORISTS, Team.EXPERTS):
        for seats, humans in _TABLES:
            starts = (
                model_run(RunCode(seats, seed, humans == 1), _set_up(seats, humans)) for seed in range(_RUNS)
            )
            runs = [played_to_the_end(team, run)[0] for run in starts]
            wins, score = [run.wins for run in runs], median(run.score for run in runs)
            print(
                f"{team.value}, {seats} seats, {humans} human: {median(wins):g} ({max(wins)}), {score:g}",
                flush=True,
            )


def finales() -> None:
    """The crew has won the finales before it."""
    for chapter, finale in FINALES.items():
        crew, shares = Crew("", "", finales=frozenset(range(1, chapter))), []
        for seats, humans in _TABLES:
            brought = crew.instruments if finale.takes_all_instruments else crew.carried(seats)
            first = FinaleRun(
                id="",
                code=RunCode(seats, 0),
                crew=crew.ref,
                set_up=_set_up(seats, humans),
                chapter=chapter,
                brought=brought,
            )
            runs = (replace(first, code=RunCode(seats, seed)) for seed in range(_RUNS))
            shares.append(sum(played_to_the_end(Team.THEORISTS, run)[0].cleared for run in runs) / _RUNS)
        print(f"| {chapter} |", " | ".join(f"{100 * share:.0f}" for share in shares), "|", flush=True)


def instruments() -> None:
    """The same deals with and without each, which the seats hold in turn."""
    for seats in TEAM_SIZES:
        bots, wins = (False,) * seats, dict.fromkeys((None, *Instrument), 0)
        for seed in range(_ROUNDS):
            mission, holder = deal_round(RunCode(seats, seed), _TO_A_HARD_ROUND, bots), seed % seats
            for instrument in wins:
                kit = handed_out((instrument,), bots) if instrument else ()
                held = replace(mission, kit=kit[holder:] + kit[:holder])
                wins[instrument] += played_by(Team.THEORISTS, held, seed).outcome is Outcome.WON
        gains = (f"{each.value} {100 * (wins[each] - wins[None]) / _ROUNDS:+.1f}" for each in Instrument)
        print(f"{seats} seats: {wins[None] / _ROUNDS:.1%} with none;", ", ".join(gains), flush=True)
