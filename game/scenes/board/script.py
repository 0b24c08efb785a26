"""How a lesson or a demo takes part in a board: it watches, drives, and says what to show and allow."""

from collections.abc import Callable, Collection
from typing import NamedTuple, Protocol

from ...deduction.notebook import Notebook
from ...play.commands import Command
from ...play.table import Table
from ...rules.matrix import Cell
from ...ui.input.actions import Action, Device
from .desk import Desk
from .playback import Playback


class Cue(NamedTuple):
    """What a script adds to the board, or takes from it, at one moment."""

    words: str = ""
    prompt: str = ""
    banner: str = ""  # across the toolbar
    beacon: Cell | str | None = None  # the cell, or the key of the button, to point at
    proceed: Callable[[], None] | None = None  # what confirm does instead
    without: Collection[Action] = ()
    no_moves: bool = False
    only_measure: bool = False
    deck: bool = True  # or else the public clues take its place
    digits: bool = True  # of the cell in view, once a lesson has explained them
    advice: tuple[str, ...] = ()  # in place of the usual remarks


class Driven(Protocol):
    """As much of a board as a script may touch."""

    table: Table
    playback: Playback
    desk: Desk

    @property
    def book(self) -> Notebook: ...

    @property
    def may_move(self) -> bool: ...

    @property
    def wants_reader(self) -> bool: ...


class Script:
    """This one is for a real mission."""

    unattended = False
    asks_for_player = True  # where only one answer is useful

    def cue(self, device: Device) -> Cue:
        return Cue()

    def allows(self, command: Command) -> bool:
        return True

    def allows_theory(self, seat: int) -> bool:
        return True

    def follow(self, board: Driven) -> None:
        """Called whenever the board may have changed. Bots wait while a lone player has a card open."""
        board.playback.holds_cards = board.desk.card is not None and board.book.own is not None
