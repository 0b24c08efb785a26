"""Where the parts of the board lie on the stage."""

from pygame import Rect

STATUS = Rect(1070, 12, 832, 88)
DECK = STATUS.move_to(width=63)
PROMPT = Rect(1070, 108, 832, 70)
READOUT = Rect(1070, 186, 832, 92)
CARDS = Rect(1070, 286, 832, 636)
NEWS = Rect(1070, 928, 832, 76)
# An open card takes the place of those three.
BOOK = Rect(1070, 184, 832, 816)
INNER = BOOK.inflate(-28, 0)
FOOT = Rect(INNER.x, 842, INNER.width, 148)
TOOLBAR = Rect(18, 1012, 1884, 54)
KIND = Rect(1070, TOOLBAR.y, 262, TOOLBAR.height)
_TOOLS = {
    "confirm": (18, 290),
    "own": (318, 256),
    "theories": (584, 226),
    "mark": (820, 104),
    "undo": (934, 56),
    "undo alone": (934, 120),
    "redo": (998, 56),
    "hint": (1342, 170),
    "hide": (1342, 300),
    "help": (1522, 56),
    "pause": (1586, 56),
    "measure": (1652, 250),
}
TOOLS = {place: Rect(x, TOOLBAR.y, width, TOOLBAR.height) for place, (x, width) in _TOOLS.items()}


def digit_column(position: int, y: int, height: int) -> Rect:
    """On an open card, every row of digits lines up under the same eight columns."""
    return Rect(1382 + 62 * (position - 1) + 14 * (position > 4), y, 58, height)
