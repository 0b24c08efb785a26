"""All that the server's thread and the game's share: orders going in, and finished pages going out."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from hashlib import blake2b, sha256
from threading import Event
from typing import NamedTuple

from ..play.people import MOST_PHONES
from .orders import Join, Order

Reply = dict[str, str]
STRANGER = ""  # the sender of a Join
_MOST_ORDERS = 8
_MOST_JOINS = 2 * MOST_PHONES  # they share a box, and a whole room may scan at once, and try again


class Message(NamedTuple):
    sender: str
    order: Order | Join
    language: str
    reply: Future[Reply]


class Snapshot(NamedTuple):
    tag: str  # follows from the body, since a counter could tell of what others do
    body: bytes
    language: str


def digest_of(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


class Mailbox:
    """Each phone has its own bounded box, so that none can crowd another out."""

    def __init__(self) -> None:
        self._boxes: dict[str, deque[Message]] = {STRANGER: deque()}
        self.mail = Event()  # set while messages wait
        self.snapshots: dict[str, Snapshot] = {}
        self.heard: dict[str, str] = {}  # the language of each phone that has been in touch
        self.wake: Callable[[str], None] = lambda digest: None

    # For the server's thread.

    def knows(self, digest: str) -> bool:
        return digest in self._boxes

    def send(self, sender: str, order: Order | Join, language: str = "en") -> Future[Reply] | None:
        box = self._boxes.get(sender)
        if box is None or len(box) >= (_MOST_JOINS if sender == STRANGER else _MOST_ORDERS):
            return None
        box.append(message := Message(sender, order, language, Future()))
        self.mail.set()
        return message.reply

    # For the game's thread.

    def collect(self) -> list[Message]:
        """One from each phone, but for those that the server has given up on."""
        self.mail.clear()
        messages = [box.popleft() for box in self._boxes.values() if box]
        if any(self._boxes.values()):
            self.mail.set()
        return [message for message in messages if message.reply.set_running_or_notify_cancel()]

    def keep_only(self, digests: set[str]) -> None:
        gone = self._boxes.keys() - digests - {STRANGER}
        self._boxes = {each: self._boxes.get(each, deque()) for each in (STRANGER, *sorted(digests))}
        for digest in gone:
            self.snapshots.pop(digest, None)
            self.heard.pop(digest, None)
            self.wake(digest)

    def publish(self, digest: str, body: bytes, language: str) -> None:
        snapshot = Snapshot(blake2b(body, digest_size=12).hexdigest(), body, language)
        if snapshot != self.snapshots.get(digest):
            self.snapshots[digest] = snapshot
            self.wake(digest)
