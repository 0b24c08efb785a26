"""The compiled translations, each read when it is first spoken."""

import gettext
from functools import cache

from ..words.language import ENGLISH
from .assets import ASSETS


@cache
def translations(code: str) -> gettext.NullTranslations:
    if code == "en":
        return ENGLISH
    with (ASSETS / "translations" / f"{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)
