"""A full room against floods, on loopback; and the choice of address, with mocked adapters and binds."""

import errno
import json
import os
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from game.cli.main import main
from game.phones import limits, listener
from game.phones.addresses import is_own, own_addresses
from game.phones.mailbox import STRANGER, Mailbox
from game.play.people import MOST_PHONES
from game.storage.assets import ASSETS
from game.ui import theme

from ..desktop import wait_for
from ..driver import Keyboard
from ..samples import example
from .handset import LOOPBACK, Handset, seated
from .test_server import ZIPPED, fetch

PAGE = ["/", "/words", "/logo.svg", "/icon.svg"]
PAGE += [f"/{path.name}" for path in (ASSETS / "phone").iterdir() if path.name != "index.html"]
WIFI, CABLE, VPN = "192.168.1.5", "192.168.2.5", "10.5.0.2"


@pytest.fixture
def party(game, monkeypatch):
    """The limits' clock stands still, so a slow machine neither earns more requests nor counts as a stall."""
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: 0))
    monkeypatch.setattr(limits, "STALL_SECONDS", 600)
    monkeypatch.setattr("game.phones.server._REPLY_SECONDS", 600)
    game = game(example("in-play"), phones=LOOPBACK)
    return game, game.room.phones.listener.place


@pytest.fixture
def connect(party):
    with ExitStack() as stack:

        def connected(source="127.0.0.1"):
            connection = HTTPConnection(party[1], timeout=30, source_address=(source, 0))
            connection.connect()
            return stack.enter_context(closing(connection))

        yield connected


def status(connection, path=None):
    """Of a new request, or else of the one that was sent. It is 0 if the connection was cut."""
    try:
        if path:
            connection.request("GET", path, headers=ZIPPED)
        response = connection.getresponse()
        response.read()
    except ConnectionError:
        return 0
    return response.status


def joins(party, pool, count, key):
    """Sends them all before the game takes one."""
    game, place = party
    bodies = [{"id": str(each), "name": f"G{each}", "key": key, "watching": False} for each in range(count)]
    sent = [pool.submit(fetch, place, "/join", json.dumps(body).encode()) for body in bodies]
    wait_for(lambda: waiting_joins(game) + sum(each.done() for each in sent) == count)
    return sent


def waiting_joins(game):
    return len(game.room.phones.mailbox._boxes[STRANGER])  # noqa: SLF001


def answers(game, sent):
    wait_for(lambda: game.ticks(8) or all(each.done() for each in sent))
    return [each.result() for each in sent]


def test_a_full_room_joins_at_once(party):
    game, _ = party
    with ThreadPoolExecutor(MOST_PHONES) as pool:
        replies = answers(game, joins(party, pool, MOST_PHONES, game.room.phones.key.secret))
    assert [each.status for each in replies] == [200] * MOST_PHONES
    assert len({json.loads(each.body)["token"] for each in replies}) == MOST_PHONES


@pytest.mark.parametrize("phones", [20, MOST_PHONES])
def test_a_full_room_loads_the_page_at_once_even_from_behind_one_router(party, connect, phones):
    browsers = [[connect() for _ in range(6)] for _ in range(phones)]
    assert fetch(party[1], "/").status == 200  # so the server has taken them all
    assert [status(each, "/") for browser in browsers for each in browser].count(0) == 0
    loaded = [status(browser[at % 6], path) for browser in browsers for at, path in enumerate(PAGE[6:])]
    assert set(loaded) == {200}


def test_a_flood_of_joins_is_refused_and_takes_one_turn_a_tick(party):
    game, _ = party
    (mira,) = seated(game, "Mira")
    with ThreadPoolExecutor(100) as pool:
        sent = joins(party, pool, 100, "wrong")
        waiting = waiting_joins(game)
        said, left = mira.send("highlight", on=False), waiting_joins(game)
        statuses = [each.status for each in answers(game, sent)]
    assert (said, left) == ("", waiting - 1)
    assert statuses.count(429) == 100 - waiting >= 50


