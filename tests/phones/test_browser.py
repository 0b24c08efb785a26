"""The page in Chromium, against the running game."""

import os
import re
import shutil
from random import Random

import pytest

from game.deduction.hands import candidates
from game.deduction.notebook import Assist, Notebook
from game.rules.instruments import Instrument
from game.rules.matrix import members
from game.rules.rule_sets import Level
from game.rules.views import public_view, seat_view
from game.storage.record import load_record
from game.words.cells import cell_words
from game.words.clues import public_words
from game.words.help_pages import TALKING_RULES

from ..effort import effort
from ..samples import example, long_mission, record_of, stage_record
from .laptop import Laptop
from .missions import half_solved
from .pages import SIZES

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
if not os.environ.get("CI"):
    for package in ("playwright", "zxingcpp", "axe_playwright_python"):
        pytest.importorskip(package, reason="the browser tests need the packages in tests/requirements.txt")
    if not CHROMIUM:
        pytest.skip("the browser tests need chromium on the PATH", allow_module_level=True)

import zxingcpp
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from .browser import ARGUMENTS, Phone
from .monkey import Monkey
from .pages import at_each_size, let_in, pages

SMALL_TARGETS = """() => [...document.querySelectorAll("button, input, select")].filter((each) => {
  const { width, height } = each.getBoundingClientRect();
  return height && (height < 44 || (width < 44 && !each.closest(".digits, .columns")));
}).map((each) => each.outerHTML)"""
# Names are left out: the widest cannot fit.
BROKEN_WORDS = """() => {
  const walker = document.createTreeWalker(document.getElementById("page"), NodeFilter.SHOW_TEXT);
  const [range, found] = [new Range(), []];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement.closest(".name, .unseen, svg")) continue;
    for (const word of node.data.matchAll(/[IO]-\\d+|[\\p{L}\\d]{2,}/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (range.getClientRects().length > 1) found.push(`broken: ${word[0]}`);
    }
  }
  return found;
}"""
OUT_OF_REACH = """() => [...document.querySelectorAll("header button, nav button, .dock button, .scroll")]
  .filter((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    if (each.matches(".scroll")) return height < 120;
    const hit = document.elementFromPoint(x + width / 2, y + height - 3);
    return !document.querySelector("dialog") && !each.contains(hit);
  }).map((each) => `out of reach: ${each.outerHTML.slice(0, 60)}`)"""
CUT_BY_THE_DOCK = """() => [...document.querySelectorAll(".scroll :is(p, li, button)")].filter((each) => {
  const { top, bottom } = each.getBoundingClientRect();
  const edge = document.querySelector(".dock").getBoundingClientRect().top;
  return top < edge - 1 && bottom > edge + 1;
}).map((each) => each.textContent)"""
OVERFLOWS = """() => [document.documentElement,
  ...document.querySelectorAll(".scroll, .bench, .lobby, button, h1")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.outerHTML.slice(0, 90))"""


@pytest.fixture
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=ARGUMENTS)


@pytest.fixture
def laptop(tmp_path):
    started = []
    yield lambda *arguments, **options: started.append(Laptop(tmp_path, *arguments, **options)) or started[-1]
    for each in started:
        each.kill()


def scanned(laptop):
    size, pixels = laptop("game.surface.size, pygame.image.tobytes(game.picture(), 'RGB')")
    (code,) = zxingcpp.read_barcodes(memoryview(pixels).cast("B", (size[1], size[0], 3)))
    return code.text


def follow_the_phone(phone):
    """Plays one turn from what the page shows. Returns whether it measured."""
    page = phone.page
    phone.sees("Your turn")
    if "measure" in page.inner_text("header h1"):
        phone.tap("#measure")
        phone.tap("#agree")
        return True
    cascade, taps = "everyone" in page.inner_text("header h1"), phone.taps
    phone.tap("#next")
    phone.tap("#gate")
    if not cascade:
        page.wait_for_selector(".reader")
        phone.tap(".reader:has(.open) button" if page.locator(".reader .open").count() else ".reader button")
        phone.tap("#ask")
    page.wait_for_selector("#gate, #ask", state="detached")
    assert phone.taps - taps <= 4
    return False


