"""The one socket. Until it is opened, no server is imported."""

import errno
import socket
from collections.abc import Callable
from concurrent.futures import Future
from importlib.util import find_spec
from threading import Thread

from ..play.people import MOST_PHONES
from ..storage.address import listening_address
from ..words.language import Phrase
from .addresses import is_own, own_addresses
from .mailbox import Mailbox

USUAL_PORT = 8420
_PACKAGES = ("aiohttp", "ifaddr", "segno")
_BACKLOG = 8 * MOST_PHONES  # a whole room's browsers, which open six connections each


class ListenError(Exception):
    """It holds a Phrase that names the cause."""


class _PortTakenError(ListenError):
    pass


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
        if not (found := [address] if address else self.addresses()):
            raise ListenError(Phrase("This laptop is on no network. Join a Wi-Fi or a phone's hotspot."))
        self._move(sorted(found, key=lambda each: each != self.address), port)

    def next_address(self) -> None:
        """Raises ListenError, and then goes on listening where it was."""
        found = self.addresses()
        if self.address in found:
            at = found.index(self.address)
            found = found[at + 1 :] + found[:at]
        if not found:
            raise ListenError(Phrase("This laptop has no other address."))
        self._move(found, None)

    def _move(self, addresses: list[str], port: int | None) -> None:
        if self.is_open and addresses[0] == self.address and port in (None, 0, self.port):
            return
        ports = [port] if port else [self.port or (USUAL_PORT if port is None else 0), 0]
        listener = _first_bound(addresses, ports)
        self.close()  # only now that there is a socket to replace it
        self.address, self.port = listener.getsockname()
        closed: Future[None] = Future()
        self._serving = Thread(target=self._serve, args=(listener, closed), daemon=True), closed
        self._serving[0].start()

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


def _first_bound(addresses: list[str], ports: list[int]) -> socket.socket:
    """Windows also lists adapters that are unplugged. If none binds, the first one's cause is given."""
    errors = []
    for address in addresses:
        try:
            return _bound(address, ports)
        except _PortTakenError:
            raise  # the address is good, and a less likely one would only hide the cause
        except ListenError as error:
            errors.append(error)
    raise errors[0]


def _bound(address: str, ports: list[int]) -> socket.socket:
    try:
        listener = socket.create_server((listening_address(address), ports[0]), backlog=_BACKLOG)
    except ValueError as error:
        raise _not_own(address) from error
    except OSError as error:
        if ports[1:]:
            return _bound(address, ports[1:])
        if error.errno == errno.EADDRINUSE:
            raise _PortTakenError(Phrase("Another program is using port {port}.", port=ports[0])) from error
        if error.errno == errno.EADDRNOTAVAIL:
            raise _not_own(address) from error
        raise ListenError(
            Phrase("The game may not listen for phones ({cause}).", cause=error.strerror)
        ) from error
    listener.setblocking(False)
    return listener


def _not_own(address: str) -> ListenError:
    return ListenError(Phrase("This laptop does not have the address {address}.", address=address))
