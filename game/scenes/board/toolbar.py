"""The buttons along the bottom. Each does just what its key does."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from ...play.seats import Seat
from ...ui import theme
from ...ui.buttons import Button, Style
from ...ui.focus import Focus
from ...ui.input.actions import Action, Device, Input
from ...ui.room import Room
from ...words.language import tr
from .layout import TOOLS


class Tool(NamedTuple):
    place: int
    label: str
    action: Action
    style: Style = Style.PLAIN


def tool_buttons(room: Room, focus: Focus, tools: Iterable[Tool]) -> list[Button]:
    def press(action: Action) -> None:
        if action is not Action.NOTEBOOK:
            focus.key = None
        room.send(Input(action))

    return [
        Button(
            "notebook" if action is Action.NEXT_PAGE else action.name.lower(),
            TOOLS[place],
            label,
            partial(press, action),
            style,
            action,
            theme.CAPTION,
            sound=None,
        )
        for place, label, action, style in tools
    ]


def board_tools(
    confirm: str, lone_seat: Seat | None, in_notebook: bool, urged: bool, device: Device
) -> list[Tool]:
    """`urged` is for when measuring is the thing to do."""
    return [
        Tool(0, confirm, Action.CONFIRM, Style.PLAIN if urged else Style.PRIMARY),
        _highlight(lone_seat) if lone_seat else Tool(1, tr("My clue"), Action.PRIVATE),
        _notebook(in_notebook, device),
        Tool(3, tr("Hint"), Action.HINT),
        Tool(4, tr("Help"), Action.HELP),
        Tool(5, tr("Pause"), Action.PAUSE),
        Tool(6, tr("Measure"), Action.MEASURE, Style.PRIMARY if urged else Style.DANGER),
    ]


def private_tools(seat: Seat, may_move: bool, may_measure: bool, urged: bool) -> Iterator[Tool]:
    yield _highlight(seat)
    yield Tool(5, tr("Hide"), Action.BACK)
    if may_move:
        yield Tool(0, tr("Apply gate"), Action.CONFIRM, Style.PLAIN if urged else Style.PRIMARY)
    if may_measure:
        yield Tool(6, tr("Measure"), Action.MEASURE, Style.PRIMARY if urged else Style.DANGER)


def _highlight(seat: Seat) -> Tool:
    return Tool(1, tr("Highlight: on") if seat.highlight else tr("Highlight: off"), Action.HIGHLIGHT)


def _notebook(in_notebook: bool, device: Device) -> Tool:
    if device is Device.MOUSE:  # which has no focus to move
        return Tool(2, tr("Next page"), Action.NEXT_PAGE)
    return Tool(2, tr("Matrix") if in_notebook else tr("Notebook"), Action.NOTEBOOK)
