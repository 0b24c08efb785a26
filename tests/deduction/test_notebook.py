"""A guess never looks like a fact."""

from collections import Counter
from dataclasses import replace
from itertools import chain, product
from random import Random

from game.deduction.hands import candidates, possible_cells, tokens_aside
from game.deduction.notebook import Assist, Notebook
from game.deduction.sheet import BLANK, Sheet
from game.deduction.theories import Agreement, Status, Theory, agreements, breaker, new_theory, status
from game.presenters.cases import case_for
from game.presenters.seat_screen import SeatScreen, Task, Voice
from game.rules.clues import CLUES
from game.rules.codes import STAGES
from game.rules.instruments import Aim, Instrument
from game.rules.matrix import CELLS, has, members
from game.rules.views import public_view, seat_view
from game.words.cells import cell_words

from ..effort import effort
from ..samples import (
    NAMES,
    example,
    instrument_positions,
    long_mission,
    positions,
    random_sheet,
    record_of,
    stage_positions,
)
from . import brute

IN_PLAY = example("in-play").mission
KWAME = 3  # who may hold band:3:10 or band:7:10


def test_surviving_hands_and_theories_agree_with_brute_force():
    random, checked = Random(0), 0
    for mission in positions(4):
        view = public_view(mission)
        assert set(members(possible_cells(view))) == brute.possible(view)
        for seat in view.seats:
            hands, clue = brute.surviving(view, seat), random.choice(view.rules.catalogue)
            assert set(candidates(view, seat).hands) == set(hands)
            holding = sum(clue in hand for hand in hands)
            state = (
                Status.BROKEN if not holding else Status.CRACKED if holding == len(hands) else Status.STANDING
            )
            signs = agreements(tokens_aside(view, seat), view.tokens_of(seat), clue)
            assert status(view, seat, clue) is state
            assert (Agreement.NO in signs) == (breaker(view, seat, clue) is not None) == (not holding)
            checked += 1
    assert checked > 2000


def check_facts(screen, mission):
    """Everything that is shown as a fact is true of the deal."""
    book, deal = screen.book, mission.deal
    assert has(book.lit, deal.code) and "is not the code" not in screen.verdict(deal.code)
    assert not case_for(screen.measurements, deal.code).warning
    assert book.announced is None or book.announced.cell == deal.code
    for seat, hand in enumerate(deal.hands):
        assert not book.struck(seat) & set(hand)
        for face in screen.slots[seat]:
            assert face.state not in ("cracked", "own") or CLUES[face.clue] in hand
            assert face.state != "broken" or CLUES[face.clue] not in hand
        unnamed = set(candidates(book.view, seat).settled) - set(book.facts(seat))
        assert sum(slot.crackable for slot in book.slots[seat]) == len(unnamed) * (seat in book.others)
        for cell in (deal.code, *members(book.meeting & -book.meeting), 7, 200):
            how = case_for(screen.answers[seat], cell).how
            assert how == "open" or (how in ("circle", "sure")) == mission.fits(seat, cell)
    for case in (*screen.prompts, None):
        prompt = case.then if case else screen.first_prompt
        if prompt.task is Task.MEASURE_CODE:
            assert f"measure {cell_words(deal.code)}!" in prompt.words
        assert prompt.urges_measure <= (prompt.task in (Task.MEASURE_CODE, Task.LAST_CHANCE))
    assert [cell for cell in members(book.lit) if "it is the code" in screen.verdict(cell)] in (
        [],
        [deal.code],
    )
    if "do not prove it yet" in screen.meeting:
        assert "is not the code" not in screen.verdict(book.tested)
    assert not book.clash or any(theory.clue not in deal.hands[theory.seat] for theory in book.clash)


def test_whatever_is_written_no_fact_is_false_and_the_code_stays_bright():
    random, seen = Random(0), Counter()
    for mission in chain(positions(effort(3, 12)), stage_positions(STAGES)):
        view, assist, voice = public_view(mission), random.choice(list(Assist)), random.choice(list(Voice))
        own = None if voice is Voice.ROOM else seat_view(mission, random.choice(view.seats))
        sheet, private = (random_sheet(mission, random, random.choice([0, 3, 14])) for _ in range(2))
        book = Notebook(
            view, assist, sheet, own, private if voice is Voice.PHONE else BLANK, random.random() < 0.2
        )
        seats = record_of(mission).seats
        screen = SeatScreen(book, NAMES[: len(seats)], seats, voice, True)
        check_facts(screen, mission)
        # Theories that are not cracked darken nothing, unless they have led to a proof.
        facts = [
            each
            for each in (*book.sheet.theories, *book.private.theories)
            if status(view, *each[:2]) is Status.CRACKED
        ]
        assert book.announced or book.lit == Notebook(view, assist, Sheet(tuple(facts)), own).lit
        seen.update([face.state for slots in screen.slots for face in slots])
        seen.update(["tested"] * (book.tested is not None) + ["proven"] * bool(book.announced))
    assert (
        min(seen[each] for each in ("cracked", "standing", "broken", "clash", "own", "tested", "proven")) > 10
    )


def sheet_of(view, *theories):
    sheet = BLANK
    for seat, clue in theories:
        sheet = sheet.with_theory(view, new_theory(view, seat, CLUES[clue]))
    return sheet


def test_guesses_on_the_first_turn_prove_nothing():
    mission = IN_PLAY.after(0)
    view = public_view(mission)
    guesses = [(seat, clue.id) for seat, hand in enumerate(mission.deal.hands) for clue in hand]
    book = Notebook(view, Assist.PENCIL, sheet_of(view, *guesses))
    assert book.tested == mission.deal.code and not book.announced and book.lit == view.linked


