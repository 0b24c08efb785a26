from itertools import permutations
from random import Random
from unittest.mock import ANY

import pytest

from game.play.seats import LONGEST_NAME, Player, Seat
from game.storage.assets import ASSETS
from game.storage.translations import translations
from game.ui.draw import fonts
from game.ui.draw.fonts import Run, runs
from game.ui.names import players
from game.ui.theme import Face
from game.words.language import speaking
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
HAN_FONTS = {"ja": "NotoSansJP-Bold.otf", "zh": "NotoSansSC-Bold.otf"}
REAL_NAMES = {
    "Japanese given names": (
        "ja",
        "澪 凛 凜 陽葵 結菜 紬 芽依 莉子 栞 茉莉 琥珀 颯太 蓮 碧 湊 "
        "翔 昊 奎吾 絆 暉 漣 煌 櫂 祐介 穰 遙 晄 侑 皓 來未",
    ),
    "Japanese surnames": (
        "ja",
        "佐藤 髙橋 山﨑 渡邊 渡邉 齋藤 齊藤 濱田 濵田 廣瀬 德永 "
        "栁田 桒原 𠮷田 小澤 櫻井 眞鍋 國分 草彅 黑田 纐纈 瀨戸",
    ),
    "mainland names": (
        "zh",
        "王喆 李堃 张玥 梓涵 浩宇 刘昇 陈淼 赵垚 杨犇 王珺 李祎 婧怡 "
        "周旻 吴昉 孙燚 马頔 王翀 张赟 煊 珮 暐 芃 闫 邬",
    ),
    "Taiwanese names": (
        "zh",
        "陳瑋 林祐 黃婕妤 張宥翔 李姵萱 王苡晴 吳品璇 劉彥廷 蔡鈺婷 "
        "楊淑媺 許晧 鄭絜 謝昀蓁 游錫堃 王建煊 凃 温 彣 珉",
    ),
    "Hong Kong names": (
        "zh",
        "梁啓峯 冼詠恒 陳綺嫺 鄺嘉燊 黃鍈 麥潔瑩 何韻詩 葉藴儀 鄧麗嫦 譚滙 羅羣 甄嬅 邨",
    ),
}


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
    assert players(game.roster.seats)[0] == Player(name, mark, 0, ANY)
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
    assert sum(path.stat().st_size for path in (ASSETS / "fonts").glob("Noto*")) < 7_350_000


@pytest.mark.parametrize("language", ["en", "ja", "zh"])
@pytest.mark.parametrize("kind", REAL_NAMES)
def test_real_names_are_drawn_whole_and_in_their_own_languages_shapes(kind, language):
    home, names = REAL_NAMES[kind]
    with speaking(translations(language)):
        for name in names.split():
            assert shown(name)[0] == Player(name, name[0], 0, ANY)
            drawn = runs(name, Face.BOLD)
            assert "".join(run.text for run in drawn) == name
            if language == home:
                assert {run.file for run in drawn} == {HAN_FONTS[home]}, name


@pytest.mark.parametrize(
    ("language", "encoding", "least"), [("ja", "cp932", 6600), ("zh", "gb2312", 6700), ("zh", "cp950", 13000)]
)
def test_every_ideograph_of_the_national_standards_is_drawn(language, encoding, least):
    ideographs = "".join(map(chr, range(0x4E00, 0xA000))).encode(encoding, "ignore").decode(encoding)
    assert len(ideographs) > least
    with speaking(translations(language)):
        assert [
            each for each in ideographs if runs(each, Face.BOLD) != (Run(HAN_FONTS[language], each),)
        ] == []


@pytest.mark.parametrize(
    ("language", "name", "expected"),
    [("en", "Zoë", []), ("ja", "髙橋澪", ["ja"]), ("en", "みお", ["ja"]), ("zh", "王瑋喆", ["zh"])],
)
def test_only_the_fonts_that_a_name_needs_are_opened(game, monkeypatch, language, name, expected):
    opened, outlines = set(), fonts._outlines  # noqa: SLF001
    monkeypatch.setattr(fonts, "_outlines", lambda file: opened.add(file) or outlines(file))
    for remembered in (fonts._runs, fonts._piece, fonts._has):  # noqa: SLF001
        remembered.cache_clear()
    record = example("crowded")
    seats = (record.seats[0]._replace(name=name, stock=False), *record.seats[1:])
    assert name in game(record._replace(seats=seats), language=language).words()
    assert {file for file in opened if file.startswith("Noto")} == {HAN_FONTS[each] for each in expected}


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
