"""Whatever the room sees or hears depends on public facts alone."""

import time
from dataclasses import replace
from functools import partial
from itertools import chain, islice, product
from random import Random

import pygame
import pytest

from game.campaign.puzzles import puzzle
from game.deduction.hands import candidates
from game.deduction.notebook import Assist
from game.deduction.sheet import BLANK
from game.play.commands import ApplyGate, AskReader, UseInstrument
from game.play.kinds import Puzzle
from game.play.seats import GateMode
from game.play.table import Table
from game.rules.clues import hand_cells
from game.rules.codes import PuzzleCode
from game.rules.instruments import Aim, Instrument
from game.rules.matrix import parse_cell
from game.rules.views import public_view
from game.scenes.board.card_draw import CardDraw
from game.scenes.board.private import PrivateView
from game.scenes.board.scene import Board
from game.scenes.menus.help import Help
from game.scenes.menus.pause import Pause
from game.scenes.parts.dialog import Dialog
from game.scenes.secrets.clue_card import ClueCard
from game.scenes.secrets.curtain import SHOW, Curtain
from game.shell.loop import Loop, Stepper
from game.ui import theme
from game.ui.window import Window
from game.words.clues import clue_words
from game.words.language import sentence
from game.words.remarks import MANNERS

from ..driver import Keyboard, Mouse, key_event
from ..effort import effort
from ..samples import example, record_of, stage_positions, valid_cells


def at_move(name, moves, **extras):
    record = example(name, **extras)
    return record._replace(moves=record.moves[:moves])


class Twins:
    def __init__(self, game, moves, **extras):
        self.games = [game(at_move(name, moves, **extras), size=(640, 360)) for name in ("twin-a", "twin-b")]
        self.seen = set()

    def both(self, step, ticks=theme.GUARD + 1):
        """Takes the step in both, and compares what follows."""
        for game in self.games:
            step(game)
        for _ in range(0, ticks, 8):
            first, second = self.games
            assert type(first.top) is type(second.top)
            same = first.pixels() == second.pixels()
            assert same != first.top.private, type(first.top)
            assert first.sounds == second.sounds
            self.seen.add(type(first.top))
            for game in self.games:
                game.ticks(8)

    def keys(self, *names):
        for name in names:
            self.both(lambda game, name=name: game.key(name))


@pytest.mark.parametrize("assist", Assist)
def test_twins_look_and_sound_the_same_from_the_briefing_on(game, assist):
    twins = Twins(game, 0, hand_off=0, gate_mode=GateMode.PRIVATE, assist=assist)
    twins.keys("right", "left", "return")
    twins.both(lambda _: None, 150)
    for cell, reader in example("twin-a").mission.moves:
        twins.keys("return", "p", *["return"] * (twins.games[0].table.view.turn < 4))
        twins.both(lambda game, cell=cell: Keyboard(game).aim(cell))
        twins.keys("return")
        twins.both(lambda game, reader=reader: game.key(str(reader + 1)), 330)
    twins.both(lambda game: game.point(game.cell_box(100)))
    twins.keys("m", "escape", "f1", "escape", "escape", "escape", *["tab"] * 4, "escape")
    twins.keys("i", "right", "return", "i", "i", "i")
    twins.keys("2", "return", "down", "return", "x", "tab", "return", "u", "escape", "x", "l", "escape")
    assert twins.seen >= {Board, CardDraw, ClueCard, Curtain, Dialog, Help, Pause, PrivateView}


def test_twins_with_bots_make_the_same_faces_and_remarks(game):
    moves = example("twin-a").mission.moves

    def as_recorded(own):
        turn, (cell, reader) = own.public.turn, moves[own.public.turn % len(moves)]
        return (
            ApplyGate(own.seat, turn, cell)
            if own.public.pending is None
            else AskReader(own.seat, turn, reader)
        )

    twins, said = Twins(game, 0), set()
    for each, name in zip(twins.games, ("twin-a", "twin-b"), strict=True):
        seats = tuple(seat._replace(bot=index == 2) for index, seat in enumerate(example(name).seats))
        table = Table(at_move(name, 0, seats=seats), bots=as_recorded)
        each.room.stack.replace(Board(each.room, table), lambda _: None)
    while (view := twins.games[0].table.view).turn < len(moves):
        command = as_recorded(twins.games[0].table.peek(view.active))
        twins.both(lambda game, command=command: game.table.send(command))
        while not twins.games[0].room.stack.base.playback.caught_up:
            twins.both(lambda _: None)
            said |= {label.words for label in twins.games[0].canvas().labels}
    manner = MANNERS["curie"]
    assert (
        said & {each() for each in (*manner.musings, manner.cascade, manner.noise)}
        and "voice-curie" in twins.games[0].sounds
    )


