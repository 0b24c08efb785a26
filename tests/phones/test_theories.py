"""Theories and marks on phones: who sees them, who may make them, and what they are never taken for."""

from random import Random

import pytest

from game.deduction.hands import candidates
from game.deduction.notebook import Assist
from game.deduction.sheet import BLANK
from game.deduction.theories import breaker
from game.play.credits import credits_of
from game.rules.matrix import has
from game.rules.rule_sets import Level
from game.rules.views import public_view
from game.scenes.board.climax import Climax
from game.scenes.ending.end import End
from game.storage.record import load_record
from game.words.theories import broken_words

from ..samples import NAMES, long_mission, record_of, stage_record
from .handset import LOOPBACK, Handset, seated
from .missions import half_solved
from .test_guests import playing
from .test_same_screen import on_phone
from .test_seats import let_in


def about(mission, seat):
    """That seat's real clue."""
    return {"seat": seat, "clue": mission.deal.hands[seat][0].id}


def slot(phone, seat):
    return phone.page["mission"]["seats"][seat]["slots"][0]


def card(phone, seat):
    return phone.page["mission"]["seats"][seat]["theories"]


def test_a_private_theory_shows_on_its_own_seats_phones_alone(game):
    game, mission, (mira, zoe) = playing(game, "Mira", "Zoë")
    let_in(game, partner := Handset(game, "Ann"), "share", seat=0)
    watcher = Handset(game, "Bo", watching=True)
    game.settle()
    before = zoe.page, watcher.page, game.words()
    assert mira.send("theory", on=True, **about(mission, 1)) == mira.send("mark", cell=0, mark="star") == ""
    assert slot(mira, 1)["note"] == "Your private theory"
    assert partner.page["mission"] == mira.page["mission"]
    assert (zoe.page, watcher.page, game.words()) == before
    partner.send("theory", on=False, **about(mission, 1))
    assert slot(mira, 1)["state"] == "empty"


def test_each_watcher_keeps_their_own_theories_and_cannot_put_up_or_point(game):
    game, mission, _ = playing(game)
    ann, bo = (Handset(game, name, watching=True) for name in ("Ann", "Bo"))
    assert ann.send("theory", on=True, **about(mission, 0)) == ""
    assert (slot(ann, 0)["state"], slot(bo, 0)["state"]) == ("standing", "empty")
    assert not ann.page["mission"]["speaks"] and not card(ann, 0)["may_put_up"]
    assert ann.send("put-up", on=True, **about(mission, 0)) and ann.send("point", cell=3)
    assert game.table.sheet() == BLANK and game.table.pointer is None


def test_nobody_has_a_theory_about_their_own_seat(game):
    game, mission, (mira,) = playing(game, "Mira")
    let_in(game, partner := Handset(game, "Ann"), "share", seat=0)
    for phone in (mira, partner):
        assert card(phone, 0) is None
        assert all(phone.send(verb, on=True, **about(mission, 0)) for verb in ("theory", "put-up", "cross"))
    assert game.table.sheet() == game.table.sheet(0) == BLANK


def test_silence_forbids_putting_up_and_pointing_but_not_thinking(game):
    record = next(each for number in range(1, 41) if (each := stage_record(number)).deal.rules.silencing)
    game = game(record, phones=LOOPBACK)
    (mira,), theory = seated(game, "Mira"), about(record, 1)
    assert mira.send("theory", on=True, **theory) == "" and card(mira, 1)["may_drop"] == [theory["clue"]]
    assert not mira.page["mission"]["speaks"] and not card(mira, 1)["may_put_up"]
    assert "Silence" in mira.send("put-up", on=True, **theory) and "Silence" in mira.send("point", cell=3)
    assert game.table.sheet() == BLANK and game.table.pointer is None


def test_everyone_sees_a_theory_that_is_put_up_and_only_its_author_takes_it_down(game):
    game, mission, (mira, zoe) = playing(game, "Mira", "Zoë")
    let_in(game, partner := Handset(game, "Ann"), "share", seat=0)
    theory = about(mission, 1)
    mira.send("theory", on=True, **theory)
    assert card(mira, 1)["may_put_up"] == [theory["clue"]] and mira.send("put-up", on=True, **theory) == ""
    assert "Mira" in slot(zoe, 1)["note"] and "Mira thinks that Theo holds" in game.words()
    assert [card(phone, 1)["may_take_down"] for phone in (mira, zoe, partner)] == [[theory["clue"]], [], []]
    for phone in (zoe, partner):
        for verb in ("put-up", "theory", "undo"):
            phone.send(verb, on=False, **theory)
    assert slot(zoe, 1)["state"] == "standing"
    mira.send("put-up", on=False, **theory)
    assert slot(zoe, 1)["state"] == "empty" and game.table.sheet() == BLANK


