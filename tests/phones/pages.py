"""Visits every page of a phone. `python -m tests.phones.pages DIR` saves their pictures at three sizes."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from game.deduction.notebook import Assist
from game.rules.rule_sets import Level

from ..desktop import wait_for
from ..samples import NAMES, record_of, valid_cells
from ..tour import long_mission
from .browser import ARGUMENTS, Phone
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
        phone = Phone(browser, laptop("party.link").partition("#")[0], **options)
        phone.page.wait_for_selector("#code")
        yield "join", phone
        phone.join("Watcher", laptop("party.door.code"), "#watch")
        phone.page.wait_for_selector("#board")
        yield "watcher", phone
        phone.tap("#tab-table")
        yield "watcher-seats", phone
        phone = Phone(browser, laptop("party.link"), **options).join(names[0])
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


if __name__ == "__main__":
    from playwright.sync_api import sync_playwright

    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=ARGUMENTS)
        for stop, shown in pages(chromium, Path(scratch), locale=[*sys.argv, "en"][2]):
            for size in at_each_size(shown):
                shown.page.screenshot(path=Path(sys.argv[1]) / f"{size}-{stop}.png", animations="disabled")
