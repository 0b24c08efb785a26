import gzip
import json
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPConnection

import pytest

from game.phones import limits, server
from game.storage.assets import ASSETS
from game.storage.translations import translations
from game.words.phone_page import page_words

from ..desktop import running, wait_for
from ..samples import ROOT, example
from .handset import LOOPBACK, seated

ZIPPED = {"Accept-Encoding": "gzip, deflate"}  # as a browser asks


def fetch(place, path, body=None, token=None, **headers):
    connection = HTTPConnection(place, timeout=30)
    usual = {"Origin": f"http://{place}"} if body is not None else {}
    usual |= {"Authorization": f"Bearer {token}"} if token else {}
    headers = {key: value for key, value in (usual | headers).items() if value}
    connection.request("GET" if body is None else "POST", path, body, headers)
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


@pytest.fixture
def party(game):
    game = game(example("in-play"), phones=LOOPBACK)
    (mira,) = seated(game, "Mira")
    return game, game.room.phones.listener.place, mira


def test_only_the_pages_own_files_are_served_and_they_are_light(party):
    _, place, mira = party
    page = fetch(place, "/")
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    paths = [f"/{path.name}" for path in (ASSETS / "phone").iterdir() if path.name != "index.html"]
    responses = [
        page,
        *(
            fetch(place, path, token=mira.token, **ZIPPED)
            for path in [*paths, "/logo.svg", "/icon.svg", "/words", "/view"]
        ),
    ]
    assert {each.status for each in responses} == {200} and sum(
        len(each.body) for each in responses
    ) < 200_000
    assert gzip.decompress(fetch(place, "/", **ZIPPED).body) == page.body
    for path in (
        "/../main.py",
        "/%2e%2e/fonts/OFL.txt",
        "//etc/passwd",
        "/phones.json",
        "/join",
        "/main.js/",
    ):
        assert fetch(place, path).status == 404


def test_the_page_uses_every_word_and_holds_none():
    code = "".join(path.read_text(encoding="utf-8") for path in (ASSETS / "phone").glob("*.js"))
    assert set(re.findall(r'say\("(\w+)"', code)) <= set(page_words()) <= set(re.findall(r"\w+", code))
    assert "innerHTML" not in code and not re.findall(r'"[A-Z][a-z]+ [a-z]+', code)


