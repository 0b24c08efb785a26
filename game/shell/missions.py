"""Tables that save themselves to the data folder."""

from functools import partial
from pathlib import Path

from ..campaign.progress import Daily, Tonight, daily_of
from ..play.debrief import rated
from ..play.record import Record
from ..play.table import Table
from ..rules.mission import Outcome
from ..storage.folder import DataFolder, Save
from ..storage.ledger import Ledger
from ..ui.preferences import Preferences


class Missions:
    def __init__(self, folder: DataFolder, preferences: Preferences) -> None:
        self.folder, self.preferences, self.ledger = folder, preferences, Ledger(folder)
        self.tonight = Tonight()

    @property
    def would_replace(self) -> bool:
        """Whether beginning a mission costs an unfinished one."""
        return any(save.path == self.folder.current for save in self.folder.saves())

    def begin(self, record: Record, fresh: bool) -> Table:
        slot = self.folder.slot(replacing=True)
        replaced = [save for save in self.folder.saves() if save.path == slot and save.record.moves]

        def save(record: Record) -> None:
            if replaced:  # only now, since the table may yet have backed out of the briefing
                self.folder.save(slot, replaced.pop().record._replace(abandoned=True))
            self._save(slot, record)

        return Table(
            record if fresh else self._vetted(record, anew=True),
            save,
            guided=self.preferences.settings.guide_bots,
        )

    def saved_copy(self, record: Record) -> Save | None:
        return next((save for save in self.folder.saves() if save.record.is_same_mission(record)), None)

    def adopt(self, record: Record) -> Table:
        """From a file, which is never written. A mission has one slot, however often it is opened."""
        copy = self.saved_copy(record)
        slot = copy.path if copy else self.folder.slot(replacing=False)
        return self.resume(Save(slot, self._vetted(record._replace(abandoned=False), anew=False)))

    def begin_puzzle(self, record: Record, fresh: bool) -> Table:
        slot = self.folder.puzzle_slot(daily=bool(record.occasion.daily))
        table = self.resume(Save(slot, record if fresh else self._vetted(record, anew=True)))
        if record.occasion.daily:  # looking at it is the attempt
            table.begin()
        return table

    def saved_daily(self, daily: Daily) -> Save | None:
        return next((save for save in self.folder.saves() if daily_of(save.record.occasion) == daily), None)

    def _vetted(self, record: Record, anew: bool) -> Record:
        tried = anew and daily_of(record.occasion) in self.ledger.progress.days
        return _as_practice(record) if tried or self.ledger.has_shown(record) else record

    def resume(self, save: Save) -> Table:
        record = (
            _as_practice(save.record) if self.ledger.progress.has_shown(save.record.deal) else save.record
        )
        return Table(record, partial(self._save, save.path), guided=self.preferences.settings.guide_bots)

    def _save(self, slot: Path, record: Record) -> None:
        self.folder.save(slot, record := rated(record))
        self.ledger.keep(self.ledger.progress.after(record))
        if (outcome := record.mission.outcome) is not Outcome.PLAYING and not record.occasion.practice:
            played, won, stars = self.tonight
            self.tonight = Tonight(played + 1, won + (outcome is Outcome.WON), stars + (record.stars or 0))
        if last := self.preferences.settings.table:
            toggled = {seat._replace(highlight=not seat.highlight): seat for seat in record.seats}
            if (seats := tuple(toggled.get(seat, seat) for seat in last.seats)) != last.seats:
                self.preferences.change(table=last._replace(seats=seats))


def _as_practice(record: Record) -> Record:
    return record._replace(occasion=record.occasion._replace(practice=True))
