import json
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from game.play.model_team import Team, par, played_by
from game.play.strategies import bot_command
from game.play.table import Table
from game.rules.codes import STAGES
from game.rules.deck import PILES, Card
from game.rules.errors import Fault, IllegalMoveError
from game.rules.instruments import Aim, Instrument, handed_out
from game.rules.matrix import members
from game.rules.mission import Outcome
from game.rules.views import Token, public_view, seat_view
from game.storage.fields import BadFileError
from game.storage.record import decode_record, encode_record

from ..samples import instrument_positions, long_mission, random_turn, record_of, stage_record, valid_cells


def holding(instrument, turns=3, seats=4):
    return replace(long_mission(seats, turns), kit=(instrument,) * seats)


def test_an_amplifier_makes_everyone_answer_one_gate():
    mission = holding(Instrument.AMPLIFIER).use(Aim())
    view = public_view(mission := mission.gate(valid_cells(mission)[0]))
    assert [token.seat for token in view.exchanges[-1].readings] == [0, 1, 2]
    assert mission.gate(valid_cells(mission)[0]).awaits_reader


def test_a_probe_asks_about_any_cell_and_leaves_the_turn_to_be_played():
    before = holding(Instrument.PROBE)
    cell = next(each for each in range(256) if not before.fits(3, each))
    view = public_view(before.use(Aim(1, cell)))
    assert view.tokens_on(cell) == [Token(1, cell, before.fits(1, cell))] == [view.landed[-1]]
    assert (view.turn, view.held) == (3, (*[Instrument.PROBE] * 3, None))


def test_a_weak_measurement_halves_the_bright_cells_and_a_spectrometer_names_a_family():
    before = holding(Instrument.WEAK_MEASUREMENT)
    view = public_view(before.use(Aim(qubit=2)))
    assert view.given.pattern == f"?{before.deal.code >> 6 & 1}??????" and view.linked.bit_count() == 64
    view = public_view(holding(Instrument.SPECTROMETER).use(Aim(teammate=0)))
    assert view.families_of(0) == (before.deal.hands[0][0].family,) and not view.families_of(1)


def test_a_shield_buys_exactly_one_turn():
    mission, random = holding(Instrument.SHIELD, turns=22).use(Aim()), Random(0)
    assert public_view(mission).risk == 0 and public_view(long_mission(4, 22)).risk == 1
    view = public_view(mission := random_turn(mission, random))
    assert (view.card, view.cards_left, view.risk) == (Card.SHIELD, 1, 1)
    assert random_turn(mission, random).outcome is Outcome.DECOHERED


