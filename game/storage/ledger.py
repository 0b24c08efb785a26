"""The progress in force. It is read when first needed, and saved whenever it changes."""

from functools import cached_property

from ..campaign.progress import Progress
from ..play.record import Record
from ..rules.mission import Outcome
from .fields import BadFileError
from .folder import DataFolder
from .record import decode_record


class Ledger:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder

    @cached_property
    def progress(self) -> Progress:
        return self._folder.load_progress()

    def keep(self, progress: Progress) -> None:
        if progress != self.progress:
            self.progress = progress
            self._folder.save_progress(progress)

    def has_shown(self, record: Record) -> bool:
        """History is searched too, since it goes further back than the list of shown deals."""
        names = self._folder.history() if record.mission_code else []
        return self.progress.has_shown(record.deal) or any(self._ended(name, record) for name in names)

    def _ended(self, name: str, record: Record) -> bool:
        try:
            data = self._folder.read(self._folder.root / "history" / name)
            return (
                str(record.mission_code).encode() in data
                and decode_record(data).mission.outcome is not Outcome.PLAYING
            )
        except BadFileError:
            return False
