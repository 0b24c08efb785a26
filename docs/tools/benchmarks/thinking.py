"""How fast and how well the model players think."""

from itertools import product
from statistics import median

from game.deduction import hands
from game.deduction.bots import choose_gate, choose_reader
from game.deduction.hints import next_hint
from game.deduction.notebook import Assist, Notebook
from game.play.model_team import Team, play_out, played_by
from game.rules.codes import SET_UPS
from game.rules.mission import Outcome
from game.rules.rule_sets import Level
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


def balance() -> None:
    """The same missions as `simulate --games 1000`, for each `--team`, with and without `--humans 1`."""
    for level in Level:
        for team, company in product(reversed(Team), ("all human", "one human")):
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
