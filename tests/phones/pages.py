"""Visits every page of a phone."""

from random import Random

from game.deduction.notebook import Assist
from game.rules.instruments import Instrument
from game.rules.rule_sets import Level

from ..desktop import wait_for
from ..samples import NAMES, long_mission, random_turn, record_of, stage_record, valid_cells
from .browser import Phone
from .laptop import Laptop

SIZES = [(320, 568), (390, 720), (844, 390)]


def let_in(laptop):
    wait_for(lambda: laptop.at("Dialog"))
    laptop("keys.agree()")


def pages(browser, folder, names=NAMES, **options):
    """Yields a name and the phone at each stop."""
    yield from _two_clues(browser, folder / "two-clues", names, options)
    yield from _arcade(browser, folder / "arcade", names, options)
    mission = long_mission(6, 6, Level.EXCITED)
    laptop = Laptop(folder, record_of(mission, names, assist=Assist.CROSS_OFF))
    try:
        phone = Phone(browser, laptop("phones.link").partition("#")[0], **options)
        phone.page.wait_for_selector("#code")
        yield "join", phone
        phone.join("Watcher", laptop("phones.key.code"), "#watch")
        phone.page.wait_for_selector(".hello")
        yield "welcome", phone
        phone.tap("#tab-board")
        yield "watcher", phone
        phone.tap("#tab-table")
        phone.tap("[data-verb=name]")
        yield "rename", phone
        phone = Phone(browser, laptop("phones.link"), **options).join("Watcher")
        phone.page.wait_for_selector("[data-verb=return]")
        yield "namesake", phone
        phone.join(names[0], button="#rename")
        let_in(laptop)
        yield from _mission(phone, mission)
        laptop("game.settle()")
        laptop(f"keys.measure({mission.deal.code})")
        phone.page.wait_for_selector("#table .card")
        yield "ending", phone
        laptop("keys.choose('title')")
        phone.page.wait_for_selector("#waiting")
        phone.tap("[data-character=tachyon]")
        phone.page.wait_for_selector(".hello use[href='#cast-tachyon']", state="attached")
        yield "waiting", phone
    finally:
        laptop.kill()
    phone.page.wait_for_selector("#alert:not(:empty)")
    yield "offline", phone


def _two_clues(browser, folder, names, options):
    """The largest catalogue, for a watcher, before every seat has a circle."""
    record = stage_record(33, 6, names=names, assist=Assist.CROSS_OFF)
    mission, random = record.mission, Random(0)
    for _ in range(3):
        mission = random_turn(mission, random, reader=3)
    laptop = Laptop(folder, record._replace(moves=mission.moves))
    try:
        phone = Phone(browser, laptop("phones.link"), **options).join("Watcher", button="#watch")
        phone.tap("#tab-theories")
        phone.tap(".teammates button:nth-child(5)")
        yield "theories-no-circle", phone
        phone.tap(".teammates button:nth-child(4)")
        for clue in mission.deal.hands[3]:
            phone.try_clue(clue)
        phone.page.wait_for_selector(".theory.standing + .theory.standing")
        yield "theories-two-clues", phone
        phone.context.close()
    finally:
        laptop.kill()


def _arcade(browser, folder, names, options):
    laptop = Laptop(folder, record_of(long_mission(6, 6), names, kit=(Instrument.PROBE,) * 6))
    try:
        phone = Phone(browser, laptop("phones.link"), **options).join(names[0])
        let_in(laptop)
        phone.uncover()
        phone.point(200)
        yield "instrument", phone
        phone.tap("#use")
        yield "aiming", phone
        phone.tap(".targets button")
        phone.page.wait_for_selector("#use", state="detached")
        assert laptop("game.table.view.findings[0].aim") == (1, 200, None)
        laptop("to_the_doors(game)")
        phone.tap(".door:nth-of-type(2)")
        phone.page.wait_for_selector(".door[aria-pressed=true]")
        yield "doors", phone
        phone.tap("#tab-table")
        yield "doors-table", phone
        phone.context.close()
    finally:
        laptop.kill()


def _mission(phone, mission):
    phone.page.wait_for_selector("#uncover")
    yield "cover", phone
    phone.tap("#help")
    yield "help", phone
    phone.page.locator(".rules").scroll_into_view_if_needed()
    yield "help-talking", phone
    phone.tap("#close")
    phone.tap("#uncover")
    yield "board", phone
    phone.tap("#tab-clue")
    yield "clue", phone
    yield from _theories(phone, mission)
    phone.tap("#tab-table")
    yield "table", phone
    phone.tap("#tab-board")
    phone.select(valid_cells(mission)[5])
    for button in ("#star", "#point"):
        phone.tap(button)
    phone.page.wait_for_selector(".pointed")
    yield "chosen", phone
    phone.page.locator(".standings > li").last.scroll_into_view_if_needed()
    yield "slots", phone
    phone.tap("#measure")
    yield "measure", phone
    phone.tap("dialog button")
    phone.tap("#gate")
    phone.tap(".reader button")
    yield "ask", phone
    phone.tap("#ask")
    phone.page.wait_for_selector(".digits")


def _theories(phone, mission):
    phone.tap("#tab-theories")
    yield "theories", phone
    phone.tap(".calling")
    yield "theories-offer", phone
    for seat in range(1, 6):
        phone.tap(f".teammates button:nth-child({seat})")
        if seat == 5:
            phone.try_clue(
                next(each for each in mission.deal.rules.catalogue if each not in mission.deal.hands[5])
            )
            yield "theories-broken", phone
        phone.try_clue(mission.deal.hands[seat][0])
        phone.page.wait_for_selector("#putUp:enabled")
    phone.tap("#putUp")
    phone.page.wait_for_selector("#putUp:enabled", state="detached")
    yield "theories-put-up", phone
    phone.tap(".groups button:nth-child(2)")
    yield "theories-pictures", phone


def at_each_size(phone, sizes=SIZES):
    for percent in (200, 100):
        phone.set_text(percent)
        for width, height in sizes:
            phone.page.set_viewport_size({"width": width, "height": height})
            yield f"{width}x{height}-{percent}"
    phone.page.set_viewport_size(dict(zip(("width", "height"), SIZES[1], strict=True)))
