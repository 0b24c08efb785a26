"""Names as people write them, counted in what a reader sees as one character."""

import unicodedata
from functools import lru_cache

from ..play.seats import LONGEST_NAME

MOST_CODE_POINTS = 300
_JOINERS = "\u200c\u200d"
_TAGS = range(0xE0020, 0xE0080)  # they make some flags


def graphemes(text: str) -> list[str]:
    if text.isascii():
        return list(text)
    import regex  # here, because it would add a twentieth to every launch

    found: list[str] = regex.findall(r"\X", text)
    return found


def is_invisible(character: str) -> bool:
    """Control and formatting characters, but for those that shape a word or an emoji."""
    shaping = character in _JOINERS or ord(character) in _TAGS
    return unicodedata.category(character) in ("Cc", "Cf", "Cs") and not shaping


def cleaned(typed: str) -> str:
    spaced = " ".join(typed[:MOST_CODE_POINTS].split())
    words = "".join(each for each in spaced if not is_invisible(each)).split()
    return unicodedata.normalize("NFC", " ".join(filter(None, (word.strip(_JOINERS) for word in words))))


def shortened(name: str, most: int = LONGEST_NAME, ending: str = "…") -> str:
    characters = graphemes(name)
    return name if len(characters) <= most else "".join(characters[: most - len(ending)]).rstrip() + ending


@lru_cache(maxsize=128)
def tidy_name(name: str) -> str:
    return shortened(cleaned(name))


def numbered(name: str, number: int) -> str:
    return f"{shortened(name, LONGEST_NAME - 2, '')} {number}"


def isolated(name: str) -> str:
    """So that a browser does not let a right-to-left name rearrange the sentence round it."""
    backwards = any(unicodedata.bidirectional(each) in ("R", "AL") for each in name)
    return f"\u2068{name}\u2069" if backwards else name
