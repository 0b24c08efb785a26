"""The routes from the title and the other menus."""

from collections.abc import Callable
from datetime import date
from functools import partial

from ..campaign.plans import Plan, stage_occasion
from ..campaign.progress import Daily
from ..play.record import Record
from ..play.table import Table
from ..rules.codes import parse_code
from ..rules.mission import Outcome
from ..scenes.board.scene import Board
from ..scenes.ending.replay import Replay
from ..scenes.learn.demo import demo
from ..scenes.learn.lessons import practice_record
from ..scenes.learn.tutorial import tutorial
from ..scenes.menus.campaign_map import CampaignMap
from ..scenes.menus.code_entry import code_entry
from ..scenes.menus.history import HistoryScene
from ..scenes.menus.pause import Pause
from ..scenes.menus.saves import choice_of_saves, saved_or_opened
from ..scenes.menus.seating import Seating
from ..scenes.menus.title import Title
from ..scenes.menus.today import Today
from ..scenes.parts.go import Go
from ..scenes.parts.menu import Item
from ..scenes.secrets.hand_off import HandOff
from ..storage.history import History
from ..ui.room import Room
from ..ui.scene import Result, Scene
from ..words.language import tr
from .missions import Missions
from .phone_link import PhoneLink
from .rounds import Rounds
from .stagehand import Stagehand


class Router:
    def __init__(
        self, room: Room, missions: Missions, phones: PhoneLink, new_seed: Callable[[], int]
    ) -> None:
        self.room, self.missions, self.phones, self.new_seed = room, missions, phones, new_seed
        self.stagehand = Stagehand(room)
        self.rounds, self._show = (
            Rounds(self.stagehand, missions, phones, new_seed, self.go),
            self.stagehand.show,
        )

    def pause_menu(self) -> Pause:
        in_play = (
            isinstance(base := self.room.stack.base, Board | HandOff) and base.table is self.rounds.table
        )
        return Pause(self.room, self.rounds.table if in_play else None)

    def go(self, route: Go | None) -> None:
        if route is None:
            return
        self.phones.let_go()
        routes: dict[Go, Callable[[], None]] = {
            Go.TITLE: self._title,
            Go.PLAY: partial(self.rounds.set_up, Plan()),
            Go.CONTINUE: self._continue,
            Go.CAMPAIGN: self._campaign,
            Go.TODAY: self._today,
            Go.ENTER_CODE: self._enter_code,
            Go.HISTORY: self._history,
            Go.LEARN: lambda: self._unsaved(tutorial(self.room), tr("Now on your own"), self._practise),
            Go.DEMO: lambda: self._unsaved(demo(self.room, self.new_seed()), tr("Play for real"), self.title),
        }
        routes[route]()

    def title(self) -> None:
        self.go(Go.TITLE)

    def open_record(self, record: Record) -> None:
        if record.mission.outcome is not Outcome.PLAYING:
            self.rounds.end(record)
        elif (save := self.missions.saved_copy(record)) and not save.record.leads_to(record):
            choice = saved_or_opened(self.room, save.record, record)
            self._over_title(choice, lambda chosen: self.rounds.play(self.missions.adopt(chosen)))
        else:
            self.rounds.play(self.missions.adopt(record))

    def _title(self) -> None:
        title = Title(self.room, saved=bool(self.missions.folder.saves()))
        self._show(title, self.go, CampaignMap(self.room, self.missions.ledger), tutorial(self.room))

    def _over_title(self, scene: Scene[Result | None], then: Callable[[Result], None]) -> None:
        self.title()
        self.room.stack.open(scene, lambda result: None if result is None else then(result))

    def _enter_code(self) -> None:
        self._over_title(code_entry(self.room), lambda text: self.rounds.shared(parse_code(text)))

    def _history(self) -> None:
        scene = HistoryScene(self.room, History(self.missions.folder), partial(Replay, self.room))
        self._show(scene, lambda _: self.title())

    def _campaign(self) -> None:
        scene = CampaignMap(self.room, self.missions.ledger)
        self._show(
            scene,
            lambda number: (
                self.rounds.set_up(Plan(stage_occasion(number, scene.crew.name))) if number else self.title()
            ),
        )

    def _today(self) -> None:
        def chosen(choice: Daily | int | None) -> None:
            if isinstance(choice, Daily):
                self.rounds.daily(choice)
            elif choice:
                self.rounds.new_puzzle(choice)
            else:
                self.title()

        self._show(
            Today(self.room, self.missions.ledger.progress, date.today(), self.missions.saved_daily), chosen
        )

    def _continue(self) -> None:
        saves = self.missions.folder.saves()
        if len(saves) == 1:
            self.rounds.play(self.missions.resume(saves[0]))
        elif saves:
            self._over_title(
                choice_of_saves(self.room, saves), lambda save: self.rounds.play(self.missions.resume(save))
            )
        else:
            self.title()

    def _unsaved(self, board: Board, label: str, onward: Callable[[], None]) -> None:
        """Its end screen shows no mission code, since nothing remembers that its answer was shown."""

        def over(_: None) -> None:
            record = board.table.reveal()._replace(mission_code=None)
            self.rounds.show_end(record, [Item("again", label, onward)], unattended=board.unattended)

        self._show(board, over)

    def _practise(self) -> None:
        table = Table(practice_record(self.new_seed()), guided=True)
        play = partial(self._unsaved, Board(self.room, table), tr("Play for real"), self._play_alone)
        self._show(HandOff(self.room, table), lambda dealt: play() if dealt else self.title())

    def _play_alone(self) -> None:
        """After practising alone, a first set-up starts from one person."""
        if not self.room.settings.table:
            (seating := Seating(self.room.settings, Plan())).set_people(1)
            self.room.preferences.change(**seating.as_settings())
        self.go(Go.PLAY)
