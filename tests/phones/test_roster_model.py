"""Random evenings at the real screens, against what each guest and the host know from their own doings.

ROSTER_SEEDS=0-199 plays more of them.
"""

import json
import os
from collections import Counter
from random import Random

import pytest

from game.play.cast import CHARACTERS
from game.play.plans import shared_plan
from game.rules.codes import MissionCode
from game.rules.matrix import members
from game.rules.rule_sets import Level
from game.scenes.board.scene import Board
from game.scenes.ending.end import End
from game.scenes.menus.picker import Picker
from game.scenes.menus.set_up import SetUpScene
from game.scenes.parts.dialog import Dialog
from game.scenes.parts.go import Go
from game.scenes.runs.between import Between
from game.scenes.secrets.curtain import Curtain
from game.scenes.secrets.hand_off import HandOff
from game.ui.names import players

from ..driver import Keyboard
from ..effort import effort
from .handset import LOOPBACK, Handset

FIRST, LAST = map(int, os.environ.get("ROSTER_SEEDS", effort("0-0", "0-7")).split("-"))
STEPS = 450
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Rose", "Amber", "Bohr")
QUESTION = "Is that the right phone?"


class Evening:
    def __init__(self, start, seed):
        self.start, self.random, self.seed = start, Random(seed), seed
        self.game = start(phones=LOOPBACK, size=(640, 360), seed=seed * 10**6, animation_speed=200)
        self.names = {}  # what each phone's owner calls themselves
        self.asleep = set()  # since a restart
        self.asked = {}  # the colour that each phone last asked for
        self.rights = {}  # (mission, phone): the colour of the seat whose clues it may see
        self.picked = {}  # phone: its owner's name, and the character that they picked under it
        self.last_played = None  # until somebody changes the table on purpose
        self.pages, self.done = {}, Counter()

    @property
    def base(self):
        return self.game.room.stack.base

    @property
    def table(self):
        """The mission on the screen."""
        in_play = (
            isinstance(self.base, Board | HandOff) and self.base.table is self.game.app.router.routes.table
        )
        return self.base.table if in_play and self.base.table.kind.has_turns else None

    @property
    def questioning(self):
        return self.game.at(Dialog) and self.game.top.title == QUESTION

    def press(self, key):
        if key in [button.key for button in self.game.top.buttons()]:
            self.game.button(key).press()

    def step(self):
        random, before = self.random, self.base
        jobs = [self.join] * 2 + [self.use_phone] * 9 + [self.host] * 9 + [self.route, self.wake, self.wake]
        job = self.answer if self.questioning and random.random() < 0.6 else random.choice(jobs)
        job = self.restart if random.random() < 0.012 else job
        job()
        self.let_phones_catch_up()
        for phone in [each for each in self.names if not each.signed_in]:
            del self.names[phone]
        snapshots = self.game.room.phones.mailbox.snapshots
        self.pages = {
            each: json.loads(snapshots[each.digest].body) for each in self.names if each not in self.asleep
        }
        if self.base is not before and self.table and not self.table.begun:
            self.deal_rights()
        self.check(entered=self.base is not before)

    def let_phones_catch_up(self):
        before = None
        while before != (self.base, self.game.top):
            before = self.base, self.game.top
            self.game.ticks(9)

    # What guests do.

    def join(self):
        if len(self.names) < 9:
            name = self.random.choice(NAMES)
            self.names[Handset(self.game, name, self.random.random() < 0.15)] = name

    def wake(self):
        for phone in [each for each in self.names if each in self.asleep and self.random.random() < 0.7]:
            self.asleep.remove(phone)
            phone.reconnect(self.game)

    def use_phone(self):
        if not self.pages:
            return
        phone = self.random.choice(list(self.pages))
        offers = self.pages[phone]["offers"]
        weights = [0.2 if offer["verb"] in ("leave", "laptop", "watch") else 1 for offer in offers]
        (offer,), name = self.random.choices(offers, weights), self.random.choice(NAMES)
        if offer["verb"] in ("take", "share"):
            self.asked[phone] = self.game.roster.seats[offer["seat"]].colour
        character = self.random.choice(CHARACTERS[4:8])
        if phone.send(offer["verb"], seat=offer["seat"], name=name, character=character):
            return
        if offer["verb"] == "character":
            self.picked[phone] = self.names[phone], character
            assert phone.page["character"] == character
        if offer["verb"] == "name" and phone in self.picked and self.picked[phone][0] == self.names[phone]:
            self.picked[phone] = name, self.picked[phone][1]
        self.done[offer["verb"]] += 1
        if offer["verb"] == "name":
            # A choice goes with its name, which this guest may have taken over from one who is asleep.
            for other in [each for each in self.asleep if self.names.get(each) == self.names[phone]]:
                self.picked.pop(other, None)
            self.names[phone] = name
        if offer["verb"] in ("name", "leave", "watch") and self.pages[phone]["seat"]:
            self.last_played = None
        if offer["verb"] == "take" and not self.table:
            self.last_played = None
        if offer["verb"] == "watch" and self.table:
            self.rights.pop((self.table.fingerprint, phone), None)

    # What the host does.

    def answer(self):
        agreed, asker = self.random.random() < 0.7, self.game.roster.asking[0]
        (phone,) = (each for each in self.names if each.digest == asker.phone.digest)
        assert self.names[phone] in self.game.top.words or len(self.game.roster.asking) > 1
        pages, waiting = self.pages, set(self.waiting())
        self.press("agree" if agreed else "cancel")
        self.done["yes" if agreed else "no"] += 1
        self.game.ticks(9)
        for phone in (each for each in waiting if each.signed_in):
            page = phone.page
            if agreed and self.table and page["seat"] and not pages[phone]["seat"]:
                returning = (
                    pages[phone]["naming"] and page["seat"]["name"].casefold() == self.names[phone].casefold()
                )
                assert pages[phone]["naming"] or page["seat"]["colour"] == self.asked[phone]
                self.rights[self.table.fingerprint, phone] = page["seat"]["colour"]
                self.done["returned to a seat"] += returning
            elif not agreed and not pages[phone]["naming"]:
                assert page["seeking"] == pages[phone]["seeking"]
        self.last_played = None if agreed and not self.table else self.last_played

    def host(self):
        game, random = self.game, self.random
        if game.at(SetUpScene):
            keys = [each.key for each in game.top.buttons() if each.key[-1].isdigit() or "add" in each.key]
            key = random.choice(["start"] * (len(keys) // 2) + ["back"] * 3 + keys)
            self.last_played = self.last_played if key in ("start", "back") else None
            self.press(key)
            if key.startswith("name"):
                self.type_a_name(int(key[-1]))
        elif game.at(Picker):
            self.pick()
        elif game.at(Board) and self.table and self.table.hand_off is None:
            random.choice([self.hand_over, self.hand_over, self.move, self.move, self.end])()
        elif game.at(End):
            self.last_played = None
            self.press("skip")
            self.press(random.choice(["again", "again", "table", "title"]))
        elif game.at(Dialog):
            self.press("cancel" if self.questioning or not game.top.agree else "agree")
        elif isinstance(self.base, HandOff):
            self.hand_off()
        elif not self.table:
            game.app.router.go(random.choice([Go.PLAY, Go.CONTINUE]))
        else:
            game.ticks(120)

    def pick(self):
        picker, before = self.game.top, self.game.roster.seats
        key = self.random.choice(picker.buttons()).key
        index = self.game.roster.chairs.index(picker.chair)
        taken = {seat.character for seat in before if seat is not before[index]}
        self.last_played = None
        self.press(key)
        if key in CHARACTERS:
            assert key in taken or players(self.game.roster.seats)[index].character == key
            self.picked = {
                phone: each for phone, each in self.picked.items() if each[0] != before[index].name
            }
            self.done["picked"] += 1

    def hand_off(self):
        if self.random.random() < 0.15:
            self.press("back" if self.game.at(HandOff) else "show")
            return
        for _ in range(self.random.choice([1, 3, 20])):
            if isinstance(self.base, HandOff) and not self.game.at(Dialog):
                self.press("next" if self.game.at(HandOff) else "show" if self.game.at(Curtain) else "done")

    def type_a_name(self, seat):
        holders = [each for each, page in self.pages.items() if self.holds(each, page, seat)]
        name = self.random.choice(NAMES)
        self.join()  # meanwhile
        self.game.type(name)
        self.press("done")
        if self.game.top.typing:
            self.press("cancel")
        else:
            self.names |= dict.fromkeys(holders, name)
            self.done["typed"] += 1

    def holds(self, phone, page, seat):
        held = self.game.roster.seats[seat]
        return page["seat"] and (page["seat"]["colour"], self.names[phone]) == (held.colour, held.name)

    def hand_over(self):
        game, table, seat = self.game, self.table, self.random.randrange(len(self.table.seats))
        game.key("escape")
        self.press("seats")
        self.press(f"seat {seat}")
        option = self.random.choice(game.top.choices)
        option.press()
        if option.label == "Rename":
            if any(each in self.asleep for each in self.names):
                self.press("cancel")  # the model cannot tell whose phone is asleep
            else:
                self.type_a_name(seat)
        else:
            if game.top.typing:
                game.type(f"New {self.random.randrange(999)}")
                self.press("done")
            colour = table.seats[seat].colour
            self.rights = {
                key: right
                for key, right in self.rights.items()
                if (key[0], right) != (table.fingerprint, colour)
            }
            for phone, page in self.pages.items():
                if option.label == f"Hand it to {self.names[phone]}'s phone" and not page["naming"]:
                    self.rights[table.fingerprint, phone] = colour
            self.done["hand-over"] += 1
        game.room.stack.scenes[1].finish(None)

    def move(self):
        game = self.game
        game.ticks(200)
        if game.at(Board) and game.top.may_move and not (view := self.table.view).is_last_chance:
            game.top.moves.gate(
                game.top.screen, next(members(self.table.peek(view.active).legal_gates)), True
            )
        if game.at(Board) and game.top.wants_reader:
            game.top.readers.ask(game.top.view.readers[0])

    def end(self):
        self.game.ticks(200)
        if self.game.at(Board) and self.game.top.screen.may_measure:
            Keyboard(self.game).measure(0)
            self.done["ended"] += 1

    def route(self):
        router, route = self.game.app.router, self.random.choice([*Go, Go.CONTINUE, Go.PLAY, None])
        if route is None:
            router.title()
            router.routes.start(
                shared_plan(
                    MissionCode(Level.GROUND, self.random.randint(2, 6), self.random.randrange(10**9))
                )
            )
            self.last_played = None
        else:
            router.go(route)
            self.press(
                {Go.CAMPAIGN: "mission 1", Go.TODAY: self.random.choice(["grade 1", "daily mission"])}.get(
                    route
                )
            )

    def restart(self):
        folder = self.game.folder
        self.random.choice([self.game.app.phone_link.close, self.game.room.phones.listener.close])()
        self.seed += 1000
        self.game = self.start(
            folder=self.game.folder,
            phones=LOOPBACK,
            size=(640, 360),
            seed=self.seed * 10**6,
            animation_speed=200,
        )
        assert not self.game.app.folder.notices and folder == self.game.folder
        for phone in self.names:
            phone.game, phone.mailbox = self.game, self.game.room.phones.mailbox
        self.asleep = set(self.names)
        self.done["restart"] += 1

    # What must hold.

    def deal_rights(self):
        """At a new deal, the room has seen who sits where."""
        for phone, page in self.pages.items():
            if page["seat"]:
                self.rights[self.table.fingerprint, phone] = page["seat"]["colour"]

    def waiting(self):
        return [phone for phone, page in self.pages.items() if "Waiting for a yes" in page["note"]]

    def check(self, entered):
        game, table, seats = self.game, self.table, self.game.roster.seats
        for phone, page in self.pages.items() if entered and table else ():
            # A new name gives way if somebody else has it in the mission that is taken up.
            if page["seat"] and self.names[phone] in {seat.name for seat in table.seats} - {page["name"]}:
                self.names[phone] = page["name"]
        people = [self.names[phone] for phone, page in self.pages.items() if not page["naming"]]
        typed = [seat.name for seat in seats if not seat.stock]
        assert len(set(people)) == len(people) and len(set(typed)) == len(typed)
        assert len({player.character for player in players(seats)}) == len(seats)
        if table:
            assert [seat[:3] for seat in table.seats] == [seat[:3] for seat in seats]
            assert [seat.character for seat in table.seats] == [seat.character for seat in seats]
        for phone, page in self.pages.items():
            self.check_phone(phone, page)
        for seat, player in zip(seats, players(seats), strict=True):
            assert seat.stock or player.name == seat.name
        if game.at(SetUpScene):
            assert all(name in [button.label for button in game.top.buttons()] for name in typed)
        if game.at(Curtain) and table:
            assert f"{players(seats)[game.top.seat].name} only" in game.words()
        if game.top.interruptible and not game.top.private:
            assert not self.waiting()
        assert self.waiting() or not self.questioning
        if entered and game.at(SetUpScene) and self.last_played and not game.top.plan.code:
            assert [seat[:3] for seat in seats if seat[:3] in self.last_played] == self.last_played
            assert len(seats) >= self.size
            self.done["table offered"] += 1
        resumed_run = entered and isinstance(self.base, Between)  # it brings its own table
        if (table and not table.view.over) or resumed_run:
            self.last_played = [seat[:3] for seat in seats if not (seat.stock or seat.bot)]
            self.size = len(seats)

    def check_phone(self, phone, page):
        name, seats, table = self.names[phone], self.game.roster.seats, self.table
        assert page["name"] == name
        if self.picked.get(phone, (name,))[0] != name or page["naming"]:
            self.picked.pop(phone, None)  # the host has renamed them, perhaps as somebody else
        if phone in self.picked:
            character = self.picked[phone][1]
            worn_by_anyone = character in [player.character for player in players(seats)]
            for seat in (each for each in seats if each.name == name and not each.stock):
                assert seat.character == character or (not seat.character and worn_by_anyone)
            assert page["seat"] or page["character"] == character
            self.done["character kept"] += 1
        bearing = [seat.colour for seat in seats if seat.name == name and not seat.stock]
        if page["seat"] and "You share" not in page["note"] and "briefing" not in page["note"]:
            assert page["seat"]["name"] == name and bearing == [page["seat"]["colour"]]
        elif not (page["naming"] or page["seat"]):
            assert not bearing
        own = (page["mission"] or {}).get("own")
        if own and table:
            assert (
                self.rights[table.fingerprint, phone]
                == table.seats[own["seat"]].colour
                == page["seat"]["colour"]
            )
            assert own["valid"] == f"{table.peek(own['seat']).valid_cells:x}"
            self.done["clue seen"] += 1
        elif own:
            assert page["mission"]["ending"], self.game.room.stack.scenes
        elif page["seat"] and table and table.begun and table.hand_off != 0:
            raise AssertionError("a seated phone has no clue")


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
def test_people_keep_their_names_their_one_seat_and_their_secrets(game, seed):
    evening = Evening(game, seed)
    for _ in range(STEPS):
        evening.step()
    assert len(evening.done) >= 10 and evening.done["clue seen"] and evening.done["character kept"], (
        evening.done
    )
