"""A phone without the network: it talks to the game's post, between ticks."""

import json
from itertools import count

from game.phones.mailbox import STRANGER, digest_of
from game.phones.orders import read_join, read_order
from game.scenes.parts.dialog import Dialog
from game.shell.phone_link import Endpoint

from ..driver import Keyboard

LOOPBACK = Endpoint("127.0.0.1", 0)
_IDS = map(str, count())


class Handset:
    def __init__(self, game, name, watching=False, **credentials):
        self.game, self.mailbox = game, game.room.phones.mailbox
        values = {"id": next(_IDS), "name": name, "watching": watching}
        credentials = credentials or {"key": game.room.phones.key.secret}
        self.welcome = self._reply(STRANGER, read_join(json.dumps(values | credentials).encode()))
        self.token = self.welcome.get("token")
        self.digest = self.token and digest_of(self.token)

    def _reply(self, sender, order):
        reply = self.mailbox.send(sender, order)
        self.game.ticks(1)
        return reply.result(0)

    def order(self, verb, **values):
        usual = {"id": next(_IDS), "deal": self.game.room.roster.deals, "verb": verb}
        shown = self.game.room.phones.shown
        usual["turn"] = max(0, shown.view.turn) if shown else 0
        return read_order(json.dumps(usual | values).encode())

    def send(self, verb, **values):
        return self._reply(self.digest, self.order(verb, **values))["said"]

    def reconnect(self, game):
        self.game, self.mailbox = game, game.room.phones.mailbox
        self.mailbox.heard[self.digest] = "en"
        game.ticks(30)

    @property
    def page(self):
        self.game.ticks(7)
        return json.loads(self.mailbox.snapshots[self.digest].body)

    @property
    def signed_in(self):
        return self.mailbox.knows(self.digest)

    @property
    def own(self):
        return (self.page["mission"] or {}).get("own")


def seated(game, *names):
    """Joins a mission in play, with a yes on the laptop for each."""
    phones = []
    for name in names:
        phones.append(phone := Handset(game, name))
        if not game.at(Dialog):
            phone.send("return")
        game.until(lambda: game.at(Dialog))
        Keyboard(game).agree()
    game.pause()
    return phones
