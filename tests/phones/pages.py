"""Visits every page of a phone."""

from game.deduction.notebook import Assist
from game.rules.rule_sets import Level

from ..desktop import wait_for
from ..samples import NAMES, record_of, valid_cells
from ..tour import long_mission
from .browser import Phone
from .laptop import Laptop

SIZES = [(320, 568), (390, 844), (844, 390)]


def let_in(laptop):
    wait_for(lambda: laptop.at("Dialog"))
    laptop("keys.agree()")


def pages(browser, folder, names=NAMES, **options):
    """Yields a name and the phone at each stop."""
    mission = long_mission(6, 6, Level.EXCITED)
    laptop = Laptop(folder, record_of(mission, names, assist=Assist.FULL))
    try:
        phone = Phone(browser, laptop("phones.link").partition("#")[0], **options)
        phone.page.wait_for_selector("#code")
        yield "join", phone
        phone.join("Watcher", laptop("phones.key.code"), "#watch")
        phone.page.wait_for_selector("#board")
        yield "watcher", phone
        phone.tap("#tab-table")
        yield "watcher-seats", phone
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
        laptop("game.key('escape')")
        phone.page.wait_for_selector("#waiting")
        yield "waiting", phone
    finally:
        laptop.kill()
    phone.page.wait_for_selector("#alert:not(:empty)")
    yield "offline", phone


def _mission(phone, mission):
    phone.page.wait_for_selector("#uncover")
    yield "cover", phone
    phone.tap("#uncover")
    yield "board", phone
    phone.tap("#tab-clue")
    yield "clue", phone
    phone.tap("#tab-notes")
    phone.tap(".catalogue button")
    phone.tap("#call")
    phone.page.wait_for_selector("#call:not(.primary)")
    yield "notebook", phone
    phone.tap("#tab-table")
    yield "table", phone
    phone.tap("#tab-board")
    phone.select(valid_cells(mission)[5])
    yield "chosen", phone
    phone.tap("#measure")
    yield "measure", phone
    phone.tap("dialog button")
    phone.tap("#gate")
    phone.tap(".reader button")
    yield "ask", phone
    phone.tap("#ask")
    phone.page.wait_for_selector(".digits")


def at_each_size(phone):
    for width, height in [*SIZES, SIZES[1]]:
        phone.page.set_viewport_size({"width": width, "height": height})
        yield f"{width}x{height}"
