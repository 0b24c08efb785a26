"""The one socket. Until it is opened, no server is imported."""

import errno
import socket
from collections.abc import Callable
from concurrent.futures import Future
from importlib.util import find_spec
from threading import Thread

from ..words.language import Phrase
from .addresses import is_own, own_addresses
from .mailbox import Mailbox

USUAL_PORT = 8420
_PACKAGES = ("aiohttp", "ifaddr", "segno")


class ListenError(Exception):
    """It holds a Phrase that names the cause."""


class Listener:
    def __init__(self, mailbox: Mailbox, address: str, port: int) -> None:
        self._mailbox = mailbox
        self.address, self.port = address, port  # the last that were used, where phones will look again
        self.addresses: Callable[[], list[str]] = own_addresses
        self._serving: tuple[Thread, Future[None]] | None = None

    @property
    def is_open(self) -> bool:
        return self._serving is not None

    @property
    def place(self) -> str:
        return f"{self.address}:{self.port}"

    @property
    def is_lost(self) -> bool:
        return self.is_open and not is_own(self.address)

    def open(self, address: str | None = None, port: int | None = None) -> None:
        """Whatever is not given is as it was last time, if it can be. Raises ListenError."""
        if missing := [name for name in _PACKAGES if not find_spec(name)]:
            raise ListenError(
                Phrase("Phones need the package {name}, which is not installed.", name=missing[0])
            )
        if not address:
            if not (found := self.addresses()):
                raise ListenError(Phrase("This laptop is on no network. Join a Wi-Fi or a phone's hotspot."))
            address = self.address if self.address in found else found[0]
        self.close()
        listener = _bound(address, [port] if port else [self.port or (USUAL_PORT if port is None else 0), 0])
        self.address, self.port = listener.getsockname()
        closed: Future[None] = Future()
        self._serving = Thread(target=self._serve, args=(listener, closed), daemon=True), closed
        self._serving[0].start()

    def next_address(self) -> None:
        found = self.addresses()
        later = found[found.index(self.address) + 1 :] if self.address in found else []
        self.open(next(iter(later or found), None))

    def close(self) -> None:
        if self._serving:
            (thread, closed), self._serving = self._serving, None
            closed.set_result(None)
            thread.join()

    def _serve(self, listener: socket.socket, closed: Future[None]) -> None:
        """The import takes a third of a second, for which no frame should wait."""
        import asyncio

        from .server import Server

        with listener:
            asyncio.run(Server(self._mailbox, listener).run(closed))


def _bound(address: str, ports: list[int]) -> socket.socket:
    try:
        listener = socket.create_server((address, ports[0]), backlog=128)
    except OSError as error:
        if ports[1:]:
            return _bound(address, ports[1:])
        if error.errno == errno.EADDRINUSE:
            raise ListenError(Phrase("Another program is using port {port}.", port=ports[0])) from error
        if error.errno == errno.EADDRNOTAVAIL:
            raise ListenError(
                Phrase("This laptop does not have the address {address}.", address=address)
            ) from error
        raise ListenError(
            Phrase("The game may not listen for phones ({cause}).", cause=error.strerror)
        ) from error
    listener.setblocking(False)
    return listener
