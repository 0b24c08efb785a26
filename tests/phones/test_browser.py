"""The page in Chromium, against the running game."""

import os
import shutil

import pytest

from game.rules.matrix import members
from game.storage.record import load_record

from ..samples import example
from .laptop import Laptop

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
if not os.environ.get("CI"):
    for package in ("playwright", "zxingcpp", "axe_playwright_python"):
        pytest.importorskip(package, reason="the browser tests need the packages in tests/requirements.txt")
    if not CHROMIUM:
        pytest.skip("the browser tests need chromium on the PATH", allow_module_level=True)

import zxingcpp
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

from .browser import ARGUMENTS, Phone
from .pages import at_each_size, let_in, pages

SMALL_TARGETS = """() => [...document.querySelectorAll("button, input, select")].filter((each) => {
  const { width, height } = each.getBoundingClientRect();
  return height && (height < 44 || (width < 44 && !each.closest(".digits")));
}).map((each) => each.outerHTML)"""
OVERFLOWS = """() => [document.documentElement, ...document.querySelectorAll(".scroll, button, h1")]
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
    phone.tap("text=Next bright cell")
    phone.tap("#gate")
    if not cascade:
        page.wait_for_selector(".reader")
        phone.tap(".reader:has(.open) button" if page.locator(".reader .open").count() else ".reader button")
        phone.tap("#ask")
    page.wait_for_selector("#gate, #ask", state="detached")
    assert phone.taps - taps <= 4
    return False


def test_four_phones_join_and_win_with_no_curtain(browser, laptop):
    game = laptop(flag=False)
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
    clue = theo.page.inner_text(".yours")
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
