"""Fits the campaign's sizes to the curve: `python -m docs.tools.tuning [MISSION:SEATS ...]`.

Dealer 2's codes depend on those sizes, so a rebalanced campaign needs a new dealer.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import product

from game.play.model_team import Team, played_by, reached_risk
from game.rules.chance import Chance
from game.rules.codes import STAGES
from game.rules.dealer import NoDealError, deal_for, deal_mission
from game.rules.mission import Outcome
from game.rules.rule_sets import TEAM_SIZES
from game.rules.stage_sizes import SIZES
from game.rules.stages import CHAPTER, Sizes, stage, stage_rules
from game.rules.twists import Twist
from tests.samples import ROOT

OUT = ROOT / "game" / "rules" / "stage_sizes.py"
ONE_EACH, USUAL, MORE = (2, 3, 4, 5, 6), (4, 5, 5, 5, 6), (4, 6, 6, 6, 7)
HANDS = dict.fromkeys((1, 2, 3, 4, 9, 11), ONE_EACH) | dict.fromkeys(
    (5, 7, 15, 16, 24, 32, *range(33, 41)), MORE
)
HEADING = """\"\"\"For 2 to 6 seats: clues, given digits, cards, Cascades. See docs/tools/tuning.py.\"\"\"

SIZES: dict[int, tuple[tuple[int, int, int, int], ...]] = {
"""


def target(number: int) -> float:
    return 1 - 0.0125 * (number - 1)


def is_dealable(number: int, seats: int, sizes: Sizes, most_failures: int = 10) -> bool:
    """Most codes have a fair deal that is quick to find."""
    rules, chance, failures = stage_rules(number, seats, sizes), Chance(1), 0
    for code in range(0, 256, 3):
        try:
            deal_for(code, rules, chance)
        except NoDealError:
            if (failures := failures + 1) > most_failures:
                return False
    return True


def hands_and_given(number: int, seats: int) -> tuple[int, int]:
    """The fewest given digits that can be dealt; one more while a kind of clue is first met."""
    cards = 3 * seats
    for failures, clues in product((15, 30, 50), (HANDS.get(number, USUAL)[seats - 2], USUAL[seats - 2])):
        least = 1 if number <= 4 or number in (9, 11) else 0
        dealable = (
            given
            for given in range(least, 6)
            if is_dealable(number, seats, Sizes(clues, given, cards, 0), failures)
        )
        if (given := next(dealable, None)) is not None:
            gentle = number == 3 and is_dealable(number, seats, Sizes(clues, given + 1, cards, 0))
            return clues, given + gentle
    raise NoDealError(number, seats)


def cascades_for(number: int, cards: int) -> list[int]:
    """The usual number first."""
    twists = stage(number).twists
    if number == 1 or Twist.VACUUM in twists:
        return [0]
    if Twist.RESONANCE in twists:
        return [min(cards - 3, (cards + 1) // 2)]
    usual = max(1, round(cards / 6))
    return [each for each in (usual, usual + 1, usual - 1, usual + 2) if 1 <= each <= cards // 3]


@cache
def rates(
    number: int, seats: int, sizes: Sizes, games: int, team: Team = Team.FIRST_TIMERS
) -> tuple[float, float]:
    rules, bots = stage_rules(number, seats, sizes), (False,) * seats
    played = [played_by(team, deal_mission(rules, bots, Chance(seed)), seed) for seed in range(games)]
    return sum(each.outcome is Outcome.WON for each in played) / games, sum(map(reached_risk, played)) / games


def miss(number: int, seats: int, sizes: Sizes, games: int) -> float:
    won, risky = rates(number, seats, sizes, games)
    tame = max(0, 0.42 - risky) if number > 2 * CHAPTER else 0
    # Erring on the hard side is worse in the first chapter, and wherever experts would lose too.
    return abs(won - target(number)) * (1.5 if won < target(number) else 1) + 2 * tame


def decks_near_the_curve(number: int, seats: int, clues: int, given: int) -> list[Sizes]:
    def decks(cards: int) -> list[Sizes]:
        return [Sizes(clues, given, cards, each) for each in cascades_for(number, cards)]

    cards = 6
    while cards < 30 and rates(number, seats, decks(cards)[0], 50)[0] < target(number) - 0.02:
        cards += 3
    return [*(deck for each in (cards - 3, cards) if each >= 6 for deck in decks(each)), decks(cards + 3)[0]]


def best_of(number: int, seats: int, decks: list[Sizes]) -> Sizes:
    ranked = sorted(decks, key=lambda sizes: miss(number, seats, sizes, 100))[:4]
    ranked[:2] = sorted(ranked[:2], key=lambda sizes: miss(number, seats, sizes, 250))
    return next(
        (sizes for sizes in ranked if rates(number, seats, sizes, 80, Team.EXPERTS)[0] >= 0.82), decks[-1]
    )


def tuned(number: int, seats: int) -> Sizes:
    clues, given = hands_and_given(number, seats)
    decks = decks_near_the_curve(number, seats, clues, given)
    if number < 8:  # a margin, for people who are still learning the controls
        return decks[-1]
    best = best_of(number, seats, decks)
    if abs(rates(number, seats, best, 250)[0] - target(number)) < 0.08:
        return best
    # A deck changes three cards at a time. Where that is too coarse, a clue or a given digit makes the step.
    for others in (
        (clues, given + 1),
        (clues, given + 2),
        (clues - 1, given),
        (clues - 1, given + 1),
        (clues - 1, given + 2),
        (clues + 1, given),
    ):
        if (
            seats <= others[0] <= 2 * seats
            and others[1] < 6
            and is_dealable(number, seats, Sizes(*others, 3 * seats, 0), 30)
        ):
            decks = decks_near_the_curve(number, seats, *others) + decks
    return best_of(number, seats, decks)


def main() -> None:
    cells = [tuple(map(int, each.split(":"))) for each in sys.argv[1:]] or list(product(STAGES, TEAM_SIZES))
    with ProcessPoolExecutor() as pool:
        found = dict(zip(cells, pool.map(tuned, *zip(*cells, strict=True)), strict=True))
    rows = (
        tuple(tuple(found.get((number, seats), SIZES[number][seats - 2])) for seats in TEAM_SIZES)
        for number in STAGES
    )
    table = "".join(f"    {number}: {row},\n" for number, row in zip(STAGES, rows, strict=True))
    OUT.write_text(f"{HEADING}{table}}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
