"""Choosing whom to ask about a gate."""

from functools import partial

from ...rules.matrix import Cell
from ...ui.buttons import Button, Style
from ...ui.draw.canvas import Canvas
from ...ui.input.actions import STEPS, Action, Input
from ...ui.room import Room
from . import popup
from .desk import Desk
from .moves import Moves
from .playback import Playback


class Readers:
    def __init__(self, room: Room, desk: Desk, playback: Playback, moves: Moves) -> None:
        self.room, self.desk, self.playback, self.moves = room, desk, playback, moves
        self.chosen = playback.view.teammates[0]  # the one that confirm would ask

    @property
    def cell(self) -> Cell | None:
        """The gate that awaits the room's choice."""
        return self.playback.view.pending if self.playback.caught_up else None

    @property
    def wanted(self) -> bool:
        return self.cell is not None

    def buttons(self) -> list[Button]:
        rows = {} if self.cell is None else popup.reader_rows(self.playback.view, self.cell)
        return [
            Button(
                f"reader {seat}", row, "", partial(self.ask, seat), Style.BARE, focusable=False, sound=None
            )
            for seat, row in rows.items()
        ]

    def ask(self, seat: int) -> None:
        self.moves.ask(self.playback.view, seat)

    def act(self, event: Input) -> None:
        if event.action in STEPS:
            readers = sorted(self.playback.view.teammates)
            self.chosen = readers[(readers.index(self.chosen) + sum(STEPS[event.action])) % len(readers)]
            self.room.sound.play("move")
        elif event.action is not Action.CLICK:
            self.ask(event.seat if event.action is Action.SEAT else self.chosen)

    def draw(self, canvas: Canvas) -> None:
        """The list makes way for a clue laid over the matrix."""
        desk = self.desk
        if self.cell is not None and not desk.pointed_clue:
            chosen = None if desk.focus.key or desk.hover else self.chosen
            popup.draw_readers(canvas, self.playback.view, desk.pages.players, self.cell, chosen)
