import ast
import gettext
import re
from datetime import date

import pygame
import pytest

from game.play.seats import BOT_NAMES
from game.storage.folder import DataFolder
from game.storage.translations import translations
from game.ui.draw.breaks import unbreakable
from game.ui.draw.text import fit
from game.ui.theme import Face
from game.words.dates import date_words
from game.words.language import LANGUAGES, all_of, speaking, spoken_code
from game.words.phone_page import page_words

from ..driver import Keyboard
from ..phones.handset import LOOPBACK, Handset, seated
from ..samples import ROOT, example, stage_record
from ..tour import tour

SOURCES = sorted((ROOT / "game").rglob("*.py"))


class Marking(gettext.NullTranslations):
    """A language in which every small letter is a д."""

    def gettext(self, message):
        return re.sub(r"{\w+}|[a-z]", lambda found: found[0] if len(found[0]) > 1 else "д", message)

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)


MARKING = Marking()


def test_every_word_on_every_screen_goes_through_gettext(tmp_path, monkeypatch):
    monkeypatch.setattr("game.ui.languages.translations", lambda code: MARKING)
    shown = " ".join(game.words() for _, game in tour(tmp_path, 4, ("Я", "Ж", "Ю", "Э")))
    keys_and_files = {"Enter", "Esc", "Tab", "json", "settings", "Mute", "Language"}
    keys_and_files |= set(re.findall(r"[A-Za-z]*[a-z]{2,}", " ".join(LANGUAGES.values())))
    typed = {"wrong", "code"}
    assert set(re.findall(r"[A-Za-z]*[a-z]{2,}", shown)) - keys_and_files - typed <= set(BOT_NAMES)


def test_messages_are_literals_and_get_every_placeholder():
    checked = 0
    for path in SOURCES:
        for call in ast.walk(ast.parse(path.read_bytes())):
            name = getattr(getattr(call, "func", None), "id", None)
            if name in ("tr", "trn", "Phrase") and path.stem != "language":
                for message in call.args[: 1 + (name == "trn")]:
                    assert isinstance(message, ast.Constant), (path, call.lineno)
                    given = {keyword.arg for keyword in call.keywords} | (
                        {"count"} if name == "trn" else set()
                    )
                    if name != "Phrase" or given:
                        assert set(re.findall(r"{(.*?)}", message.value)) <= given, (path, call.lineno)
                    checked += 1
    assert checked > 400


def test_every_word_on_a_phone_goes_through_gettext(game, monkeypatch):
    game = game(stage_record(36, 4, names=("Я", "Ж", "Ю", "Э")), phones=LOOPBACK)
    phones = [*seated(game, "Я"), Handset(game, "Ф")]
    monkeypatch.setattr("game.phones.publisher.translations", lambda code: MARKING)
    game.pause()
    Keyboard(game).turn()

    def sentences(value, key=""):
        if isinstance(value, str):
            return [value] if " " in value or key in ("prompt", "label", "sure", "open") else []
        items = (
            value.items()
            if isinstance(value, dict)
            else ((key, each) for each in value)
            if isinstance(value, list)
            else ()
        )
        return [found for key, each in items for found in sentences(each, key)]

    with speaking(MARKING):
        said = sentences([page_words(), *(phone.page for phone in phones)])
    assert len(said) > 200 and not re.findall("[a-z]{2,}", re.sub(r"{\w+}", "", " ".join(said)))


def test_the_language_follows_the_system_then_the_choice_and_changes_what_is_open(game, monkeypatch):
    locales = [{"language": "pt", "country": None}, {"language": "de", "country": "CH"}]
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: locales)
    first = game(example("in-play"), language=None)
    assert spoken_code() == "de"
    first.key("escape")
    for key in ("settings", "language", "5", "done"):
        Keyboard(first).choose(key)
    assert translations("ja").gettext("Resume") in first.words() and "Resume" not in first.words()
    assert DataFolder(first.folder).load_settings().language == "ja"


def test_files_are_the_same_in_every_language(game):
    written = []
    for language in ("en", "zh"):
        playing = game(language=language)
        for key in ("campaign", "mission 1", "people 3", "start"):
            Keyboard(playing).choose(key)
        Keyboard(playing).hand_off()
        written.append(
            [
                re.sub(rb'"date.*|id": "\w+', b"", path.read_bytes())
                for path in sorted(playing.folder.glob("*.json"))
            ]
        )
    assert written[0] == written[1] and len(written[0]) == 3


@pytest.mark.parametrize(
    ("words", "pieces"),
    [
        ("a  b", "a|  b"),
        ("K7は「コード」です。次へ", "K7|は|「コード」|で|す。|次|へ"),
        ("测量 K7，然后（再）看。", "测|量| K7，|然|后|（再）|看。"),
        ("ちょっと、Mira's", "ちょっ|と、|Mira's"),
    ],
)
def test_lines_break_where_they_may(words, pieces):
    assert unbreakable(words) == pieces.split("|")


def test_a_japanese_line_breaks_between_words_where_there_is_room():
    pygame.font.init()
    words = "ほかの全員が答えます。手がかりを取り消してください。"
    with speaking(translations("ja")):
        for width in range(240, 600, 20):
            lines = fit(words, Face.BODY, 26, 26, width, 400).lines
            assert "".join(lines) == words and len(lines) > 1
            assert all(
                any(word in line for line in lines) for word in ("全員", "答えます", "手がかり", "ください")
            )


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", "5 Mar 2027"),
        ("de", "5. März 2027"),
        ("fr", "5 mars 2027"),
        ("es", "5 mar 2027"),
        ("ja", "2027年3月5日"),
        ("zh", "2027年3月5日"),
    ],
)
def test_a_date_is_written_as_its_language_writes_it(language, written):
    with speaking(translations(language)):
        assert date_words(date(2027, 3, 5)) == written
        assert len({date_words(date(2027, month, 1)) for month in range(1, 13)}) == 12


@pytest.mark.parametrize(("names", "words"), [("A", "A"), ("AB", "A and B"), ("ABC", "A, B and C")])
def test_a_list_within_a_sentence_ends_with_and(names, words):
    assert all_of(names) == words
