"""Using an instrument, on the laptop and from a phone."""

from dataclasses import replace

import pygame
import pytest

from game.deduction.notebook import Assist
from game.play.cast import Mood
from game.play.commands import UseInstrument
from game.play.kinds import Campaign
from game.play.table import Table
from game.presenters.faces import moods
from game.rules.deck import Card
from game.rules.instruments import AIMS, Aim, Instrument
from game.rules.matrix import CELLS
from game.rules.rule_sets import Level
from game.rules.views import public_view
from game.scenes.board.aiming import Aiming
from game.scenes.board.card_layout import card_boxes
from game.scenes.board.instrument_moment import InstrumentMoment
from game.scenes.board.private import PrivateView
from game.scenes.board.scene import Board
from game.ui.buttons import Style
from game.ui.input.actions import Device
from game.words.clues import family_words
from game.words.endings import deciding_words
from game.words.instruments import result_words
from game.words.language import LANGUAGES

from ..driver import Keyboard, Mouse
from ..phones.handset import LOOPBACK, seated
from ..samples import NAMES, example, long_mission, record_of, stage_record


def holding(instrument, turns=3, **extras):
    return record_of(long_mission(4, turns), kit=(instrument,) * 4, **extras)


@pytest.mark.parametrize("hands", [Keyboard, Mouse])
@pytest.mark.parametrize("instrument", Instrument)
def test_each_has_its_moment_and_is_then_gone_for_good(game, instrument, hands):
    first = game(holding(instrument))
    hands(first).aim(200)
    first.key("e") if hands is Keyboard else first.click("instrument")
    first.pause()
    hands(first).choose("target 0")
    assert first.at(InstrumentMoment) and first.sounds[-1] == instrument.value
    result = result_words(first.table.view.findings[0], NAMES)
    assert result not in first.words()
    first.until(lambda: first.top.found)
    assert result in first.words()
    first.settle()
    assert first.top.may_move and "instrument" not in [button.key for button in first.top.buttons()]
    again = game(folder=first.folder)
    Keyboard(again).choose("continue")
    assert again.table.view == first.table.view and result in again.words()


def test_mashing_uses_nothing(game):
    game = game(holding(Instrument.SHIELD))
    game.key("e", "return", "return", "e")
    assert game.at(Aiming)
    game.pause()
    game.key("return")
    assert game.at(Board) and not game.table.view.findings


def test_it_can_be_reached_from_the_private_view_which_closes_first(game):
    game = game(holding(Instrument.WEAK_MEASUREMENT))
    for key in ("p", "p", "return"):
        game.pause()
        game.key(key)
    assert game.at(PrivateView)
    game.key("e")
    assert game.at(Aiming) and not any(scene.private for scene in game.room.stack.scenes)


def test_a_pads_right_shoulder_reaches_it_behind_the_curtain_too(game):
    game = game(holding(Instrument.WEAK_MEASUREMENT))
    for key in ("p", "p", "return"):
        game.pause()
        game.key(key)
    game.feed(
        pygame.Event(
            pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_RIGHTSHOULDER
        )
    )
    assert game.at(Aiming)


def test_a_probe_pressed_in_private_asks_for_its_cell_in_public(game):
    game = game(holding(Instrument.PROBE))
    start = game.top.cursor.cell
    for key in ("p", "p", "return", "right", "e"):
        game.pause()
        game.key(key)
    assert game.at(Board) and game.top.cursor.cell == start and "press Probe again" in game.words()


def test_a_digit_that_the_public_clues_give_away_is_not_offered(game):
    record = holding(Instrument.WEAK_MEASUREMENT)
    first, second, _ = record.deal.entanglement
    game = game(record.played_to(record.mission.use(Aim(qubit=first))))
    game.pause()
    Keyboard(game).turn()
    assert {each.qubit for each in game.top.screen.instrument.targets} == set(range(1, 9)) - {first, second}


def test_a_probe_is_not_offered_for_a_seat_that_has_answered(game):
    game = game(holding(Instrument.PROBE, turns=2))
    Keyboard(game).aim(game.table.view.exchanges[0].gate.cell)
    game.key("e")
    assert [button.label for button in game.top.buttons()] == ["Theo", "Cancel"]


def test_a_spectrometer_strikes_the_other_families_even_under_pencil(game):
    record = stage_record(33, 6, assist=Assist.PENCIL)._replace(kit=(Instrument.SPECTROMETER, *[None] * 5))
    seat = next(seat for seat in range(1, 6) if len(record.deal.hands[seat]) == 1)
    game = game(record.played_to(record.mission.use(Aim(teammate=seat))))
    family = record.deal.hands[seat][0].family
    assert {
        clue.family for clue in record.deal.rules.catalogue if clue not in game.top.book.struck(seat)
    } == {family}
    assert f"Holds: {family_words(family)}" in game.words()


def test_a_family_is_shown_in_one_slot_only(game):
    record = holding(Instrument.SPECTROMETER)
    game = game(record.played_to(record.mission.use(Aim(teammate=1))))
    assert len(record.deal.hands[1]) == 2 and game.words().count("Holds:") == 1


def test_the_last_chance_knows_of_a_shield(game):
    game = game(holding(Instrument.SHIELD, turns=22))
    assert "Unless a Shield" in game.top.screen.last_chance.words and not game.table.view.is_last_chance
    assert "Last chance" not in game.words() and "measure now" not in game.words()
    game.table.send(UseInstrument(2, 22, Aim()))
    game.ticks(1)
    game.settle()
    assert not game.top.screen.last_chance and "1 more safe turn" in game.words()