def test_the_risk_is_that_of_every_place_that_the_third_noise_can_have():
    shielded = 0
    for mission in instrument_positions(STAGES):
        view, size = public_view(mission), len(mission.deck)
        turn = min(
            turn for turn in range(view.turn + 1, view.turn + 7) if turn % len(view.seats) in view.measurers
        )
        places = range(max(size - view.cards_left, size - size // PILES), size)
        calm = [Card.COHERENCE if card is Card.NOISE else card for card in mission.deck]
        decks = (replace(mission, deck=(*calm[:place], Card.NOISE, *calm[place + 1 :])) for place in places)
        assert view.risk == Fraction(sum(each.cards.index(Card.NOISE) <= turn for each in decks), len(places))
        shielded += bool(view.risk) and Card.SHIELD in mission.cards
    assert shielded > 20


@pytest.mark.parametrize(
    ("mission", "aim", "fault"),
    [
        (long_mission(4, 3), Aim(), Fault.NO_INSTRUMENT),
        (holding(Instrument.SHIELD).use(Aim()), Aim(), Fault.NO_INSTRUMENT),
        (holding(Instrument.SHIELD), Aim(qubit=1), Fault.BAD_AIM),
        (holding(Instrument.PROBE), Aim(teammate=1), Fault.BAD_AIM),
        (holding(Instrument.PROBE), Aim(1, 256), Fault.NO_SUCH_CELL),
        (holding(Instrument.SPECTROMETER), Aim(teammate=3), Fault.BAD_AIM),
        (holding(Instrument.SPECTROMETER), Aim(teammate=4), Fault.BAD_AIM),
        (holding(Instrument.WEAK_MEASUREMENT), Aim(qubit=0), Fault.BAD_AIM),
        (holding(Instrument.AMPLIFIER, turns=2), Aim(), Fault.NO_EFFECT),
        (holding(Instrument.AMPLIFIER, seats=2), Aim(), Fault.NO_EFFECT),
        (holding(Instrument.SHIELD).gate(valid_cells(long_mission(4, 3))[0]), Aim(), Fault.READER_NEEDED),
    ],
)
def test_refusals(mission, aim, fault):
    with pytest.raises(IllegalMoveError) as refusal:
        mission.use(aim)
    assert refusal.value.reason is fault


def test_people_get_instruments_before_bots_and_nobody_gets_two():
    probe, shield = Instrument.PROBE, Instrument.SHIELD
    assert handed_out((probe, shield), (True, True, False)) == (shield, None, probe)
    assert handed_out((probe, shield, probe), (False, False)) == (probe, shield)
    assert handed_out((Instrument.AMPLIFIER, probe), (False, False)) == (probe, None)
    assert handed_out((), (False, False)) == ()


@pytest.mark.parametrize("instrument", Instrument)
def test_a_bot_uses_its_instrument_to_some_effect(instrument):
    record = stage_record(33, 4, humans=1)._replace(kit=(None, instrument, None, None))
    table = Table(record)
    while not table.view.findings:
        table.send(played_command(table))
    finding, before = table.view.findings[0], [e.view for e in table.events if not e.view.findings][-1]
    assert finding.seat == 1 and not table.view.held[1]
    assert not finding.token or finding.token not in before.landed
    assert not finding.aim.qubit or before.given.pattern[finding.aim.qubit - 1] == "?"


def played_command(table):
    return bot_command(table.peek(table.view.active))


def test_par_goes_without_instruments():
    mission = stage_record(21, 4).mission
    assert par(played_by(Team.EXPERTS, replace(mission, kit=(Instrument.PROBE,) * 4), 0)) == par(mission)


def test_under_exclusion_a_shield_never_leaves_a_hand_without_a_gate():
    """The campaign's dealer knows nothing of instruments, and promises only as many cells as cards."""
    longest = (Card.NOISE, *[Card.COHERENCE] * 2, Card.NOISE, *[Card.COHERENCE] * 4, Card.NOISE)
    mission, random = stage_record(35, 2).mission, Random(0)
    mission = replace(mission, deck=longest, kit=(Instrument.SHIELD, None)).use(Aim())
    while mission.outcome is Outcome.PLAYING:
        own = seat_view(mission, mission.active)
        assert own.public.barred.bit_count() < len(longest)
        mission = mission.gate(random.choice(list(members(own.legal_gates))))
    assert len(mission.moves) == len(longest)


def test_a_record_keeps_them_in_format_3():
    for mission in instrument_positions(STAGES[::4]):
        record = record_of(mission, kit=mission.kit, uses=mission.uses)
        data = encode_record(record)
        assert decode_record(data).mission == mission and json.loads(data)["format"] == 3


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"turn": 9}, "uses[0].turn: expected a turn of this mission"),
        ({"teammate": 3}, "uses[0]: the instrument cannot be aimed at that"),
        ({"cell": "Z9"}, "uses[0].cell: expected a cell"),
    ],
)
def test_a_bad_use_is_named(change, message):
    mission = holding(Instrument.PROBE).use(Aim(1, 5))
    values = json.loads(encode_record(record_of(mission, kit=mission.kit, uses=mission.uses)))
    values["uses"][0] |= change
    with pytest.raises(BadFileError) as error:
        decode_record(json.dumps(values).encode())
    assert str(error.value).startswith(message)


@pytest.mark.parametrize("holder", [0, 1])
def test_a_shield_is_said_to_help_only_if_it_lets_somebody_measure(holder):
    def can_measure_again(mission):
        """With the third Noise as late as it can be, and the Shield used at once."""
        start = mission.turn
        while mission.outcome is Outcome.PLAYING and (mission.turn == start or mission.active):
            mission = random_turn(mission.use(Aim()) if mission.held[mission.active] else mission, Random(0))
        return mission.outcome is Outcome.PLAYING

    kit, found = tuple(Instrument.SHIELD if seat == holder else None for seat in range(4)), set()
    for size in (9, 12, 15, 18, 21, 24):
        deck = ((Card.COHERENCE,) * (size // PILES - 1) + (Card.NOISE,)) * PILES
        mission = replace(long_mission(4, 0, bots=True), deck=deck, kit=kit)
        while mission.outcome is Outcome.PLAYING:
            if not mission.active and (view := public_view(mission)).risk == 1:
                assert view.shield_may_help == can_measure_again(mission) != view.is_last_chance
                found.add(view.shield_may_help)
            mission = random_turn(mission, Random(0))
    assert found == {True, False}
