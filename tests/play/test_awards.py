"""Every award against a plain calculation from the test's own notes of who did what."""

from collections import Counter
from functools import cache
from itertools import product
from math import prod
from random import Random

from game.deduction.notebook import Assist
from game.deduction.sheet import Sheet
from game.deduction.theories import new_theory
from game.play.awards import Award, Medal, earned, share_out
from game.play.seats import Seat
from game.rules.codes import SET_UPS, MissionCode, StageCode
from game.rules.deck import Card
from game.rules.matrix import members
from game.rules.mission import Gate, Outcome
from game.rules.views import public_view, seat_view
from game.words.awards import TITLES, award_words

from ..deduction import brute
from ..effort import effort
from ..samples import ROOT, example, record_of

BY_THE_JUDGE = (Medal.DECIDER, Medal.CLEAR_SIGHT)


def played(seed):
    """A finished record, and the name of whoever made each move."""
    random = Random(seed)
    level, seats = random.choice(SET_UPS)
    code = random.choice([MissionCode(level, seats, seed), StageCode(random.randint(1, 36), seats, seed)])
    mission = code.mission(tuple(seat > 0 and random.random() < 0.25 for seat in range(seats)))
    record, movers, theories, gone = record_of(mission, assist=Assist.PENCIL), [], [], []
    length, restless = random.choice([0, 3, 6, 9, 12, 99]), random.random() < 0.3
    while (mission := record.mission).outcome is Outcome.PLAYING:
        own, deal = seat_view(mission, mission.active), mission.deal
        movers.append(record.seats[mission.active].name)
        if mission.turn >= length and own.public.may_measure:
            mission = mission.measure(random.choice([deal.code, deal.code, random.randrange(256)]))
        else:
            mission = mission.gate(random.choice(list(members(own.legal_gates))))
            mission = mission.ask(random.choice(own.public.readers)) if mission.awaits_reader else mission
        record = record._replace(moves=mission.moves)
        for seat in random.sample(range(seats), random.randrange(3)):
            clue = random.choice([*deal.hands[seat], random.choice(deal.rules.catalogue)])
            by = random.choice(["", "Watcher", *(each.name for each in record.seats if not each.bot)])
            if all(each[:2] != (seat, clue) for each in theories):
                theories.append(new_theory(own.public, seat, clue, by))
        if restless and random.random() < 0.3 and not record.seats[seat := random.randrange(seats)].bot:
            name = random.choice([f"New {len(movers)}", *gone])
            gone = [*(each for each in gone if each != name), record.seats[seat].name]
            record = record.with_holder(seat, Seat(name, False, seat))
    return record._replace(sheet=Sheet(tuple(theories))), movers


@cache
def finished():
    missions = (played(seed) for seed in range(effort(200, 1500)))
    return [(record, movers, list(earned(record))) for record, movers in missions]


def leaders(pairs, least=2):
    pairs = list(pairs)
    return {who: figure for who, figure in pairs if figure >= max(least, *(other for _, other in pairs))}


def earliest(pairs):
    found = {}
    for who, figure in pairs:
        found.setdefault(who, figure)
    return found


def deserved(record, movers):
    """For each medal, the figure of each name."""
    mission, deal, names = record.mission, record.deal, [seat.name for seat in record.seats]
    view, count = public_view(mission), len(names)
    gates = [(movers[n], n, move.cell) for n, move in enumerate(record.moves) if isinstance(move, Gate)]
    leading = [gate for gate in gates if all(cell != gate[2] for _, _, cell in gates[: gate[1]])]
    fits = [frozenset.intersection(*map(brute.cells, hand)) for hand in deal.hands]
    hands, bright = [brute.surviving(view, seat) for seat in range(count)], brute.bright(view)
    people = [seat for seat in range(count) if not record.seats[seat].bot]
    seen = bright & fits[people[0]] if len(people) == 1 else bright
    left = [len(seen & brute.possible(public_view(mission.after(n)))) for n in range(len(gates) + 1)]
    asked = [record.moves[n].ask for _, n, _ in gates if record.deck[n] is not Card.CASCADE]
    answers = [
        (names[seat], cell in fits[seat])
        for (_, n, cell), seat in product(gates, range(count))
        if seat == record.moves[n].ask or (record.deck[n] is Card.CASCADE and seat != n % count)
    ]
    if record.handed_over:
        asked, answers = [], []
    right = [
        each
        for each in record.sheet.theories
        if each.clue in deal.hands[each.seat] and (each.seat, each.by) not in record.insiders
    ]
    cracks = Counter(
        each.by for each in right if each.by and all(each.clue in hand for hand in hands[each.seat])
    )
    calls = [(each.by, each.turn + 1) for each in right if each.early and each.turn < mission.turn]
    doubts = leaders(enumerate(len(set().union(*each)) for each in hands))
    without = [len(bright.intersection(*fits[:seat], *fits[seat + 1 :])) for seat in range(count)]
    return {
        Medal.FINDER: {movers[-1]: len(movers)} if view.measured == deal.code else {},
        Medal.DAREDEVIL: {movers[-1]: view.measured} if view.measured not in (None, deal.code) else {},
        Medal.CRACKER: leaders(cracks.items(), 1),
        Medal.EARLY_BIRD: {by: turn for by, turn in calls if all(turn <= other for _, other in calls)},
        Medal.BULLSEYE: earliest((who, n + 1) for who, n, cell in leading if cell == deal.code),
        Medal.SWEEPER: leaders((who, left[n] - left[n + 1]) for who, n, _ in gates),
        Medal.IN_DEMAND: leaders((names[seat], asked.count(seat)) for seat in range(count)),
        Medal.POKER_FACE: {
            names[seat]: clues
            for seat, clues in doubts.items()
            if len(hands[seat]) > 1 and view.tokens_of(seat)
        },
        Medal.NEAR_MISS: earliest(
            (who, cell) for who, _, cell in leading if cell in [deal.code ^ 2**digit for digit in range(8)]
        ),
        Medal.SUNSHINE: leaders((name, answers.count((name, True))) for name in names),
        Medal.STONEWALL: leaders((name, answers.count((name, False))) for name in names),
        Medal.CHAIN_REACTION: earliest(
            (who, cell) for who, n, cell in gates if record.deck[n] is Card.CASCADE
        ),
        Medal.STEADY_NERVES: earliest((who, n + 1) for who, n, _ in gates if record.deck[n] is Card.NOISE),
        Medal.OPEN_BOOK: {
            names[seat]: tokens.cells.bit_count()
            for seat, tokens in enumerate(view.tokens)
            if len(hands[seat]) == 1 and tokens.cells
        },
        Medal.PIONEER: {who: cell for who, _, cell in gates[:1]},
        Medal.SIEVE: leaders((name, len(seen - cells)) for name, cells in zip(names, fits, strict=True)),
        Medal.MISSING_PIECE: dict(zip(names, without, strict=True)),
        Medal.TEAM_PLAYER: dict(zip(names, map(len, deal.hands), strict=True)),
    }


