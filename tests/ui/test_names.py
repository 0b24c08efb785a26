from itertools import permutations
from random import Random

import pytest

from game.play.seats import LONGEST_NAME, Player, Seat
from game.storage.assets import ASSETS
from game.ui.draw.fonts import runs
from game.ui.names import players
from game.ui.theme import Face
from game.words.names import graphemes

from ..driver import Keyboard
from ..samples import example
from ..scenes.test_layout import faults

AWKWARD = [
    "",
    " ",
    "\u200b",
    "😀",
    "漢字",
    "\0\x1b",
    "\ud800",
    "Mira",
    "mira",
    "Mira 2",
    "Seat 1",
    "W" * 900,
    "ß",
    "a\u0301" * 9,
]


def shown(*names):
    return players(tuple(Seat(name, False, colour) for colour, name in enumerate(names)))


@pytest.mark.parametrize(
    ("name", "mark", "font"),
    [
        ("Ελένη", "Ε", "Inter"),
        ("Adébáyọ̀", "A", "Inter"),
        ("ọ̀la", "Ọ̀", "Inter"),
        ("李雷", "李", "NotoSansSC"),
        ("さくら", "さ", "NotoSansJP"),
        ("민준", "민", "NotoSansSC"),
        ("محمد علي", "م", "NotoSansArabic"),
        ("שרה", "ש", "NotoSansHebrew"),
        ("आशा", "आ", "NotoSansDevanagari"),
        ("สมชาย", "ส", "NotoSansThai"),
        ("เมย์", "ม", "NotoSansThai"),
        ("👨‍👩‍👧", "👨‍👩‍👧", "NotoEmoji"),
    ],
)
def test_a_name_can_be_typed_and_is_drawn_whole_inside_a_sentence(game, name, mark, font):
    game = game()
    for key in ("play", "name 0"):
        Keyboard(game).choose(key)
    game.type(name)
    game.key("return")
    assert players(game.roster.seats)[0] == Player(name, mark, 0)
    drawn = runs(f"Ask {name}, 2", Face.BOLD)
    assert any(name in run.text and run.file.startswith(font) for run in drawn)
    assert "".join(run.text for run in drawn) == f"Ask {name}, 2"


def test_names_are_counted_cut_and_erased_by_whole_characters(game):
    family = "👨‍👩‍👧"
    assert [player.name for player in shown(family * 12, "ọ̀" * 13)] == [family * 12, "ọ̀" * 11 + "…"]
    game = game()
    for key in ("play", "name 0"):
        Keyboard(game).choose(key)
    game.type(f"Jo{family}")
    game.key("backspace")
    assert game.top.text == "Jo"


def test_what_cannot_be_drawn_falls_back_clearly():
    assert [player.name for player in shown("𓀀", "Jo𓀀\u200b", "Jo𓀁")] == ["Seat 1", "Jo𓀀 2", "Jo𓀁 3"]
    assert "".join(run.text for run in runs("Jo𓀀\0", Face.BODY)) == "Jo□□"


def test_the_added_fonts_are_small():
    assert sum(path.stat().st_size for path in (ASSETS / "fonts").glob("Noto*")) < 6_000_000


def test_seats_stay_distinguishable():
    random = Random(0)
    for _ in range(2000):
        table = shown(*random.choices(AWKWARD, k=6))
        assert (
            len({player.name.casefold() for player in table})
            == len({player.initial for player in table})
            == 6
        )
        assert all(0 < len(graphemes(player.name)) <= LONGEST_NAME for player in table)


@pytest.mark.parametrize("start", range(0, len(AWKWARD), 4))
def test_awkward_names_in_a_record_leave_the_board_intact(game, start):
    record = example("crowded")
    names = (AWKWARD * 2)[start:]
    game = game(record._replace(seats=tuple(seat._replace(name=names[seat.colour]) for seat in record.seats)))
    for _ in range(8):
        assert not list(faults(game.canvas()))
        game.key("tab")


def test_marks_stay_letters_and_stay_with_the_person():
    table = ("Maria", "Marco", "Mo", "Theo")
    for order in permutations(table):
        assert {player.name: player.initial for player in shown(*order)} == dict(
            zip(table, ("Mi", "Mc", "Mo", "T"), strict=True)
        )