def test_theories_that_meet_in_a_proven_cell_announce_it():
    view = public_view(IN_PLAY)
    guesses = [(seat, clue.id) for seat, hand in enumerate(IN_PLAY.deal.hands) for clue in hand]
    own = seat_view(IN_PLAY, KWAME)
    assert not Notebook(view, Assist.PENCIL, own=own).announced
    assert Notebook(view, Assist.PENCIL, sheet_of(view, *guesses), own).announced.cell == IN_PLAY.deal.code


def test_a_clash_names_only_the_theories_in_it_and_switching_one_off_ends_it():
    view = public_view(IN_PLAY.after(0))
    sheet = sheet_of(view, (1, "spin:1:0"), (2, "spin:2:0"), (3, "spin:1:1"))
    assert [theory.seat for theory in Notebook(view, Assist.PENCIL, sheet).clash] == [1, 3]
    book = Notebook(view, Assist.PENCIL, sheet, muted=frozenset([(3, CLUES["spin:1:1"])]))
    assert not book.clash and book.meeting == view.linked & CLUES["band:1:00"].cells


def test_a_new_theory_takes_the_slot_unless_it_is_broken():
    view = public_view(IN_PLAY)
    sheet = sheet_of(
        view, (KWAME, "spin:1:0"), (KWAME, "band:3:10"), (KWAME, "band:7:10"), (KWAME, "spin:1:1")
    )
    assert [theory.clue.id for theory in sheet.theories] == ["band:7:10"]


def test_crossing_off_only_tidies_the_list():
    view = public_view(IN_PLAY)
    for assist in Assist:
        plain, tidy = (
            Notebook(view, assist, each)
            for each in (BLANK, BLANK.with_crossed(KWAME, CLUES["band:7:10"], True))
        )
        assert (plain.lit, plain.slots, plain.knowledge) == (tidy.lit, tidy.slots, tidy.knowledge)


def test_short_of_full_a_settled_clue_is_not_worked_out():
    for mission in positions(2):
        view = public_view(mission)
        for assist in (Assist.PENCIL, Assist.CROSS_OFF):
            book = Notebook(view, assist)
            assert not any(slot.clue for slots in book.slots for slot in slots)
            assert book.announced or book.lit == view.linked & ~_squares(view)


def _squares(view):
    return sum(1 << cell for cell in CELLS if any(not token.circle for token in view.tokens_on(cell)))


def test_a_stuck_table_is_offered_three_of_which_the_tokens_break_one_or_two():
    offers = 0
    for mission in positions(2):
        view = public_view(mission)
        if offer := Notebook(view, Assist.PENCIL).offer:
            offers += 1
            assert view.turn >= len(view.seats) and len(set(offer.clues)) == 3
            assert offer.seat != view.active or view.bots[offer.seat]
            assert sum(status(view, offer.seat, clue) is Status.BROKEN for clue in offer.clues) in (1, 2)
            fresh = new_theory(view, offer.seat, mission.deal.hands[offer.seat][0])
            assert not Notebook(view, Assist.PENCIL, Sheet((fresh,))).offer
    assert offers > 100


def test_a_seat_is_told_of_its_cell_only_with_a_theory_about_everyone_else():
    single, random = 0, Random(0)
    for mission in positions(4):
        own = seat_view(mission, 0)
        guesses = {seat: random.choice(candidates(own.public, seat).hands) for seat in own.public.seats[2:]}
        sheet = Sheet(tuple(Theory(seat, clue) for seat, hand in guesses.items() for clue in hand))
        book = Notebook(own.public, Assist.PENCIL, sheet, own)
        single += book.meeting.bit_count() == 1
        assert book.tested is None and not book.told
    assert single


def test_three_to_try_do_not_cover_what_a_spectrometer_found():
    mission = replace(long_mission(4, 4), kit=(Instrument.SPECTROMETER,) * 4)
    seat = Notebook(public_view(mission), Assist.PENCIL).offer.seat
    offer = Notebook(public_view(mission.use(Aim(teammate=seat))), Assist.PENCIL).offer
    assert offer is None or offer.seat != seat


def test_three_to_try_are_not_offered_where_cross_off_has_left_no_more():
    settled = {Assist.PENCIL: 0, Assist.CROSS_OFF: 0}
    missions = chain(positions(1), instrument_positions(STAGES))
    for view, assist in product(map(public_view, missions), settled):
        if offer := Notebook(view, assist).offer:
            struck = Notebook(view, Assist.CROSS_OFF).struck(offer.seat)
            settled[assist] += len(view.rules.catalogue) - len(struck) <= 3
    assert settled[Assist.PENCIL] and not settled[Assist.CROSS_OFF]


def test_three_to_try_hold_no_clue_that_the_assist_has_struck():
    offers = 0
    for view, assist in product(map(public_view, positions(1)), (Assist.PENCIL, Assist.CROSS_OFF)):
        if offer := (book := Notebook(view, assist)).offer:
            offers += assist is Assist.CROSS_OFF
            assert len(set(offer.clues) - book.struck(offer.seat)) == 3
    assert offers > 20


def test_three_to_try_hold_no_clue_that_the_public_ones_already_give():
    offers = 0
    for view in map(public_view, instrument_positions(range(11, 41))):
        if offer := Notebook(view, Assist.CROSS_OFF).offer:
            offers += 1
            assert all(view.linked & ~clue.cells for clue in offer.clues)
    assert offers > 20
