import json
from dataclasses import fields, replace
from random import Random

import pytest

from game.deduction.notebook import Assist
from game.play.seats import GateMode, Seat
from game.rules.rule_sets import Level
from game.storage.fields import BadFileError
from game.storage.settings import LIMITS, Settings, decode_settings, encode_settings

from ..samples import DATA
from .damage import damaged

RELEASED = (DATA / "released" / "settings-1.json").read_bytes()
TABLE = {
    "seats": (Seat("Жанна", False, 3, False), Seat("Bohr", True, 1, stock=True)),
    "level": Level.CRITICAL,
    "assist": Assist.FULL,
    "gate_mode": GateMode.OPEN,
}


def test_the_released_settings_open_whole():
    assert decode_settings(RELEASED) == Settings(
        False, 1, 20, 70, True, 150, True, True, True, 4, False, **TABLE
    )


def test_settings_as_an_editor_saves_them():
    text = json.dumps(json.loads(RELEASED), indent=8, sort_keys=True, ensure_ascii=False).replace(
        "\n", "\r\n"
    )
    assert decode_settings(text.encode("utf-8-sig")) == decode_settings(RELEASED)


def test_missing_keys_take_their_defaults():
    assert decode_settings(b'{"format": 1, "mute": true, "unknown": 0}') == Settings(mute=True)


def test_a_wrong_value_is_named():
    with pytest.raises(BadFileError, match="tv_margin: expected a whole number from 0 to 10, found 50"):
        decode_settings(b'{"format": 1, "tv_margin": 50}')


def test_settings_round_trip():
    random = Random(0)
    for _ in range(500):
        values = {field.name: random.random() < 0.5 for field in fields(Settings)}
        values |= {key: random.randint(*limits) for key, limits in LIMITS.items()}
        extras = {
            "language": random.choice([None, "de"]),
            "characters": (("jun", "tau"), ("жанна", "pion"))[: random.randrange(3)],
            "away": ("Jun",) * random.randrange(3),
        }
        settings = Settings(
            **values | TABLE | random.choice([{}, {"level": None}, {"assist": None}]) | extras
        )
        assert decode_settings(encode_settings(settings)) == settings


def test_characters_are_written_only_once_chosen():
    assert b"character" not in encode_settings(decode_settings(RELEASED))
    chosen = Settings(seats=(Seat("Jun", False, 0, character="tau"), Seat("Al", False, 1)))
    assert encode_settings(chosen).count(b"character") == 1
    assert decode_settings(encode_settings(chosen)) == chosen


@pytest.mark.parametrize("bad", ["axion", "bohr", 3, [], {"character": "tau"}, None])
def test_a_bad_character_costs_only_itself(bad):
    entries = [{"name": "jun", "character": bad}, {"name": "al", "character": "Pion"}]
    values = json.loads(RELEASED) | {"characters": entries}
    values["table"]["seats"][0]["character"] = bad
    expected = replace(decode_settings(RELEASED), characters=(("al", "pion"),))
    assert decode_settings(json.dumps(values).encode()) == expected


def test_any_damage_loads_or_raises_the_one_error():
    random, refused = Random(1), 0
    for _ in range(4000):
        try:
            settings = decode_settings(damaged(RELEASED, random))
        except BadFileError:
            refused += 1
        else:
            assert decode_settings(encode_settings(settings)) == settings
    assert 2000 < refused < 4000