def test_a_flood_of_requests_is_refused_and_spares_seated_phones(party, connect):
    game, place = party
    (mira,), flood = seated(game, "Mira"), connect()
    assert any(status(flood, "/icon.svg") == 429 for _ in range(1500))
    assert fetch(place, "/view", token=mira.token).status == 200


@pytest.mark.skipif(not is_own("127.0.0.2"), reason="loopback has one address here")
def test_a_flood_of_connections_cuts_only_its_own(party, connect):
    phone = [connect() for _ in range(6)]
    flood = [connect("127.0.0.2") for _ in range(200)]
    assert status(flood[-1], "/") == 200 and status(flood[0], "/") == 0
    assert [status(each, "/") for each in phone] == [200] * 6


def test_connections_that_have_ended_take_no_room(party, connect):
    kept = connect()
    assert {fetch(party[1], "/icon.svg").status for _ in range(250)} == {200}
    assert status(kept, "/") == 200


def test_each_answer_gives_a_connection_its_time_anew(party, connect, monkeypatch):
    loading = connect()
    assert status(loading, "/") == 200
    monkeypatch.setattr(limits, "STALL_SECONDS", 0.2)
    assert status(loading, "/") == 200
    assert loading.sock.recv(1) == b""  # by the new time: the first would outlast the test


@pytest.mark.parametrize(("tabs", "refused"), [(6, 0), (20, 12)])
def test_a_few_tabs_all_hear_the_news(party, connect, tabs, refused):
    game, place = party
    (mira,) = seated(game, "Mira")
    tag = fetch(place, "/view", token=mira.token).headers["ETag"].strip('"')
    polls = [connect() for _ in range(tabs)]
    for each in polls:
        each.request("GET", f"/view?seen={tag}", headers={"Authorization": f"Bearer {mira.token}"})
    assert fetch(place, "/").status == 200  # so the server has read them all
    mira.send("highlight", on=False)
    game.ticks(7)
    assert sorted(map(status, polls)) == [200] * (tabs - refused) + [429] * refused


def test_a_code_typed_in_full_width_is_accepted(party):
    game, _ = party
    game.room.phones.key.code = "10AB7"
    assert Handset(game, "Ann", code="１Ｏ\u3000ａＢ７").token
    assert not Handset(game, "Ben", code="１ＯａＢ８").token


@pytest.fixture
def binds(monkeypatch):
    """Whatever address is asked for, the real socket is on loopback."""
    binds = SimpleNamespace(asked=[], failing={})

    class Pretending(socket.socket):
        def getsockname(self):
            return self.pretended, super().getsockname()[1]

    def create_server(place, backlog):
        address, _ = place
        binds.asked.append(address)
        if number := binds.failing.get(address):
            raise OSError(number, os.strerror(number))
        bound = Pretending(fileno=socket.create_server(("127.0.0.1", 0)).detach())
        bound.pretended = address
        return bound

    monkeypatch.setattr(
        listener, "socket", SimpleNamespace(create_server=create_server, socket=socket.socket)
    )
    monkeypatch.setattr(listener, "is_own", lambda address: True)
    return binds


@pytest.fixture
def line(binds):
    with closing(listener.Listener(Mailbox(), "", 0)) as line:
        line.addresses = lambda: [WIFI, CABLE, VPN]
        yield line


def answers_as(line):
    return fetch(f"127.0.0.1:{line.port}", "/", Host=line.place).status == 200 and line.address


@pytest.mark.parametrize("number", [errno.EADDRNOTAVAIL, errno.EACCES])
def test_an_address_that_cannot_be_bound_is_passed_over(line, binds, number):
    binds.failing[WIFI] = number
    line.open()
    assert answers_as(line) == CABLE
    line.next_address()
    assert answers_as(line) == VPN
    line.next_address()
    assert answers_as(line) == CABLE
    line.close()
    binds.failing = {CABLE: number}
    line.open()
    assert answers_as(line) == WIFI


def test_what_was_asked_for_by_name_is_not_swapped_for_another_address(line, binds):
    binds.failing = {WIFI: errno.EADDRINUSE, CABLE: errno.EADDRNOTAVAIL}
    with pytest.raises(listener.ListenError, match="using port 9000"):
        line.open(port=9000)
    with pytest.raises(listener.ListenError, match=f"does not have the address {CABLE}"):
        line.open(CABLE)
    assert VPN not in binds.asked


