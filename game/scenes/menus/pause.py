"""The pause menu."""

from functools import partial

from ...play.table import Table
from ...ui.input.actions import Action, Input
from ...ui.room import Room
from ...ui.scene import Scene
from ...words.language import Phrase
from ..parts.go import Go
from ..parts.menu import Item, Menu
from .help import Help
from .mission_options import MissionOptions
from .seats import SeatsScene
from .settings import SettingsScene


class Pause(Menu[Go]):
    def __init__(self, room: Room, table: Table | None, log: Scene[None] | None) -> None:
        """There is a log once the board has opened."""
        items = [
            Item("resume", Phrase("Resume"), partial(self.finish, None)),
            Item("help", Phrase("Help"), lambda: room.stack.open(Help(room, room.stack.base.briefed))),
            Item("settings", Phrase("Settings"), lambda: room.stack.open(SettingsScene(room))),
            Item("leave", Phrase("Leave for the title"), partial(self.finish, Go.TITLE)),
            Item("quit", Phrase("Quit"), partial(room.send, Input(Action.QUIT))),
        ]
        if table:
            change = Item(
                "mission", Phrase("Mission options"), lambda: room.stack.open(MissionOptions(room, table))
            )
            seats = Item("seats", Phrase("Seats and phones"), lambda: room.stack.open(SeatsScene(room)))
            items[3:3] = [change, Item("log", Phrase("Log"), partial(self._show, log))] if log else []
            items[1:1] = [seats] if table.kind.has_turns else []
        super().__init__(room, Phrase("Paused"), items)

    def _show(self, scene: Scene[None]) -> None:
        self.finish(None)
        self.room.stack.open(scene)
