"""Where a line may break: at spaces, and in Chinese and Japanese between most characters."""

import re

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_CLOSING = "、。，．：；！？）」』】》〉”’…・ー々ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ%!?,.:;)"
_OPENING = "（「『【《〈“‘("
_KATAKANA = "\u30a1-\u30fa\u30fc"
_WORD = f"[^ {_WIDE}{_OPENING}][^ {_WIDE}]*?(?=[{_OPENING}]*[{_WIDE}]| |$)"
_PIECE = re.compile(f" *[{_OPENING}]*(?:[{_KATAKANA}]{{1,7}}|[{_WIDE}]|{_WORD})?[{_CLOSING}]*")
_HAS_WIDE = re.compile(f"[{_WIDE}]")


def unbreakable(words: str) -> list[str]:
    """Pieces that make up the words again, each with the spaces before it.

    No piece starts with closing punctuation or a small kana, or ends with opening punctuation.
    """
    return (
        list(filter(None, _PIECE.findall(words))) if _HAS_WIDE.search(words) else re.findall(" *[^ ]+", words)
    )
