"""Which bundled font draws what. A font is opened only when some text needs it."""

import re
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
import pygame.freetype

from ...storage.assets import ASSETS
from ...words.language import spoken_code
from ...words.names import graphemes, is_invisible
from ..theme import Face

MISSING = "□"
_CHINESE, _JAPANESE, _EMOJI = "NotoSansSC-Bold.otf", "NotoSansJP-Bold.otf", "NotoEmoji-Bold.ttf"
_KANA = re.compile("[\u3041-\u30ff]")
_UNDRAWN = re.compile("[\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]")  # they only change their neighbours
# By the block of code points that they serve, with the script that they must be told to shape.
_SHAPED = {
    "NotoSansHebrew-Bold.ttf": (range(0x590, 0x600), "Hebr"),
    "NotoSansArabic-Bold.ttf": (range(0x600, 0x780), "Arab"),
    "NotoSansDevanagari-Bold.ttf": (range(0x900, 0x980), "Deva"),
    "NotoSansBengali-Bold.ttf": (range(0x980, 0xA00), "Beng"),
    "NotoSansTamil-Bold.ttf": (range(0xB80, 0xC00), "Taml"),
    "NotoSansThai-Bold.ttf": (range(0xE00, 0xE80), "Thai"),
}


class Run(NamedTuple):
    """Text in one font. A right-to-left name is a run of its own, so it cannot turn its sentence round."""

    file: str
    text: str


@lru_cache(maxsize=160)
def font(file: str, size: int) -> pygame.Font:
    opened = pygame.Font(ASSETS / "fonts" / file, max(size, 4))
    if file in _SHAPED:
        opened.set_script(script := _SHAPED[file][1])
        if script in ("Arab", "Hebr"):
            opened.set_direction(pygame.DIRECTION_RTL)
    return opened


def runs(words: str, face: Face) -> tuple[Run, ...]:
    if words.isascii() and words.isprintable():
        return (Run(face.value, words),)
    return _runs(words, face, spoken_code())


@lru_cache(maxsize=2048)
def _runs(words: str, face: Face, language: str) -> tuple[Run, ...]:
    if all(_has(face.value, each) and not _UNDRAWN.match(each) for each in words):
        return (Run(face.value, words),)
    japanese = _is_japanese(words, language)
    pieces = [_piece(each, face, japanese) for each in graphemes(words)]
    for place in range(1, len(pieces) - 1):
        before, after = pieces[place - 1].file, pieces[place + 1].file
        if pieces[place].text == " " and before == after and before in _SHAPED:
            pieces[place] = Run(before, " ")
    return tuple(
        Run(file, "".join(each.text for each in alike))
        for file, alike in groupby(pieces, lambda each: each.file)
    )


def _is_japanese(words: str, language: str) -> bool:
    return language == "ja" or (language != "zh" and _KANA.search(words) is not None)


@lru_cache(maxsize=4096)
def _piece(character: str, face: Face, japanese: bool) -> Run:
    letters = _UNDRAWN.sub("", character)
    for file in _candidates(character, face, japanese):
        if letters and all(_has(file, each) for each in letters):
            return Run(file, character.replace("\ufe0f", "") if file in (_EMOJI, *_SHAPED) else letters)
    return Run(Face.BOLD.value, MISSING)


def _candidates(character: str, face: Face, japanese: bool) -> list[str]:
    first = ord(character[0])
    if shaped := [file for file, (block, _) in _SHAPED.items() if first in block]:
        return shaped
    if 0x1F000 <= first < 0x20000 or "\ufe0f" in character:
        return [_EMOJI, Face.BOLD.value]
    # The two draw some of the same characters in different shapes.
    han = [_JAPANESE, _CHINESE] if japanese else [_CHINESE, _JAPANESE]
    return [*han, _EMOJI] if first >= 0x2E80 else [face.value, Face.BOLD.value, _EMOJI]


def can_draw(character: str) -> bool:
    if character.isascii():
        return True
    # Either order gives the same answer, but the other could open a font for nothing.
    return _piece(character, Face.BOLD, _is_japanese(character, spoken_code())).text != MISSING


@cache
def _outlines(file: str) -> pygame.freetype.Font:
    """Only this kind of font tells the truth about missing glyphs."""
    pygame.freetype.init()
    return pygame.freetype.Font(str(ASSETS / "fonts" / file), 20)


@lru_cache(maxsize=8192)
def _has(file: str, code_point: str) -> bool:
    return not is_invisible(code_point) and _outlines(file).get_metrics(code_point)[0] is not None