def test_nothing_done_in_private_leaves_a_trace(game):
    busy, idle = (game(example("in-play", gate_mode=GateMode.PRIVATE)) for _ in range(2))
    for each in (busy, idle):
        each.key("p")
        each.pause()
        each.key("p")
        each.pause()
    Keyboard(busy).aim(parse_cell("A1"))
    busy.key("return")
    assert "does not fit your" in busy.words()
    busy.point(busy.cell_box(100))
    busy.key("tab", "h", "return", "right", "return", "x")
    busy.key(*["escape"] * bool(busy.top.desk.card), "x", "n")
    for each in (busy, idle):
        each.key("escape")
    assert busy.table.sheet() == BLANK
    assert busy.sounds == idle.sounds == ["look-away", "look-back"]
    assert hash(busy.pixels()) == hash(idle.pixels())


@pytest.fixture
def twins_in_private(game):
    twins = Twins(game, 5)
    twins.keys("right", "p", "p")
    assert twins.games[0].at(PrivateView)
    return twins


@pytest.mark.parametrize(
    "event",
    [
        key_event("escape"),
        key_event("f1"),
        pygame.Event(pygame.WINDOWFOCUSLOST),
        pygame.Event(pygame.WINDOWMINIMIZED),
        pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_START),
    ],
)
def test_the_private_view_closes_and_no_frame_survives(twins_in_private, event):
    twins_in_private.both(lambda game: game.feed(event))
    assert not any(scene.private for scene in twins_in_private.games[0].room.stack.scenes)


def test_the_private_view_warns_and_closes_after_a_minute(twins_in_private):
    game = twins_in_private.games[0]
    game.key("left")
    game.ticks(theme.seconds(55))
    assert "Hiding in 5 s" in game.words()
    game.ticks(theme.seconds(5))
    assert game.at(Board)


def test_an_interrupted_clue_card_returns_to_its_own_curtain(game):
    game = game(at_move("in-play", 0, hand_off=2))
    for leave in (lambda: game.feed(pygame.Event(pygame.WINDOWFOCUSLOST)), lambda: game.ticks(3600)):
        game.pause()
        game.key("p")
        assert "q5 is 0 and q6 is 1" in game.words()
        leave()
        assert "Theo only" in game.words()


def test_any_human_can_look_but_only_the_active_one_can_gate(game):
    game = game(example("in-play"))
    game.key("p", "3")
    assert "Zoë only" in game.words()
    game.pause()
    game.key("p")
    game.pause()
    assert "q8 is 1" in game.words()
    Keyboard(game).aim(parse_cell("H15"))
    game.key("m", "return")
    assert game.at(Board) and len(game.table.view.exchanges) == 9


def test_the_highlight_shows_valid_cells_and_is_remembered_per_player(game):
    first = game(example("in-play"))
    first.key("p")
    first.pause()
    first.key("p")
    first.pause()

    def shade(name):
        return first.picture().get_at(first.point(first.cell_box(parse_cell(name))))

    assert shade("G1") != shade("C1")  # both fit the Entanglement Clue, and only G1 is Theo's
    first.key("h")
    assert shade("G1") == shade("C1")
    second = game(folder=first.folder)
    second.key("return")
    assert [seat.highlight for seat in second.table.seats] == [True, False, True, True]


def test_one_human_has_no_curtains(game):
    game = game()
    game.key("return", "1")
    for _ in range(3):
        game.pause()
        game.key("return")
    game.settle()
    assert game.table.view.bots == (False, True, True, True)
    assert sentence(clue_words(game.table.peek(0).hand[0])) in game.words()
    game.key("p")
    assert game.at(Board) and "look-away" not in game.sounds


