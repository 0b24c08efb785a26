"""Theories on the laptop."""

import re
from random import Random

import pygame
import pytest

from game.deduction.hands import candidates, tokens_aside
from game.deduction.notebook import Assist, Notebook
from game.deduction.proof import deduced_by, worth_asking
from game.deduction.sheet import BLANK, CellMark, Sheet
from game.deduction.theories import Agreement, Theory, agreements
from game.play.commands import Measure
from game.play.debrief import rated
from game.play.kinds import Campaign, Free
from game.play.seats import GateMode
from game.rules.clues import CLUES
from game.rules.instruments import Aim, Instrument
from game.rules.matrix import CELLS, has, parse_cell
from game.rules.rule_sets import Level
from game.rules.views import public_view
from game.scenes.board.playback import Phase
from game.scenes.board.scene import Board
from game.scenes.board.token_rows import sheets_of
from game.storage.folder import DataFolder
from game.storage.record import load_record
from game.words.cells import cell_words
from game.words.theories import trial_words

from ..deduction.test_notebook import check_facts
from ..driver import Keyboard, Mouse, key_event
from ..effort import effort
from ..samples import NAMES, example, long_mission, positions, record_of, stage_record, valid_cells
from ..tour import follow_the_screen, theories_of

KWAME, H15 = 3, parse_cell("H15")
TRUE, FALSE = CLUES["band:3:10"], CLUES["band:7:10"]  # Kwame's tokens allow both
IN_PLAY = example("in-play", assist=Assist.PENCIL)


def started(game, record=IN_PLAY, **options):
    game = game(record, **options)
    game.pause()
    return game


def chord(game, letter, mod=pygame.KMOD_CTRL):
    game.feed(key_event(letter, mod=mod))


@pytest.mark.parametrize("hands", [Keyboard, Mouse])
@pytest.mark.parametrize("moves", [0, 3])
def test_any_clue_that_could_be_right_is_three_presses_away(game, hands, moves):
    record = stage_record(33, 4, assist=Assist.PENCIL)
    mission = record.mission
    for _ in range(moves):
        mission = mission.gate(valid_cells(mission)[0])
        mission = mission.ask((mission.active + 1) % 4) if mission.awaits_reader else mission
    game = started(game, record._replace(moves=mission.moves))
    seat = game.top.view.exchanges[-1].readings[-1].seat if moves else 0
    for clue in candidates(game.top.view, seat).clues[:: effort(3, 1)]:
        game.presses = 0
        hands(game).theorise(seat, clue)
        assert game.table.sheet().theory(seat, clue) and game.presses <= 3, clue
        game.key("u", "escape")


def test_a_column_stands_for_its_circles_digit(game):
    game = started(game, record_of(IN_PLAY.mission.after(1), assist=Assist.PENCIL))
    cell = game.top.view.exchanges[0].gate.cell
    Mouse(game).open_card(0)
    game.breathe()
    game.click(next(button.box for button in game.top.buttons() if button.key.endswith(" column")))
    assert [theory.clue.id for theory in game.table.sheet().theories] == [f"spin:1:{cell >> 7}"]


def test_trying_a_clue_shows_the_token_that_breaks_it_and_writes_nothing(game):
    game = started(game)
    Mouse(game).open_card(KWAME)
    game.point(game.button("spin:3:1").box)
    assert (
        "Broken: it is true of A12, where Kwame has a square." in game.words() and game.table.sheet() == BLANK
    )


@pytest.mark.parametrize(
    ("clue", "sound", "words"), [(TRUE, "cracked", "Cracked by Mira!"), (FALSE, "breaks", "Broken by the")]
)
def test_a_theory_is_judged_as_the_token_lands_and_not_before(game, clue, sound, words):
    game = started(game)
    Mouse(game).theorise(KWAME, clue)
    Mouse(game).choose("by 0")
    game.key("escape")
    own = game.table.peek(1).valid_cells
    Keyboard(game).gate((own & TRUE.cells & ~FALSE.cells).bit_length() - 1)
    game.pause()
    game.key("4")
    game.until(lambda: game.top.playback.phase is Phase.DROP)
    assert sound not in game.sounds and game.top.screen.slots[KWAME][0].state == "standing"
    game.until(lambda: game.top.playback.phase is Phase.HOLD)
    assert game.sounds[-1] == sound and words in game.words()
    assert (game.top.book.lit & ~TRUE.cells == 0) == (clue is TRUE)


