"""How fast and how well the model players think."""

from functools import partial
from itertools import product
from statistics import median

from game.deduction import hands
from game.deduction.bots import choose_gate, choose_reader
from game.deduction.certainty import rivals
from game.deduction.hints import next_hint
from game.deduction.notebook import Assist, Notebook
from game.play.judge import Judge
from game.play.model_team import Team, play_out, played_by
from game.rules.codes import SET_UPS, MissionCode, StageCode
from game.rules.matrix import EVERY_CELL
from game.rules.mission import Outcome
from game.rules.rule_sets import TEAM_SIZES, Level
from game.rules.views import seat_view
from game.words.hints import hint_words
from game.words.terms import term
from tests.samples import NAMES, mission_codes

from .measuring import milliseconds, p99, show


def thinking() -> None:
    moves, hints = [], []
    for code in mission_codes(Level.CRITICAL, 6, 0, 200):
        mission = code.mission((False,) * 6)
        finished = play_out(mission)
        for turn in range(len(finished.moves)):
            view = seat_view(finished.after(turn), turn % 6)
            hands._agreeing.cache_clear()  # noqa: SLF001
            moves.append(milliseconds(lambda view=view: choose_reader(view.public, choose_gate(view))))
            for assist in Assist:
                hands._agreeing.cache_clear()  # noqa: SLF001
                hints.append(
                    milliseconds(
                        lambda v=view, a=assist: hint_words(next_hint(Notebook(v.public, a)), v.public, NAMES)
                    )
                )
    show("A bot's move, 99th percentile, Critical, six seats", f"{p99(moves):.1f} ms", "5 ms")
    show("A hint, likewise", f"{p99(hints):.1f} ms", "5 ms")
    deals = [
        [milliseconds(code.mission, (False,) * seats) for code in mission_codes(level, seats, 0, 1000)]
        for level, seats in SET_UPS
    ]
    figure = f"median {max(map(median, deals)):.1f} ms, 99th percentile {max(map(p99, deals)):.1f} ms"
    show("A deal, in the slowest of the 15 set-ups", figure, "4 ms, 50 ms")


def judging() -> None:
    """Theorists' missions. One in four is measured early, at random, since a wild gamble has most to list."""
    set_ups = [
        *(partial(MissionCode, *each) for each in SET_UPS),
        *(partial(StageCode, 33, n) for n in TEAM_SIZES),
    ]
    figures, unknown, steps = [], 0, []
    for set_up in set_ups:
        measurements, wholes = [], []
        for seed in range(200):
            code = set_up(seed)
            mission = played_by(Team.THEORISTS, code.mission((False,) * code.seats), seed)
            moves = len(mission.moves) - 1
            mission = mission.after(seed % (moves + 1) if seed % 4 == 0 else moves).measure(0)
            others = EVERY_CELL ^ 1 << mission.deal.code
            measurements.append(milliseconds(list, rivals(seat_view(mission, mission.active), others, 256)))
            judge, times = Judge(mission), []
            while len(times) == 0 or judge.steps.gi_frame:
                times.append(milliseconds(next, judge.steps, None))
            wholes.append(sum(times))
            steps += times
            unknown += not (judge.judgement.exact and judge.judgement.rivals.complete)
        figures.append((p99(measurements), p99(wholes), set_up.args))
    show(
        "Judging a Measurement, 99th percentile, slowest set-up",
        f"{max(figures)[0]:.0f} ms, {max(figures)[2]}",
        "200 ms",
    )
    slowest = max(figures, key=lambda each: each[1])
    show("Judging a whole mission, likewise", f"{slowest[1]:.0f} ms, {slowest[2]}", "2000 ms")
    show("One step of that, 99th percentile", f"{p99(steps):.1f} ms", "")
    show("Missions that it could not tell", f"{unknown} of {200 * len(set_ups)}", "")


def balance() -> None:
    """The same missions as `simulate --games 1000`, for each `--team`, with and without `--humans 1`."""
    for level in Level:
        for team, company in product(Team, ("all human", "one human")):
            cells = []
            for seats in range(2, 7):
                bots = tuple(company == "one human" and seat > 0 for seat in range(seats))
                played = [
                    played_by(team, code.mission(bots), code.seed)
                    for code in mission_codes(level, seats, 0, 1000)
                ]
                wins = sum(mission.outcome is Outcome.WON for mission in played)
                cells.append(f"{wins / 10:g} ({median(len(mission.moves) for mission in played):g})")
            print(f"| {term(level)}, {team.value}, {company} | {' | '.join(cells)} |", flush=True)
