"""Tables that save themselves to the data folder."""

import gc
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ..play.debrief import rated
from ..play.record import Record, new_record
from ..play.seats import Seat, SetUp
from ..play.table import Table
from ..storage.folder import DataFolder, Save
from ..ui.preferences import Preferences


class Missions:
    def __init__(self, folder: DataFolder, preferences: Preferences) -> None:
        self.folder, self.preferences = folder, preferences

    @property
    def would_replace(self) -> bool:
        """Whether beginning a mission costs an unfinished one."""
        return any(save.path == self.folder.current for save in self.folder.saves())

    def begin(self, set_up: SetUp, seed: int) -> Table:
        gc.collect()  # old scenes refer to themselves, and Python would leave them for a hundred missions
        self.preferences.change(table=set_up)
        save = Save(self.folder.slot(replacing=True), new_record(set_up, seed))
        self.folder.save(*save)
        return self.resume(save)

    def adopt(self, record: Record) -> Table:
        """From a file, which is never written. It gets a slot of its own if a mission is saved already."""
        return self.resume(Save(self.folder.slot(replacing=False), record))

    def resume(self, save: Save) -> Table:
        return Table(save.record, partial(self._save, save.path))

    def _save(self, slot: Path, record: Record) -> None:
        self.folder.save(slot, rated(record))
        last = self.preferences.settings.table
        if last and last.seats != record.seats and _people(last.seats) == _people(record.seats):
            self.preferences.change(table=last._replace(seats=record.seats))  # somebody's Highlight toggle


def _people(seats: Sequence[Seat]) -> list[Seat]:
    return [seat._replace(highlight=True) for seat in seats]