def test_a_pointed_cell_reaches_every_phone(game):
    _, _, (mira, zoe) = playing(game, "Mira", "Zoë")
    assert mira.send("point", cell=0) == ""
    marks = zoe.page["mission"]["marks"]
    assert (marks["pointed"], marks["pointer_words"]) == (0, "Mira points at A1.")


def test_a_theory_that_is_switched_off_leaves_the_matrix_until_it_is_on_or_made_again(game):
    game, mission, (mira, zoe) = playing(game, "Mira", "Zoë", mission=long_mission(4, 4, Level.EXCITED))
    watcher, theory = Handset(game, "Ann", watching=True), about(mission, 1)
    zoe.send("put-up", on=True, **theory)
    for phone, verb in ((mira, "switch"), (mira, "theory"), (watcher, "switch")):
        phone.send("switch", on=False, **theory)
        page = phone.page["mission"]
        assert slot(phone, 1)["state"] == "off" and page["seats"][1]["strand"] == page["meeting"] == "0"
        assert slot(zoe, 1)["state"] == "standing"
        phone.send(verb, on=True, **theory)
        assert phone.page["mission"]["seats"][1]["strand"] != "0"


def test_undo_and_redo_cover_theories_and_marks_but_keep_a_cracked_clue(game):
    _, mission, (mira,) = playing(game, "Mira", mission=half_solved())

    def written():
        return slot(mira, 2)["state"], slot(mira, 1)["state"], mira.page["mission"]["marks"]["starred"]

    mira.send("theory", on=True, **about(mission, 2))
    mira.send("mark", cell=0, mark="star")
    mira.send("theory", on=True, **about(mission, 1))
    for verb, expected in (
        ("undo", ("standing", "cracked", "0")),
        ("undo", ("empty", "cracked", "0")),
        ("undo", ("empty", "cracked", "0")),
        ("redo", ("standing", "cracked", "0")),
        ("redo", ("standing", "cracked", "1")),
    ):
        assert mira.send(verb) == "" and written() == expected
    mira.send("theory", on=False, **about(mission, 1))
    assert slot(mira, 1)["state"] == "cracked" and not card(mira, 1)["may_drop"]


@pytest.mark.parametrize(("verb", "on"), [("theory", False), ("cross", True), ("undo", False)])
def test_a_theory_that_is_taken_back_is_gone_and_earns_nothing(game, verb, on):
    game, mission, (mira,) = playing(game, "Mira")
    for _ in range(2):
        mira.send("theory", on=True, **about(mission, 1))
    assert slot(mira, 1)["state"] == "standing"
    mira.send(verb, on=on, **about(mission, 1))
    assert slot(mira, 1)["state"] == "empty" and mira.page["mission"]["meeting"] == "0"
    assert bool(card(mira, 1)["may_bring_back"]) == (verb == "cross")
    assert not load_record(game.folder / "current.json").sheet_of(0).theories
    mira.send("measure", cell=mission.deal.code)
    game.until(lambda: game.at(End))
    assert mira.page["mission"]["ending"]["credits"] == []


def test_the_end_credits_private_theories_that_were_right(game):
    game, mission, (mira, zoe) = playing(game, "Mira", "Zoë", mission=half_solved())
    watcher = Handset(game, "Ann", watching=True)
    wrong = next(each for each in candidates(game.table.view, 2).clues if each not in mission.deal.hands[2])
    mira.send("theory", seat=2, clue=wrong.id, on=True)
    zoe.send("theory", on=True, **about(mission, 1))
    watcher.send("theory", on=True, **about(mission, 2))
    mira.send("measure", cell=mission.deal.code)
    game.until(lambda: game.at(End))
    cracked, guessed = mira.page["mission"]["ending"]["credits"]
    assert guessed.startswith("Ann guessed Zoë's") and cracked.startswith("Zoë cracked Theo's")


