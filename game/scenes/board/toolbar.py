"""The buttons along the bottom, and the instrument's. Each does just what its key does."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from ...play.seats import Seat
from ...play.undo import Undo
from ...presenters.seat_screen import SeatScreen
from ...ui import theme
from ...ui.buttons import Button, Style
from ...ui.input.actions import Action, Input
from ...words.language import tr
from .layout import TOOLS
from .seat_cards import instrument_box

_KEYED = 100  # a narrower button has no room for its key


class Tool(NamedTuple):
    place: str
    label: str  # with none, it shows the sprite of its action's name
    action: Action
    style: Style = Style.PLAIN
    live: bool = True  # or else it shows no key


def tool_buttons(send: Callable[[Input], None], tools: Iterable[Tool]) -> Iterator[Button]:
    for place, label, action, style, live in tools:
        name, box = action.name.lower(), TOOLS[place]
        button = Button(name, box, label, partial(send, Input(action)), style, sound=None)
        keyed = live and box.width >= _KEYED
        yield button._replace(
            shortcut=action if keyed else None, size=theme.CAPTION, icon="" if label else name
        )


def instrument_buttons(
    send: Callable[[Input], None], screen: SeatScreen, card_open: bool
) -> Iterator[Button]:
    if (offer := screen.instrument) and not card_open:
        use, box = partial(send, Input(Action.INSTRUMENT)), instrument_box(screen.view)
        style = Style.CHOSEN if screen.can_use_instrument else Style.PLAIN
        yield Button("instrument", box, offer.name, use, style, Action.INSTRUMENT, theme.CAPTION, sound=None)


def board_tools(
    confirm: str,
    lone_seat: Seat | None,
    card_open: bool,
    urged: bool,
    screen: SeatScreen,
    undo: Undo,
    on_pad: bool,
) -> Iterator[Tool]:
    """`urged` is for when measuring is the thing to do."""
    pad_on_matrix = on_pad and not card_open  # only the focus takes a pad to redo or Help
    yield _main(confirm, card_open, urged)
    yield _highlight(lone_seat) if lone_seat else Tool("own", tr("My clue"), Action.PRIVATE)
    if not card_open:
        yield from (
            Tool("theories", tr("Theories"), Action.THEORIES),
            Tool("mark", "", Action.MARK),
        )
    yield from [Tool("undo alone" if pad_on_matrix else "undo", "", Action.UNDO)] * bool(undo.earlier)
    yield from [Tool("redo", "", Action.REDO)] * bool(undo.later and not pad_on_matrix)
    yield from (
        Tool("hint", tr("Hint"), Action.HINT),
        *[Tool("help", "", Action.HELP)] * (not pad_on_matrix),
        Tool("pause", "", Action.PAUSE),
    )
    yield _measure(urged) if screen.may_measure else _measure(urged)._replace(style=Style.PLAIN, live=False)


def private_tools(seat: Seat, screen: SeatScreen, card_open: bool, urged: bool) -> Iterator[Tool]:
    if screen.may_move or card_open:
        yield _main(tr("Apply gate"), card_open, urged)
    yield _highlight(seat)
    if not card_open:
        yield from (Tool("theories", tr("Tokens"), Action.THEORIES), Tool("hide", tr("Hide"), Action.BACK))
    if screen.may_measure:
        yield _measure(urged)


def _main(confirm: str, card_open: bool, urged: bool) -> Tool:
    if card_open:
        return Tool("confirm", tr("Close the card"), Action.BACK, Style.PRIMARY)
    return Tool("confirm", confirm, Action.CONFIRM, Style.PLAIN if urged else Style.PRIMARY)


def _measure(urged: bool) -> Tool:
    return Tool("measure", tr("Measure"), Action.MEASURE, Style.PRIMARY if urged else Style.DANGER)


def _highlight(seat: Seat) -> Tool:
    return Tool("own", tr("Highlight: on") if seat.highlight else tr("Highlight: off"), Action.HIGHLIGHT)
