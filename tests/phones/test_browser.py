"""The page in Chromium, against the running game."""

import os
import shutil

import pytest

from game.deduction.hands import candidates
from game.deduction.notebook import Assist
from game.rules.matrix import members
from game.rules.rule_sets import Level
from game.rules.views import public_view
from game.storage.record import load_record

from ..samples import example, record_of
from ..tour import long_mission
from .laptop import Laptop
from .missions import half_solved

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
from .pages import at_each_size, let_in, pages

SMALL_TARGETS = """() => [...document.querySelectorAll("button, input, select")].filter((each) => {
  const { width, height } = each.getBoundingClientRect();
  return height && (height < 44 || (width < 44 && !each.closest(".digits, .columns")));
}).map((each) => each.outerHTML)"""
PRESS_GATE_AT_ONCE = """() => new MutationObserver((_, observer) => {
  const gate = document.querySelector("#gate:enabled");
  if (gate) observer.disconnect(), gate.click(), (window.pressed = true);
}).observe(document.body, { childList: true, subtree: true })"""
OVERFLOWS = """() => [document.documentElement, ...document.querySelectorAll(".scroll, .bench, button, h1")]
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
        page.wait_for_timeout(700)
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
    for _ in range(2):
        mira.tap_afresh(chip)
        expect(page.locator(".theory.standing")).to_contain_text("Your private theory")
    assert page.locator(".evidence .agrees").count() == len(view.tokens_of(2))
    mira.double_tap("#putUp")
    expect(page.locator("#takeDown")).to_be_visible()
    assert game("[(each.clue.id, each.by) for each in game.table.sheet().theories]") == [(right.id, "Mira")]
    mira.tap("#tab-board")
    expect(page.locator(".strand.bold.c2")).not_to_have_attribute("d", "")
    assert page.evaluate(shades) == before and not page.locator(".ring.chosen").count()
    mira.tap_afresh(".power")
    expect(page.locator(".strand.bold.c2")).to_have_attribute("d", "")

    mira.tap_afresh(".standings > li:nth-child(2) .face")
    expect(page.locator(".holder")).to_contain_text("Ready to crack!")
    wrong = next(place for place in range(8) if not settled.pattern[place].isdigit())
    mira.tap_afresh(f".evidence > li:last-child > .bit >> nth={wrong}")
    expect(page.locator(".theory.broken")).to_be_visible()
    expect(page.locator(".trial")).to_contain_text("Broken by the")
    assert page.locator(".evidence .disagrees").count() and page.locator("#putUp").is_disabled()
    mira.double_tap("#cross")
    expect(page.locator(".chip.crossed")).to_be_visible()
    mira.try_clue(settled)
    expect(page.locator(".theory.cracked")).to_contain_text("Cracked by Mira!")
    assert game("len(game.table.sheet().theories)") == 1 and not mira.errors


def test_a_tap_that_was_meant_for_a_card_does_not_gate_when_the_turn_comes(browser, laptop):
    game = laptop(example("in-play"))
    theo = Phone(browser, game("phones.link")).join("Theo")
    let_in(game)
    theo.uncover()
    theo.point(next(members(game("game.table.peek(1).valid_cells"))))
    game("game.key('escape')")
    theo.page.wait_for_selector("#gate", state="detached")
    theo.tap("#tab-theories")
    theo.page.evaluate(PRESS_GATE_AT_ONCE)
    game.choose("resume")
    theo.page.wait_for_function("() => window.pressed")
    theo.page.wait_for_timeout(700)
    assert game("game.table.view.pending") is None
    theo.tap("#gate")
    theo.sees("Whom do you ask")


def test_the_three_on_offer_show_no_strike_until_they_are_tried(browser, laptop):
    mission = long_mission(6, 6, Level.EXCITED)
    game = laptop(record_of(mission, assist=Assist.CROSS_OFF))
    mira = Phone(browser, game("phones.link")).join("Mira")
    let_in(game)
    mira.uncover()
    mira.tap("#tab-theories")
    mira.tap(".calling")
    expect(mira.page.locator(".offer .choice.open")).to_have_count(3)
    alive = {clue.id for clue in candidates(public_view(mission), 5).clues}
    offered = [each.get_attribute("data-clue") for each in mira.page.locator(".offer .choice").all()]
    assert not any(mira.page.locator(f".struck[data-clue='{each}']").count() for each in offered)
    mira.tap(f".offer [data-clue='{next(each for each in offered if each not in alive)}']")
    expect(mira.page.locator(".offer .choice.open")).to_have_count(2)


def test_every_page_suits_a_finger_a_small_screen_and_a_screen_reader(browser, tmp_path):
    found = []
    for stop, phone in pages(browser, tmp_path):
        for size in at_each_size(phone):
            found += [
                (stop, size, each)
                for check in (SMALL_TARGETS, OVERFLOWS)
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
