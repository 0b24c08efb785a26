"""The one way from an English message to the players' language.

A message is a whole sentence or label with named placeholders, written as a literal where it is used.
"""

import gettext
from collections.abc import Iterable
from fractions import Fraction

_translations = gettext.NullTranslations()


def speak(translations: gettext.NullTranslations) -> None:
    global _translations
    _translations = translations


def spoken() -> gettext.NullTranslations:
    return _translations


def tr(message: str, /, **values: object) -> str:
    return _translations.gettext(message).format(**values)


def trn(singular: str, plural: str, count: int, /, **values: object) -> str:
    return _translations.ngettext(singular, plural, count).format(count=count, **values)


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


def percent(chance: Fraction) -> str:
    return tr("{number}%", number=f"{float(chance) * 100:.0f}")
