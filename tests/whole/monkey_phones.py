"""The monkey's phones: they join, come and go, and send orders that are mostly sensible."""

import json

from game.phones.orders import Verb
from game.rules.clues import CLUES
from game.rules.matrix import members

from ..phones.handset import Handset

NAMES = ("Mira", "Theo", "Amber", "Bohr", "李雷", "שרה", "🎉")


class Phones:
    def __init__(self, game, random):
        self.game, self.random, self.party, self.handsets = game, random, game.room.party, []

    def act(self):
        random = self.random
        self.handsets = [each for each in self.handsets if each.token and each.post.knows(each.digest)]
        if not self.party.line.is_open:
            return
        if not self.handsets or random.random() < 0.06:
            self.handsets.append(Handset(self.game, random.choice(NAMES), random.random() < 0.2))
        elif random.random() < 0.1 and (claiming := [guest for guest in self.party.guests if guest.claim]):
            self.party.answer(claiming[0], claiming[0].claim, agreed=True)  # it would seldom find the yes
        else:
            phone = random.choice(self.handsets)
            own = (self._page(phone.digest).get("mission") or {}).get("own")
            cells = list(members(int(own["valid"], 16))) if own else [0]
            verb = random.choice([*Verb, *[Verb.GATE, Verb.ASK] * 6]).value
            details = {"seat": random.randrange(6), "clue": random.choice(list(CLUES)), "mark": "pinned"}
            phone.send(verb, cell=random.choice(cells), on=random.random() < 0.7, **details)

    def _page(self, digest):
        snapshot = self.party.post.snapshots.get(digest)
        return json.loads(snapshot.body) if snapshot else {}

    def check(self):
        """Once the pages have caught up, each holds its own seat's clues and no others."""
        party = self.party
        if not party.line.is_open:
            return
        for _ in range(8):
            self.game.app.phones.after_frame()
        for guest in party.guests:
            own = (self._page(guest.digest).get("mission") or {}).get("own")
            seat = party.guests.seat_of(guest.colour)
            assert not own or own["valid"] == f"{party.shown.table.peek(seat).valid_cells:x}"
