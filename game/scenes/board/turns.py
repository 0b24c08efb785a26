"""The flow of a turn. Moves are made and saved at once; `view` catches up one beat at a time."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from ...rules.matrix import Cell, parse_cell
from ...rules.views import SeatView
from ...table import Table
from ...ui import theme
from ...ui.actions import Input
from ...ui.canvas import Canvas
from ...ui.motion import Motion
from ...ui.scene import Pace, Room
from ..card_draw import CardDraw
from ..routes import Go
from . import effects, popup
from .desk import Desk


class Phase(Enum):
    DRAW = auto()
    THOUGHT = auto()
    RIPPLE = auto()
    WAVES = auto()
    DROP = auto()
    HOLD = auto()
    COLLAPSE = auto()


READING = (Phase.RIPPLE, Phase.WAVES, Phase.DROP, Phase.HOLD)


class Beat(NamedTuple):
    phase: Phase
    start: int
    length: int
    then: Callable[[], None]


class Turns(Desk[Go]):
    def __init__(self, room: Room, table: Table, own: SeatView | None, fresh: bool) -> None:
        """A fresh mission starts by drawing its first card. A resumed one has its card face up."""
        view = table.view
        cursor = view.turns[-1].gate.cell if view.turns else parse_cell("H8")
        super().__init__(room, table, view, cursor, own)
        self.fresh = fresh
        self.beat: Beat | None = None
        self.rippled = -theme.seconds(10)  # when the last gate landed
        self.reader = 0  # the one that confirm would choose

    def start(self) -> None:
        if self.fresh:
            self.end_turn()
        else:
            self.await_move()

    @property
    def phase(self) -> Phase | None:
        return self.beat.phase if self.beat else None

    @property
    def may_move(self) -> bool:
        """Whether a human can now gate or measure."""
        return self.beat is None and self.view.pending is None

    @property
    def choosing_reader(self) -> bool:
        return self.beat is None and self.view.pending is not None

    @property
    def strikes(self) -> int:
        return self.view.strikes

    def is_automatic(self, seat: int) -> bool:
        return self.view.bots[seat]

    def play_automatically(self) -> None:
        self.table.play_bot()

    def await_move(self) -> None:
        self.guard()
        if self.is_automatic(self.view.active):
            self._play(Phase.THOUGHT, theme.BOT_THOUGHT, self._thought)
        elif self.view.pending is not None:
            self.reader, self.focus = self.view.teammates[0], None

    def _thought(self) -> None:
        self.play_automatically()
        self.catch_up()

    def catch_up(self) -> None:
        """Starts to show the move that the table has just taken."""
        now = self.table.view
        self.clicked, self.evidence, self.message = None, 0, None
        if now.measured is not None:
            self.cursor = now.measured
            self.room.sound.play("measure")
            self._play(Phase.COLLAPSE, theme.COLLAPSE, lambda: self.finish(Go.END))
            return
        gated = len(now.turns) > len(self.view.turns)
        self.view = now.before_readings()
        if gated:
            self.rippled, self.aimed = self.age, False
            self.cursor = now.turns[-1].gate.cell
            self.room.sound.play("gate")
        if now.pending is not None:
            self.await_move()
        elif gated:
            self._play(Phase.RIPPLE, theme.RIPPLE, self._read)
        else:
            self._read()

    def _read(self) -> None:
        self.room.sound.play("reading")
        self._play(Phase.WAVES, theme.WAVES, self._tell)

    def _tell(self) -> None:
        for circle in sorted({token.circle for token in self.table.view.turns[-1].readings}):
            self.room.sound.play("circle" if circle else "square")
        self._play(Phase.DROP, theme.DROP, self._land)

    def _land(self) -> None:
        self.view = self.table.view.before_draw()
        self._play(Phase.HOLD, theme.HOLD, self.end_turn)

    def end_turn(self) -> None:
        self.view = self.table.view.before_draw()
        self._play(Phase.DRAW, 0, lambda: None)
        self.room.open(CardDraw(self.room, self.table.view, self.players), self._drawn)

    def _drawn(self, interruption: Input | None) -> None:
        self.beat = None
        if self.table.view.over:
            self.finish(Go.END)
            return
        self.view, self.clicked = self.table.view, None
        self.await_move()
        if interruption:
            self.room.send(interruption)

    def _play(self, phase: Phase, ticks: int, then: Callable[[], None]) -> None:
        self.beat = Beat(phase, self.age, self.paced(ticks), then)

    def _end_beat(self) -> None:
        assert self.beat
        # What follows the waves is all motion, so the still picture stands; unless nothing is moving.
        self.room.stale |= self.phase is not Phase.WAVES or self.room.calm
        then, self.beat = self.beat.then, None
        then()

    def skip(self) -> None:
        """Ends the beat; or the whole reading, whose result the next card's screen repeats."""
        reading = self.phase in READING
        self._end_beat()
        while reading and self.phase in READING:
            self._end_beat()

    def tick(self) -> None:
        super().tick()
        if self.beat and self.age >= self.beat.start + self.beat.length:
            self._end_beat()
        moving = self.phase in (*READING, Phase.COLLAPSE) or self.age <= self.rippled + self.paced(
            theme.RIPPLE
        )
        self.pace = (
            Pace.FULL if moving else Pace.RESTING if self.view.strikes or self.beacon() else Pace.STILL
        )

    def _part(self, start: int, length: int) -> float:
        return 1 if self.room.calm else min(1, (self.age - start) / length)

    def _reader_cell(self) -> Cell | None:
        """The gate whose readers are on offer. The list makes way for a clue laid over the matrix."""
        return self.view.pending if self.choosing_reader and not self.pointed_clue() else None

    def draw_popup(self, canvas: Canvas) -> None:
        if (cell := self._reader_cell()) is not None:
            popup.draw_readers(
                canvas, self.view, self.players, cell, None if self.focus or self.hover else self.reader
            )
        elif self.phase in (Phase.WAVES, Phase.DROP, Phase.HOLD):
            readings = self.table.view.turns[-1].readings
            popup.draw_readings(canvas, readings, self.players)
            if self.phase is Phase.HOLD:
                popup.draw_results(canvas, readings, self.players)

    def animate(self, motion: Motion) -> None:
        time = 0 if self.room.calm else self.age / theme.TICKS_A_SECOND
        effects.unrest(motion, self.view.strikes, time)
        super().animate(motion)
        part = self._part(self.beat.start, self.beat.length) if self.beat else 1
        if self.phase is Phase.COLLAPSE:
            effects.collapse(motion, self.cursor, part)
        elif self.phase in (Phase.WAVES, Phase.DROP, Phase.HOLD):
            gate, readings = self.table.view.turns[-1]
            popup.animate_waves(
                motion, gate, readings, self.players, part if self.phase is Phase.WAVES else 1, time
            )
            if self.phase is Phase.DROP:
                popup.draw_results(motion, readings, self.players)
                effects.drop(motion, self.table.view, self.players, part)
        elif (spread := self._part(self.rippled, self.paced(theme.RIPPLE))) < 1:
            gate = self.view.turns[-1].gate
            effects.ripple(motion, gate.cell, motion.colour_of(self.players[gate.seat]), spread)
