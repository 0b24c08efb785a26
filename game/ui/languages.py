"""The laptop's language."""

import pygame

from ..storage.translations import translations
from ..words.language import best_language, speak, spoken
from .draw import text


def adopt_language(chosen: str | None) -> None:
    """Without a choice, the system's."""
    code = chosen or best_language(each["language"] for each in pygame.system.get_pref_locales())
    if translations(code) is not spoken():
        speak(translations(code))
        text.forget()