def test_four_phones_join_and_win_with_no_curtain(browser, laptop):
    game = laptop(flag=False, assist=Assist.FULL)
    game.choose("play", "phones", "on")
    link, code = scanned(game), game("phones.key.code")
    phones = [Phone(browser, link).join("Mira")]
    assert phones[0].page.evaluate("isSecureContext") is False
    for name in ("<b>Theo", "Zoë", "Kwame"):
        phones[-1].sees("You have a seat")
        phones.append(Phone(browser, link.partition("#")[0]).join(name, code))
    phones[-1].sees("You have a seat")
    phones[1].sees("Hello, <b>Theo")
    game.choose("done", "start", "next")
    for phone in phones:
        phone.uncover()
    turn = 0
    while not follow_the_phone(phones[turn % 4]):
        turn += 1
    for phone in phones:
        phone.sees("Code found!")
        assert not phone.errors
    assert game("game.top.won") and not game("seen & {'Curtain', 'ClueCard', 'PrivateView'}")


def test_a_mixed_table_plays(browser, laptop):
    game = laptop()
    game.choose("play", "people 3", "kind 2")
    mira = Phone(browser, game("phones.link")).join("Mira")
    mira.sees("You have a seat")
    game.choose("start")
    game("keys.hand_off()")
    mira.uncover()
    follow_the_phone(mira)
    game("game.settle() or keys.turn()")
    mira.measure(0)
    mira.sees("The code was")
    expect(mira.page.locator(".hands p")).to_have_count(sum(map(len, game("game.top.record.deal.hands"))))
    assert game("[each.bot for each in game.top.record.seats], len(game.top.record.moves)") == (
        [False, False, True],
        4,
    )


def test_a_phone_reloads_goes_offline_and_rejoins_with_nothing_stored(browser, laptop):
    game = laptop(example("in-play"))
    link = game("phones.link")
    theo = Phone(browser, link).join("Theo")
    let_in(game)
    theo.uncover()
    clue = theo.page.inner_text(".theory.own b")
    theo.page.reload()
    theo.uncover()
    theo.context.set_offline(True)
    theo.page.evaluate("dispatchEvent(new Event('pageshow'))")
    theo.sees("Cannot reach the laptop")
    game("keys.turn()")
    theo.context.set_offline(False)
    theo.sees("Zoë's turn")
    assert not theo.page.inner_text("#alert")
    new = Phone(browser, link).join("Theo")
    new.sees("called Theo already")
    new.tap("[data-verb=return]")
    new.sees("Waiting for a yes")
    assert clue not in new.page.inner_text("body")
    let_in(game)
    new.uncover()
    new.sees(clue)
    theo.sees("signed out")


def test_phones_return_by_themselves_after_a_kill(browser, laptop, tmp_path):
    game = laptop(example("in-play"), flag=False)
    game("game.key('escape')")
    game.choose("seats", "on", "done", "resume")
    theo = Phone(browser, game("phones.link")).join("Theo")
    let_in(game)
    theo.uncover()
    cell = next(members(game("game.table.peek(1).valid_cells")))
    theo.gate(cell)
    theo.sees("Whom do you ask")
    game.kill()
    theo.sees("Cannot reach the laptop")
    game = laptop(flag=False)
    theo.sees("Hello, Theo")
    game.choose("continue")
    theo.uncover()
    theo.tap(".reader:has-text('Kwame') button")
    theo.tap("#ask")
    theo.sees("Zoë's turn")
    assert load_record(game("game.folder") / "current.json").moves[-1] == (cell, 3)