@pytest.mark.parametrize("assist", Assist)
@pytest.mark.parametrize("mission", [half_solved(), long_mission(4, 4, Level.EXCITED), long_mission(4, 8)])
def test_no_theory_or_mark_makes_the_page_deny_the_code(game, assist, mission):
    game, mission, (mira,) = playing(game, "Mira", mission=mission, assist=assist)
    watcher, random, code = Handset(game, "Ann", watching=True), Random(0), mission.deal.code
    for _ in range(30):
        phone, seat = random.choice([mira, watcher]), random.randrange(4)
        clues = random.choice([mission.deal.rules.catalogue, list(candidates(game.table.view, seat).clues)])
        verb = random.choice(["theory"] * 4 + ["put-up", "cross", "mark", "undo"])
        phone.send(verb, seat=seat, clue=random.choice(clues).id, on=True, cell=code, mark="cross")
        page = phone.page["mission"]
        assert has(int(page["lit"], 16), code) and page["answer"] in (None, code)
        assert "not the code" not in on_phone(page["verdicts"], code)
        assert not page["may"] or not on_phone(page["may"]["measurements"], code)["warning"]
        for row, hand in zip(page["seats"], mission.deal.hands, strict=True):
            assert on_phone(row["answers"], code)["how"] not in ("square", "ruled_out")
            facts = {each["clue"] for each in row["slots"] if each["state"] in ("cracked", "own")}
            assert facts <= {clue.id for clue in hand}


@pytest.mark.parametrize("role", ["holder", "partner"])
def test_whoever_has_seen_a_clue_gets_no_credit_for_it(game, role):
    game, mission, (mira, insider) = playing(game, "Mira", "Kwame", mission=long_mission(4, 0, Level.GROUND))
    if role == "partner":
        let_in(game, insider := Handset(game, "Ann"), "share", seat=3)
    insider.send("watch")
    game.settle()
    assert insider.send("theory", on=True, **about(mission, 3)) == ""
    insider.send("theory", on=True, **about(mission, 2))
    mira.send("measure", cell=mission.deal.code)
    game.until(lambda: game.at(End))
    assert [each.theory.seat for each in credits_of(game.history()[0])] == [2]


def test_a_new_name_takes_ones_own_theories_along_and_inherits_nobodys(game):
    game, mission, (mira,) = playing(game, "Mira")
    wes, zed = (Handset(game, name, watching=True) for name in ("Wes", "Zed"))
    wes.send("theory", on=True, **about(mission, 1))
    wes.send("leave")
    assert zed.send("name", name="Wes") == "" and slot(zed, 1)["state"] == "empty"
    mira.send("put-up", on=True, **about(mission, 1))
    game.key("x")
    mira.send("name", name="Mirabel")
    game.key("u")
    assert [each.by for each in game.table.sheet().theories] == [
        "Mirabel"
    ] and not game.table.sheet().starred_cells


def test_during_a_measurement_phones_are_sent_to_the_laptop_and_write_nothing(game):
    game, mission, (mira, zoe) = playing(game, "Mira", "Zoë")
    mira.send("measure", cell=mission.deal.code)
    page = zoe.page["mission"]
    assert game.at(Climax) and page["headline"] == "Look at the laptop!" and not page["ending"]
    assert "moved on" in zoe.send("put-up", on=True, **about(mission, 1))


def test_a_token_that_agrees_with_a_clue_is_not_said_to_break_it(game):
    mission, unpaired = long_mission(2, 16), 0
    game = game(record_of(mission), phones=LOOPBACK)
    mira, *_ = seated(game, *NAMES[:2])
    view = public_view(mission)
    for clue in view.rules.catalogue:
        if not (token := breaker(view, 1, clue)):
            continue
        direct = token.circle and not has(clue.cells, token.cell)
        unpaired += not direct
        assert (clue.id not in card(mira, 1)["unpaired"]) == direct
        assert broken_words(view, 1, clue).startswith("Broken by") == direct
    assert unpaired


def test_another_guests_theory_is_not_called_ones_own(game):
    _, mission, (mira, zoe) = playing(game, "Mira", "Zoë", mission=long_mission(4, 4, Level.EXCITED))
    zoe.send("put-up", on=True, **about(mission, 1))
    words = mira.page["mission"]["meeting_words"]
    assert "theories" in words and "your" not in words.lower()