def test_when_nothing_binds_the_likeliest_address_is_named(line, binds):
    binds.failing = dict.fromkeys([WIFI, CABLE, VPN], errno.EADDRNOTAVAIL)
    with pytest.raises(listener.ListenError, match=WIFI):
        line.open()
    assert not line.is_open


def phones_turned_on(game):
    game.key("escape")
    for key in ("seats", "on"):
        Keyboard(game).choose(key)
    return game


@pytest.mark.parametrize(
    ("found", "said"), [([WIFI, CABLE], CABLE), ([WIFI], "no other address"), ([], "no other address")]
)
def test_another_address_keeps_a_working_server_if_it_finds_none(game, binds, found, said):
    game = game(example("in-play"))
    line, binds.failing[CABLE] = game.room.phones.listener, errno.EADDRNOTAVAIL
    line.addresses = lambda: [WIFI]
    phones_turned_on(game)
    line.addresses, before = lambda: found, line.place
    Keyboard(game).choose("address")
    assert said in game.words() and line.place == before and answers_as(line) == WIFI


def offered(monkeypatch, *adapters):
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address, network_prefix=prefix)])
        for name, address, prefix in adapters
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    return own_addresses()


def test_addresses_that_nobody_else_can_reach_are_never_offered(monkeypatch):
    hopeless = [*(f"192.0.0.{last}" for last in range(8)), "0.0.0.0", "127.0.0.1", "169.254.3.3"]
    assert offered(monkeypatch, *(("en0", each, 24) for each in [*hopeless, WIFI])) == [WIFI]


@pytest.mark.parametrize(
    ("name", "prefix"),
    [
        *((name, 24) for name in ("nordlynx", "nordtun", "proton0", "cscotun0", "gpd0", "ham0", "wt0")),
        *((name, 24) for name in ("CloudflareWARP", "surfshark_wg", "nebula1", "utun4", "feth2", "ipsec0")),
        *((name, 24) for name in ("NordLynx", "Mullvad", "Zscaler Network Adapter", "Windscribe")),
        *((name, 24) for name in ("SonicWall NetExtender Adapter", "Private Internet Access Adapter")),
        ("named-by-its-owner", 32),
    ],
)
@pytest.mark.parametrize("cable", ["enp3s0", "en7", "Realtek PCIe GbE Family Controller"])
def test_ethernet_comes_before_a_vpn(monkeypatch, name, prefix, cable):
    assert offered(monkeypatch, (name, VPN, prefix), (cable, "172.16.0.9", 24)) == ["172.16.0.9", VPN]


@pytest.mark.parametrize(
    "address",
    ["0.0.0.0", "0", "0x0", "000.0.0.0", "::", "<broadcast>", "255.255.255.255", "224.0.0.1", "a.test", "\0"],
)
def test_neither_the_flag_nor_the_file_can_name_more_than_one_address(game, binds, line, capsys, address):
    assert main(["--phones", address, "--version"]) == 2 and "--phones" in capsys.readouterr().err
    with pytest.raises(listener.ListenError):
        line.open(address)
    assert not binds.asked
    first = phones_turned_on(game(example("in-play")))
    seated(first, "Mira")
    first.app.phone_link.close()
    first.app.folder.writer.finish()
    path = first.folder / "phones.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"address": address, "running": True}))
    binds.asked.clear()
    again = game(folder=first.folder)
    again.ticks(2)
    assert not binds.asked and [guest.name for guest in again.roster.guests] == ["Mira"]
    assert "phones.json" in again.words() and "192.168.1.5" in again.words()


def test_the_laptop_says_what_to_try(game):
    game = phones_turned_on(game(example("in-play")))
    game.ticks(theme.PHONES_ADVICE + 1)
    assert "Nobody yet?" in game.words()
    Keyboard(game).choose("advice")
    for words in ("mobile data", "Nearby devices", "Not Secure Connection", "Public", "administrator"):
        assert words in game.words()
    game.key("escape")
    assert "Scan this" in game.words()
