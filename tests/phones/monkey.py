"""Taps the real page: singly, doubly, and in a race with each change of screen.

It knows nothing of the page's guard. It notes what lies under its finger as it aims, and what the page sends.
"""

from game.rules.matrix import members
from game.words.cells import cell_words

from ..samples import NAMES

WATCH = """() => {
  const fetched = window.fetch;
  Object.assign(window, { orders: [], flying: 0, pressed: null, acted: false });
  addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    pressed = [button?.id ?? "", button?.textContent ?? ""];
  }, true);
  document.addEventListener("click", () => (acted = true), true); // what the guard stops never gets here
  window.fetch = (path, options) => {
    if (path !== "order") return fetched(path, options);
    orders.push(JSON.parse(options.body));
    // A Measurement or a farewell would end the run, so those are noted and go no further.
    if (["measure", "leave", "watch", "laptop"].includes(orders.at(-1).verb))
      return Promise.resolve(new Response('{"said": ""}'));
    flying++;
    return fetched(path, options).finally(() => flying--);
  };
}"""
UNDER = """([x, y]) => {
  const button = document.elementFromPoint(x, y)?.closest("button:enabled");
  return [button?.id ?? "", button?.textContent ?? ""];
}"""
TARGETS = """() => [...(document.querySelector("dialog") ?? document).querySelectorAll("button:enabled")]
  .map((each) => [each, each.getBoundingClientRect()])
  .filter(([each, box]) => each.contains(document.elementFromPoint(box.x + 5, box.y + box.height / 2)))
  .map(([each, box]) => [each.id || each.parentElement.className, box.x, box.y, box.width, box.height])"""
AFTER = """async () => {
  do await new Promise((resolve) => setTimeout(resolve, 30));
  while (flying);
  const found = [orders.splice(0), Boolean(document.querySelector("#covered")), pressed, acted];
  pressed = null;
  acted = false;
  return found;
}"""
NOTICE = """async (said) => (await import("./state.js")).change({ said })"""
SETTLED = 1000
SHOWS_CLUE = ".facts, #clues, .theory.own, #alert :text('Your tap')"
FINAL = {
    "measure": "Measure",
    "leave": "Leave",
    "watch": "Give up my seat, and watch",
    "laptop": "Play on the laptop",
}
EAGER = {
    "gate": 12,
    "ask": 30,
    "reader": 20,
    "tab-board": 8,
    "to-board": 8,
    "uncover": 6,
    "cover": 3,
    "measure": 4,
}


class Monkey:
    """It plays the first seat, and the laptop the other two."""

    def __init__(self, phone, laptop, random):
        self.phone, self.page, self.laptop, self.random = phone, phone.page, laptop, random
        self.seen, self.covered = set(), False
        self.page.wait_for_selector("#gate")
        self.gate = phone.centre("#gate")
        self.page.evaluate(WATCH)

    def act(self):
        random = self.random
        if (active := self.laptop("game.settle() or game.table.view.active")) != 0:
            self._race_the_turn("keys.turn()") if active == 2 else self._race_a_teammate()
            return
        if random.random() < 0.12:
            self.laptop("game.key('escape')")
            self._race_the_turn("game.pause() or keys.choose('resume')")
            return
        if random.random() < 0.15:
            random.choice([self._race_a_notice, self._race_a_quarter_turn])()
            return
        if self.page.locator("#gate:disabled").count() and not self.page.locator("dialog").count():
            self._choose_a_cell()
        point = self._a_button()
        if self.covered and random.random() < 0.5:
            point = self.gate
        self._tap(point, None, SETTLED)
        if random.random() < 0.6:
            before = self.covered
            self._tap([each + random.uniform(-4, 4) for each in point], None, random.randrange(60, 450))
            assert self.covered >= before
            self.seen.add("doubled")

    def _a_button(self):
        random, targets = self.random, self.page.evaluate(TARGETS)
        _, x, y, width, height = random.choices(targets, [EAGER.get(each[0], 1) for each in targets])[0]
        return x + width * random.uniform(0.1, 0.9), y + height * random.uniform(0.1, 0.9)

    def _choose_a_cell(self):
        cell = self.random.choice(list(members(self.laptop("game.table.peek(0).valid_cells"))))
        self._tap(self.phone.centre(f".matrix > rect >> nth={cell}"), None, SETTLED)

    def _race(self, name, change, point=None):
        """Aims, and lands just after the change. The finger may then rest a long while before it lifts."""
        point = point or self._a_button()
        self.page.evaluate("clock.now += 1000")
        aimed = self.page.evaluate(UNDER, point)
        change()
        self._tap(point, aimed, self.random.randrange(0, 490), rest=self.random.choice([0, 900]))
        self.seen.add(name)

    def _race_the_turn(self, command):
        def change():
            self.laptop(command)
            self.page.wait_for_selector(".prompt.mine")

        self.page.wait_for_selector(".prompt:not(.mine)")
        if self.page.locator("#wait").count() and not self.page.locator("dialog").count():
            self._choose_a_cell()
        self._race("turn", change, self.gate)

    def _race_a_teammate(self):
        self._race("teammate", lambda: self.laptop("keys.turn()") or self.phone.sees(f"{NAMES[2]}'s turn"))

    def _race_a_notice(self):
        """It pushes the page down."""
        self._race("notice", lambda: self.page.evaluate(NOTICE, "A notice. " * 12))
        self.page.evaluate(NOTICE, "")

    def _race_a_quarter_turn(self):
        x, y = self._a_button()
        self._race("quarter turn", lambda: self._resize(720, 390), (x, y % 390))
        self._resize(390, 720)

    def _resize(self, width, height):
        self.page.evaluate("window.turned = new Promise((done) => (onresize = done)); 0")
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate("turned.then(() => 0)")

    def race_the_ending(self):
        def change():
            self.laptop("keys.measure(0)")
            self.phone.sees("Missed")

        while self.laptop("game.settle() or game.table.view.active") == 0:
            self.act()
        self._race("ending", change)

    def measure(self):
        """With a double tap at each step."""
        self._choose_a_cell()
        for button in ("#measure", "#agree"):
            self._tap(point := self.phone.centre(button), None, SETTLED)
            self._tap(point, None, 200)

    def _tap(self, point, aimed, after, rest=0):
        """`aimed` is a button's id and words. A settled tap aims at what it hits, a second half at none."""
        self.phone.touch(point, after, rest)
        orders, covered, pressed, acted = self.page.evaluate(AFTER)
        if acted and after != SETTLED and pressed not in (["", ""], ["cover", "Cover"]):
            assert aimed and pressed[0] == aimed[0], (pressed, aimed)
        aimed = pressed if after == SETTLED else aimed
        button, words = aimed or ("", "")
        assert aimed or not orders, orders
        for order in orders:
            if order["verb"] in FINAL:
                assert (button, words) == ("agree", FINAL[order["verb"]]), (order, aimed)
            elif order["verb"] == "gate":
                assert words in (f"Gate {cell_words(order['cell'])}", "Gate anyway"), (order, aimed)
            elif order["verb"] == "ask":
                assert words in (f"Ask {NAMES[order['seat']]}", "Ask anyway"), (order, aimed)
            self.seen.add(order["verb"])
        self.covered = covered or (self.covered and button != "uncover")
        if self.covered:
            assert not self.page.locator(SHOWS_CLUE).count(), aimed
