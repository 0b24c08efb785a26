"""Choosing whom to ask about a gate. Nobody is suggested: that choice is part of the thinking."""

from collections.abc import Callable
from functools import partial

from ...rules.matrix import Cell
from ...ui import theme
from ...ui.buttons import Button, Style
from ...ui.input.actions import PRESSES, STEPS, Action, Device, Input
from ...ui.room import Room
from ...words.language import tr
from .card_layout import card_boxes
from .desk import Desk
from .playback import Playback
from .seat_cards import ask_box


class Readers:
    def __init__(self, room: Room, desk: Desk, playback: Playback, ask: Callable[[int], None]) -> None:
        self.room, self.desk, self.playback, self.ask = room, desk, playback, ask
        self.chosen: int | None = None  # the one that confirm would ask

    @property
    def cell(self) -> Cell | None:
        """The gate that awaits the room's choice."""
        return self.playback.view.pending if self.playback.caught_up and self.desk.table.humans else None

    @property
    def wanted(self) -> bool:
        return self.cell is not None

    @property
    def askable(self) -> tuple[int, ...]:
        """A lone player knows their own answer."""
        view, own = self.playback.view, self.desk.table.on_show
        readers = (seat for seat in sorted(view.readers) if not (own and own.seat == seat))
        return tuple(readers) if self.wanted and not self.desk.card else ()

    @property
    def asked_on_cards(self) -> bool:
        """The cards' own buttons are enough, but a pad has no key for them."""
        return self.wanted and self.chosen is None and self.room.device is not Device.GAMEPAD

    def buttons(self) -> list[Button]:
        cards, buttons = card_boxes(self.playback.view.hand_sizes), []
        for seat in self.askable:
            label = f"{seat + 1}: {tr('Ask')}" if self.room.device is Device.KEYBOARD else tr("Ask")
            style = Style.PRIMARY if self.chosen in (seat, None) else Style.PLAIN
            ask = Button(f"reader {seat}", ask_box(cards[seat]), label, partial(self.ask, seat), style)
            ask = ask._replace(focusable=False, sound=None, size=theme.OPTION)
            buttons += [ask._replace(key=f"reader {seat} card", box=cards[seat].whole, style=Style.BARE), ask]
        return buttons

    def takes(self, event: Input) -> bool:
        """The asker's own number opens their card, as at any other time."""
        seats_key = event.action is Action.SEAT and event.seat in self.playback.view.teammates
        return bool(self.askable) and (seats_key or event.action in (*STEPS, *PRESSES))

    def act(self, event: Input) -> None:
        readers = self.askable
        if event.action in STEPS:
            step, view = sum(STEPS[event.action]), self.playback.view
            start = view.active if self.chosen is None else self.chosen
            self.chosen = min(readers, key=lambda seat: ((seat - start) * step - 1) % len(view.seats))
            self.room.sound.play("move")
        elif event.action is Action.SEAT:
            self.ask(event.seat)
        elif event.action is Action.CONFIRM and self.chosen is not None:
            self.ask(self.chosen)
        elif event.action is Action.CONFIRM and self.room.device is not Device.MOUSE:
            self.desk.say(tr("First choose whom to ask, with up and down."))
        else:
            self.desk.say(tr("First choose whom to ask, on their card."))
