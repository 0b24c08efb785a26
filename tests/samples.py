"""Records and positions to test with."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

from game.deduction.hands import candidates
from game.deduction.notebook import Assist
from game.deduction.sheet import BLANK, CellMark
from game.deduction.theories import new_theory
from game.play.plans import shared_plan
from game.play.record import Record
from game.play.seats import GateMode, Seat, SetUp
from game.rules.chance import Chance
from game.rules.clues import hand_cells
from game.rules.codes import SEEDS, SET_UPS, MissionCode, StageCode
from game.rules.deck import Card
from game.rules.instruments import AIMS, Aim, Instrument
from game.rules.matrix import members
from game.rules.mission import Outcome
from game.rules.rule_sets import Level
from game.rules.views import public_view, seat_view
from game.storage.record import implied_assist, load_record
from game.ui.places import WRECKED, Place, Scenery

ROOT = Path(__file__).parent.parent
DATA = Path(__file__).parent / "data"
NAMES = ("Mira", "Theo", "Zoë", "Kwame", "Ines", "Jun")
SCENERIES = (
    Scenery(),
    *(Scenery(place, damage) for place in Place if place is not Place.LAB for damage in range(WRECKED + 1)),
)
LONGEST_NAMES = tuple(letter + "W" * 11 for letter in "WMЖШΩQ")


def example_path(name):
    return DATA / "records" / f"{name}.json"


def example(name, **changes):
    return load_record(example_path(name))._replace(**changes)


def example_values(name):
    return json.loads(example_path(name).read_bytes())


def record_of(mission, names=NAMES, **extras):
    seats = tuple(Seat(names[index], bot, index) for index, bot in enumerate(mission.bots))
    return Record(
        mission.deal, mission.deck, seats, implied_assist(mission.deal.rules.level), mission.moves
    )._replace(**extras)


def valid_cells(mission, seat=None):
    return list(members(hand_cells(mission.deal.hands[mission.active if seat is None else seat])))


def random_turn(mission, random, reader=None):
    active = mission.active
    mission = mission.gate(random.choice(valid_cells(mission)))
    if mission.awaits_reader:
        others = [seat for seat in range(len(mission.bots)) if seat != active]
        mission = mission.ask(reader if reader in others else random.choice(others))
    return mission


def positions(missions_per_set_up, seed=0):
    """Every unfinished position of missions played at random, in all 15 set-ups."""
    random = Random(seed)
    for level, seats in SET_UPS:
        for _ in range(missions_per_set_up):
            mission = MissionCode(level, seats, random.randrange(2**35)).mission((False,) * seats)
            while mission.outcome is Outcome.PLAYING:
                yield mission
                mission = random_turn(mission, random)


def stage_record(number, seats=4, seed=0, humans=6, names=NAMES, **extras):
    table = tuple(Seat(names[index], index >= humans, index) for index in range(seats))
    set_up = SetUp(table, Level.GROUND, Assist.FULL, GateMode.OPEN)
    return (
        shared_plan(StageCode(number, seats, seed))
        .dealt(set_up, int)
        ._replace(hand_off=None)
        ._replace(**extras)
    )


def mission_codes(level, seats, seed, games):
    """The same as simulate's."""
    chance = Chance(seed)
    return (MissionCode(level, seats, chance.below(SEEDS)) for _ in range(games))


def random_sheet(mission, random, strokes, names=("", *NAMES)):
    """Theories and marks, right and wrong, as they might have been written over the mission."""
    sheet, deal = BLANK, mission.deal
    for moves in sorted(random.randint(0, len(mission.moves)) for _ in range(strokes)):
        view = public_view(mission.after(moves))
        seat = random.choice(view.seats)
        clue = random.choice(
            random.choice([deal.hands[seat], candidates(view, seat).clues, deal.rules.catalogue])
        )
        if (kind := random.random()) < 0.7:
            sheet = sheet.with_theory(view, new_theory(view, seat, clue, random.choice(names)))
        elif kind < 0.85:
            sheet = sheet.with_crossed(seat, clue, True)
        else:
            sheet = sheet.with_mark(
                1 << random.choice([deal.code, random.randrange(256)]), random.choice(list(CellMark))
            )
    return sheet


def stage_positions(numbers, seed=0):
    """Positions of campaign missions played at random, with their given digits and twists."""
    random = Random(seed)
    for number in numbers:
        mission = StageCode(number, seats := random.randint(2, 6), random.randrange(1000)).mission(
            (False,) * seats
        )
        while mission.outcome is Outcome.PLAYING:
            yield mission
            own = seat_view(mission, mission.active)
            mission = mission.gate(random.choice(list(members(own.legal_gates))))
            if mission.awaits_reader:
                mission = mission.ask(random.choice(own.public.readers))


def armed(record, random):
    """Every seat holds an instrument."""
    return record._replace(kit=tuple(random.choice(list(Instrument)) for _ in record.seats))


def random_use(mission, random):
    view = public_view(mission)
    if not view.instrument or (view.instrument is Instrument.AMPLIFIER and not view.has_choice_of_reader):
        return mission
    aim = {
        "teammate": random.choice(view.teammates),
        "cell": random.randrange(256),
        "qubit": random.randint(1, 8),
    }
    return mission.use(Aim(**{key: aim[key] for key in AIMS[view.instrument]}))


def instrument_positions(numbers, seed=0):
    """Positions of campaign missions played at random, in which the seats use instruments."""
    random = Random(seed)
    for number in numbers:
        mission = armed(stage_record(number, random.randint(2, 6), random.randrange(1000)), random).mission
        while mission.outcome is Outcome.PLAYING:
            yield (mission := random_use(mission, random) if random.random() < 0.6 else mission)
            own = seat_view(mission, mission.active)
            mission = mission.gate(random.choice(list(members(own.legal_gates))))
            if mission.awaits_reader:
                mission = mission.ask(random.choice(own.public.readers))


def long_mission(seats, turns, level=Level.CRITICAL, bots=False):
    """Everyone asks the last seat, whose page gets a token on almost every turn."""
    mission = MissionCode(level, seats, 5).mission(tuple(bots and seat > 0 for seat in range(seats)))
    deck = [Card.COHERENCE] * 24
    deck[1] = deck[9] = deck[23] = Card.NOISE
    deck[2] = deck[12] = Card.CASCADE
    mission, random = replace(mission, deck=tuple(deck)), Random(2)
    while len(mission.moves) < turns and mission.outcome is Outcome.PLAYING:
        mission = random_turn(mission, random, reader=seats - 1)
    return mission
