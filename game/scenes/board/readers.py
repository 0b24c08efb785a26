"""Choosing whom to ask about a gate."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ...rules.matrix import Cell
from ...ui.buttons import Button, Style, draw_cap
from ...ui.draw.canvas import Canvas
from ...ui.input.actions import STEPS, Action, Device, Input
from ...ui.room import Room
from .desk import Desk
from .pages import TEAM
from .playback import Playback
from .team_page import seat_rows


class Readers:
    def __init__(self, room: Room, desk: Desk, playback: Playback, ask: Callable[[int], None]) -> None:
        self.room, self.desk, self.playback, self.ask = room, desk, playback, ask
        self.chosen = playback.view.readers[0]  # the one that confirm would ask

    @property
    def cell(self) -> Cell | None:
        """The gate that awaits the room's choice."""
        return self.playback.view.pending if self.playback.caught_up and self.desk.table.humans else None

    @property
    def wanted(self) -> bool:
        return self.cell is not None

    def buttons(self, area: Rect) -> list[Button]:
        return [
            Button(
                f"reader {seat}", row, "", partial(self.ask, seat), Style.BARE, focusable=False, sound=None
            )
            for seat, row in self._rows(area).items()
        ]

    def _rows(self, area: Rect) -> dict[int, Rect]:
        view, shown = self.playback.view, self.wanted and self.desk.pages.page == TEAM
        return {
            seat: row
            for seat, row in enumerate(seat_rows(area, len(view.seats)))
            if shown and seat != view.active
        }

    def act(self, event: Input) -> None:
        if event.action is not Action.SEAT and self.desk.pages.page != TEAM:
            self.desk.pages.turn_to(TEAM)  # nobody is asked unseen
        elif event.action in STEPS:
            readers = sorted(self.playback.view.readers)
            self.chosen = readers[(readers.index(self.chosen) + sum(STEPS[event.action])) % len(readers)]
            self.room.sound.play("move")
        elif event.action is not Action.CLICK:
            self.ask(event.seat if event.action is Action.SEAT else self.chosen)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        desk = self.desk
        for seat, row in self._rows(area).items():
            if seat not in self.playback.view.readers:
                canvas.bar(row, canvas.palette.panel, 110)
                continue
            chosen = seat == self.chosen and not (desk.focus.key or desk.hover)
            canvas.box(
                row,
                None,
                12,
                canvas.palette.text if chosen else canvas.colour_of(desk.pages.players[seat]),
                5 if chosen else 2,
            )
            if canvas.device is Device.KEYBOARD:
                draw_cap(canvas, str(seat + 1), row.x + 14, row.centery)