def test_theories_and_marks_are_saved_undone_and_redone(game):
    game = started(game)
    Keyboard(game).theorise(KWAME, FALSE)
    game.key("left", "x", "escape", "x")
    game.click(game.cell_box(H15), button=3)
    game.click(game.cell_box(H15), button=3)
    written = game.table.sheet()
    assert (len(written.theories), len(written.crossed), written.mark(H15)) == (1, 1, CellMark.CROSS)
    assert load_record(game.folder / "current.json").sheet == written
    for _ in range(5):
        chord(game, "z")
    assert game.table.sheet() == BLANK
    chord(game, "y")
    chord(game, "z", pygame.KMOD_GUI | pygame.KMOD_SHIFT)
    for _ in range(3):
        Mouse(game).choose("redo")
    assert game.table.sheet() == written


def test_guesses_never_light_measure_or_move_the_cursor(game):
    mission = long_mission(4, 0, Level.GROUND, bots=True)
    game = started(game, record_of(mission, sheet=theories_of(mission, NAMES), assist=Assist.FULL))
    game.room.preferences.change(coaching=False)
    assert f"Best guess: {cell_words(mission.deal.code)}" in game.words()
    assert game.button("measure").style.name != "PRIMARY" and game.top.cursor.cell != mission.deal.code
    assert game.top.book.lit.bit_count() > 8 and "proven" not in game.sounds


def test_a_theory_can_be_switched_off_for_a_moment(game):
    game = started(game, IN_PLAY._replace(sheet=Sheet((Theory(KWAME, FALSE),))))
    game.click(f"switch {KWAME} 0")
    assert not game.top.book.meeting and "Switched off" in game.words()
    Mouse(game).choose(f"switch {KWAME} 0")
    assert game.top.book.meeting == game.top.book.lit & FALSE.cells and len(game.table.sheet().theories) == 1


def test_random_presses_on_cards_never_show_a_false_fact(game):
    random = Random(0)
    for number in range(effort(3, 12)):
        record = stage_record(
            random.randint(1, 40), random.randint(3, 6), number, assist=random.choice(list(Assist))
        )
        playing = started(game, record, animation_speed=200)
        while playing.at(Board) and playing.top.view.risk == 0 and not playing.top.book.announced:
            for _ in range(8):
                keys = [
                    b.key
                    for b in playing.top.buttons()
                    if b.key in CLUES or b.key.startswith(("card", "group", "undo", "by"))
                ]
                playing.breathe()
                playing.click(random.choice(keys), random.choice([1, 1, 3]))
                check_facts(playing.top.screen, record.mission)
            playing.key(*["escape"] * bool(playing.top.desk.card))
            playing.pause()
            view = playing.table.view
            Keyboard(playing).turn(
                playing.table.peek(view.active).legal_gates.bit_length() - 1, view.readers[0]
            )


def test_every_token_is_shown_or_counted(game):
    game = started(game, record_of(long_mission(6, 21)))
    game.key("6")
    tokens, shown = {token.cell for token in game.top.view.tokens_of(5)}, set()
    for _ in range(3):
        labels = {each.words for each in game.canvas().labels}
        here = {cell for cell in CELLS if cell_words(cell) in labels}
        assert f"{len(tokens) - len(here)} more tokens" in game.words()
        shown |= here
        Keyboard(game).choose("sheet")
    assert shown == tokens


def test_the_readout_stays_on_the_gate_while_the_prompt_names_it(game):
    game = started(game, IN_PLAY._replace(gate_mode=GateMode.PRIVATE))
    Mouse(game).gate(parse_cell("E1"))
    for step in (lambda: None, lambda: (game.pause(), Mouse(game).ask(0), game.ticks(110))):
        step()
        game.point(game.cell_box(H15))
        assert "E1" in game.words() and "H15" not in game.words()


