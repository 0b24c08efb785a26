"""Keeps connections few and brisk, so that neither a flood nor a stall reaches the game."""

import asyncio
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from aiohttp import web

STALL_SECONDS = 5.0
MOST_IDLE = 64
_SECONDS_A_CONNECTION = 0.004  # the game's thread needs the interpreter too
_MOST_SENDERS = 256


class ConnectionLimiter:
    """A connection that is not waiting for the game has a few seconds to finish its next request."""

    def __init__(self) -> None:
        self._idle: dict[asyncio.BaseTransport, asyncio.TimerHandle] = {}

    async def admit(self, listener: socket.socket, server: web.Server) -> None:
        loop = asyncio.get_running_loop()
        while True:
            with suppress(OSError):  # it hung up already
                connection, _ = await loop.sock_accept(listener)
                transport, _ = await loop.connect_accepted_socket(server, connection)
                self._time(transport)
            await asyncio.sleep(_SECONDS_A_CONNECTION)

    @contextmanager
    def serving(self, request: web.BaseRequest) -> Iterator[None]:
        transport = request.transport
        if transport and (timer := self._idle.pop(transport, None)):
            timer.cancel()
        try:
            yield
        finally:
            if transport:
                self._time(transport)

    def _time(self, transport: asyncio.BaseTransport) -> None:
        self._idle[transport] = asyncio.get_running_loop().call_later(STALL_SECONDS, self._drop, transport)
        if len(self._idle) > MOST_IDLE:
            self._drop(next(iter(self._idle)))

    def _drop(self, transport: asyncio.BaseTransport) -> None:
        self._idle.pop(transport).cancel()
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
