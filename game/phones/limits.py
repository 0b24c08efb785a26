"""Keeps connections few and brisk, so that neither a flood nor a stall reaches the game."""

import asyncio
import socket
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from aiohttp import web

from ..play.people import MOST_PHONES

STALL_SECONDS = 5.0
# A browser opens six. Many more would use up the 256 files that macOS lets a program open.
MOST_CONNECTIONS = 8 * MOST_PHONES
_SECONDS_A_CONNECTION = 0.004  # the game's thread needs the interpreter too
_MOST_SENDERS = 256


class ConnectionLimiter:
    """A connection that is not waiting for the game has a few seconds to finish its next request."""

    def __init__(self) -> None:
        self._peers: dict[asyncio.BaseTransport, str] = {}
        self._idle: dict[asyncio.BaseTransport, asyncio.TimerHandle] = {}  # the longest idle first

    async def admit(self, listener: socket.socket, server: web.Server) -> None:
        loop = asyncio.get_running_loop()
        while True:
            with suppress(OSError):  # it hung up already
                connection, (peer, _) = await loop.sock_accept(listener)
                transport, _ = await loop.connect_accepted_socket(server, connection)
                self._peers[transport] = peer
                self._time(transport)
                self._make_room()
            await asyncio.sleep(_SECONDS_A_CONNECTION)

    @contextmanager
    def serving(self, request: web.BaseRequest) -> Iterator[None]:
        if transport := request.transport:
            self._stop_timing(transport)
        try:
            yield
        finally:
            self.renew(request)

    def renew(self, request: web.BaseRequest) -> None:
        if (transport := request.transport) and transport in self._peers:
            self._time(transport)

    def _make_room(self) -> None:
        """At the cost of whoever holds the most idle connections, so that a flood cuts only its own."""
        if len(self._peers) <= MOST_CONNECTIONS:
            return
        if ended := next((each for each in self._peers if each.is_closing()), None):
            self._drop(ended)
        elif held := Counter(self._peers[each] for each in self._idle):
            self._drop(max(self._idle, key=lambda each: held[self._peers[each]]))

    def _time(self, transport: asyncio.BaseTransport) -> None:
        self._stop_timing(transport)
        self._idle[transport] = asyncio.get_running_loop().call_later(STALL_SECONDS, self._drop, transport)

    def _stop_timing(self, transport: asyncio.BaseTransport) -> None:
        if timer := self._idle.pop(transport, None):
            timer.cancel()

    def _drop(self, transport: asyncio.BaseTransport) -> None:
        self._stop_timing(transport)
        del self._peers[transport]
        if isinstance(transport, asyncio.WriteTransport):
            transport.abort()


class RateLimiter:
    """So many requests at once, and then so many a second, for each sender."""

    def __init__(self, burst: int, a_second: int) -> None:
        self._burst, self._rate = burst, a_second
        self._left: dict[str, tuple[float, float]] = {}

    def spend(self, sender: str) -> bool:
        now = time.monotonic()
        left, then = self._left.pop(sender, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._rate)
        self._left[sender] = (left - 1 if left >= 1 else left, now)
        if len(self._left) > _MOST_SENDERS:
            del self._left[next(iter(self._left))]
        return left >= 1
