"""The pause menu."""

from functools import partial

from ...play.table import Table
from ...ui.input.actions import Action, Input
from ...ui.room import Room
from ...words.language import tr
from ..parts.go import Go
from ..parts.menu import Item, Menu
from .help import Help
from .mission_options import MissionOptions
from .seats import SeatsScene
from .settings import SettingsScene


class Pause(Menu[Go]):
    def __init__(self, room: Room, table: Table | None) -> None:
        items = [
            Item("resume", tr("Resume"), partial(self.finish, None)),
            Item("help", tr("Help"), lambda: room.stack.open(Help(room, room.stack.base.rules))),
            Item("settings", tr("Settings"), lambda: room.stack.open(SettingsScene(room))),
            Item("leave", tr("Leave for the title"), partial(self.finish, Go.TITLE)),
            Item("quit", tr("Quit"), partial(room.send, Input(Action.QUIT))),
        ]
        if table and not table.view.over:
            change = Item(
                "mission", tr("Mission options"), lambda: room.stack.open(MissionOptions(room, table))
            )
            seats = Item("seats", tr("Seats and phones"), lambda: room.stack.open(SeatsScene(room, table)))
            items[3:3] = [change] if table.hand_off is None else []
            items[1:1] = [] if table.occasion.grade else [seats]
        super().__init__(room, tr("Paused"), items)
