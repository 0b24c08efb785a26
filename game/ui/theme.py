"""Colours, sizes and durations. Sizes are in the units of a 1920 x 1080 stage."""

from enum import Enum
from typing import NamedTuple, NewType

Colour = str
Point = tuple[float, float]
STAGE = (1920, 1080)


class Palette(NamedTuple):
    ink: Colour = "#0B1020"
    panel: Colour = "#151B36"
    well: Colour = "#0D1227"
    raised: Colour = "#273058"
    line: Colour = "#4A5590"
    text: Colour = "#F2F5FF"
    soft: Colour = "#A9B3DC"
    accent: Colour = "#B4A5FF"
    mint: Colour = "#6FF2E0"
    danger: Colour = "#FF7C94"
    alarm: Colour = "#47142A"
    # Matrix cells, in threes: bright; fitting only the Entanglement Clue; breaking it.
    cells: tuple[Colour, Colour, Colour] = ("#3C4C94", "#181E3E", "#10152C")
    picked_cell: Colour = "#5B49B0"
    valid_cells: tuple[Colour, Colour, Colour] = ("#28768A", "#163643", "#142E3A")
    invalid_cell: Colour = "#0D1124"
    # What a cell brightens to as it becomes sure for more seats: in public, and among one's own cells.
    glow: Colour = "#A594FF"
    valid_glow: Colour = "#7DEBDC"
    grout: Colour = "#060914"
    # Okabe-Ito. The last is a shade lighter, so that it can be read as text on a panel.
    seats: tuple[Colour, ...] = ("#E69F00", "#56B4E9", "#009E73", "#CC79A7", "#F0E442", "#E0660A")


NORMAL = Palette()
HIGH_CONTRAST = Palette(
    ink="#000000",
    panel="#0A0D1C",
    well="#000000",
    raised="#1B2244",
    line="#8E9AD8",
    text="#FFFFFF",
    soft="#D9DFF7",
    accent="#CFC5FF",
    danger="#FFB3C1",
    alarm="#300A1A",
    cells=("#4254A8", "#181F44", "#0E1228"),
    valid_cells=("#2F8FA0", "#1A4A57", "#163F4B"),
    invalid_cell="#0B0E1E",
    grout="#000000",
    seats=("#FFB81F", "#7CCBF7", "#35D6A6", "#F2A5D0", "#F7EE62", "#FF9C5C"),
)


class Face(Enum):
    BODY = "Inter-Medium.otf"
    BOLD = "Inter-Bold.otf"
    DIGITS = "JetBrainsMono-Bold.ttf"
    DISPLAY = "Play-Bold.ttf"


# Text sizes. Nothing is below SMALL, except the digits in the matrix's margins and a token's initial.
TextSize = NewType("TextSize", int)  # so that the type checker refuses a size from anywhere else
MARGIN = TextSize(20)
SMALL = TextSize(26)
CAPTION = TextSize(28)
BODY = TextSize(30)
OPTION = TextSize(32)
SUBHEAD = TextSize(34)
LARGE = TextSize(36)
LEAD = TextSize(40)
PROMPT = TextSize(44)
CLUE = TextSize(52)
QUESTION = TextSize(56)
FEATURE = TextSize(60)
HEADING = TextSize(64)
FIGURE = TextSize(76)
CARD = TextSize(84)
CURTAIN = TextSize(124)
LARGE_TEXT_FACTOR = 1.2

TICKS_A_SECOND = 60


def seconds(count: float) -> int:
    return round(count * TICKS_A_SECOND)


GUARD = seconds(0.5)  # the quiet that must come before an irreversible press
DOUBLE_PRESS = seconds(0.4)
DOUBLE_CLICK_REACH = 40
WINDOW_SETTLES = seconds(1.2)
SAVE_RETRY = seconds(2)
PHONES_CHECK = seconds(3)
ARRIVAL = seconds(4)
PHONES_ADVICE = seconds(30)
REPEAT_DELAY = seconds(0.32)
REPEAT_GAP = seconds(0.07)
FADE = seconds(0.25)
PRIVATE_LIMIT = seconds(60)
PRIVATE_WARNING = seconds(10)
CARD_CLOSES = seconds(8)
VOTE_CLOSES = seconds(3)
DEMO_AFTER = seconds(30)
DEMO_ENDING = seconds(10)
# These follow the animation speed setting.
CARD_FLIGHT = seconds(0.6)
QUICK_DRAW = seconds(0.45)
CARD_DRAW = seconds(2.2)
LAST_CARD_DRAW = seconds(3)
RIPPLE = seconds(0.7)
WAVES = seconds(1.2)
DROP = seconds(0.35)
HOLD = seconds(0.65)
LONG_HOLD = seconds(1.5)  # for many answers at once
PROVEN_HOLD = seconds(3)
STAMP = seconds(1.6)
INSTRUMENT = seconds(3.6)
SCORE_LINE = seconds(0.6)
SCORE_ROLL = seconds(1.2)
DOOR_OPENS = seconds(0.8)
UNSEALING = seconds(1.6)
BUILDING = seconds(2.4)
HAND_OVER = seconds(2.5)
BOT_THOUGHT = seconds(1.2)
HASTE = 5  # how many times faster, once nothing is left to learn
COLLAPSE = seconds(3)
TRIAL = seconds(1.5)
VERDICT_HOLD = seconds(1.4)
CLUE_FALL = seconds(1.1)
STAR_LANDS = seconds(0.6)
AWARD_LANDS = seconds(0.8)
FINALE = seconds(2.6)
