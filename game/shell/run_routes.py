"""A run from its set-up, through its rounds, to the high scores or to the crew's machine."""

from collections.abc import Callable
from functools import partial

from ..campaign.high_scores import table_for
from ..campaign.runs import ArcadeRun, FinaleRun, Run
from ..play.kinds import Round
from ..play.plans import Plan
from ..play.seats import SetUp
from ..rules.codes import RunCode
from ..rules.finales import FINALES
from ..scenes.menus.crews import ensure_a_crew
from ..scenes.menus.set_up import SetUpScene
from ..scenes.parts.go import Go
from ..scenes.parts.menu import Choice, Item
from ..scenes.runs.between import Detour
from ..scenes.runs.built import Awakening, Built
from ..scenes.runs.doors import Doors
from ..scenes.runs.finale import FinaleScene
from ..scenes.runs.high_scores import RunOver
from ..scenes.runs.score import Score
from ..ui.places import Scenery, place_of_round
from ..words.language import Phrase, tr
from ..words.runs import run_label
from .mission_routes import MissionRoutes
from .runs import Runs


class RunRoutes:
    def __init__(self, routes: MissionRoutes, runs: Runs) -> None:
        self.routes, self.runs, self.store = routes, runs, runs.store
        self.room, self.roster, self.show = routes.room, routes.room.roster, routes.show

    def start(self, kind: Round, code: RunCode | None = None) -> None:
        saved, anew = self.runs.saved_like(kind), partial(self._set_up, kind, code)
        self.room.stack.setting = Scenery()
        if not saved:
            anew()
            return
        ways: list[tuple[str, Callable[[], None]]] = [
            (tr("Continue: {run}", run=run_label(saved)), partial(self.resume, saved)),
            (tr("Give it up, and start a new one"), anew),
        ]
        choice = Choice(self.room, tr("You have an unfinished run"), ways, 1200)
        choice.overlay = False  # nothing lies beneath it
        self.show(choice, lambda way: way() if way else self.routes.go_home(kind))

    def resume(self, run: Run) -> None:
        if run.record:
            self._play(run)
        else:
            self.roster.carry_on_from(run.set_up.seats)
            self.routes.phones.listen_again()
            self._between(run)

    def _set_up(self, kind: Round, code: RunCode | None = None) -> None:
        ensure_a_crew(self.store)
        self.room.stack.setting = Scenery()
        self.show(
            SetUpScene(self.room, Plan(kind, code), False, None if kind.finale else self.store),
            lambda set_up: self._begin(kind, code, set_up) if set_up else self.routes.go_home(kind),
        )

    def _begin(self, kind: Round, code: RunCode | None, set_up: SetUp) -> None:
        ensure_a_crew(self.store)
        progress = self.store.progress
        if kind.finale and (crew := progress.crew_of(kind)):
            self._between(self.runs.new_finale(crew, set_up, kind.finale))
        elif kind.finale:  # its crew has been deleted
            self.routes.go_home(kind)
        else:
            self._play(
                self.runs.new_arcade_run(progress.crews[0], set_up, code), partial(self._set_up, kind, code)
            )

    def _play(self, run: Run, back: Callable[[], None] | None = None) -> None:
        label = Phrase("To the score") if isinstance(run, ArcadeRun) else Phrase("Next")
        onward = Item("onward", label, lambda: self.after_round(self.runs.now(run)))
        self.routes.play(self.runs.table(run), back or partial(self.routes.go_home, run.kind), onward, run)

    def after_round(self, run: Run) -> None:
        self.room.stack.setting = Scenery()
        if isinstance(run, ArcadeRun):
            rivals = (each.score for each in table_for(self.runs.scores, run.size) if each.id != run.id)
            following = (
                RunOver(self.room, self.runs.scores, run) if run.over else Doors(self.room, run, lambda: None)
            )
            self.show(
                Score(self.room, run, next(rivals, 0)),
                lambda _: self._high_scores(run) if run.over else self._between(run),
                following,
            )
        elif isinstance(run, FinaleRun) and run.cleared:
            self._build(run)
        else:
            self._between(run)

    def _between(self, run: Run) -> None:
        def seated() -> Run:
            return self.runs.with_set_up(run, run.set_up._replace(seats=self.roster.seats))

        def keep_seats() -> None:
            seated()

        def chosen(way: int | Detour) -> None:
            if way is Detour.END_THE_RUN:
                assert isinstance(run, ArcadeRun)
                self.runs.end(run)
                self._high_scores(run)
            elif way is Detour.LEAVE:
                self.routes.go_home(run.kind)
            elif way is Detour.CHANGE_THE_TABLE:
                self._change_table(seated())
            elif run.over:
                self._begin(run.kind, None, seated().set_up)
            else:
                if run.rounds:
                    self.roster.start_next()
                following = seated()
                self._play(following.through(way) if isinstance(following, ArcadeRun) else following)

        self.room.stack.setting = Scenery(place_of_round(run.kind)) if run.kind.finale else Scenery()
        if isinstance(run, ArcadeRun):
            self.show(Doors(self.room, run, keep_seats), chosen)
        elif isinstance(run, FinaleRun):
            self.show(FinaleScene(self.room, run, keep_seats), chosen)

    def _change_table(self, run: Run) -> None:
        def changed(set_up: SetUp | None) -> None:
            self._between(self.runs.with_set_up(run, set_up or run.set_up._replace(seats=self.roster.seats)))

        self.room.stack.setting = Scenery()
        self.show(SetUpScene(self.room, Plan(run.kind), False, kept=run.set_up), changed)

    def _high_scores(self, run: ArcadeRun) -> None:
        def chosen(key: str) -> None:
            # After the doors, phones can still take seats unasked, so the room must see the set-up.
            if key == "again" and (run.over or not self.roster.guests):
                self.roster.start_next()
                self._begin(Round(), None, run.set_up._replace(seats=self.roster.seats))
            elif key in ("again", "table"):
                self._set_up(Round())
            else:
                self.routes.go_home(run.kind)

        self.show(RunOver(self.room, self.runs.scores, run), chosen)

    def _build(self, run: FinaleRun) -> None:
        def leave(_: None) -> None:
            self.routes.go(Go.CAMPAIGN)

        if not (crew := self.store.progress.crew_of(run.kind)):  # it has been deleted since
            leave(None)
        elif len(crew.finales) < len(FINALES):
            self.show(Built(self.room, crew, run.chapter), leave)
        else:
            self.show(
                Built(self.room, crew, run.chapter), lambda _: self.show(Awakening(self.room, crew), leave)
            )