def test_a_hint_is_counted_once_however_often_it_is_given(game):
    game = started(game)
    game.key("i")
    assert game.table.hints == 0
    Keyboard(game).agree()
    game.key(*["i"] * 30)
    again = game.__class__(game.folder)
    again.key("return", "i")
    assert 0 < again.table.hints == game.table.hints <= len(game.table.hints_given) < 30


def test_alone_nobody_is_preselected_and_a_lone_useful_answer_is_not_asked_for(game):
    asked = 0
    for seed in range(4):
        playing = started(game, stage_record(6, 4, seed, humans=1, assist=Assist.PENCIL), animation_speed=200)
        while playing.at(Board):
            if (board := playing.top).readers.wanted:
                asked += 1
                assert board.readers.chosen is None
                assert len(worth_asking(board.view, deduced_by(board.own), board.view.pending)) > 1
            follow_the_screen(playing, Keyboard(playing))
            playing.settle()
    assert asked > 4


@pytest.mark.parametrize(
    ("kind", "level", "usual"),
    [
        (Free(), Level.GROUND, Assist.PENCIL),
        (Free(), Level.EXCITED, Assist.CROSS_OFF),
        (Campaign.at(8), Level.CRITICAL, Assist.PENCIL),
        (Campaign.at(9), Level.GROUND, Assist.CROSS_OFF),
    ],
)
def test_the_usual_assist_goes_by_the_catalogue(kind, level, usual):
    assert kind.assist(None, level) is usual


@pytest.mark.parametrize(("number", "offered"), [(3, "Easier: Full"), (20, "Easier: Cross-off"), (21, None)])
def test_a_loss_offers_more_help_where_that_is_allowed(game, number, offered):
    record = stage_record(number, assist=Campaign.at(number).assist(None, Level.GROUND))
    game = started(game, record)
    Keyboard(game).measure(record.deal.code ^ 1)
    Keyboard(game).skip_ceremony()
    assert [button.label for button in game.top.buttons() if button.key == "easier"] == [offered] * bool(
        offered
    )


def test_a_win_is_saved_at_once_and_gets_its_stars_even_if_the_game_stops_first(game):
    record = example("certain-not-gamble", par=None, stars=None, kind=Free())
    game = started(game, record._replace(moves=record.moves[:-1]))
    view = game.table.view
    game.table.send(Measure(view.active, view.turn, record.deal.code))
    assert not game.history() and load_record(game.folder / "current.json").moves == record.moves
    folder = DataFolder(game.folder)
    assert not folder.saves()
    folder.writer.finish()
    assert [each.stars for each in game.history()] == [rated(record).stars]


@pytest.mark.parametrize("hands", [Keyboard, Mouse])
def test_a_double_press_on_a_clue_does_what_one_does_and_it_can_be_claimed_later(game, hands):
    game = started(game)
    hands(game).theorise(KWAME, TRUE)
    game.click(TRUE.id) if hands is Mouse else game.key("return")
    game.key("escape")
    hands(game).open_card(KWAME)
    hands(game).choose("by 1")
    assert [theory[:3] for theory in game.table.sheet().theories] == [(KWAME, TRUE, "Theo")]
    game.click(TRUE.id, button=3)
    assert game.table.sheet() == Sheet(crossed=((KWAME, TRUE),))


def test_confirm_presses_the_clue_under_the_pointer(game):
    game = started(game)
    game.key("4")
    game.point(game.button(TRUE.id).box)
    game.key("return")
    assert game.table.sheet().theory(KWAME, TRUE)


def test_a_doubled_seat_key_asks_nobody_and_a_doubled_close_gates_nothing(game):
    asking = started(game, example("reader-pending"))
    asking.key("tab", "1", "1", "1")
    assert asking.table.view.pending is not None
    private = started(game, IN_PLAY._replace(gate_mode=GateMode.PRIVATE))
    for key in ("p", "p", "right", "t"):
        private.pause()
        private.key(key)
    place = private.button("back").box
    for _ in range(3):
        private.click(place)
        private.ticks(25)
    assert private.top.private and private.table.view.pending is None