def test_a_foreign_host_or_origin_and_a_missing_token_get_nothing(party):
    _, place, mira = party
    port = place.partition(":")[2]
    assert fetch(place, "/view", token=mira.token).status == 200
    for headers in (
        {"Host": f"evil.example:{port}"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://evil.example"},
    ):
        assert fetch(place, "/view", token=mira.token, **headers).status == 403
    assert {fetch(place, "/order", b"{}", mira.token, Origin=origin).status for origin in (None, "null")} == {
        403
    }
    for token in (None, "wrong", mira.digest, "é"):
        assert fetch(place, "/view", token=token).status == fetch(place, "/order", b"{}", token).status == 401


def test_a_large_or_broken_body_is_refused_without_the_game(party):
    _, place, mira = party
    assert (
        fetch(place, "/join", b" " * 4097).status
        == fetch(place, "/order", iter([b"{}"]), mira.token).status
        == 413
    )
    assert (
        fetch(place, "/join", b" " * 4096).status == fetch(place, "/order", b"\xff", mira.token).status == 400
    )


def test_a_poll_waits_for_a_change_and_a_replaced_phone_is_told(party):
    game, place, mira = party
    tag = fetch(place, "/view", token=mira.token).headers["ETag"].strip('"')
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(fetch, place, f"/view?seen={tag}", token=mira.token)
        order = json.dumps({"id": "1", "verb": "highlight", "deal": 1, "on": False}).encode()
        reply = pool.submit(fetch, place, "/order", order, mira.token)
        wait_for(lambda: game.ticks(1) or (poll.done() and reply.done()))
        assert json.loads(poll.result().body)["mission"]["own"]["highlight"] is False
        poll = pool.submit(
            fetch, place, "/view?seen=" + poll.result().headers["ETag"].strip('"'), token=mira.token
        )
        seated(game, "Mira")
        assert poll.result().status == 401


def test_a_flood_is_refused_and_spares_the_other_phones(party):
    game, place, mira = party
    (theo,) = seated(game, "Theo")
    assert any(fetch(place, "/words", token=mira.token).status == 429 for _ in range(2000))
    assert fetch(place, "/view", token=theo.token).status == fetch(place, "/").status == 200
    waiting = [mira.mailbox.send(mira.digest, mira.order("highlight", on=True)) for _ in range(50)]
    assert waiting.count(None) == 42 and theo.send("highlight", on=False) == ""


def test_an_order_that_the_game_never_took_is_not_played_later(party, monkeypatch):
    game, place, mira = party
    monkeypatch.setattr(server, "_REPLY_SECONDS", 0.05)
    order = json.dumps({"id": "1", "verb": "highlight", "deal": 1, "on": False}).encode()
    assert fetch(place, "/order", order, mira.token).status == 503
    game.ticks(9)
    assert game.table.seats[0].highlight


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"GET / HT",
        b"POST /join HTTP/1.1\r\nHost: PLACE\r\nOrigin: http://PLACE\r\nContent-Length: 9\r\n\r\n{",
    ],
)
def test_stalled_connections_are_dropped(party, monkeypatch, sent):
    game, place, _ = party
    monkeypatch.setattr(limits, "STALL_SECONDS", 1)
    stalled = [
        socket.create_connection(("127.0.0.1", game.room.phones.listener.port), 20) for _ in range(100)
    ]
    for each in stalled:
        with suppress(ConnectionError):
            each.sendall(sent.replace(b"PLACE", place.encode()))
    assert fetch(place, "/").status == 200
    for each in stalled:
        with each, suppress(ConnectionError):
            assert each.recv(1) == b""


def test_the_flag_prints_the_address_and_the_real_program_serves_it(tmp_path):
    command = [sys.executable, ROOT / "main.py", "--data-dir", tmp_path, "--phones", "127.0.0.1:0"]
    with running(command, stdout=subprocess.PIPE, text=True) as process:
        place, key = re.fullmatch(r"http://(127\.0\.0\.1:\d+)/#(.+)\n", process.stdout.readline()).groups()
        body = json.dumps({"id": "1", "name": "Ann", "key": key, "watching": False}).encode()
        token = json.loads(fetch(place, "/join", body).body)["token"]
        assert json.loads(fetch(place, "/view", token=token).body)["name"] == "Ann"


def test_without_phones_nothing_listens_and_no_server_is_imported(tmp_path):
    script = f"""
import pathlib, sys
sys.addaudithook(lambda event, _: event.startswith("socket.") and print("SOCKET"))
from tests.driver import Game, Keyboard
game = Game(pathlib.Path({str(tmp_path)!r}))
for key in ("play", "phones", "done", "start"):
    game.picture(), Keyboard(game).choose(key)
Keyboard(game).hand_off()
print(sorted({{"aiohttp", "segno", "ifaddr"}} & set(sys.modules)))
"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert printed.splitlines()[-1] == "[]" and "SOCKET" not in printed


def test_each_phone_gets_its_own_language_whatever_the_laptop_shows(party):
    game, place, mira = party
    (theo,) = seated(game, "Theo")
    for phone, wanted, code in (
        (mira, "pt-BR, ja-JP;q=0.8, en;q=0.5", "ja"),
        (theo, "de-AT", "de"),
        (theo, "xx", "en"),
    ):
        headers = {"Accept-Language": wanted}
        assert json.loads(fetch(place, "/words", **headers).body)["words"]["cancel"] == translations(
            code
        ).gettext("Cancel")
        with ThreadPoolExecutor() as pool:
            poll = pool.submit(fetch, place, "/view", token=phone.token, **headers)
            wait_for(lambda poll=poll: game.ticks(7) or poll.done())
        assert json.loads(poll.result().body)["offers"][0]["label"] == translations(code).gettext(
            "Give up my seat, and watch"
        )
    assert "Theo: play on your phone" in game.words()
