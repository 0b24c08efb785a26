"""Shows the table's events in order, a beat at a time, however fast they come."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from ...play.cast import characters_of
from ...play.events import Event, Happening
from ...play.seats import Seat
from ...play.table import Table
from ...presenters.faces import turn_remark
from ...ui import theme
from ...ui.room import Room


class Phase(Enum):
    DRAW = auto()
    THOUGHT = auto()
    INSTRUMENT = auto()
    RIPPLE = auto()
    WAVES = auto()
    DROP = auto()
    HOLD = auto()
    COLLAPSE = auto()
    HAND_OVER = auto()


READING = (Phase.RIPPLE, Phase.WAVES, Phase.DROP, Phase.HOLD)


class Beat(NamedTuple):
    phase: Phase
    start: int
    length: int


class Playback:
    """It only reads the table. `view` is what the room has been shown, which may be turns behind."""

    def __init__(self, room: Room, table: Table, on_event: Callable[[Event], None]) -> None:
        self._room, self._table, self._on_event = room, table, on_event
        self.view = self.next_view = table.opening  # the beats lead from the one to the other
        self.beat: Beat | None = None
        self.clock = 0
        self.landed_at = -theme.seconds(10)  # the last gate
        self.begun = 0  # how many events
        self.hurrying = False
        self.holds_cards = False  # each waits for `release`
        self._beats: Iterator[Beat] = iter(())

    @property
    def phase(self) -> Phase | None:
        return self.beat.phase if self.beat else None

    @property
    def hand_over(self) -> tuple[Seat, Seat] | None:
        return self._table.events[self.begun - 1].hand_over if self.phase is Phase.HAND_OVER else None

    @property
    def caught_up(self) -> bool:
        return self.beat is None and self.begun == len(self._table.events)

    @property
    def held(self) -> bool:
        if self.beat or self.caught_up:
            return False
        return self.holds_cards and self._table.events[self.begun].what is Happening.CARD_DRAWN

    @property
    def moving(self) -> bool:
        rippling = self.clock <= self.landed_at + self._room.paced(theme.RIPPLE)
        return rippling or self.phase in READING

    def tick(self) -> None:
        self.clock += 1
        if self.beat and self.clock >= self.beat.start + self.beat.length:
            self.end_beat()

    def catch_up(self) -> None:
        while not (self.beat or self.caught_up or self.held):
            self.release()

    def release(self) -> None:
        """Begins the next event."""
        self._beats = self._show(self._table.events[self.begun])
        self.begun += 1
        self.beat = next(self._beats, None)

    def end_beat(self) -> None:
        self.beat = next(self._beats, None)
        self.catch_up()

    def skip(self) -> None:
        """Ends the beat; or the whole reading, whose result stays on the seats' cards."""
        reading = self.phase in READING
        self.end_beat()
        while reading and self.phase in READING:
            self.end_beat()

    def ponder(self) -> None:
        """Gives the next move the pause that a bot's gets."""
        self.beat = self._beat(Phase.THOUGHT, theme.BOT_THOUGHT)

    def hurry(self) -> None:
        """The code is announced. That moment is drawn out, and then the bots' turns are cut short."""
        self.hurrying = True
        self.linger(theme.PROVEN_HOLD)

    def linger(self, ticks: int) -> None:
        """Keeps an answer that has just landed on show for that long."""
        if self.beat and self.beat.phase is Phase.HOLD:
            self.beat = self.beat._replace(length=max(self.beat.length, self._room.paced(ticks)))

    @property
    def is_brief(self) -> bool:
        return self.hurrying and self.next_view.bots[self.next_view.active]

    def _beat(self, phase: Phase, ticks: int) -> Beat:
        return Beat(phase, self.clock, self._room.paced(ticks // theme.HASTE if self.is_brief else ticks))

    def _show(self, event: Event) -> Iterator[Beat]:
        (what, after, _), play = event, self._room.sound.play
        asks = what is Happening.GATE_READ and after.has_choice_of_reader and not self._table.guided
        if (asks or what is Happening.GATE_LANDED) and after.bots[after.active]:
            character = characters_of(self._table.seats)[after.active]
            if not (asks or self.hurrying) and turn_remark(after, character):
                play(f"voice-{character}")
            yield self._beat(Phase.THOUGHT, theme.BOT_THOUGHT)
        self.next_view = after
        self._on_event(event)
        if what is Happening.CARD_DRAWN:
            yield self._beat(Phase.DRAW, 0)  # the card's own scene ends it
            self.view = after
        elif what is Happening.INSTRUMENT_USED:
            yield self._beat(Phase.INSTRUMENT, 0)  # as for a card
            self.view = after
        elif what is Happening.HANDED_OVER:
            self.view = after
            yield Beat(Phase.HAND_OVER, self.clock, self._room.paced(theme.HAND_OVER))
        elif what is Happening.GATE_LANDED:
            self.view, self.landed_at = after, self.clock
            play("gate")
            if not after.has_choice_of_reader:
                yield self._beat(Phase.RIPPLE, theme.RIPPLE)
        elif what is Happening.GATE_READ:
            play("reading")
            yield self._beat(Phase.WAVES, theme.WAVES)
            for circle in sorted({token.circle for token in after.exchanges[-1].readings}):
                play("circle" if circle else "square")
            yield self._beat(Phase.DROP, theme.DROP)
            self.view = after
            yield self._beat(
                Phase.HOLD, theme.HOLD if len(after.exchanges[-1].readings) == 1 else theme.LONG_HOLD
            )
        else:
            yield self._beat(Phase.COLLAPSE, 0)  # as for a card
            self.view = after
