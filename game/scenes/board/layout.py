"""Where the parts of the board lie on the stage."""

from pygame import Rect

STATUS = Rect(1070, 14, 832, 88)
DECK = Rect(1084, 22, 51, 72)
PROMPT = Rect(1070, 110, 832, 64)
BOOK = Rect(1070, 182, 832, 816)
INNER = BOOK.inflate(-28, 0)
CARDS = Rect(INNER.x, 324, INNER.width, 514)
FOOT = Rect(INNER.x, 842, INNER.width, 148)
TOOLBAR = Rect(18, 1012, 1884, 54)
_TOOLS = {
    "confirm": (18, 300),
    "own": (330, 286),
    "theories": (628, 244),
    "mark": (884, 236),
    "undo": (1132, 60),
    "redo": (1200, 60),
    "hint": (1272, 200),
    "help": (1484, 60),
    "pause": (1552, 60),
    "measure": (1652, 250),
}
TOOLS = {place: Rect(x, TOOLBAR.y, width, TOOLBAR.height) for place, (x, width) in _TOOLS.items()}


def digit_column(position: int, y: int, height: int) -> Rect:
    """Every row of digits lines up under the same eight columns."""
    return Rect(1382 + 62 * (position - 1) + 14 * (position > 4), y, 58, height)
