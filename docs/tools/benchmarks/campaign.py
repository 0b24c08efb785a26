"""How fast the campaign and puzzles are dealt, and the campaign's curve."""

from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from statistics import mean

from game.campaign.puzzles import puzzle
from game.play.model_team import Team, played_by, reached_risk
from game.rules.chance import Chance
from game.rules.codes import GRADES, STAGE_SEEDS, STAGES, PuzzleCode, StageCode
from game.rules.mission import Outcome
from game.rules.rule_sets import TEAM_SIZES
from game.rules.stages import CHAPTER
from game.ui.theme import NORMAL
from tests.samples import ROOT

from ..tuning import target
from .measuring import milliseconds, p99, show

GAMES = 500
Cell = tuple[int, int]  # a mission, and a number of seats
CELLS = list(product(STAGES, TEAM_SIZES))


def dealing() -> None:
    deals = (
        p99([milliseconds(StageCode(number, seats, seed).mission, (False,) * seats) for seed in range(200)])
        for number, seats in CELLS
    )
    show("A campaign deal, 99th percentile, slowest of 200", f"{max(deals):.0f} ms", "50 ms")
    for grade in GRADES:
        times = [milliseconds(puzzle, PuzzleCode(grade, seed)) for seed in range(300)]
        show(f"A puzzle of grade {grade}, 99th percentile", f"{p99(times):.0f} ms", "500 ms")


def _rates(cell: tuple[int, int], team: Team, humans: int = 6) -> tuple[float, float]:
    """The same missions as `simulate --campaign N --players P --games 500 --team T`."""
    (number, seats), chance = cell, Chance(0)
    codes = [StageCode(number, seats, chance.below(STAGE_SEEDS)) for _ in range(GAMES)]
    bots = tuple(seat >= humans for seat in range(seats))
    played = [played_by(team, code.mission(bots), code.seed) for code in codes]
    return sum(each.outcome is Outcome.WON for each in played) / GAMES, sum(map(reached_risk, played)) / GAMES


def curve() -> None:
    """Also draws the manual's picture."""
    table, alone = (
        _all_rates(CELLS, Team.THEORISTS),
        _all_rates([(each, 4) for each in STAGES], Team.THEORISTS, 1),
    )
    for name, rates in (("Theorists", table), ("One theorist and three bots", alone)):
        gaps = {cell: wins - target(cell[0]) for cell, (wins, _) in rates.items()}
        near = sum(abs(gap) <= 0.15 for gap in gaps.values())
        show(f"{name}, within 15 points of the aim", f"{near} of {len(gaps)}", "")
        _show_lowest(f"{name}, furthest below the aim", gaps, "15 points")
        _show_lowest(
            f"{name}, furthest above the aim", {cell: -gap for cell, gap in gaps.items()}, "15 points"
        )
        means = (
            mean(wins for (n, _), (wins, _) in rates.items() if first <= n < first + CHAPTER)
            for first in STAGES[::CHAPTER]
        )
        show(f"{name}, wins by chapter", ", ".join(f"{each:.0%}" for each in means), "")
    risky = {cell: risk for cell, (_, risk) in table.items() if cell[0] > 2 * CHAPTER}
    _show_lowest("From chapter 3, fewest to reach a risk", risky, "33%")
    (ROOT / "docs/pictures/curve.svg").write_text(_chart(table), encoding="utf-8")


def ceiling() -> None:
    wins = {cell: won for cell, (won, _) in _all_rates(CELLS, Team.EXPERTS).items()}
    _show_lowest("Experts, fewest wins", wins, "75%")


def _all_rates(cells: list[Cell], team: Team, humans: int = 6) -> dict[Cell, tuple[float, float]]:
    with ProcessPoolExecutor() as pool:
        return dict(zip(cells, pool.map(partial(_rates, team=team, humans=humans), cells), strict=True))


def _show_lowest(name: str, figures: dict[Cell, float], limit: str) -> None:
    worst = sorted(figures, key=figures.__getitem__)[:4]
    show(name, ", ".join(f"{abs(figures[cell]):.1%} {cell}" for cell in worst), limit)


def _chart(rates: dict[tuple[int, int], tuple[float, float]]) -> str:
    def point(number: int, share: float) -> tuple[int, float]:
        return 60 + 20 * (number - 1), round(330 - 300 * share, 1)

    def line(shares: Iterable[float], paint: str, numbers: Iterable[int] = STAGES) -> str:
        points = " ".join("{},{}".format(*point(*each)) for each in zip(numbers, shares, strict=True))
        return f'<polyline points="{points}" fill="none" {paint}/>'

    def words(x: float, y: float, text: str | int, colour: str = NORMAL.soft) -> str:
        return f'<text x="{x}" y="{y}" fill="{colour}">{text}</text>'

    band = [min(1, target(n) + 0.15) for n in STAGES] + [target(n) - 0.15 for n in reversed(STAGES)]
    parts = [
        f'<rect width="870" height="400" fill="{NORMAL.ink}"/>',
        line(band, "", [*STAGES, *reversed(STAGES)]).replace("none", NORMAL.panel),
        line(map(target, STAGES), f'stroke="{NORMAL.text}" stroke-dasharray="6 6"'),
        *(words(8, point(1, share / 100)[1] + 5, f"{share}%") for share in range(0, 101, 25)),
        *(words(point(number, 0)[0] - 5, 355, number) for number in (*STAGES[::CHAPTER], STAGES[-1])),
        words(60, 385, "Theorists' wins by mission. Dashed: the aim, within 15 points."),
    ]
    for seats, colour in zip(TEAM_SIZES, NORMAL.seats, strict=False):
        parts.append(
            line((rates[number, seats][0] for number in STAGES), f'stroke="{colour}" stroke-width="2"')
        )
        parts.append(words(80 * seats - 90, 310, f"{seats} seats", colour))
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 870 400" font-family="sans-serif">'
    return "\n".join([head, *parts, "</svg>\n"])