def test_the_credits_start_closed_where_they_would_hide_the_evidence(game):
    sheet = theories_of(IN_PLAY.mission, NAMES)
    for cell, shown in ((parse_cell("G3"), False), (H15, True)):
        mission = IN_PLAY.mission.gate(H15).ask(KWAME).measure(cell)
        playing = started(game, record_of(mission, sheet=sheet))
        assert ("cracked Zoë's clue" in Keyboard(playing).details()) == shown
        playing.pause()
        Mouse(playing).choose("credits")
        assert ("cracked Zoë's clue" in playing.words()) != shown


@pytest.mark.parametrize(
    ("used", "chosen", "following"),
    [
        (Assist.PENCIL, Assist.FULL, Assist.CROSS_OFF),
        (Assist.FULL, None, Assist.CROSS_OFF),
        (Assist.FULL, Assist.FULL, Assist.FULL),
        (Assist.PENCIL, Assist.PENCIL, Assist.PENCIL),
    ],
)
def test_again_keeps_the_assist_and_a_harder_level_never_turns_full_on(used, chosen, following):
    again, harder, _ = Free().sequels(True, Level.GROUND, used, None, chosen)
    assert (again.assist, harder.assist) == (used, following)


def test_three_to_try_are_offered_once_and_promise_no_real_clue(game):
    game = started(game, record_of(long_mission(3, 3), assist=Assist.PENCIL))
    seat = game.top.book.offer.seat
    assert len(game.top.book.slots[seat]) == 2 and game.words().count("Three ideas to try") == 1
    game.key("t")
    assert game.top.desk.card.seat == seat
    Mouse(game).choose("three")
    assert "The real clue may be none of them" in game.words() and "Get three" not in game.words()


def test_a_theory_that_clashes_is_not_said_to_stand(game):
    mission = long_mission(4, 0, Level.GROUND)
    held = mission.deal.hands[1][0]
    opposite = next(clue for clue in mission.deal.rules.catalogue if not clue.cells & held.cells)
    sheet = Sheet((Theory(1, held), Theory(2, opposite)))
    game = started(game, record_of(mission, sheet=sheet, assist=Assist.PENCIL))
    Keyboard(game).gate(mission.deal.code)
    game.pause()
    game.key("2")
    game.until(lambda: game.top.playback.phase is Phase.HOLD)
    assert "clash" in game.words() and "still stands" not in game.words()


def test_a_cracked_card_asks_for_no_more_tries(game):
    mission = long_mission(4, 21, Level.GROUND)
    game = started(game, record_of(mission, assist=Assist.FULL))
    assert game.top.book.facts(3)
    Mouse(game).open_card(3)
    assert "Nothing is left to find out about Kwame" in game.words() and "try it" not in game.words()


def test_each_mark_says_what_it_did(game):
    game = started(game)
    Keyboard(game).aim(H15)
    for words in ("You starred H15", "You crossed out H15", "Your mark on H15 is gone"):
        game.key("x")
        assert words in game.words()


def test_the_rows_of_digits_keep_their_names_beside_the_families(game):
    game = started(game, record_of(long_mission(4, 3), assist=Assist.CROSS_OFF))
    Keyboard(game).open_card(KWAME)
    assert all(words in game.words() for words in ("Energy", "One digit", "A pair of digits", "Tab"))


def test_a_card_opens_on_a_clue_that_is_not_struck(game):
    game = started(game, record_of(long_mission(4, 12), assist=Assist.CROSS_OFF))
    for seat in range(4):
        Keyboard(game).open_card(seat)
        assert CLUES[game.top.focus.key] not in game.top.book.struck(seat)


def test_a_clue_that_contradicts_a_public_one_is_struck_and_says_why(game):
    record = record_of(long_mission(4, 0), assist=Assist.CROSS_OFF, kit=(Instrument.WEAK_MEASUREMENT,) * 4)
    game = started(game, record.played_to(record.mission.use(Aim(qubit=1))))
    contrary = CLUES[f"spin:1:{1 - (record.deal.code >> 7)}"]
    Mouse(game).open_card(KWAME)
    game.point(game.button(contrary.id).box)
    assert contrary in game.top.book.struck(KWAME) and "contradicts what everyone knows" in game.words()


def test_a_hint_that_repeats_the_announced_code_is_free_and_says_so(game):
    game = started(game, example("everyone-circles", assist=Assist.FULL))
    assert game.top.book.announced
    game.key("i")
    assert game.at(Board) and game.table.hints == 0 and "This hint is free" in game.words()


