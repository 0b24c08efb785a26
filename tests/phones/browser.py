"""A guest's phone: Chromium with touch, on an origin that is as insecure as a home network's."""

import re

from playwright.sync_api import expect

from game.presenters.cards import group_of
from game.rules.matrix import digits
from game.words.cells import cell_words

ARGUMENTS = ["--host-resolver-rules=MAP game.test 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"]
# The page's clock moves only as a finger comes down, so a test says how hasty each tap is.
CLOCK = """window.clock = { now: 0, step: 1000, rest: 0 };
performance.now = () => clock.now;
Object.defineProperty(Event.prototype, "timeStamp", { get: () => clock.now });
for (const name of ["pointerdown", "keydown"])
  addEventListener(name, () => (clock.now += clock.step), true);
addEventListener("pointerup", () => (clock.now += clock.rest), true);"""
expect.set_options(timeout=20_000)


class Phone:
    def __init__(self, browser, link, size=(390, 844), **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.context = browser.new_context(
            viewport=viewport, is_mobile=True, has_touch=True, **{"locale": "en-GB"} | options
        )
        self.context.add_init_script(CLOCK)
        self.page, self.errors, self.taps = self.context.new_page(), [], 0
        self.page.on("pageerror", self.errors.append)
        self.page.on(
            "console", lambda line: "Content Security" in line.text and self.errors.append(line.text)
        )
        self.page.goto(link.replace("127.0.0.1", "game.test"))

    def tap(self, selector):
        self.taps += 1
        self.page.locator(selector).first.tap()

    def sees(self, words):
        expect(self.page.locator("body")).to_contain_text(words)

    def join(self, name, code=None, button="#sit"):
        self.page.fill("#name", name)
        if code:
            self.page.fill("#code", code)
        self.tap(button)
        return self

    def uncover(self):
        self.tap("#uncover")
        self.tap("#tab-board")

    def select(self, cell):
        """Taps the cell beside it, as a finger might, and corrects that with a digit switch."""
        self.point(cell ^ 1)
        self.tap(".digits button:nth-child(8)")
        expect(self.page.locator(".digits")).to_have_text(
            re.compile("".join(f"q.{digit}" for digit in digits(cell)))
        )

    def point(self, cell):
        self.taps += 1
        box = self.page.locator(".matrix > rect").nth(cell).bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def centre(self, selector):
        self.page.locator(selector).first.scroll_into_view_if_needed()
        box = self.page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, point, after=1000, rest=0):
        """`after` is the milliseconds since the last tap, and since any change that came after that."""
        self.page.evaluate(f"clock.step = {after}; clock.rest = {rest}")
        self.page.touchscreen.tap(*point)
        self.page.evaluate("clock.step = 1000; clock.rest = 0")

    def double_tap(self, selector):
        """Slowly enough for the laptop to have answered the first tap."""
        self.touch(point := self.centre(selector))
        self.page.wait_for_timeout(200)
        self.touch(point, after=200)

    def set_text(self, percent):
        self.page.evaluate(f"document.documentElement.style.fontSize = '{percent}%'")

    def try_clue(self, clue):
        if self.page.locator(".groups button").count():
            self.tap(f"[data-group={group_of(clue)}]")
        self.tap(f".choices [data-clue='{clue.id}']")

    def gate(self, cell, reader=None):
        self.sees("Your turn")
        self.point(cell)
        self.tap(f"#gate:text-is('Gate {cell_words(cell)}')")
        if reader:
            self.tap(f".reader:has-text('{reader}') button")
            self.tap("#ask")

    def measure(self, cell):
        self.sees("Your turn")
        self.select(cell)
        self.tap("#measure")
        self.tap("#agree")
