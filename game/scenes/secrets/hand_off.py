"""The briefing for the room, and then, if they are wanted now, the clue cards behind their curtains."""

from collections.abc import Hashable, Sequence
from functools import partial

from pygame import Rect

from ...play.kinds import Round
from ...play.seats import GateMode, Player
from ...play.table import Table
from ...ui import theme
from ...ui.buttons import Button, Style
from ...ui.draw.canvas import Canvas
from ...ui.input.actions import Action, Input
from ...ui.input.guard import Weight, presses_are_final
from ...ui.names import players
from ...ui.room import Room
from ...ui.scene import Scene
from ...words.language import tr
from .briefing import draw_briefing, points_of
from .clue_card import ClueCard
from .curtain import Curtain


class HandOff(Scene[bool]):
    """Ends with whether the clues were dealt, rather than the table backing out."""

    def __init__(self, room: Room, table: Table) -> None:
        super().__init__(room, "next")
        self.table, self.briefed = table, table.opening
        self._looked_away = False

    @property
    def players(self) -> Sequence[Player]:
        return players(self.table.seats)

    @property
    def showing(self) -> Hashable:
        return self.players, self.table.phoned, self.brief

    @property
    def _listeners(self) -> list[str]:
        """Partners too."""
        partners = [person.name for person in self.room.roster.guests if person.chair]
        return [*(seat.name for seat in self.table.seats if not seat.bot), *partners]

    @property
    def _points(self) -> list[str]:
        return [heading.message for heading, _ in points_of(self.table.view, self.players)]

    @property
    def brief(self) -> bool:
        """A twist's rule is always spelt out."""
        rules = self.table.view.rules
        twisted = rules.silencing or rules.observing
        return not twisted and self.room.evening.all_know(self._listeners, self._points)

    def _note_who_has_heard(self) -> None:
        if not self.brief:
            self.room.evening.tell(self._listeners, self._points)

    @property
    def shared(self) -> bool:
        return self.table.on_show is None

    def start(self) -> None:
        if self.table.hand_off:
            self._next_player()

    def buttons(self) -> list[Button]:
        box, lazy = Rect(710, 950, 500, 84), self._may_wait
        label, go_on = (tr("Start"), self._start) if lazy else (tr("Deal the clues"), self._briefed)
        kind = self.table.kind
        # There is no way back to the doors.
        back = tr("Stop") if isinstance(kind, Round) and kind.number > 1 else tr("Back")
        return [
            Button("next", box, label, go_on, Style.PRIMARY, Action.CONFIRM, theme.LEAD),
            Button("back", Rect(130, 956, 240, 72), back, partial(self.finish, False), shortcut=Action.BACK),
            *[Button("deal", Rect(1290, 956, 500, 72), tr("See the clues first"), self._briefed)] * lazy,
        ]

    @property
    def _may_wait(self) -> bool:
        """With private gates, a clue card can wait for its player's first turn, and share that curtain."""
        curtained = set(self.table.humans) - self.table.phoned
        return self.shared and self.table.gate_mode is GateMode.PRIVATE and bool(curtained)

    def _start(self) -> None:
        self._note_who_has_heard()
        self.table.advance_hand_off(to_the_end=True)
        self.finish(True)

    def weigh(self, event: Input) -> Weight:
        return presses_are_final(event)

    def _briefed(self) -> None:
        self._note_who_has_heard()
        self.table.advance_hand_off()
        self._next_player()

    def _next_player(self) -> None:
        table = self.table
        if table.phoned:
            table.begin()
        while table.hand_off and table.humans[table.hand_off - 1] in table.phoned:
            table.advance_hand_off()
        step = table.hand_off
        if step is None:
            if self._looked_away:
                self.room.sound.play("look-back")
            self.finish(True)
        elif self.shared:
            self._looked_away = True
            self.room.sound.play("look-away")
            self.room.stack.open(Curtain(self.room, table, table.humans[step - 1], dealing=True), self._show)
        else:
            self._show(self.table.humans[0])

    def _show(self, seat: int | None) -> None:
        if seat is None:  # a phone has taken the seat
            self._next_player()
            return
        self.table.begin()
        self.room.stack.open(
            ClueCard(self.room, self.table, seat),
            partial(self._seen, seat),
        )

    def _seen(self, seat: int, done: bool) -> None:
        if done:
            self.table.looked.add(seat)
            self.table.advance_hand_off()
        self._next_player()

    def draw(self, canvas: Canvas) -> None:
        draw_briefing(canvas, self.table.view, self.players, self.table.kind, self.table.assist, self.brief)
        self.draw_buttons(canvas)
