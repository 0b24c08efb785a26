"""The progress in force: what progress.json holds, and whatever else History proves."""

from collections.abc import Iterator

from ..campaign.progress import Progress
from ..campaign.results import Result, Tally, deal_digest
from ..rules.deal import Deal
from ..rules.rule_sets import Level
from .folder import DataFolder
from .history import History


class ProgressStore:
    def __init__(self, folder: DataFolder) -> None:
        self._folder, self._progress = folder, Progress()
        self._shown: set[str] = set()  # History goes further back than the file's list
        self.tallies = dict.fromkeys(Level, Tally())
        self.loading = self._load()  # in short steps, for idle frames

    @property
    def progress(self) -> Progress:
        self.finish_loading()
        return self._progress

    def finish_loading(self) -> None:
        """Before anything is added to History, or that would be counted twice."""
        for _ in self.loading:
            pass

    def keep(self, progress: Progress) -> None:
        if progress != self.progress:
            self._progress = progress
            self._folder.save_progress(progress)

    def count(self, result: Result) -> None:
        """One that is in History."""
        self._shown.add(result.shown)
        if result.kind.has_level and result.level:
            self.tallies[result.level] = self.tallies[result.level].after(result)

    def has_shown(self, deal: Deal) -> bool:
        return (digest := deal_digest(deal)) in self.progress.shown or digest in self._shown

    def _load(self) -> Iterator[None]:
        kept = self._folder.load_progress()
        yield
        self._folder.saves()  # files a finished mission that a kill left behind
        history = History(self._folder)
        yield from history.counting
        self._progress = kept.with_history(history.results)
        for result in history.results:
            self.count(result)
        if self._progress != kept:
            self._folder.save_progress(self._progress)
