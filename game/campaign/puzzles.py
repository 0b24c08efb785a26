"""Dealer 3: a real mission between one human and bots, stopped where the code follows without a guess."""

from collections.abc import Iterator
from dataclasses import replace
from math import prod

from ..deduction.hands import candidates
from ..deduction.notebook import default_assist
from ..deduction.odds import fair_codes
from ..deduction.proof import deduced_by
from ..deduction.walkthrough import MOST_COMBINATIONS
from ..play.commands import obeyed
from ..play.kinds import Kind
from ..play.record import Record
from ..play.seats import stock_seat
from ..play.strategies import bot_command
from ..rules.chance import Chance
from ..rules.codes import PuzzleCode
from ..rules.dealer import deal_mission
from ..rules.deck import PILES, Card, Deck
from ..rules.matrix import common
from ..rules.mission import Mission, Outcome
from ..rules.rule_sets import Level, preset
from ..rules.views import SeatView, seat_view

FEWEST_POSSIBLE = 4
_TABLES = {
    1: ((Level.GROUND, 4), (Level.GROUND, 5)),
    2: ((Level.GROUND, 4),),
    3: ((Level.EXCITED, 4), (Level.CRITICAL, 4)),
    4: ((Level.GROUND, 3), (Level.EXCITED, 3), (Level.GROUND, 4), (Level.EXCITED, 4)),
}


def grade_of(own: SeatView) -> int | None:
    """The simplest reasoning that proves the code, if it is one of the four."""
    view, known = own.public, deduced_by(own)
    if common(view.tokens[seat].circles for seat in view.teammates):
        return None
    ground, possible = view.rules.level is Level.GROUND, known.possible.bit_count()
    if possible == 1:
        return 1 if ground and all(view.hand_sizes[seat] == 1 for seat in view.teammates) else None
    if known.proof:
        return None if possible < FEWEST_POSSIBLE else 2 if ground else 3
    others = [candidates(view, seat) for seat in view.teammates]
    return 4 if prod(map(len, others)) <= MOST_COMBINATIONS and len(fair_codes(own, others)) == 1 else None


def search(code: PuzzleCode) -> Iterator[Mission | None]:
    """Yields None after each small step of the work, and the puzzle last."""
    chance = Chance(code.number)
    while True:
        level, seats = chance.one_of(_TABLES[code.grade])
        mission = deal_mission(preset(level, seats), (False, *[True] * (seats - 1)), chance)
        hopeful = code.grade > 1 or all(len(hand) == 1 for hand in mission.deal.hands[1:])
        yield None
        while hopeful and mission.outcome is Outcome.PLAYING:
            own = seat_view(mission, mission.active)
            if own.seat == 0 and not mission.awaits_reader:
                if grade_of(own) == code.grade and (deck := _ending_now(mission, chance)):
                    yield replace(mission, deck=deck)
                    return
                hopeful = deduced_by(own).possible.bit_count() > 1 and (
                    code.grade == 1 or not deduced_by(own).proof
                )
            mission = obeyed(mission, bot_command(own))
            yield None


def _ending_now(mission: Mission, chance: Chance) -> Deck | None:
    """The cards so far, in a deck so short that this turn is the human's last. Noise plays like Coherence."""
    turn = mission.turn
    pile = (turn + 1) // PILES + 1
    cards = [card if card is Card.CASCADE else Card.COHERENCE for card in mission.deck[: turn + 1]]
    cards += [Card.COHERENCE] * (PILES * pile - len(cards))
    for places in (range(pile), range(pile, 2 * pile), range(max(turn + 1, 2 * pile), len(cards))):
        if not (free := [place for place in places if cards[place] is Card.COHERENCE]):
            return None
        cards[chance.one_of(free)] = Card.NOISE
    return tuple(cards)


def puzzle_record(code: PuzzleCode, mission: Mission, kind: Kind) -> Record:
    seats = tuple(stock_seat(bot, colour) for colour, bot in enumerate(mission.bots))
    record = Record(
        mission.deal, mission.deck, seats, default_assist(mission.deal.rules.catalogue), mission.moves
    )
    return record._replace(mission_code=str(code), kind=kind)


def puzzle(code: PuzzleCode) -> Mission:
    return next(found for found in search(code) if found)
