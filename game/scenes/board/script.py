"""How a lesson or a demo takes part in a board: it watches, drives, and says what to show and allow."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, NamedTuple

from ...play.commands import Command
from ...rules.matrix import Cell
from ...ui.input.actions import Action, Device

if TYPE_CHECKING:
    from .scene import Board


class Cue(NamedTuple):
    """What a script adds to the board, or takes from it, at one moment."""

    words: str = ""
    prompt: str = ""
    banner: str = ""  # across the toolbar
    beacon: Cell | str | None = None  # the cell, or the key of the button, to ring
    proceed: Callable[[], None] | None = None  # what confirm does instead
    without: Collection[Action] = ()
    no_moves: bool = False
    only_measure: bool = False
    advice: tuple[str, ...] = ()  # in place of the usual remarks


class Script:
    """This one is for a real mission, and so does nothing."""

    unattended = False

    def cue(self, device: Device) -> Cue:
        return Cue()

    def allows(self, command: Command) -> bool:
        return True

    def follow(self, board: Board) -> None:
        """Called whenever the board may have changed."""