@pytest.mark.parametrize("gap", [1, 6, 20, 45, 120])
@pytest.mark.parametrize("mode", GateMode)
def test_mashing_confirm_shows_no_clue_and_lands_no_gate(game, mode, gap):
    """Mira may gate on the cell where the cursor starts, so only the guards stop it."""
    record = at_move("twin-b", 0, gate_mode=mode)
    assert parse_cell("H8") in valid_cells(record.mission)
    for hand_off, clue_cards in ((0, 0), (4, 1)):
        masher = game(record._replace(hand_off=hand_off))
        masher.pause()
        masher.key(*["p"] * clue_cards)
        masher.pause()
        for press in range(120):
            masher.key("return" if press % 3 else "space")
            masher.ticks(gap)
            assert not masher.top.private
        assert not masher.table.view.exchanges


def test_holding_confirm_does_nothing_more(game):
    game = game(at_move("twin-b", 0, hand_off=4))
    game.pause()
    game.key("p")
    game.pause()
    game.feed(key_event("return"))
    game.ticks(1200)
    assert game.at(Board) and not game.table.view.exchanges


def test_hammering_every_key_or_the_button_does_not_open_a_curtain(game):
    game, random = game(at_move("in-play", 0, hand_off=1)), Random(0)
    for _ in range(2000):
        key = random.choice(["p", "return", "space", "up", "down", "left", "right", "click"])
        game.click(SHOW) if key == "click" else game.key(key)
        game.ticks(random.randrange(25))
        assert game.at(Curtain)


def test_no_button_that_leads_to_a_curtain_lies_under_its_button(game):
    game, places = game(at_move("in-play", 0, hand_off=0, gate_mode=GateMode.PRIVATE)), []
    game.click = lambda key, click=game.click: (
        key != "show" and places.append(game.button(key).box),
        click(key),
    )
    Mouse(game).hand_off()
    places += [game.button("confirm").box, game.button("private").box]
    assert len(places) == 3 and SHOW.collidelist(places) == -1


def test_a_refusal_in_the_open_is_quiet_and_costs_nothing(game):
    game = game(example("in-play"))
    game.pause()
    Keyboard(game).aim(parse_cell("A1"))
    game.sounds.clear()
    game.key("return")
    assert "That cell does not fit your clues. P shows yours." in game.words()
    assert (game.sounds, game.table.view.turn) == ([], 9)


@pytest.mark.parametrize("leave", ["cancel", "blur", "wait"])
def test_a_measurement_given_up_in_private_tells_the_room_nothing(game, leave):
    busy, idle = (game(example("in-play"), reduced_motion=True) for _ in range(2))
    for each in (busy, idle):
        each.key("p")
        each.pause()
        each.key("p")
    Keyboard(busy).aim(parse_cell("H15"))
    busy.key("m")
    assert busy.top.private and "Measure H15?" in busy.words() and "look away" in busy.words()
    busy.pause()
    if leave == "cancel":
        busy.key("return")
        assert busy.top.cursor.cell == parse_cell("H15")
        busy.key("escape")
    elif leave == "blur":
        busy.feed(pygame.Event(pygame.WINDOWFOCUSLOST))
    else:
        busy.ticks(theme.PRIVATE_LIMIT)
    idle.key("escape")
    assert (busy.sounds, hash(busy.pixels())) == (idle.sounds, hash(idle.pixels()))


def test_a_private_question_warns_before_it_hides_and_stays_while_touched(game):
    game = game(example("in-play"))
    for key in ("p", "p", "m"):
        game.pause()
        game.key(key)
    for _ in range(2):
        game.ticks(theme.PRIVATE_LIMIT - 60)
        assert game.at(Dialog) and "Hiding in 1 s" in game.words()
        game.key("left")
        assert "Hiding" not in game.words()
    game.ticks(theme.PRIVATE_LIMIT)
    assert game.at(Board)


@pytest.mark.parametrize("left_on_matrix", [True, False])
def test_the_pointer_leaves_no_trail_on_the_matrix(game, monkeypatch, left_on_matrix):
    game, pointer = game(example("in-play"), fullscreen=False), [(900, 690)]
    monkeypatch.setattr(pygame.mouse, "get_pos", lambda: pointer[-1])
    monkeypatch.setattr(pygame.mouse, "set_pos", pointer.append)
    loop = Loop(game.app, Window(game.room.settings, game.surface.size))
    loop.frame(0)
    for key in ("p", "p"):
        game.pause()
        game.key(key)
    pygame.event.clear()
    loop.frame(0)
    assert game.at(PrivateView)
    pointer.append(left := game.point(game.cell_box(40) if left_on_matrix else game.button("back").box))
    game.key("escape")
    loop.frame(0)
    loop.window.real.destroy()
    assert pointer[-1] == (pointer[0] if left_on_matrix else left)


