"""Tables that save themselves to the data folder."""

import gc
from functools import partial
from pathlib import Path

from ..play.debrief import rated
from ..play.record import Record, new_record
from ..play.seats import SetUp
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
        slot = self.folder.slot(replacing=True)
        replaced = [save for save in self.folder.saves() if save.path == slot and save.record.moves]

        def save(record: Record) -> None:
            if replaced:  # only now, since the table may yet have backed out of the briefing
                self.folder.save(slot, replaced.pop().record._replace(abandoned=True))
            self._save(slot, record)

        return Table(new_record(set_up, seed), save, guided=self.preferences.settings.guide_bots)

    def saved_copy(self, record: Record) -> Save | None:
        return next((save for save in self.folder.saves() if save.record.is_same_mission(record)), None)

    def adopt(self, record: Record) -> Table:
        """From a file, which is never written. A mission has one slot, however often it is opened."""
        copy = self.saved_copy(record)
        slot = copy.path if copy else self.folder.slot(replacing=False)
        return self.resume(Save(slot, record._replace(abandoned=False)))

    def resume(self, save: Save) -> Table:
        return Table(save.record, partial(self._save, save.path), guided=self.preferences.settings.guide_bots)

    def _save(self, slot: Path, record: Record) -> None:
        self.folder.save(slot, rated(record))
        if last := self.preferences.settings.table:
            toggled = {seat._replace(highlight=not seat.highlight): seat for seat in record.seats}
            if (seats := tuple(toggled.get(seat, seat) for seat in last.seats)) != last.seats:
                self.preferences.change(table=last._replace(seats=seats))
