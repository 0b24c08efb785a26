"""Tells the players about their files, and keeps trying while saving fails."""

from collections.abc import Callable

from ..scenes.parts.dialog import Dialog
from ..storage.folder import DataFolder
from ..ui import theme
from ..ui.room import Room
from ..words.language import tr


class SaveWatch:
    def __init__(self, room: Room, folder: DataFolder) -> None:
        self.room, self.folder = room, folder
        self._failing_for = 0
        self._explained = False
        self._question: Dialog | None = None

    def tick(self) -> None:
        failure, stack = self.folder.writer.failure, self.room.stack
        self._failing_for = self._failing_for + 1 if failure else 0
        if failure and self._failing_for % theme.SAVE_RETRY == 0:
            self.folder.writer.retry()
        # Not at once: a virus scanner lets go of a file within moments.
        if failure and self._failing_for > 2 * theme.SAVE_RETRY and not self._explained:
            self._explained = True
            words = tr("The game cannot save ({cause}). Play on: it keeps trying.", cause=failure.strerror)
            self.folder.notices.append(words)
        if self.folder.notices and not stack.top.private and not isinstance(stack.top, Dialog):
            stack.open(Dialog(self.room, tr("About the saved files"), self.folder.notices.pop(0)))

    def before_quitting(self, leave: Callable[[], None]) -> None:
        """Closing the window again, once the question has been up for a moment, is a yes."""
        self.folder.writer.finish()
        failure = self.folder.writer.failure
        asked = self._question if self._question in self.room.stack.scenes else None
        if not failure or (asked and asked.age > theme.GUARD):
            leave()
        elif not asked:
            words = tr(
                "The game cannot save ({cause}). If you quit now, what is not saved may be lost.",
                cause=failure.strerror,
            )
            self._question = Dialog(self.room, tr("Quit without saving?"), words, tr("Quit anyway"))
            self._question.ask(leave)
