"""What a playback's beat looks like."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product
from math import sin

from ...deduction.notebook import Assist, Notebook
from ...deduction.proof import deduced
from ...play.cast import Mood
from ...play.seats import Player
from ...presenters.faces import moods, praise, turn_remark
from ...rules.matrix import CellSet, united
from ...ui import theme
from ...ui.draw.canvas import Canvas
from ...ui.draw.motion import Motion
from ...ui.room import Room
from ..parts.grid import grid_of
from ..parts.waves import interfere
from . import effects
from .card_layout import card_boxes
from .desk import Desk, Spread
from .playback import Phase, Playback
from .seat_cards import Acting, card_fill
from .theory_news import Stamp


def acting_of(playback: Playback, players: Sequence[Player], stamp: Stamp | None, has_turns: bool) -> Acting:
    view, phase = playback.view, playback.phase
    worn, waiting = list(moods(view)), phase in (Phase.WAVES, Phase.DROP)
    readings = playback.next_view.exchanges[-1].readings if waiting else ()
    for seat, _, circle in readings:
        worn[seat] = Mood.ASKED if phase is Phase.WAVES else Mood.CIRCLE if circle else Mood.SQUARE
    turn = view.active if view.cards and has_turns else None
    remark = None if turn is None else (turn, turn_remark(view, players[turn].character))
    if stamp:
        worn[stamp.seat] = Mood.CRACKED
        fans = ((seat, praise(view, players[seat].character)) for seat in view.seats if seat != stamp.seat)
        remark = next((each for each in fans if each[1] and stamp.author), remark)
    return Acting(tuple(worn), turn, remark, tuple(token.seat for token in readings))


def animate_faces(motion: Motion, playback: Playback, players: Sequence[Player], acting: Acting) -> None:
    """Whoever is on turn bobs. A reader trembles, and then hops or shakes its head."""
    clock, answering = playback.clock, playback.phase in (Phase.DROP, Phase.HOLD)
    for seat, (card, mood) in enumerate(zip(card_boxes(playback.view.hand_sizes), acting.moods, strict=True)):
        shift = {
            Mood.TURN: (0, 4 * sin(clock / 11)),
            Mood.ASKED: (2 * sin(clock * 1.1), 0),
            Mood.CIRCLE: (0, -7 * abs(sin(clock / 6))) if answering else None,
            Mood.SQUARE: (6 * sin(clock / 2.5), 0) if answering else None,
        }.get(mood)
        if shift and (mood is not Mood.TURN or seat == acting.turn):
            with motion.inside(card.face):
                motion.fill(card.face, card_fill(motion, players[seat], seat == acting.turn))
                motion.face(card.face.move(shift), players[seat], mood)


def animate_beat(
    motion: Motion, room: Room, playback: Playback, desk: Desk, spread: Callable[[], Spread]
) -> None:
    def part_of(start: int, length: int) -> float:
        return 1 if room.calm else min(1, (playback.clock - start) / length)

    beat, phase, after, players = playback.beat, playback.phase, playback.next_view, desk.players
    time = 0 if room.calm else playback.clock / theme.TICKS_A_SECOND
    part = part_of(beat.start, beat.length) if beat else 1
    if phase in (Phase.WAVES, Phase.DROP):
        (gate, readings), rows = after.exchanges[-1], card_boxes(after.hand_sizes)
        for seat, _, circle in () if desk.card else readings:
            colours = motion.colour_of(players[gate.seat]), motion.colour_of(players[seat])
            interfere(motion, rows[seat].lane, colours, circle, part if phase is Phase.WAVES else 1, time)
            if phase is Phase.WAVES:
                effects.pulse(motion, grid_of(after).box(gate.cell), rows[seat].lane, colours[0], part / 0.3)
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
        canvas.sprite("glow", effects.PULSE, colour)
    canvas.sprite("glow", effects.COLLAPSE_GLOW, canvas.palette.accent)
