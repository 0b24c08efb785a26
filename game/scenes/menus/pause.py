"""The pause menu."""

from functools import partial

from ...play.table import Table
from ...ui.input.actions import Action, Input
from ...ui.room import Room
from ...words.language import Phrase
from ..parts.go import Go
from ..parts.menu import Item, Menu
from .help import Help
from .mission_options import MissionOptions
from .seats import SeatsScene
from .settings import SettingsScene


class Pause(Menu[Go]):
    def __init__(self, room: Room, table: Table | None) -> None:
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
            log = Item("log", Phrase("Log"), self._show_log)
            items[3:3] = [change, log] if table.hand_off is None else []
            items[1:1] = [seats] if table.kind.has_turns else []
        super().__init__(room, Phrase("Paused"), items)

    def _show_log(self) -> None:
        self.finish(None)
        self.room.send(Input(Action.LOG))
