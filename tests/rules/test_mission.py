from dataclasses import replace
from fractions import Fraction

import pytest

from game.rules.deck import Card
from game.rules.errors import Fault, IllegalMoveError
from game.rules.matrix import parse_cell
from game.rules.mission import Outcome
from game.rules.views import Token, public_view, seat_view

from ..samples import example, positions

WON = example("won").mission
A5, E5, E7, P16 = map(parse_cell, ("A5", "E5", "E7", "P16"))


@pytest.mark.parametrize(
    ("name", "outcome", "moves"),
    [
        ("won", "won", 7),
        ("missed", "missed", 5),
        ("decohered", "decohered", 10),
        ("in-play", "playing", 9),
        ("crowded", "playing", 14),
        ("reader-pending", "playing", 4),
        ("twin-a", "playing", 5),
        ("twin-b", "playing", 5),
    ],
)
def test_records_of_the_independent_model(name, outcome, moves):
    mission = example(name).mission
    assert (mission.outcome.value, len(mission.moves)) == (outcome, moves)
    assert mission.awaits_reader == (name == "reader-pending")


@pytest.mark.parametrize(
    ("move", "error"),
    [
        (lambda: WON.after(0).gate(P16), Fault.UNFIT),
        (lambda: WON.after(0).gate(256), Fault.NO_SUCH_CELL),
        (lambda: WON.after(0).measure(-1), Fault.NO_SUCH_CELL),
        (lambda: WON.after(0).ask(1), Fault.NO_GATE),
        (lambda: WON.after(0).gate(A5).gate(A5), Fault.READER_NEEDED),
        (lambda: WON.after(0).gate(A5).measure(E5), Fault.READER_NEEDED),
        (lambda: WON.after(0).gate(A5).ask(0), Fault.BAD_READER),
        (lambda: WON.after(0).gate(A5).ask(3), Fault.BAD_READER),
        (lambda: WON.after(1).gate(E7).ask(0), Fault.NO_GATE),
        (lambda: WON.gate(E5), Fault.MISSION_OVER),
        (lambda: WON.ask(1), Fault.MISSION_OVER),
        (lambda: example("decohered").mission.measure(E5), Fault.MISSION_OVER),
        (lambda: example("decohered").mission.after(1).measure(E5), Fault.BOT_MEASURING),
    ],
)
def test_illegal_moves(move, error):
    with pytest.raises(IllegalMoveError, match=error.name):
        move()


def test_a_gate_must_match_all_of_its_players_clues():
    with pytest.raises(IllegalMoveError, match="UNFIT"):
        WON.after(0).gate(parse_cell("P5"))  # q3 and q4 are 0, but q5 is not


def test_a_gate_may_break_the_entanglement_clue():
    assert WON.after(0).gate(parse_cell("B5")).awaits_reader


def test_a_cascade_is_read_by_everyone_else():
    view = public_view(WON.after(1).gate(E7))
    assert view.exchanges[1].readings == (Token(0, E7, False), Token(2, E7, True))
    assert view.active == 2


def test_with_one_teammate_nobody_is_chosen():
    mission = example("missed").mission.after(0).gate(parse_cell("M6"))
    assert (mission.moves[0].ask, mission.active) == (1, 1)


def test_only_the_third_noise_ends_the_mission():
    mission = example("decohered").mission
    before = public_view(mission.after(9))
    assert (before.strikes, before.outcome) == (2, Outcome.PLAYING)
    assert (public_view(mission).strikes, mission.outcome) == (3, Outcome.DECOHERED)


def test_the_next_card_waits_for_the_reading():
    mission = example("decohered").mission
    cell, reader = mission.moves[-1]
    gated = mission.after(9).gate(cell)
    assert (gated.outcome, gated.ask(reader).outcome) == (Outcome.PLAYING, Outcome.DECOHERED)


def test_twins_have_one_public_view():
    first, second = example("twin-a").mission, example("twin-b").mission
    for moves in range(6):
        assert vars(public_view(first.after(moves))) == vars(public_view(second.after(moves)))
    assert seat_view(first, 0) != seat_view(second, 0)


def test_a_view_does_not_change_with_the_code_or_the_undrawn_cards():
    for mission in positions(1):
        drawn = mission.turn + 1
        deck = mission.deck[:drawn] + mission.deck[drawn:][::-1]
        other = replace(mission, deal=mission.deal._replace(code=mission.deal.code ^ 1), deck=deck)
        assert vars(seat_view(other, 0)) == vars(seat_view(mission, 0))


def test_risk_counts_the_decks_that_end_before_a_human_plays():
    risks = set()
    for number, mission in enumerate(positions(3)):
        seats, size = len(mission.bots), len(mission.deck)
        bots = tuple(seat > 0 and (number >> seat) % 2 == 0 for seat in range(seats))
        view = public_view(replace(mission, bots=bots))
        next_human = next(turn for turn in range(view.turn + 1, 99) if not bots[turn % seats])
        places = [place for place in range(size * 2 // 3, size) if place > view.turn]
        assert view.risk == Fraction(sum(place <= next_human for place in places), len(places))
        assert view.cards.count(Card.NOISE) < 3
        risks.add(view.risk)
    assert {0, Fraction(1, 2), 1} <= risks
