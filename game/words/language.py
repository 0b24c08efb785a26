"""The one way from an English message to the players' language.

A message is a whole sentence or label with named placeholders, written as a literal where it is used.
"""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction

# Each in its own words.
LANGUAGES = {
    "en": "English",
    "es": "Español",
    "de": "Deutsch",
    "fr": "Français",
    "zh": "简体中文",
    "ja": "日本語",
}
ENGLISH = gettext.NullTranslations()
# The server's thread speaks each phone's language while the game's speaks the laptop's.
_translations = ContextVar("translations", default=ENGLISH)


def speak(translations: gettext.NullTranslations) -> None:
    _translations.set(translations)


@contextmanager
def speaking(translations: gettext.NullTranslations) -> Iterator[None]:
    before = _translations.set(translations)
    try:
        yield
    finally:
        _translations.reset(before)


def spoken() -> gettext.NullTranslations:
    return _translations.get()


def spoken_code() -> str:
    return spoken().info().get("language", "en")[:2]


def best_language(wanted: Iterable[str]) -> str:
    """The first that the game has, of tags such as "de-CH"."""
    codes = (tag.strip().lower().replace("_", "-").partition(";")[0].partition("-")[0] for tag in wanted)
    return next((code for code in codes if code in LANGUAGES), "en")


def tr(message: str, /, **values: object) -> str:
    return spoken().gettext(message).format(**values)


def trn(singular: str, plural: str, count: int, /, **values: object) -> str:
    return spoken().ngettext(singular, plural, count).format(count=count, **values)


class Phrase:
    """A message that is translated only when it is said: for constants, and for errors that are kept."""

    def __init__(self, message: str, /, **values: object) -> None:
        self.message, self.values = message, values

    def __call__(self, **values: object) -> str:
        return tr(self.message, **self.values, **values)

    def __str__(self) -> str:
        return self()


def sentence(words: str) -> str:
    """With a capital, unless it starts with a qubit's name."""
    return words if words[1:2].isdigit() else words[:1].upper() + words[1:]


def as_sentence(clause: object) -> str:
    return sentence(tr("{clause}.", clause=clause))


def listed(items: Iterable[str]) -> str:
    return tr(", ").join(items)


def all_of(items: Iterable[str]) -> str:
    """A list within a sentence: "Mira, Theo and Zoë"."""
    *others, last = list(items) or [""]
    return tr("{others} and {last}", others=listed(others), last=last) if others else last


def percent(chance: Fraction) -> str:
    return tr("{number}%", number=round(float(chance) * 100))


def joined(sentences: Iterable[str]) -> str:
    """Chinese and Japanese put no space after a full stop."""
    return "".join(each if each.endswith(("。", "！", "？")) else f"{each} " for each in sentences).rstrip()