def test_a_crack_lands_in_the_slot_that_was_ready_for_it():
    cracks = 0
    for view in map(public_view, positions(1)):
        for seat, slots in enumerate(Notebook(view, Assist.PENCIL).slots):
            if len(slots) == 2 and len(settled := list(candidates(view, seat).settled)) == 1:
                after = Notebook(view, Assist.PENCIL, Sheet((Theory(seat, settled[0]),))).slots[seat]
                assert [slot.crackable for slot in slots] == [bool(slot.clue) for slot in after]
                cracks += 1
    assert cracks


def test_confirm_takes_up_the_theory_that_a_hint_suggests(game):
    game = started(game)
    game.key("i")
    Keyboard(game).agree()
    for _ in range(10):
        if "Try it as a theory" not in game.words():
            game.key("i")
    seat, clue = game.top.desk.card.seat, game.top.desk.card.tried
    game.pause()
    game.key("return")
    assert game.table.sheet().theory(seat, clue)


def test_each_tokens_row_says_whether_it_agrees_with_the_clue(game):
    game = started(game)
    Keyboard(game).open_card(KWAME)
    (tokens,), verdicts = sheets_of(game.table.view, KWAME), set()
    for chip in game.top.desk.card.chips(game.top.book):
        game.point(chip.box)
        said = re.findall("agrees|breaks it(?![.])", game.words())
        assert said == [
            "agrees" if has(chip.clue.cells, token.cell) == token.circle else "breaks it" for token in tokens
        ]
        assert "Trying: “" in game.words() and "Clue: “" not in game.words()
        verdicts.update(zip(said, (token.circle for token in tokens), strict=True))
    assert len(verdicts) == 4


def test_a_square_that_the_other_clue_must_explain_is_put_in_words():
    seen = set()
    for seed in range(3):
        view = public_view(long_mission(2, 6 + seed))
        for seat in view.seats:
            aside, tokens = tokens_aside(view, seat), view.tokens_of(seat)
            for clue in (each for each in candidates(view, seat).clues if each.cells & view.linked):
                seen.add(doubt := Agreement.OTHER_CLUE in agreements(aside, tokens, clue))
                assert ("“?”" in trial_words(view, seat, clue, "Ann")) == doubt
    assert seen == {True, False}


def test_a_theory_that_only_one_person_could_have_made_is_theirs_unasked(game):
    game = started(game, stage_record(3, 2, assist=Assist.PENCIL))
    Keyboard(game).theorise(1, clue := game.table.view.rules.catalogue[0])
    assert game.table.sheet().theory(1, clue).by == NAMES[0] and "Whose idea?" not in game.words()


def test_the_last_clue_left_says_why_it_is_not_cracked(game):
    for mission in positions(40):
        book = Notebook(view := public_view(mission), Assist.CROSS_OFF)
        for seat in view.seats:
            left = set(view.rules.catalogue) - book.struck(seat)
            if len(left) == 1 and not candidates(view, seat).settled and view.pending is None:
                game = started(game, record_of(mission, assist=Assist.CROSS_OFF))
                Keyboard(game).theorise(
                    seat, next(each for each in candidates(view, seat).clues if each not in left)
                )
                assert "only tokens can crack one" not in game.words()
                Keyboard(game).theorise(seat, *left)
                assert "only tokens can crack one" in game.words()
                return
    pytest.fail("no such position")


def test_a_hint_shows_its_own_clue_wherever_the_mouse_was_left(game):
    game = started(game)
    for _ in range(10):
        Keyboard(game).open_card(KWAME)
        game.point(game.top.desk.card.chips(game.top.book)[0].box)
        game.key("i")
        if not game.at(Board):
            Keyboard(game).agree()
        if (card := game.top.desk.card) and card.seat != KWAME:
            break
    assert card.seat != KWAME and game.top.desk.pointed_clue is card.tried


def test_once_the_code_is_announced_the_measurer_is_sent_to_a_teammates_card():
    books = (Notebook(public_view(mission), Assist.FULL) for mission in positions(2))
    announced = [book for book in books if book.announced]
    assert len(announced) > 5 and all(book.neediest != book.view.active for book in announced)
