"""Where the parts of the board lie on the stage."""

from pygame import Rect

STATUS = Rect(1070, 14, 832, 88)
DECK = Rect(1084, 22, 51, 72)
PROMPT = Rect(1070, 110, 832, 64)
BOOK = Rect(1070, 182, 832, 816)
INNER = BOOK.inflate(-28, 0)
TABS = Rect(INNER.x, 320, INNER.width, 44)
PAGE_TOP = 370
TOOLBAR = Rect(18, 1012, 1884, 54)
TOOLS = [
    Rect(x, TOOLBAR.y, width, TOOLBAR.height)
    for x, width in ((18, 310), (342, 290), (646, 240), (900, 200), (1114, 200), (1328, 230), (1632, 270))
]


def digit_column(position: int, y: int, height: int) -> Rect:
    """Everything in the notebook lines up under the same eight columns."""
    return Rect(1382 + 62 * (position - 1) + 14 * (position > 4), y, 58, height)