def test_each_medal_goes_to_exactly_those_who_earned_it():
    seen = Counter()
    for record, movers, medals in finished():
        names, expected = [seat.name for seat in record.seats], deserved(record, movers)
        for medal, awards in zip(Medal, medals, strict=True):
            if medal not in BY_THE_JUDGE:
                seated = {name: figure for name, figure in expected[medal].items() if name in names}
                assert {names[each.seat]: each.figure for each in awards} == seated, medal
                seen.update(left=len(seated) < len(expected[medal]) and record.handed_over)
        seen.update(tie=len(expected[Medal.IN_DEMAND]) > 1, at_once=len(movers) == 1)
    assert min(seen[case] for case in ("left", "tie", "at_once")) > 5


def test_the_medals_for_certainty_agree_with_a_search_of_every_deal():
    seen = Counter()
    for record, movers, medals in finished():
        mission, view = record.mission, public_view(record.mission)

        def certain(seat, moves, mission=mission):
            return len(brute.fair_codes(seat_view(mission.after(moves), seat))) == 1

        def is_quick(moves, mission=mission, view=view):
            then = public_view(mission.after(moves))
            return prod(len(brute.surviving(then, seat)) for seat in view.seats) < 20_000

        for seat, medal, figure in (award for awards in medals for award in awards):
            if medal is Medal.CLEAR_SIGHT and is_quick(figure - 1):
                people = [each for each in view.seats if not view.bots[each]]
                assert seat in people and certain(seat, figure) and not record.handed_over
                assert not any(certain(each, figure - 1) for each in people)
                assert people == [seat] or not all(certain(each, figure) for each in people)
                seen[medal] += 1
            elif medal is Medal.DECIDER:
                gate = (record.seats[seat].name, figure)
                turns = [n for n, move in enumerate(record.moves[:-1]) if (movers[n], move.cell) == gate]
                assert turns and view.outcome is Outcome.WON
                if is_quick(turns[0]):
                    assert any(certain(view.active, n + 1) > certain(view.active, n) for n in turns)
                    seen[medal] += 1
    assert min(seen[medal] for medal in BY_THE_JUDGE) > 5


def most_different(choices):
    """How many of these seats can have a medal that no other has."""
    sets = {frozenset()}
    for medals in choices:
        sets |= {taken | {medal} for taken in sets for medal in medals}
    return max(map(len, sets))


def test_everyone_gets_one_and_people_choose_first():
    given = Counter()
    for record, _, medals in finished():
        claims, awards = [each for awards in medals for each in awards], share_out(record, medals)
        assert [each.seat for each in awards] == list(range(len(record.seats))) and set(awards) <= set(claims)
        taken = set()
        for bots in (False, True):
            seats = [seat for seat, each in enumerate(record.seats) if each.bot == bots]
            choices = [{each.medal for each in claims if each.seat == seat} - taken for seat in seats]
            won = {awards[seat].medal for seat in seats} - taken
            assert len(won) == most_different(choices)
            assert next((medal for medal in Medal if any(medal in each for each in choices)), None) in won | {
                None
            }
            taken |= won
        given.update(each.medal for each in awards)
    assert set(given) == set(Medal)


def test_a_medal_changes_hands_so_that_both_can_have_one():
    first, spare, second = Award(0, Medal.BULLSEYE, 1), Award(0, Medal.SIEVE, 9), Award(1, Medal.BULLSEYE, 2)
    record = record_of(example("won").mission)
    record = record._replace(seats=tuple(seat._replace(bot=False) for seat in record.seats))
    assert share_out(record, [[first, second], [spare]]) == (spare, second)


def test_each_medal_has_its_own_words_and_picture():
    pictures = {(ROOT / "assets" / "sprites" / f"medal-{medal.value}.svg").read_text() for medal in Medal}
    assert len(pictures) == len({TITLES[medal]() for medal in Medal}) == len(Medal)
    assert award_words(Award(0, Medal.PIONEER, 14)) == "Placed the first gate, on O-1"
    assert all(award_words(Award(0, medal, 2)) for medal in Medal)
