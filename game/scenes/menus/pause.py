"""The pause menu."""

from functools import partial

from ...ui.input.actions import Action, Input
from ...ui.room import Room
from ...words.language import tr
from ..parts.go import Go
from ..parts.menu import Item, Menu
from .help import Help
from .settings import SettingsScene


class Pause(Menu[Go]):
    def __init__(self, room: Room) -> None:
        items = [
            Item("resume", tr("Resume"), partial(self.finish, None)),
            Item("help", tr("Help"), lambda: room.stack.open(Help(room))),
            Item("settings", tr("Settings"), lambda: room.stack.open(SettingsScene(room))),
            Item("leave", tr("Leave for the title"), partial(self.finish, Go.TITLE)),
            Item("quit", tr("Quit"), partial(room.send, Input(Action.QUIT))),
        ]
        super().__init__(room, tr("Paused"), items)