def test_seat_keys_open_cards_in_private_and_sleep_closes_it(twins_in_private, monkeypatch):
    game = twins_in_private.games[0]
    game.key("3")
    assert game.top.desk.card.seat == 2
    stepper, woken = Stepper(game.app), time.time() + 20
    monkeypatch.setattr(time, "time", lambda: woken)
    stepper.advance(1 / 60)
    assert game.at(Board) and game.top.desk.card is None


def twin_of(mission):
    """Another deal that gives the same public history."""
    view, deal = public_view(mission), mission.deal
    for hands in islice(product(*(candidates(view, seat).hands for seat in view.seats)), 0, 300_000, 7):
        left = view.linked & hand_cells(chain(*hands))
        if left.bit_count() == 1 and left != 1 << deal.code:
            return replace(mission, deal=deal._replace(hands=hands, code=left.bit_length() - 1))
    return None


def puzzle_twins():
    """The bots' clues differ, and the puzzler's own do not."""
    mission = puzzle(PuzzleCode(4, 1))
    view, deal = public_view(mission), mission.deal
    others = product(*(candidates(view, seat).hands for seat in view.teammates))
    hands = next(each for mix in others if (each := (deal.hands[0], *mix)) != deal.hands)
    return [
        record_of(each, kind=Puzzle(4))
        for each in (mission, replace(mission, deal=deal._replace(hands=hands)))
    ]


def stage_twins(number):
    missions = (
        each for seed in range(20) for each in stage_positions([number], seed) if len(each.moves) == 4
    )
    pair = next((each, twin) for each in missions if len(each.bots) > 2 and (twin := twin_of(each)))
    return [record_of(each) for each in pair]


@pytest.mark.parametrize(
    "records", [puzzle_twins, *(partial(stage_twins, number) for number in (10, 13, 26, 28, 29, 30, 31))]
)
def test_twins_stay_alike_under_random_theories_marks_and_hints(game, records):
    first, second = games = [game(record, size=(640, 360)) for record in records()]
    random = Random(1)
    keys = [*"123txxiu", "tab", *["return", "right", "down", "up", "left"] * 2]
    for _ in range(effort(50, 150)):
        key = random.choice(keys) if first.at(Dialog) or first.top.desk.card else random.choice("123txi")
        for each in games:
            each.key(
                "i"
                if key == "return" and each.top.focus.key in ("private", "measure", "pause", "help")
                else key
            )
            each.pause()
        assert hash(first.pixels()) == hash(second.pixels()) and first.sounds == second.sounds
    assert first.table.sheet() == second.table.sheet() != BLANK


def test_four_people_on_the_laptop_look_away_once_a_turn(game):
    game, seen = game(), []
    for key in ("play", "people 4", "start"):
        Keyboard(game).choose(key)
    Keyboard(game).hand_off()
    game.room.stack.open = lambda scene, *then, plain=game.room.stack.open: (
        seen.append(type(scene)),
        plain(scene, *then),
    )
    for _ in range(6):
        Keyboard(game).turn()
    assert game.sounds.count("look-away") == game.table.view.turn == 6 and seen.count(ClueCard) == 4


def test_using_an_instrument_first_does_not_skip_the_clue_card(game):
    game = game(at_move("in-play", 0, gate_mode=GateMode.PRIVATE)._replace(kit=(Instrument.SHIELD,) * 4))
    game.table.send(UseInstrument(0, 0, Aim()))
    game.pause()
    game.settle()
    assert game.table.view.findings
    for key in ("return", "p"):
        game.pause()
        game.key(key)
    assert game.at(ClueCard)


def test_anyone_can_see_their_card_sooner(game):
    game = game(at_move("in-play", 0, gate_mode=GateMode.PRIVATE))
    for key in ("p", "3", "p"):
        game.pause()
        game.key(key)
    assert game.at(ClueCard) and "q8 is 1" in game.words()
    game.pause()
    game.key("return")
    assert game.at(Board) and game.table.looked == {2}