def test_taps_make_break_crack_and_put_up_a_theory(browser, laptop):
    mission = half_solved()
    view, (right,), (settled,) = public_view(mission), mission.deal.hands[2], mission.deal.hands[1]
    assert settled in candidates(view, 1).settled and right not in candidates(view, 2).settled
    game = laptop(record_of(mission, assist=Assist.PENCIL))
    mira = Phone(browser, game("phones.link")).join("Mira")
    let_in(game)
    mira.uncover()
    page, shades = (
        mira.page,
        "[...document.querySelectorAll('.matrix > rect')].map((each) => each.classList.value)",
    )
    before, chip = page.evaluate(shades), f".choices [data-clue='{right.id}']"
    mira.tap("#tab-theories")
    mira.tap(".teammates [aria-label=Zoë]")
    mira.sees("the end shows who was right")
    for _ in range(2):
        mira.tap(chip)
        expect(page.locator(".theory.standing")).to_contain_text("Your private theory")
    assert page.locator(".evidence .agrees").count() == len(view.tokens_of(2))
    mira.double_tap("#putUp")
    expect(page.locator("#takeDown")).to_be_visible()
    assert game("[(each.clue.id, each.by) for each in game.table.sheet().theories]") == [(right.id, "Mira")]
    mira.tap("#tab-board")
    expect(page.locator(".strand.bold.c2")).not_to_have_attribute("d", "")
    assert page.evaluate(shades) == before and not page.locator(".ring.chosen").count()
    mira.tap(".power")
    expect(page.locator(".strand.bold.c2")).to_have_attribute("d", "")

    mira.tap(".standings > li:nth-child(2) .face")
    expect(page.locator(".holder")).to_contain_text("Ready to crack!")
    wrong = next(place for place in range(8) if not settled.pattern[place].isdigit())
    mira.tap(f".evidence > li:last-child > .bit >> nth={wrong}")
    expect(page.locator(".theory.broken")).to_have_text(re.compile(r"q\d is \dBroken. Another clue is ready"))
    expect(page.locator(".trial")).to_contain_text("Broken by the")
    assert page.locator(".evidence .disagrees").count() and page.locator("#putUp").is_disabled()
    mira.double_tap("#cross")
    expect(page.locator(".chip.crossed")).to_be_visible()
    mira.try_clue(settled)
    expect(page.locator(".theory.cracked")).to_contain_text("Cracked! Only you see this.")
    assert game("len(game.table.sheet().theories)") == 1 and not mira.errors


def seated_phone(browser, game, name, **options):
    phone = Phone(browser, game("phones.link"), **options).join(name)
    let_in(game)
    phone.uncover()
    return phone


def test_a_turn_calls_its_guest_and_no_tap_acts_on_what_it_was_not_aimed_at(browser, laptop):
    game = laptop(example("in-play"))
    theo = seated_phone(browser, game, "Theo")
    page, cell = theo.page, next(members(game("game.table.peek(1).valid_cells")))
    theo.point(cell)
    gate = theo.centre("#gate")
    game("game.key('escape')")
    page.wait_for_selector("#wait")
    theo.tap("#tab-theories")
    game.choose("resume")
    page.wait_for_selector("#tab-board.called")
    assert page.locator("#theories").count()
    theo.tap("#tab-clue")
    theo.double_tap("#to-board")
    theo.double_tap("#cover")
    assert page.locator("#uncover").count()
    theo.touch(gate)
    theo.touch(gate, after=200)
    game("game.key('escape')")
    page.wait_for_selector("#wait")
    page.evaluate("clock.now += 1000")
    game.choose("resume")
    page.wait_for_selector("#gate:enabled")
    theo.touch(gate, after=400)
    theo.tap("#star")  # orders keep their order, so a gate would have come first
    page.wait_for_selector("#star[aria-pressed=true]")
    assert game("game.table.view.pending") is None
    theo.gate(cell, "Kwame")
    theo.sees("Zoë's turn")
    assert not page.locator(".ring.chosen").count()


