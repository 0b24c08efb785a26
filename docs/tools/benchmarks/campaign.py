"""How fast the campaign and puzzles are dealt, and the campaign's curve."""

from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from itertools import product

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
    """The same missions as `simulate --campaign N --players P --games 500`."""
    (number, seats), chance = cell, Chance(0)
    codes = [StageCode(number, seats, chance.below(STAGE_SEEDS)) for _ in range(GAMES)]
    bots = tuple(seat >= humans for seat in range(seats))
    played = [played_by(team, code.mission(bots), code.seed) for code in codes]
    return sum(each.outcome is Outcome.WON for each in played) / GAMES, sum(map(reached_risk, played)) / GAMES


def curve() -> None:
    """Also draws the manual's picture."""
    alone = [(number, 4) for number in STAGES]
    with ProcessPoolExecutor() as pool:
        first, experts, solo = (
            dict(zip(cells, pool.map(_rates, cells, [team] * len(cells), [humans] * len(cells)), strict=True))
            for cells, team, humans in (
                (CELLS, Team.FIRST_TIMERS, 6),
                (CELLS, Team.EXPERTS, 6),
                (alone, Team.FIRST_TIMERS, 1),
            )
        )
    for name, figures, limit in (
        (
            "First-timers, furthest from the curve",
            {cell: -abs(first[cell][0] - target(cell[0])) for cell in CELLS},
            "15 points",
        ),
        ("Experts, fewest wins", {cell: experts[cell][0] for cell in CELLS}, "75%"),
        (
            "From chapter 3, fewest to reach a risk",
            {cell: first[cell][1] for cell in CELLS if cell[0] > 2 * CHAPTER},
            "33%",
        ),
        (
            "One first-timer and three bots, furthest",
            {cell: -abs(solo[cell][0] - target(cell[0])) for cell in alone},
            "",
        ),
    ):
        worst = sorted(figures, key=figures.__getitem__)[:6]
        show(name, ", ".join(f"{abs(figures[cell]):.1%} {cell}" for cell in worst), limit)
    (ROOT / "docs/pictures/curve.svg").write_text(_chart(first), encoding="utf-8")


def _chart(rates: dict[tuple[int, int], tuple[float, float]]) -> str:
    def point(number: int, share: float) -> tuple[int, float]:
        return 60 + 20 * (number - 1), round(330 - 400 * (share - 0.25), 1)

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
        *(words(8, point(1, share / 100)[1] + 5, f"{share}%") for share in range(25, 101, 25)),
        *(words(point(number, 0)[0] - 5, 355, number) for number in (*STAGES[::CHAPTER], STAGES[-1])),
        words(60, 385, "First-timers' wins by mission. Dashed: the aim, within 15 points."),
    ]
    for seats, colour in zip(TEAM_SIZES, NORMAL.seats, strict=False):
        parts.append(
            line((rates[number, seats][0] for number in STAGES), f'stroke="{colour}" stroke-width="2"')
        )
        parts.append(words(80 * seats - 90, 310, f"{seats} seats", colour))
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 870 400" font-family="sans-serif">'
    return "\n".join([head, *parts, "</svg>\n"])
