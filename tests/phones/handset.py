"""A phone without the network: it talks to the game's post, between ticks."""

import json
from itertools import count

from game.phones.orders import read_join, read_order
from game.phones.post import STRANGER, digest_of
from game.scenes.parts.dialog import Dialog
from game.shell.phone_link import Endpoint

from ..driver import Keyboard

LOOPBACK = Endpoint("127.0.0.1", 0)
_IDS = map(str, count())


class Handset:
    def __init__(self, game, name, watching=False, **credentials):
        self.game, self.post = game, game.room.party.post
        values = {"id": next(_IDS), "name": name, "watching": watching}
        credentials = credentials or {"key": game.room.party.door.key}
        self.welcome = self._reply(STRANGER, read_join(json.dumps(values | credentials).encode()))
        self.token = self.welcome.get("token")
        self.digest = self.token and digest_of(self.token)

    def _reply(self, sender, order):
        reply = self.post.send(sender, order)
        self.game.ticks(1)
        return reply.result(0)

    def order(self, verb, **values):
        usual = {"id": next(_IDS), "deal": self.game.room.party.deals, "verb": verb}
        shown = self.game.room.party.shown
        usual["turn"] = max(0, shown.view.turn) if shown else 0
        return read_order(json.dumps(usual | values).encode())

    def send(self, verb, **values):
        return self._reply(self.digest, self.order(verb, **values))["said"]

    def reconnect(self, game):
        self.game, self.post = game, game.room.party.post
        self.post.heard[self.digest] = "en"
        game.ticks(30)

    @property
    def page(self):
        self.game.ticks(7)
        return json.loads(self.post.snapshots[self.digest].body)

    @property
    def own(self):
        return (self.page["mission"] or {}).get("own")


def seated(game, *names):
    """Joins a mission in play, with a yes on the laptop for each."""
    phones = []
    for name in names:
        phones.append(Handset(game, name))
        game.until(lambda: game.at(Dialog))
        Keyboard(game).agree()
    game.pause()
    return phones