@pytest.mark.parametrize("seed", range(effort(1, 5)))
def test_a_monkey_makes_no_move_that_it_did_not_aim_at(browser, laptop, seed):
    mission = long_mission(3, 0, Level.GROUND)
    game = laptop(record_of(mission, assist=Assist.PENCIL))
    monkey = Monkey(seated_phone(browser, game, "Mira", size=(390, 720)), game, Random(seed))
    monkey.measure()
    while game("game.table.view.turn") < 16:
        monkey.act()
    monkey.race_the_ending()
    assert monkey.seen >= {"gate", "ask", "measure", "doubled", "turn", "teammate", "notice", "quarter turn"}
    assert not monkey.phone.errors


def test_back_closes_a_question_then_help_then_a_tab_and_then_covers(browser, laptop):
    theo = seated_phone(browser, laptop(example("in-play")), "Theo")
    theo.tap("#tab-table")
    theo.tap("[data-verb=leave]")
    theo.page.go_back()
    theo.page.wait_for_selector("dialog", state="detached")
    theo.tap("#help")
    for shown in ("#table", "#board", "#covered"):
        theo.page.go_back()
        theo.page.wait_for_selector(shown)


def test_offline_a_lost_tap_is_named_and_cover_works_and_a_sign_out_drops_the_clue(browser, laptop):
    game = laptop(example("in-play"))
    theo = seated_phone(browser, game, "Theo")
    theo.point(cell := next(members(game("game.table.peek(1).valid_cells"))))
    theo.context.set_offline(True)
    theo.page.evaluate("dispatchEvent(new Event('pageshow'))")
    theo.sees("Cannot reach the laptop")
    theo.tap("#gate")
    theo.sees(f"Your tap on “Gate {cell_words(cell)}” may not")
    theo.tap("#cover")
    expect(theo.page.locator("#alert")).not_to_contain_text("Gate")
    theo.context.set_offline(False)
    theo.uncover()
    expect(theo.page.locator("#alert")).not_to_contain_text("Cannot reach")
    theo.page.wait_for_timeout(200)
    game("phones.turn_off()")
    theo.sees("signed out")
    assert theo.page.locator("#join").count()


def test_a_phone_that_missed_its_sign_out_soon_drops_the_clue(browser, laptop):
    game = laptop(example("in-play"))
    theo = seated_phone(browser, game, "Theo")
    theo.context.set_offline(True)
    theo.page.evaluate("dispatchEvent(new Event('pageshow'))")
    game("phones.turn_off()")
    theo.context.set_offline(False)
    expect(theo.page.locator("#waiting")).to_be_visible()
    assert not theo.page.locator(".facts").count()


def test_back_stays_on_the_page_straight_after_joining(browser, laptop):
    phone = Phone(browser, laptop()("phones.link")).join("Ann")
    phone.sees("Hello, Ann")
    phone.page.go_back()
    phone.sees("Hello, Ann")


def test_a_quick_tap_still_corrects_a_cell_and_covers(browser, laptop):
    theo = seated_phone(browser, laptop(example("in-play")), "Theo")
    theo.touch(theo.centre(".matrix > rect >> nth=17"))
    theo.touch(theo.centre(".matrix > rect >> nth=18"), after=300)
    expect(theo.page.locator("#gate")).to_contain_text("C2")
    cover = theo.page.locator("#cover").bounding_box()
    theo.touch((cover["x"] - 14, cover["y"] + 20))
    theo.touch((cover["x"] + 8, cover["y"] + 20), after=300)
    assert theo.page.locator("#covered").count()


