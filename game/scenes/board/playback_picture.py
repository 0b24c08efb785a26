"""What a playback's beat looks like."""

from collections.abc import Sequence
from itertools import product

from ...ui import theme
from ...ui.draw.canvas import Canvas
from ...ui.draw.motion import Motion
from ...ui.names import Player
from ...ui.room import Room
from . import effects, popup
from .playback import Phase, Playback

_PANELLED = (Phase.WAVES, Phase.DROP, Phase.HOLD)


def draw_beat(canvas: Canvas, playback: Playback, players: Sequence[Player]) -> None:
    if playback.phase in _PANELLED:
        readings = playback.next_view.exchanges[-1].readings
        popup.draw_readings(canvas, readings, players)
        if playback.phase is Phase.HOLD:
            popup.draw_results(canvas, readings, players)


def animate_beat(motion: Motion, room: Room, playback: Playback, players: Sequence[Player]) -> None:
    def part_of(start: int, length: int) -> float:
        return 1 if room.calm else min(1, (playback.clock - start) / length)

    beat, phase, after = playback.beat, playback.phase, playback.next_view
    time = 0 if room.calm else playback.clock / theme.TICKS_A_SECOND
    part = part_of(beat.start, beat.length) if beat else 1
    effects.unrest(motion, playback.view.strikes, time)
    if after.measured is not None:
        effects.collapse(motion, after.measured, part)
    elif phase in _PANELLED:
        gate, readings = after.exchanges[-1]
        popup.animate_waves(motion, gate, readings, players, part if phase is Phase.WAVES else 1, time)
        if phase is Phase.DROP:
            popup.draw_results(motion, readings, players)
            effects.drop(motion, after, players, part)
    elif (spread := part_of(playback.landed_at, room.paced(theme.RIPPLE))) < 1:
        gate = after.exchanges[-1].gate
        effects.ripple(motion, gate.cell, motion.colour_of(players[gate.seat]), spread)


def prepare_beats(canvas: Canvas) -> None:
    for shape, colour in product(("circle", "square"), canvas.palette.seats):
        canvas.sprite(shape, popup.RESULT, colour)
    canvas.sprite("glow", effects.COLLAPSE_GLOW, canvas.palette.accent)
