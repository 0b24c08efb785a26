import json
from datetime import date
from itertools import combinations
from random import Random

import pytest

from game.cli.main import main
from game.cli.report import printable
from game.rules.codes import ALPHABET, SEEDS, SET_UPS, MissionCode, MissionCodeError, daily_seed, parse_code
from game.rules.matrix import cell_name
from game.rules.rule_sets import Level
from game.scenes.parts import text_entry
from game.storage.record import load_record
from game.words.errors import code_fault

from ..driver import Keyboard
from ..samples import DATA, example_values

GOLDEN = json.loads((DATA / "released" / "mission-codes.json").read_bytes())


def described(code):
    mission = code.mission((False,) * code.seats)
    deal = mission.deal
    hands = " | ".join(" ".join(clue.id for clue in hand) for hand in deal.hands)
    deck = "".join({"coherence": ".", "cascade": "C", "noise": "N"}[card.value] for card in mission.deck)
    return f"{deal.rules.level.value} {cell_name(deal.code)} {deck} {tuple(deal.entanglement)} {hands}"


def test_released_codes_deal_what_they_always_did():
    assert {parse_code(text)[:2] for text in GOLDEN} == set(SET_UPS)
    assert {text: described(parse_code(text)) for text in GOLDEN} == GOLDEN


def test_the_daily_code_depends_on_the_date_alone():
    assert str(MissionCode(Level.GROUND, 4, daily_seed(date(2027, 1, 1)))) == "123KHHSXD3"
    assert len({daily_seed(date.fromordinal(740_000 + day)) for day in range(3650)}) == 3650


def test_codes_round_trip_however_they_are_typed():
    random = Random(0)
    for _ in range(2000):
        code = MissionCode(*random.choice(SET_UPS), random.randrange(SEEDS))
        text = str(code)
        sloppy = text.lower().replace("0", random.choice("oO")).replace("1", random.choice("IilL"))
        assert len(text) == 10
        assert parse_code(text) == parse_code(f" {sloppy[:3]}-{sloppy[3:6]} {sloppy[6:]}\n") == code


FULL_WIDTH = [
    "１２３ＫＨＨＳＸＤ３",
    "ｌ２３　ｋｈｈ　ｓｘｄ３　",
    *(f"１２３{dash}ＫＨＨ{dash}SXD3" for dash in "－ーｰ−―‐"),
]


@pytest.mark.parametrize("text", FULL_WIDTH)
def test_a_code_in_full_width_is_read_on_the_command_line_and_in_a_record(text, tmp_path, capsys):
    outputs = []
    for each in (text, "123KHHSXD3"):
        assert main(["simulate", "--mission", each, "--json"]) == 0
        outputs.append(json.loads(capsys.readouterr().out)["median_turns"])
    assert outputs[0] == outputs[1]
    path = tmp_path / "record.json"
    path.write_text(json.dumps(example_values("won") | {"mission": text}))
    assert load_record(path).mission_code == "123KHHSXD3"


@pytest.mark.parametrize("text", FULL_WIDTH)
@pytest.mark.parametrize("pasted", [False, True])
def test_a_code_in_full_width_is_entered(game, monkeypatch, text, pasted):
    game = game()
    for key in ("more", "code"):
        Keyboard(game).choose(key)
    if pasted:
        monkeypatch.setattr(text_entry, "pasted_text", lambda: text)
        game.click("paste")
    else:
        game.type(text)
    assert not game.top.message
    game.key("return")
    assert str(game.top.plan.code) == "123KHHSXD3"


@pytest.mark.parametrize("text", list(GOLDEN)[::9])
def test_one_wrong_character_or_two_swapped_are_caught(text):
    typos = {text[:place] + other + text[place + 1 :] for place in range(10) for other in ALPHABET}
    typos |= {
        text[:a] + text[b] + text[a + 1 : b] + text[a] + text[b + 1 :] for a, b in combinations(range(10), 2)
    }
    for typo in typos - {text}:
        with pytest.raises(MissionCodeError) as caught:
            parse_code(typo)
        assert "mistyped" in code_fault(caught.value)()


def test_any_text_is_a_code_or_raises_the_one_error():
    random, errors = Random(1), set()
    for _ in range(20_000):
        text = "".join(random.choices(ALPHABET * 6 + "U -ßé\0😀", k=random.choice([0, 9, 10, 10, 10, 11])))
        try:
            assert parse_code(str(code := parse_code(text))) == code
        except MissionCodeError as error:
            errors.add(code_fault(error)())
    assert any("newer version" in error for error in errors)
    assert all(printable(error).isprintable() and "\\u" not in error for error in errors)