def test_the_tabs_of_one_browser_leave_each_other_alone(browser, laptop):
    game = laptop(example("in-play"))
    theo, polls = seated_phone(browser, game, "Theo"), []
    old, show = theo.page, "document.dispatchEvent(new Event('visibilitychange'))"
    theo.context.on("request", lambda each: "/view" in each.url and polls.append((each.frame.page, each.url)))
    theo.page = theo.context.new_page()
    theo.page.goto(old.url)
    theo.uncover()
    old.evaluate(show)
    old.wait_for_timeout(300)
    assert len({page for page, _ in polls}) == 2 and len({url for _, url in polls}) == len(polls)
    old.evaluate(f"Object.defineProperty(document, 'hidden', {{ value: true, configurable: true }}); {show}")
    polls.clear()
    game("phones.roster.sign_out(*phones.roster.guests)")
    theo.join("Watcher", button="#watch").sees("Theo's turn")
    assert old not in dict(polls)
    old.evaluate(f"delete document.hidden; {show}")
    old.wait_for_selector("#board")
    theo.page.reload()
    theo.page.wait_for_selector("#board")


def test_the_lobby_teaches_and_an_old_browser_is_told_so(browser, laptop):
    game = laptop()
    game.choose("play")
    mira = Phone(browser, game("phones.link"))
    mira.page.fill("#name", "Mira")
    for button in ("#help", "#close", "#sit"):  # what was typed is still there
        mira.tap(button)
    expect(mira.page.locator(".hello")).to_contain_text("Mira")
    for words in ("Measure the code to win", "q1 to q8", *(words() for _, words in TALKING_RULES)):
        mira.sees(words)
    mira.page.add_init_script("delete window.HTMLDialogElement")
    mira.page.reload()
    mira.sees("needs Safari 15.4")
    assert not mira.errors and not mira.page.locator("button").count()


def test_a_turn_shows_the_clues_and_every_teammate_without_scrolling(browser, laptop):
    record = next(each for n in range(20, 40) if (each := stage_record(n, 6)).deal.rules.observing)
    mira = seated_phone(browser, laptop(record), "Mira", size=(390, 720))
    mira.point(record.deal.code)
    expect(mira.page.locator(".facts")).to_contain_text(public_words(public_view(record.mission)))
    mira.sees("Only Mira, the Observer")
    expect(mira.page.locator(".answers > li")).to_have_count(5)
    for part in (".facts", ".answers", ".matrix", "#gate"):
        expect(mira.page.locator(part)).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("locale", ["en-GB", "de"])
def test_on_a_small_phone_the_bars_cut_nothing_and_the_marks_are_in_sight(browser, laptop, locale):
    game = laptop(record_of(long_mission(6, 6), kit=(Instrument.PROBE,) * 6))
    mira = seated_phone(browser, game, "Mira", locale=locale)
    for cell in (None, 200, game("game.table.view.exchanges[0].gate.cell")):
        if cell is not None:
            mira.point(cell)
        for width, height in ((360, 640), (375, 667), (390, 844)):
            mira.page.set_viewport_size({"width": width, "height": height})
            assert not mira.page.evaluate(CUT_BY_THE_DOCK)
            for part in (".noise", ".matrix", "#star", "#crossOut", "#point", "#use", ".more"):
                expect(mira.page.locator(part)).to_be_in_viewport(ratio=0.98)
    mira.set_text(200)
    assert mira.page.locator(".matrix").bounding_box()["height"] > 300


def test_the_three_on_offer_show_no_strike_until_they_are_tried(browser, laptop):
    mission = long_mission(6, 6, Level.EXCITED)
    game = laptop(record_of(mission, assist=Assist.PENCIL))
    mira = Phone(browser, game("phones.link")).join("Mira")
    let_in(game)
    mira.uncover()
    mira.tap("#tab-theories")
    mira.tap(".calling")
    expect(mira.page.locator(".offer .choice.open")).to_have_count(3)
    view = public_view(mission)
    seat = Notebook(view, Assist.PENCIL, own=seat_view(mission, 0)).offer.seat
    alive = {clue.id for clue in candidates(view, seat).clues}
    offered = [each.get_attribute("data-clue") for each in mira.page.locator(".offer .choice").all()]
    mira.tap(f".offer [data-clue='{next(each for each in offered if each not in alive)}']")
    expect(mira.page.locator("#cross")).to_be_enabled()
    mira.tap(".theory.broken")
    expect(mira.page.locator(".offer .choice.open")).to_have_count(2)