@pytest.mark.parametrize("instrument", Instrument)
def test_twins_look_and_sound_alike_while_it_finds_the_same(game, instrument):
    twins = [example(name, moves=(), kit=(instrument, None, None, None)) for name in ("twin-a", "twin-b")]
    aims = (Aim(seat, cell, cell % 8 + 1) for seat in (1, 2, 3) for cell in CELLS)
    needed = (Aim(**{key: getattr(aim, key) for key in AIMS[instrument]}) for aim in aims)
    aim = next(aim for aim in needed if len({public_view(each.mission.use(aim)) for each in twins}) == 1)
    games = [game(each, size=(640, 360)) for each in twins]
    for each in games:
        each.table.send(UseInstrument(0, 0, aim))
    for _ in range(20):
        for each in games:
            each.ticks(13)
        assert games[0].pixels() == games[1].pixels() and games[0].sounds == games[1].sounds


def test_a_phone_uses_its_own_seats_instrument_and_hears_no_result_before_the_room(game):
    game = game(holding(Instrument.WEAK_MEASUREMENT), phones=LOOPBACK)
    mira, kwame = seated(game, "Mira", "Kwame")
    offer = kwame.page["mission"]["may"]["instrument"]
    assert [target["qubit"] for target in offer["targets"]] == list(range(1, 9))
    assert mira.send("use", aim={"qubit": 1}) and kwame.send("use", aim={"qubit": 9})
    before = mira.page["mission"]["linked"]
    assert not kwame.send("use", aim={"qubit": 1})
    assert mira.page["mission"]["linked"] == before and game.at(InstrumentMoment)
    game.settle()
    page = mira.page["mission"]
    assert "In the code, q1 is" in page["news"] and page["linked"] != before
    assert [bool(seat["instrument"]) for seat in page["seats"]] == [True, True, True, False]


def test_the_debrief_credits_the_instrument_that_decided(game):
    record = stage_record(1, 2)._replace(kit=(Instrument.WEAK_MEASUREMENT,) * 2)
    table = Table(record)
    mine = table.peek(0).valid_cells & table.view.linked
    assert mine.bit_count() == 2
    differing = 9 - ((mine.bit_length() - 1) ^ ((mine & -mine).bit_length() - 1)).bit_length()
    won = record.played_to(record.mission.use(Aim(qubit=differing)).measure(record.deal.code))
    assert (
        deciding_words(won, NAMES[:2])
        == "Mira's turn 1 decided the mission, with an instrument: Weak measurement."
    )
    game = game(won)
    Keyboard(game).choose("replay")
    assert "Weak measurement · In the code" in game.words()


@pytest.mark.parametrize("language", LANGUAGES)
def test_its_name_fits_beside_a_pads_button(game, language):
    for instrument in Instrument:
        playing = game(holding(instrument), language=language)
        playing.room.devices.last = Device.GAMEPAD
        assert "RB" in playing.words() and not any(label.cut for label in playing.canvas().labels)


def test_its_button_lies_on_its_holders_card_and_leaves_the_round_in_sight(game):
    game = game(holding(Instrument.SHIELD, kind=Campaign.at(3)))
    view = game.table.view
    assert card_boxes(view.hand_sizes)[view.active].name.contains(game.button("instrument").box)
    assert "Mission 3" in game.words()
    game.key("t")
    game.room.devices.last = Device.GAMEPAD
    assert "RB" in game.words() and "Shield" not in game.words()  # there it turns to the next card


@pytest.mark.parametrize("seat", [1, 2, 3])
def test_a_spectrometer_names_a_kind_that_the_card_names(game, seat):
    record = record_of(long_mission(4, 0, Level.GROUND), kit=(Instrument.SPECTROMETER,) * 4)
    game = game(record.played_to(record.mission.use(Aim(teammate=seat))))
    kind = game.top.screen.slots[seat][0].note.removeprefix("Holds: ")
    Keyboard(game).open_card(seat)
    assert kind in ("One digit", "A pair of digits") and kind in [each.words for each in game.canvas().labels]


def test_a_face_wears_its_answer_to_a_probe():
    mission = holding(Instrument.PROBE, turns=1).mission
    assert moods(public_view(mission))[3] is Mood.SQUARE
    assert moods(public_view(mission.use(Aim(3, mission.deal.code))))[3] is Mood.CIRCLE


@pytest.mark.parametrize(("turns", "style"), [(2, Style.PLAIN), (3, Style.CHOSEN)])
def test_an_amplifier_is_not_lit_under_a_cascade(game, turns, style):
    assert game(holding(Instrument.AMPLIFIER, turns)).button("instrument").style is style


@pytest.mark.parametrize("card", [Card.COHERENCE, Card.CASCADE])
def test_the_last_chance_names_an_amplifier_only_if_it_can_be_used(game, card):
    mission = long_mission(4, 22)
    mission = replace(mission, deck=(*mission.deck[:22], card, Card.NOISE))
    words = game(record_of(mission, kit=(Instrument.AMPLIFIER,) * 4)).words()
    assert ("last chance to use your instrument" in words) == (card is Card.COHERENCE)
    assert ("A gate now loses" in words) == (card is Card.CASCADE)
