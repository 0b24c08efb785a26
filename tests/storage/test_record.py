import json
from datetime import datetime
from random import Random

import pytest

from game.cli.report import report_text
from game.deduction.notebook import Assist
from game.deduction.sheet import Sheet
from game.deduction.theories import Theory
from game.play.seats import GateMode, Seat
from game.rules.clues import CLUES
from game.storage.fields import BadFileError, NewerFormatError
from game.storage.record import decode_record, encode_record, load_record

from ..samples import DATA, NAMES, example, example_path, example_values, positions, random_sheet, record_of
from .damage import damaged

RELEASED = DATA / "released" / "record-1.json"


def test_the_released_record_opens_whole():
    record = load_record(RELEASED)
    assert record.seats == (Seat("Mira", False, 4, False), Seat("Θεό", True, 0), Seat("Zoë", False, 2))
    assert (record.assist, record.gate_mode, record.hints) == (Assist.FULL, GateMode.PRIVATE, 1)
    assert (record.date, record.mission_code) == (datetime(2026, 12, 25, 21, 30), "1103NQK8NP")
    assert record.sheet == Sheet((Theory(2, CLUES["band:3:10"]),), ((1, CLUES["spin:1:0"]),))
    assert (record.mission.outcome.value, record.par, record.stars) == ("won", 6, 2)
    assert json.loads(encode_record(record)) == json.loads(RELEASED.read_bytes())


def test_without_the_optional_keys_the_hand_off_is_over_and_gates_are_open():
    record = example("in-play")
    assert (record.hand_off, record.gate_mode, record.assist) == (None, GateMode.OPEN, Assist.CROSS_OFF)


def test_a_record_keeps_a_chosen_character_and_opens_with_a_bad_one():
    record = load_record(RELEASED)
    chosen = record.with_seat(2, record.seats[2]._replace(character="gluon"))
    assert decode_record(data := encode_record(chosen)) == chosen
    for bad in (b'"axion"', b"7", b'["gluon"]'):
        assert decode_record(data.replace(b'"gluon"', bad)) == record


def test_records_round_trip():
    random = Random(0)
    for mission in positions(2):
        names = [random.choice(["", "Zoë", '"\\', "😀", "\0\x1b[2J", "\ud800", "x" * 500]) for _ in range(6)]
        record = record_of(
            mission, names, assist=random.choice(list(Assist)), hints=3, hints_given=("0badcafe",)
        )
        for owner in (None, "Zoë", 1, 0):
            record = record.with_sheet(
                owner, random_sheet(mission, random, 6, NAMES if owner in (0, 1) else ("", "😀"))
            )
        record = record._replace(
            gate_mode=random.choice(list(GateMode)), hand_off=None if mission.moves else 1
        )
        assert decode_record(encode_record(record)) == record


def test_a_record_as_an_editor_saves_it():
    values = dict(reversed(example_values("won").items())) | {"code": "e5 ", "level": "Ground", "new": [1]}
    values["moves"][0]["gate"] = "a5"
    text = json.dumps(values, indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        assert decode_record(text.encode(encoding)) == example("won")


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["format"], "1", "format: expected a whole number from 1 to 3"),
        (["level"], "hard", 'level: expected one of ground, excited, critical, found "hard"'),
        (["seats"], [], "seats: expected 2 to 6 entries"),
        (["seats", 1, "bot"], 0, r"seats\[1\].bot: expected true or false"),
        (["seats", 1, "name"], None, r"seats\[1\].name: missing"),
        (["seats", 0, "bot"], True, r"moves\[6\]: a bot cannot"),
        (["seats", 2, "clues"], ["parity:row:odd"], r"seats\[2\].clues\[0\]: expected a clue of the Ground"),
        (["seats", 0, "clues"], ["band:3:00", "spin:3:0"], r"seats\[0\].clues: not a possible hand"),
        (["seats", 0, "clues"], ["band:3:00"], "code: the clues leave 2 cells"),
        (["entanglement", "qubits"], [5, 5], "two different qubits"),
        (["code"], "E6", "code: does not match"),
        (["deck", 0], "noise", "deck: must be three equal piles"),
        (["moves", 0, "gate"], "P16", r"moves\[0\]: P16 does not match"),
        (["moves", 0, "ask"], 0, r"moves\[0\]: the reader must be"),
        (["moves", 0, "ask"], None, r"moves\[0\].ask: missing"),
        (["moves", 0, "ask"], True, r"moves\[0\].ask: expected a whole number"),
        (["moves", 1, "ask"], 0, r"moves\[1\].ask: nobody is asked"),
        (["moves", 3], {"measure": "E5"}, r"moves\[4\]: the mission is already over"),
        (["moves", 0, "measure"], "E5", r"moves\[0\]: expected either"),
        (["mission"], "1234567891", "mission: expected a mission code"),
        (["hand_off"], 1, "hand_off: the hand-off must be over"),
    ],
)
def test_a_fault_is_named(path, value, message):
    holder = values = example_values("won")
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    with pytest.raises(BadFileError, match=message):
        decode_record(json.dumps(values).encode())


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not valid JSON"),
        (b"[]", "the file: expected an object"),
        (b"[" * 200_000, "nested too deeply"),
        (b" " * 1_000_001, "1 MB"),
        (b'{"format": 1, "format": 1}', "'format' appears twice"),
        (example_path("won").read_bytes()[:300], "cut short"),
    ],
    ids=range(6),
)
def test_a_broken_file_is_refused(data, message):
    with pytest.raises(BadFileError, match=message):
        decode_record(data)


def test_a_newer_format_is_refused_as_such():
    with pytest.raises(NewerFormatError, match="made by a newer version"):
        decode_record(b'{"format": 4}')


def test_any_damage_loads_or_raises_the_one_error():
    random, refused = Random(1), 0
    files = [RELEASED.read_bytes(), example_path("missed").read_bytes(), example_path("crowded").read_bytes()]
    for _ in range(6000):
        try:
            record = decode_record(damaged(random.choice(files), random))
        except BadFileError:
            refused += 1
        else:
            assert decode_record(encode_record(record)) == record
            assert report_text(record).replace("\n", "").isprintable()
    assert 4000 < refused < 6000
