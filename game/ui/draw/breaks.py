"""Where a line may break: at spaces, between Japanese phrases, and between most Chinese characters."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import accumulate

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_CLOSING = "、。，．：；！？）」』】》〉”’…・ー々ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ%!?,.:;)"
_OPENING = "（「『【《〈“‘("
_KATAKANA = "\u30a1-\u30fa\u30fc"
_WORD = f"[^ {_WIDE}{_OPENING}][^ {_WIDE}]*?(?=[{_OPENING}]*[{_WIDE}]| |$)"
_PIECE = f" *[{_OPENING}]*(?:[{_KATAKANA}]{{1,7}}|[{_WIDE}]|{_WORD})?[{_CLOSING}]*"
_HIRAGANA = "[\u3041-\u3096]"


def unbreakable(words: str) -> list[str]:
    """Pieces that make up the words again, each with the spaces before it.

    No piece starts with closing punctuation or a small kana, or ends with opening punctuation.
    """
    wide = not words.isascii() and re.search(f"[{_WIDE}]", words)
    return list(filter(None, re.findall(_PIECE if wide else " *[^ ]+", words)))


@lru_cache(maxsize=256)
def phrases(words: str) -> list[str]:
    """The same, but Japanese words stay whole, with their particles."""
    pieces = unbreakable(words)
    if not re.search(_HIRAGANA, words):
        return pieces
    starts, joined = {0, *accumulate(map(len, _japanese_parser()(words)))}, list[str]()
    for start, piece in zip(accumulate(map(len, pieces), initial=0), pieces, strict=False):
        # Among hiragana the parser errs, as in 手が/かり, the word for a clue.
        doubtful = start and re.fullmatch(f"{_HIRAGANA}{{2}}", words[start - 1 : start + 1])
        if (start in starts and not doubtful) or piece.startswith(" "):
            joined.append("")
        joined[-1] += piece
    return joined


@cache
def _japanese_parser() -> Callable[[str], list[str]]:
    import budoux  # here, because no other language should wait for it

    return budoux.load_default_japanese_parser().parse
