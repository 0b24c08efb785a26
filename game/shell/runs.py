"""Runs that save themselves. There is at most one of the Arcade, and one finale."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
from functools import partial
from secrets import token_hex

from ..campaign.high_scores import HighScore, with_score
from ..campaign.runs import ArcadeRun, FinaleRun, Run
from ..play.crews import Crew
from ..play.debrief import rated
from ..play.judge import judge
from ..play.kinds import Round
from ..play.record import Record
from ..play.seats import SetUp
from ..play.table import Table
from ..rules.codes import RunCode
from ..rules.finales import FINALES
from ..rules.mission import Outcome
from .missions import MOST_DEALS, Missions


class Runs:
    def __init__(self, missions: Missions, today: Callable[[], date]) -> None:
        self.missions, self.folder, self.store, self._today = missions, missions.folder, missions.store, today
        self.scores = self.folder.load_scores()
        self._latest: dict[type[Run], Run] = {type(run): run for run in self.folder.load_runs()}
        for run in self.saved:
            if run.record and run.record.mission.outcome is not Outcome.PLAYING:  # it was being judged
                self._settle(run, run.record)

    @property
    def saved(self) -> list[Run]:
        return [run for run in self._latest.values() if not run.over]

    def saved_like(self, kind: Round) -> Run | None:
        return next((run for run in self.saved if isinstance(run, FinaleRun) == bool(kind.finale)), None)

    def now(self, run: Run) -> Run:
        """As it has been played since."""
        latest = self._latest.get(type(run), run)
        return latest if latest.id == run.id else run

    def new_arcade_run(self, crew: Crew, set_up: SetUp, shared: RunCode | None) -> ArcadeRun:
        """It is practice if this laptop has begun that code, or has shown its first answer."""
        alone = sum(not seat.bot for seat in set_up.seats) == 1
        for _ in range(MOST_DEALS):
            code = shared or RunCode(len(set_up.seats), self.missions.new_seed(), alone)
            run = ArcadeRun(id=token_hex(6), code=code, crew=crew.ref, set_up=set_up)
            known = str(code) in self.store.progress.shown or self.store.has_shown(run.dealt().deal)
            if shared or not known:
                break
        return replace(run, counts=not known)

    def new_finale(self, crew: Crew, set_up: SetUp, chapter: int) -> FinaleRun:
        code = RunCode(len(set_up.seats), self.missions.new_seed())
        brought = crew.instruments if FINALES[chapter].takes_all_instruments else crew.carried(code.seats)
        return FinaleRun(
            id=token_hex(6), code=code, crew=crew.ref, set_up=set_up, chapter=chapter, brought=brought
        )

    def table(self, run: Run) -> Table:
        """A later round is saved as it is dealt, so that leaving cannot take a door back."""
        record = run.record or run.dealt()
        if run.rounds and not run.record:
            self._keep(replace(run, record=record))
        return Table(record, partial(self._save, run), guided=self.missions.preferences.settings.guide_bots)

    def with_set_up(self, run: Run, set_up: SetUp) -> Run:
        run = replace(run, set_up=set_up)
        if run.rounds and not run.over:
            self._keep(run)
        return run

    def end(self, run: Run) -> None:
        """Between two rounds."""
        self._latest.pop(type(run), None)
        self._enter_score(run)
        self.folder.close_run(run, self.scores)

    def _keep(self, run: Run) -> None:
        self._latest[type(run)] = run
        self.folder.save_run(run)

    def _save(self, run: Run, record: Record) -> None:
        if (old := self._latest.get(type(run))) and old.id != run.id and not old.over:
            self._give_up(old)
        self._keep(replace(run, record=record))
        if isinstance(run, ArcadeRun):
            self.store.keep(self.store.progress.with_shown(str(run.code)))
        if record.mission.outcome is not Outcome.PLAYING:
            self.missions.judging = self._settle_once_judged(run, record)

    def _give_up(self, run: Run) -> None:
        """Its score stands as it is."""
        self._enter_score(run)
        if run.record and run.record.moves:
            self.store.finish_loading()
            self.folder.file_round(abandoned := run.record._replace(abandoned=True), closing=None)
            self.missions.count(abandoned)

    def _settle_once_judged(self, run: Run, record: Record) -> Iterator[None]:
        yield from judge(record.mission).steps
        self.store.finish_loading()
        self.missions.count(self._settle(run, record))

    def _settle(self, run: Run, record: Record) -> Record:
        """The run's own file changes last, and all that comes before can be done twice."""
        run = self._latest[type(run)] = run.after(record)
        if isinstance(run, FinaleRun) and isinstance(record.kind, Round):
            record = record._replace(kind=replace(record.kind, cleared=run.cleared))
        if run.over:
            self._enter_score(run)
        self.folder.file_round(record := rated(record), closing=run if run.over else None)
        if not run.over:
            self._keep(run)
        return record

    def _enter_score(self, run: Run) -> None:
        if isinstance(run, ArcadeRun) and run.counts and run.score:
            crew = self.store.progress.crew_of(run.kind)  # it may have a new name
            run = replace(run, crew=crew.ref) if crew else run
            self.scores = with_score(self.scores, HighScore.of(run, self._today()))
            self.folder.save_scores(self.scores)
