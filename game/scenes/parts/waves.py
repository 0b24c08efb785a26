"""Two waves that slide into step or out of it, and become their sum."""

from pygame import Rect

from ...ui.draw.motion import Motion, eased
from ...ui.theme import Colour


def interfere(
    motion: Motion, lane: Rect, colours: tuple[Colour, Colour], fits: bool, part: float, time: float
) -> None:
    meeting, merged = eased(part / 0.6), round(6 * eased((part - 0.6) / 0.35)) / 6
    reach = min(16, lane.height // 5)
    height = reach * (1 + merged if fits else 1 - merged)
    if merged == 1:
        motion.wave(lane, 96, height if fits else 0, time, motion.palette.text)
        return
    apart = reach * (1 - meeting)
    lag = 0.25 + (-0.25 if fits else 0.25) * meeting
    motion.wave(lane.move(0, -apart), 96, height, time, colours[0])
    motion.wave(lane.move(0, apart), 96, height, time + lag, colours[1])
