import ast
import gettext
import re

from game.words.language import speak
from game.words.terms import BOT_NAMES

from ..samples import ROOT
from ..tour import tour

SOURCES = sorted((ROOT / "game").rglob("*.py"))


class Marking(gettext.NullTranslations):
    """A language in which every small letter is a д."""

    def gettext(self, message):
        return re.sub(r"{\w+}|[a-z]", lambda found: found[0] if len(found[0]) > 1 else "д", message)

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)


def test_every_word_on_every_screen_goes_through_gettext(tmp_path):
    speak(Marking())
    try:
        shown = " ".join(game.words() for _, game in tour(tmp_path, 4, ("Я", "Ж", "Ю", "Э")))
    finally:
        speak(gettext.NullTranslations())
    keys_and_files = {"Enter", "Esc", "Tab", "json", "settings", "Mute"}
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
