"""What a playback's beat looks like."""

from collections.abc import Callable
from functools import lru_cache
from itertools import product

from ...deduction.notebook import Assist, Notebook
from ...deduction.proof import deduced
from ...rules.matrix import CellSet, united
from ...ui import theme
from ...ui.draw.canvas import Canvas
from ...ui.draw.motion import Motion
from ...ui.room import Room
from ..parts.grid import grid_of
from ..parts.waves import interfere
from . import effects
from .desk import Desk, Spread
from .playback import Phase, Playback
from .seat_cards import card_boxes, lane


def listening(playback: Playback) -> tuple[int, ...]:
    """The seats whose answers are on their way."""
    waiting = playback.phase in (Phase.WAVES, Phase.DROP)
    return tuple(token.seat for token in playback.next_view.exchanges[-1].readings) if waiting else ()


def animate_beat(
    motion: Motion, room: Room, playback: Playback, desk: Desk, spread: Callable[[], Spread]
) -> None:
    def part_of(start: int, length: int) -> float:
        return 1 if room.calm else min(1, (playback.clock - start) / length)

    beat, phase, after, players = playback.beat, playback.phase, playback.next_view, desk.players
    time = 0 if room.calm else playback.clock / theme.TICKS_A_SECOND
    part = part_of(beat.start, beat.length) if beat else 1
    if listening(playback):
        (gate, readings), rows = after.exchanges[-1], card_boxes(after.hand_sizes)
        for seat, _, circle in () if desk.card else readings:
            colours = motion.colour_of(players[gate.seat]), motion.colour_of(players[seat])
            interfere(
                motion, lane(rows[seat], players), colours, circle, part if phase is Phase.WAVES else 1, time
            )
        if phase is Phase.DROP:
            effects.drop(motion, after, players, rows, part)
    elif phase is Phase.HOLD:
        effects.spread(
            motion, grid_of(after), after.exchanges[-1].gate.cell, _brightened(spread().book), part
        )
    elif (reach := part_of(playback.landed_at, room.paced(theme.RIPPLE))) < 1:
        gate = after.exchanges[-1].gate
        effects.ripple(motion, grid_of(after).box(gate.cell), motion.colour_of(players[gate.seat]), reach)


@lru_cache(maxsize=1)
def _brightened(book: Notebook) -> CellSet:
    if book.assist is not Assist.FULL:
        return 0
    before = deduced(book.view.before_readings()).seen_by(book.own)
    return book.lit & united(now & ~then for now, then in zip(book.knowledge.sure, before.sure, strict=True))


def prepare_beats(canvas: Canvas) -> None:
    for shape, colour in product(("circle", "square"), canvas.palette.seats):
        canvas.sprite(shape, effects.FLYING, colour)
    canvas.sprite("glow", effects.COLLAPSE_GLOW, canvas.palette.accent)
