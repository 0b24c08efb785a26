"""Tables that save themselves to the data folder. Whether a mission counts is decided here, as it starts."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..campaign.results import Tally, result_of
from ..play.debrief import rated
from ..play.judge import judge
from ..play.kinds import Daily
from ..play.plans import Plan
from ..play.record import Record
from ..play.seats import SetUp
from ..play.table import Table
from ..rules.instruments import handed_out
from ..rules.mission import Outcome
from ..storage.folder import DataFolder, Save
from ..storage.progress_store import ProgressStore
from ..ui.preferences import Preferences

MOST_DEALS = 50


class Missions:
    def __init__(self, folder: DataFolder, preferences: Preferences, new_seed: Callable[[], int]) -> None:
        self.folder, self.preferences, self.new_seed = folder, preferences, new_seed
        self.store, self.tonight = ProgressStore(folder), Tally()
        self.judging: Iterator[None] = iter(())  # of the mission that has just ended, which is then filed

    @property
    def would_replace(self) -> bool:
        """Whether beginning a mission costs an unfinished one."""
        return any(save.path == self.folder.current for save in self.folder.saves())

    def begin(self, plan: Plan, set_up: SetUp) -> Table:
        for _ in range(MOST_DEALS):  # a small catalogue can repeat itself, and a deck may not suit
            record = plan.dealt(set_up, self.new_seed)
            fresh = plan.kind.suits(record.deck) and not self.store.has_shown(record.deal)
            if plan.code or plan.kind.daily or fresh:
                break
        if crew := self.store.progress.crew_of(plan.kind):
            record = record._replace(kit=handed_out(crew.carried(len(record.seats)), record.mission.bots))
        slot = self.folder.slot(replacing=True)
        replaced = [save for save in self.folder.saves() if save.path == slot and save.record.moves]

        def save(record: Record) -> None:
            if replaced:  # only now, since the table may yet have backed out of the briefing
                self._save(slot, replaced.pop().record._replace(abandoned=True))
            self._save(slot, record)

        return self._table(record, save, anew=True)

    def begin_puzzle(self, record: Record) -> Table:
        slot = self.folder.puzzle_slot(daily=bool(record.kind.daily))
        table = self._table(record, partial(self._save, slot), anew=True)
        if record.kind.daily:  # looking at it is the attempt
            table.begin()
        return table

    def resume(self, save: Save) -> Table:
        return self._table(save.record, partial(self._save, save.path))

    def adopt(self, record: Record) -> Table:
        """From a file, which is never written. A mission has one slot, however often it is opened."""
        copy = self.saved_copy(record)
        slot = copy.path if copy else self.folder.slot(replacing=False)
        return self._table(record._replace(abandoned=False), partial(self._save, slot), foreign=not copy)

    def saved_copy(self, record: Record) -> Save | None:
        return next((save for save in self.folder.saves() if save.record.is_same_mission(record)), None)

    def saved_daily(self, daily: Daily) -> Save | None:
        return next((save for save in self.folder.saves() if save.record.kind.daily == daily), None)

    def _table(
        self, record: Record, save: Callable[[Record], None], anew: bool = False, foreign: bool = False
    ) -> Table:
        daily = record.kind.daily
        attempt = self.store.progress.days.get(daily) if daily else None
        spent = attempt and (anew or attempt.over or attempt.code not in ("", record.mission_code))
        if spent or self.store.has_shown(record.deal) or self.store.progress.disowns(record.kind, foreign):
            record = record._replace(kind=replace(record.kind, counts=False))
        return Table(record, save, guided=self.preferences.settings.guide_bots)

    def _save(self, slot: Path, record: Record) -> None:
        if record.mission.outcome is Outcome.PLAYING:
            self._file(slot, record)
        else:
            self.folder.hold(slot, record)
            self.judging = self._file_once_judged(slot, record)

    def _file_once_judged(self, slot: Path, record: Record) -> Iterator[None]:
        yield from judge(record.mission).steps
        self._file(slot, record)

    def _file(self, slot: Path, record: Record) -> None:
        """History comes first: whatever it proves, progress can be made to show."""
        self.store.finish_loading()
        self.folder.save(slot, record := rated(record))
        self.count(record)

    def count(self, record: Record) -> None:
        """One that has just been saved."""
        self.store.keep(self.store.progress.after(result := result_of(record)))
        if result.score.over or record.abandoned:
            self.tonight = self.tonight.after(result)
            self.store.count(result)
