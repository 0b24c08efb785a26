"""The web server, on a thread of its own. It touches the mailbox, and never the game."""

import asyncio
import gzip
import json
import logging
import socket
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from ipaddress import IPv4Address

from aiohttp import web

from ..play.people import MOST_PHONES
from ..storage.translations import translations
from ..words.language import LANGUAGES, best_language, speaking, spoken_code, tr
from ..words.phone_page import page_words
from .limits import ConnectionLimiter, RateLimiter
from .mailbox import STRANGER, Mailbox, Snapshot, digest_of
from .orders import BadOrderError, Join, Order, read_join, read_order
from .page_files import page_files

MOST_BYTES = 4096
POLL_SECONDS = 20.0
_REPLY_SECONDS = 5.0
_MOST_POLLS = 8  # for one token: a browser's six, one for each tab, and those that sleep left behind
_REQUESTS_TO_JOIN = 6  # besides the page's files: its words, and a few tries
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_SILENT = logging.Logger("phones", logging.CRITICAL + 1)  # a malformed request could hold a token
_zipped = cache(gzip.compress)  # for the page's files alone


class Server:
    def __init__(self, mailbox: Mailbox, listener: socket.socket) -> None:
        self._mailbox, self._listener = mailbox, listener
        self._address, self._port = listener.getsockname()
        self._files = page_files()
        self._connections, self._guests = ConnectionLimiter(), RateLimiter(60, 20)
        # Behind a second router, the whole room has one address.
        self._strangers = RateLimiter(MOST_PHONES * (len(self._files) + _REQUESTS_TO_JOIN), 40)
        self._polls: dict[str, list[asyncio.Event]] = {}

    async def run(self, closed: Future[None]) -> None:
        loop = asyncio.get_running_loop()

        def wake(digest: str) -> None:
            with suppress(RuntimeError):  # the loop has ended
                loop.call_soon_threadsafe(self._wake, digest)

        self._mailbox.wake = wake
        server = web.Server(
            self._handle, access_log=None, logger=_SILENT, handler_cancellation=True, auto_decompress=False
        )
        admitting = asyncio.create_task(self._connections.admit(self._listener, server))
        await asyncio.wrap_future(closed)
        admitting.cancel()
        await server.shutdown(0.01)

    def _wake(self, digest: str) -> None:
        for poll in self._polls.get(digest, ()):
            poll.set()

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        with speaking(translations(best_language(request.headers.get("Accept-Language", "").split(",")))):
            response = await self._route(request)
        self._connections.renew(request)
        response.headers.update(_HEADERS)
        if response.status >= 400:
            response.force_close()
        return response

    async def _route(self, request: web.BaseRequest) -> web.Response:
        sender = digest_of(request.headers.get("Authorization", "").removeprefix("Bearer "))
        known = self._mailbox.knows(sender)
        if not (self._guests.spend(sender) if known else self._strangers.spend(request.remote or "")):
            return _too_many()
        host = request.headers.get("Host", "")
        origin = request.headers.get("Origin", "" if request.method == "POST" else f"http://{host}")
        if not self._is_own(host) or origin != f"http://{host}":
            return _said(403, tr("Open the address that the laptop shows."))
        match request.method, request.path:
            case "GET", path if path in self._files:
                body, kind = self._files[path]
                headers = {"Content-Type": kind}
                if "gzip" in request.headers.get("Accept-Encoding", ""):
                    body, headers["Content-Encoding"] = _zipped(body), "gzip"
                return web.Response(body=body, headers=headers)
            case "GET", "/words":
                return _json(
                    json.dumps(
                        {"words": page_words(), "language": spoken_code(), "languages": LANGUAGES}
                    ).encode()
                )
            case "POST", "/join":
                return await self._forward(request, STRANGER, read_join)
            case ("GET", "/view") | ("POST", "/order") if not known:
                return _signed_out()
            case "GET", "/view":
                return await self._poll(request, sender)
            case "POST", "/order":
                return await self._forward(request, sender, read_order)
        return _said(404, tr("Open the address that the laptop shows."))

    def _is_own(self, host: str) -> bool:
        """On loopback, names that no public DNS can give are ours too."""
        name, _, port = host.partition(":")
        local = IPv4Address(self._address).is_loopback and (name == "localhost" or name.endswith(".test"))
        return (port or "80") == str(self._port) and (name == self._address or local)

    async def _forward(
        self, request: web.BaseRequest, sender: str, read: Callable[[bytes], Order | Join]
    ) -> web.Response:
        if request.content_length is None or request.content_length > MOST_BYTES:
            return _said(413, tr("That is too long to send."))
        try:
            reply = self._mailbox.send(sender, read(await request.read()), spoken_code())
        except BadOrderError as error:
            return _said(400, str(error))
        if reply is None:
            return _too_many()
        with self._connections.serving(request), suppress(asyncio.TimeoutError):
            return _json(
                json.dumps(await asyncio.wait_for(asyncio.wrap_future(reply), _REPLY_SECONDS)).encode()
            )
        return _said(503, tr("The laptop is busy. Try again."))

    async def _poll(self, request: web.BaseRequest, sender: str) -> web.Response:
        """Answers as soon as the phone's snapshot differs from the one that it has."""
        mailbox, seen = self._mailbox, request.query.get("seen")
        mailbox.heard[sender] = spoken_code()
        if not self._news(sender, seen):
            polls = self._polls.setdefault(sender, [])
            if len(polls) >= _MOST_POLLS:
                return _too_many()
            polls.append(changed := asyncio.Event())
            try:
                with self._connections.serving(request), suppress(asyncio.TimeoutError):
                    await asyncio.wait_for(changed.wait(), POLL_SECONDS)
            finally:
                polls.remove(changed)
                if not polls:
                    del self._polls[sender]
        if not mailbox.knows(sender):
            return _signed_out()
        if not (snapshot := self._news(sender, seen)):
            return web.Response(status=204)
        response = _json(snapshot.body)
        response.etag = snapshot.tag
        return response

    def _news(self, sender: str, seen: str | None) -> Snapshot | None:
        snapshot = self._mailbox.snapshots.get(sender)
        return snapshot if snapshot and snapshot.tag != seen and snapshot.language == spoken_code() else None


def _json(body: bytes, status: int = 200) -> web.Response:
    return web.Response(body=body, status=status, content_type="application/json")


def _said(status: int, words: str) -> web.Response:
    return _json(json.dumps({"said": words}).encode(), status)


def _too_many() -> web.Response:
    return _said(429, tr("Too many taps at once. Wait a moment."))


def _signed_out() -> web.Response:
    return _said(401, tr("This phone was signed out. Join again."))
