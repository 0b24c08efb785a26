import json
from random import Random

import pytest

from game.phones.addresses import Adapter, ranked
from game.phones.orders import BadOrderError, Verb, read_join, read_order
from game.rules.clues import CLUES
from game.rules.rule_sets import Level

from ..samples import long_mission, record_of
from .handset import LOOPBACK, seated

ODD = [
    None,
    True,
    -1,
    256,
    6,
    1.0,
    10**30,
    "",
    "0",
    "\0",
    "\ud800",
    "x" * 99,
    [],
    {},
    [[1]],
    "<b>",
    float("nan"),
]


def sound_order(random):
    return {
        "id": str(random.random()),
        "verb": random.choice([*(verb.value for verb in Verb), "take", "share", "name", "return", "queue"]),
        "deal": 1,
        "turn": random.randrange(8),
        "seat": random.randrange(6),
        "cell": random.randrange(256),
        "clue": random.choice(list(CLUES)),
        "mark": random.choice(["none", "star", "cross"]),
        "on": random.random() < 0.5,
        "name": "Ann",
        "key": "k",
        "watching": False,
    }


def damaged(random):
    values = sound_order(random)
    for key in random.sample(list(values), random.randrange(3)):
        values[key] = random.choice(ODD)
    body = bytearray(json.dumps(values).encode())
    for _ in range(random.choice([0, 0, 0, 1, 5])):
        body[random.randrange(len(body))] = random.randrange(256)
    return bytes(random.choice([body] * 8 + [body[: len(body) // 2], b"[" * 4000, b"1" * 4000, b"null"]))


@pytest.mark.parametrize("seed", range(4))
def test_any_body_is_an_order_or_a_clear_refusal_and_no_order_breaks_the_game(game, seed):
    random, mission = Random(seed), long_mission(4, 1, Level.EXCITED)
    game, read, refused = game(record_of(mission), phones=LOOPBACK), 0, 0
    (zoe,) = seated(game, "Zoë")
    for _ in range(1500):
        body = damaged(random)
        for reader in (read_join, read_order):
            try:
                order = reader(body)
            except BadOrderError as error:
                refused += str(error).endswith(".")
                continue
            reply = zoe.mailbox.send("" if reader is read_join else zoe.digest, order)
            game.ticks(1)
            read += "said" in reply.result(0)
    assert read > 600 and refused > 800 and read + refused == 3000
    assert len(game.table.view.exchanges) == 1 and len(game.roster.guests) == 1


@pytest.mark.parametrize(
    ("typed", "name"), [("  Ann\n Lee ", "Ann Lee"), ("<b>&\0", "<b>&"), ("Zoe\u0308", "Zoë")]
)
def test_names_stay_text(typed, name):
    assert read_join(json.dumps({"id": "1", "name": typed, "watching": False}).encode()).name == name


@pytest.mark.parametrize(
    ("adapters", "order"),
    [
        (
            {"docker0": "172.17.0.1", "tun0": "10.8.0.2", "wlp3s0": "192.168.1.7", "lo": "127.0.0.1"},
            [2, 1, 0],
        ),
        (
            {
                "Ethernet 2": "192.168.56.1",
                "Hyper-V Virtual Ethernet": "172.20.0.1",
                "Intel Wi-Fi 6": "10.0.0.9",
            },
            [2, 0, 1],
        ),
        (
            {"utun3": "100.64.0.5", "en5": "169.254.3.3", "en7": "192.168.0.4", "en0": "172.20.10.2"},
            [3, 2, 0],
        ),
    ],
)
def test_the_wifi_comes_before_vpns_and_containers(adapters, order):
    assert ranked(map(Adapter, adapters, adapters.values())) == [
        list(adapters.values())[each] for each in order
    ]