def test_the_three_on_offer_move_no_other_clue(browser, laptop):
    mira = seated_phone(browser, laptop(record_of(long_mission(6, 6, Level.EXCITED))), "Mira")
    mira.tap("#tab-theories")
    mira.tap(".calling")
    page, before = mira.page, mira.centre(".groups")
    mira.tap(".choices .choice.open")
    page.wait_for_selector(".theory.standing")
    assert not page.locator(".offer .choice").count() and mira.centre(".groups") == before


def test_every_page_suits_a_finger_a_small_screen_and_a_screen_reader(browser, tmp_path):
    found = []
    for stop, phone in pages(browser, tmp_path):
        for size in at_each_size(phone, effort(SIZES[::2], SIZES)):
            found += [
                (stop, size, each)
                for check in (SMALL_TARGETS, OVERFLOWS, BROKEN_WORDS, OUT_OF_REACH)
                for each in phone.page.evaluate(check)
            ]
        violations = Axe().run(phone.page).response["violations"]
        found += [
            (stop, each["id"], each["nodes"][0]["html"])
            for each in violations
            if each["impact"] in ("serious", "critical")
        ]
        found += phone.errors
    assert stop == "offline" and not found


def test_a_guest_is_not_told_to_wait_for_their_turn_during_their_own_instrument(browser, laptop):
    game = laptop(record_of(long_mission(4, 4), kit=(Instrument.SHIELD,) * 4))
    mira = seated_phone(browser, game, "Mira")
    mira.tap("#use")
    mira.tap(".targets button")
    assert mira.page.inner_text("#wait") == "Look at the laptop!"


def test_a_broken_theory_leaves_the_evidence_when_another_takes_its_slot(browser, laptop):
    mission = half_solved()
    (right,), alive = mission.deal.hands[1], candidates(public_view(mission), 1).clues
    game = laptop(record_of(mission, assist=Assist.PENCIL))
    mira, zoe = (seated_phone(browser, game, name) for name in ("Mira", "Zoë"))
    for phone in (mira, zoe):
        phone.tap("#tab-theories")
    mira.tap("".join([".chip", *(f":not([data-clue='{each.id}'])" for each in alive)]))
    mira.page.wait_for_selector(".theory.broken")
    assert mira.page.locator(".evidence .disagrees").count()
    zoe.tap(".teammates [aria-label=Theo]")
    zoe.try_clue(right)
    zoe.tap("#putUp:enabled")
    mira.page.wait_for_selector(".theory.cracked")
    assert not mira.page.locator(".evidence .disagrees").count()


def test_the_doors_explain_and_count_the_vote_and_leave_the_table_tab_in_place(browser, laptop):
    game = laptop(example("in-play"))
    theo = seated_phone(browser, game, "Theo", size=(375, 667))
    table = theo.centre("#tab-table")
    game("to_the_doors(game)")
    theo.sees("the door with the most votes opens")
    theo.sees("Round 1 won · Lives: 2 · Score: ")
    assert not theo.page.locator("[data-verb=leave]").count()
    theo.page.reload()
    theo.tap(".door:nth-of-type(2)")
    expect(theo.page.locator(".votes")).to_have_text(["Votes: 0", "Votes: 1", "Votes: 0"])
    theo.touch(table)
    expect(theo.page.locator("#waiting [data-verb=leave]")).to_be_visible()
    assert not theo.page.locator("dialog").count()
    theo.tap("[data-character=tachyon]")
    theo.page.wait_for_selector(".hello use[href='#cast-tachyon']", state="attached")


