"""Two waves that travel, meet, slide into step or out of it, and become their sum."""

from pygame import Rect

from ...ui.draw.motion import Motion, eased
from ...ui.theme import Colour


def interfere(
    motion: Motion, lane: Rect, colours: tuple[Colour, Colour], fits: bool, part: float, time: float
) -> None:
    """One runs in from each end of the lane."""
    arrived, meeting = eased(part / 0.5), eased((part - 0.3) / 0.35)
    merged, reach = round(6 * eased((part - 0.65) / 0.3)) / 6, min(22, lane.height // 5)
    height = reach * (1 + merged if fits else 1 - merged)
    if merged == 1:
        motion.wave(lane, 96, height if fits else 0, time, motion.palette.text, 6)
        return
    apart, lag = reach * (1 - meeting), 0.25 + (-0.25 if fits else 0.25) * meeting
    run = lane.inflate(0, lane.height).move_to(width=round(lane.width * arrived))
    with motion.inside(run):
        motion.wave(lane.move(0, -apart), 96, height, time, colours[0], 5)
    with motion.inside(run.move_to(right=lane.right)):
        motion.wave(lane.move(0, apart), 96, height, time + lag, colours[1], 5)
