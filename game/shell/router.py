"""The routes from the title and the other menus."""

from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import chain

from ..play.judge import judge
from ..play.kinds import Kind, Round
from ..play.plans import Plan, shared_plan
from ..play.record import Record
from ..play.seats import FIRST_TABLE
from ..play.table import Table
from ..rules.codes import RunCode, parse_code
from ..rules.mission import Outcome
from ..scenes.board.log import Log
from ..scenes.board.scene import Board
from ..scenes.ending.solution import replay_of
from ..scenes.learn.demo import demo
from ..scenes.learn.lessons import practice_record
from ..scenes.learn.tutorial import tutorial
from ..scenes.menus.campaign_map import CampaignMap
from ..scenes.menus.code_entry import code_entry
from ..scenes.menus.history import HistoryScene
from ..scenes.menus.pause import Pause
from ..scenes.menus.saves import save_label, saved_or_opened
from ..scenes.menus.set_up import SetUpScene
from ..scenes.menus.title import Title
from ..scenes.menus.today import Today
from ..scenes.parts.go import Go
from ..scenes.parts.menu import Choice, Item
from ..scenes.parts.waiting import after_work
from ..scenes.runs.high_scores import HighScores
from ..scenes.secrets.hand_off import HandOff
from ..storage.folder import Save
from ..storage.history import History
from ..ui.layer import Result
from ..ui.places import Scenery
from ..ui.room import Room
from ..ui.scene import Scene
from ..words.language import tr
from ..words.runs import run_label
from .mission_routes import MissionRoutes
from .missions import Missions
from .phone_link import PhoneLink
from .run_routes import RunRoutes
from .runs import Runs


class Router:
    def __init__(self, room: Room, missions: Missions, phones: PhoneLink) -> None:
        self.room, self.missions, self.new_seed = room, missions, missions.new_seed
        self.runs, self._show = Runs(missions, room.today), room.stack.replace
        self.routes = MissionRoutes(room, missions, phones, self.go, self._start_run)
        self.run_routes = RunRoutes(self.routes, self.runs)

    def _start_run(self, kind: Round, code: RunCode | None) -> None:
        self.run_routes.start(kind, code)

    def pause_menu(self) -> Pause:
        base = self.room.stack.base
        if not (isinstance(base, Board | HandOff) and base.table is self.routes.table):
            return Pause(self.room, None, None)
        return Pause(
            self.room, base.table, Log(self.room, base.table, base.view) if isinstance(base, Board) else None
        )

    def go(self, route: Go | None) -> None:
        if route is None:
            return
        self.room.roster.leave()
        self.room.stack.setting = Scenery()
        routes: dict[Go, Callable[[], None]] = {
            Go.TITLE: self._title,
            Go.PLAY: partial(self.routes.start, Plan()),
            Go.ARCADE: partial(self.run_routes.start, Round()),
            Go.HIGH_SCORES: self._high_scores,
            Go.CONTINUE: self._continue,
            Go.CAMPAIGN: self._campaign,
            Go.TODAY: self._today,
            Go.ENTER_CODE: self._enter_code,
            Go.HISTORY: self._history,
            Go.LEARN: lambda: self._unsaved(tutorial(self.room), tr("Now on your own"), self._practise),
            Go.DEMO: lambda: self._unsaved(demo(self.room, self.new_seed()), tr("Play for real"), self.title),
        }
        work = chain(self.missions.judging, () if route is Go.TITLE else self.missions.store.loading)
        after_work(self.room, tr("Reading History…"), work, routes[route], self.title)

    def title(self) -> None:
        self.go(Go.TITLE)

    def open_record(self, record: Record) -> None:
        if record.mission.outcome is not Outcome.PLAYING:
            deque(judge(record.mission).steps, 0)  # no frame has been drawn yet
            self.routes.end(record)
        elif (save := self.missions.saved_copy(record)) and not save.record.leads_to(record):
            choice = saved_or_opened(self.room, save.record, record)
            self._over_title(choice, lambda chosen: self.routes.play(self.missions.adopt(chosen)))
        else:
            self.routes.play(self.missions.adopt(record))

    def _title(self) -> None:
        title = Title(self.room, bool(self.missions.folder.saves() or self.runs.saved), self.runs.scores)
        likely = CampaignMap(self.room, self.missions.store), SetUpScene(self.room, Plan(), False)
        self._show(title, self.go, tutorial(self.room), *likely)

    def _over_title(self, scene: Scene[Result | None], then: Callable[[Result], None]) -> None:
        self.title()
        self.room.stack.open(scene, lambda result: None if result is None else then(result))

    def _enter_code(self) -> None:
        self._over_title(code_entry(self.room), lambda text: self.routes.start(shared_plan(parse_code(text))))

    def _history(self) -> None:
        scene = HistoryScene(
            self.room,
            History(self.missions.folder),
            self.missions.store.tallies,
            partial(replay_of, self.room),
        )
        self._show(scene, lambda _: self.title())

    def _high_scores(self) -> None:
        self._show(
            HighScores(self.room, self.runs.scores, len(self.room.roster.seats)), lambda _: self.title()
        )

    def _campaign(self) -> None:
        self._show(CampaignMap(self.room, self.missions.store), self._chosen)

    def _today(self) -> None:
        self._show(Today(self.room, self.missions.store.progress, self.missions.saved_daily), self._chosen)

    def _chosen(self, kind: Kind | None) -> None:
        if kind:
            self.routes.choose(kind)
        else:
            self.title()

    def _continue(self) -> None:
        ways: list[tuple[str, Callable[[], None]]] = [
            *((run_label(run), partial(self.run_routes.resume, run)) for run in self.runs.saved),
            *((save_label(save), partial(self._resume, save)) for save in self.missions.folder.saves()),
        ]
        if len(ways) == 1:
            ways[0][1]()
        elif ways:
            self._over_title(Choice(self.room, tr("Continue which mission?"), ways, 1200), lambda way: way())
        else:
            self.title()

    def _resume(self, save: Save) -> None:
        self.routes.play(self.missions.resume(save))

    def _unsaved(self, board: Board, label: str, onward: Callable[[], None]) -> None:
        """Its end screen shows no mission code, since nothing remembers that its answer was shown."""

        def over(_: None) -> None:
            record = board.table.reveal()._replace(mission_code=None)
            ways = [Item("again", label, onward)]
            self.routes.once_judged(
                record, partial(self.routes.show_end, record, ways, unattended=board.unattended)
            )

        self.routes.enter(board.table)
        self._show(board, over)

    def _practise(self) -> None:
        table = Table(practice_record(self.new_seed()), guided=True)
        play = partial(self._unsaved, Board(self.room, table), tr("Play for real"), self._play_alone)
        self.routes.enter(table)
        self._show(HandOff(self.room, table), lambda dealt: play() if dealt else self.title())

    def _play_alone(self) -> None:
        """After practising alone, a first set-up starts from one person."""
        if self.room.roster.seats == FIRST_TABLE:
            self.room.roster.set_people(1)
        self.go(Go.PLAY)