@pytest.mark.parametrize(
    ("verb", "words"), [("leave", "Thanks for playing!"), ("laptop", "You now play on the")]
)
def test_a_guest_who_signs_out_is_seen_off_without_an_alarm(browser, laptop, verb, words):
    theo = seated_phone(browser, laptop(example("in-play")), "Theo")
    theo.tap("#tab-clue")
    theo.sees("To win, measure the code.")
    theo.tap("#tab-table")
    expect(theo.page.locator("[data-verb=leave]")).to_be_in_viewport()
    theo.tap(f"[data-verb={verb}]")
    theo.tap("#agree")
    theo.sees(words)
    assert not theo.page.inner_text("#alert")


def test_a_late_guest_is_welcomed_and_picks_a_character(browser, laptop):
    game = laptop(example("in-play"))

    def welcomed(name, button, words):
        phone = Phone(browser, game("phones.link")).join(name, button=button)
        phone.sees(f"Hello, {name}")
        phone.sees(words)
        phone.tap(".cast button:enabled[aria-pressed=false] >> nth=-1")
        phone.page.wait_for_selector(".cast [aria-pressed=true]")
        return phone

    welcomed("Ann", "#sit", "A mission is under way. You can follow it on the Board tab. You are in line")
    welcomed("Bo", "#watch", "A mission is under way")
    game("to_the_doors(game)")
    welcomed("Cy", "#sit", "choosing the next round").tap("#tab-vote.called")


def test_a_guest_who_loses_their_seat_is_told_and_offered_one_before_a_face(browser, laptop):
    game = laptop(example("in-play"))
    mira = seated_phone(browser, game, "Mira")
    game("game.roster.hand_to(game.roster.chairs[0], None)")
    mira.sees("You have no seat")
    assert (
        mira.page.locator(".offers").first.bounding_box()["y"]
        < mira.page.locator(".cast").bounding_box()["y"]
    )


def test_given_digits_enlarge_the_live_cells_and_every_line_can_still_be_tapped(browser, laptop):
    record = stage_record(1, 3)._replace(hand_off=None)
    mira = seated_phone(browser, laptop(record), "Mira")
    mira.tap("#tab-clue")
    assert mira.page.inner_text("#clues").count("To win, measure the code.") == 1
    mira.tap("#tab-board")
    live = record.deal.given.cells
    cells = mira.page.locator(".matrix > rect")
    areas = cells.evaluate_all(
        "all => all.map((each) => each.getBBox()).map((box) => box.width * box.height)"
    )
    assert min(areas[cell] for cell in members(live)) > 1.4 * 19**2 and min(areas) > 99
    for cell in (*range(0, 256, 17), *members(live)):
        mira.point(cell)
        expect(mira.page.locator(".verdict")).to_contain_text(cell_words(cell))


def test_a_question_between_rounds_outlasts_another_guests_vote(browser, laptop):
    game = laptop(example("in-play"))
    theo, mira = (seated_phone(browser, game, name) for name in ("Theo", "Mira"))
    game("to_the_doors(game)")
    theo.sees("the door with the most votes opens")
    theo.tap("#tab-table")
    theo.tap("[data-verb=leave]")
    with theo.page.expect_response(lambda each: "/view" in each.url and each.status == 200):
        mira.tap(".door:nth-of-type(2)")
    theo.page.wait_for_timeout(200)
    theo.tap("#agree")
    theo.sees("Thanks for playing!")


def test_a_guest_who_can_win_sees_the_advice_without_scrolling(browser, laptop):
    mission = long_mission(4, 0, Level.GROUND)
    for reader in (1, 2, 3, 0):
        mission = mission.gate(mission.deal.code)
        mission = mission.ask(reader) if mission.awaits_reader else mission
    mira = seated_phone(browser, laptop(record_of(mission)), "Mira", size=(375, 667))
    expect(mira.page.locator(".advice")).to_contain_text("To win, measure")
    expect(mira.page.locator(".advice")).to_be_in_viewport(ratio=0.98)
    assert not mira.page.evaluate(CUT_BY_THE_DOCK) and not mira.page.evaluate(BROKEN_WORDS)
