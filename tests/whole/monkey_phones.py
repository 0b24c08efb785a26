"""The monkey's phones: they join, come and go, and send orders that are mostly sensible."""

import json

from game.deduction.sheet import CellMark
from game.phones.orders import Verb
from game.play.cast import CHARACTERS
from game.presenters.lobby import Wish
from game.rules.clues import CLUES
from game.rules.matrix import members

from ..phones.handset import Handset

NAMES = ("Mira", "Theo", "Amber", "Bohr", "李雷", "שרה", "🎉")


class Phones:
    def __init__(self, game, random):
        self.game, self.random, self.hub, self.handsets = game, random, game.room.phones, []

    def act(self):
        random = self.random
        self.handsets = [each for each in self.handsets if each.token and each.mailbox.knows(each.digest)]
        if not self.hub.listener.is_open:
            return
        if not self.handsets or random.random() < 0.06:
            self.handsets.append(Handset(self.game, random.choice(NAMES), random.random() < 0.2))
        elif random.random() < 0.1 and (asking := self.game.roster.asking):
            self.game.roster.answer(asking[0], asking[0].request, agreed=True)  # it would seldom find the yes
        else:
            phone = random.choice(self.handsets)
            own = (self._page(phone.digest).get("mission") or {}).get("own")
            cells = list(members(int(own["valid"], 16))) if own else [0]
            verb = random.choice([*Verb, *Wish, *[Verb.GATE, Verb.ASK] * 9]).value
            details = {"seat": random.randrange(6), "clue": random.choice(list(CLUES))}
            details |= {"name": random.choice(NAMES), "mark": random.choice(list(CellMark)).value}
            details["character"] = random.choice(CHARACTERS)
            aims = [
                {},
                {"qubit": random.randrange(10)},
                {"teammate": details["seat"]},
                {"teammate": 1, "cell": 7},
            ]
            details |= {"aim": random.choice(aims), "door": random.randrange(3)}
            phone.send(verb, cell=random.choice(cells), on=random.random() < 0.7, **details)

    def _page(self, digest):
        snapshot = self.hub.mailbox.snapshots.get(digest)
        return json.loads(snapshot.body) if snapshot else {}

    def check(self):
        """Once the pages have caught up, each holds its own seat's clues and no others."""
        if not self.hub.listener.is_open:
            return
        for _ in range(8):
            self.game.app.phone_link.after_frame()
        for guest in self.game.roster.guests:
            own = (self._page(guest.phone.digest).get("mission") or {}).get("own")
            seat = self.game.roster.seat_in_mission(guest)
            assert not own or own["valid"] == f"{self.hub.shown.table.peek(seat).valid_cells:x}"
