"""The route from each scene's result to the next scene."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import Any

from ..play.debrief import rated
from ..play.record import Record
from ..play.seats import Seat, SetUp, rotated
from ..play.table import Table
from ..rules.codes import MissionCode, daily_seed, parse_code
from ..rules.mission import Outcome
from ..scenes.board.scene import Board
from ..scenes.ending.end import End
from ..scenes.ending.replay import Replay
from ..scenes.learn.demo import demo
from ..scenes.learn.lessons import practice_record
from ..scenes.learn.tutorial import tutorial
from ..scenes.menus.code_entry import code_entry
from ..scenes.menus.help import Help
from ..scenes.menus.history import HistoryScene
from ..scenes.menus.pause import Pause
from ..scenes.menus.saves import choice_of_saves, saved_or_opened
from ..scenes.menus.seating import Seating, default_level
from ..scenes.menus.set_up import SetUpScene, replacing_dialog
from ..scenes.menus.title import Title
from ..scenes.parts.go import Go
from ..scenes.secrets.hand_off import HandOff
from ..storage.history import History
from ..ui.room import Room
from ..ui.scene import Result, Scene
from ..words.language import tr
from ..words.terms import term
from .missions import Missions
from .phone_link import PhoneLink


class Router:
    def __init__(
        self, room: Room, missions: Missions, phones: PhoneLink, new_seed: Callable[[], int]
    ) -> None:
        self.room, self.missions, self.phones, self.new_seed = room, missions, phones, new_seed
        self.upcoming: Sequence[Scene[Any]] = ()  # likely to come next, and so worth preparing
        self._table: Table | None = None

    def pause_menu(self) -> Pause:
        in_play = isinstance(base := self.room.stack.base, Board | HandOff) and base.table is self._table
        return Pause(self.room, self._table if in_play else None)

    def go(self, route: Go | None) -> None:
        """The routes that need nothing from the scene that asks for them."""
        if route is Go.TITLE:
            self.title()
        elif route is Go.PLAY:
            self._set_up(tr("New mission"), self.new_seed)
        elif route is Go.DAILY:
            title = tr("Daily mission, {date}: one per level and team size", date=date.today().isoformat())
            self._set_up(title, partial(daily_seed, date.today()))
        elif route is Go.CONTINUE:
            self._continue()
        elif route is Go.ENTER_CODE:
            self._over_title(code_entry(self.room), lambda text: self.shared_mission(parse_code(text)))
        elif route is Go.HISTORY:
            history = HistoryScene(self.room, History(self.missions.folder), partial(Replay, self.room))
            self._show(history, lambda _: self.title())
        elif route is Go.LEARN:
            self._unsaved(tutorial(self.room), tr("Now on your own"), self._practise)
        elif route is Go.DEMO:
            self._unsaved(demo(self.room, self.new_seed()), tr("Play for real"), self.title)

    def _unsaved(self, board: Board, label: str, onward: Callable[[], None]) -> None:
        self._show(board, lambda _: self._end(board.table.reveal(), label, onward, board.unattended))

    def _practise(self) -> None:
        table = Table(practice_record(self.new_seed()), guided=True)
        play = partial(self._unsaved, Board(self.room, table), tr("Play for real"), self._play_alone)
        self._show(HandOff(self.room, table), lambda dealt: play() if dealt else self.title())

    def _play_alone(self) -> None:
        """After practising alone, a first set-up starts from one person."""
        if not self.room.settings.table:
            (seating := Seating(self.room.settings, None)).set_people(1)
            self.room.preferences.change(**seating.as_settings())
        self.go(Go.PLAY)

    def title(self) -> None:
        self.phones.let_go()
        self._show(Title(self.room, saved=bool(self.missions.folder.saves())), self.go, tutorial(self.room))

    def shared_mission(self, code: MissionCode) -> None:
        title = tr("Shared mission: {level}, {seats} seats", level=term(code.level), seats=code.seats)
        self._set_up(title, lambda: code.seed, code)

    def open_record(self, record: Record) -> None:
        if record.mission.outcome is not Outcome.PLAYING:
            self._end(record)
        elif (save := self.missions.saved_copy(record)) and not save.record.leads_to(record):
            choice = saved_or_opened(self.room, save.record, record)
            self._over_title(choice, lambda chosen: self._play(self.missions.adopt(chosen)))
        else:
            self._play(self.missions.adopt(record))

    def _show(self, scene: Scene[Result], then: Callable[[Result], None], *upcoming: Scene[Any]) -> None:
        self.upcoming = (*upcoming, Help(self.room))
        self.room.stack.replace(scene, then)

    def _over_title(self, scene: Scene[Result | None], then: Callable[[Result], None]) -> None:
        self.title()
        self.room.stack.open(scene, lambda result: None if result is None else then(result))

    def _set_up(self, title: str, seed: Callable[[], int], code: MissionCode | None = None) -> None:
        back = partial(self._set_up, title, seed, code)
        self.phones.let_go()
        self._show(
            SetUpScene(self.room, title, code, self.missions.would_replace),
            lambda set_up: self._play(self.missions.begin(set_up, seed()), back) if set_up else self.title(),
        )

    def _continue(self) -> None:
        saves = self.missions.folder.saves()
        if len(saves) == 1:
            self._play(self.missions.resume(saves[0]))
        elif saves:
            self._over_title(
                choice_of_saves(self.room, saves), lambda save: self._play(self.missions.resume(save))
            )
        else:
            self.title()

    def _play(self, table: Table, back: Callable[[], None] | None = None) -> None:
        def over(_: None) -> None:
            if self.room.settings.coaching:
                self.room.preferences.change(coaching=False)
            self._end(table.reveal())

        self._table, board = table, Board(self.room, table)
        self.phones.follow(board)
        if table.hand_off is None:
            self._show(board, over)
        else:
            leave = back or self.title
            self._show(
                HandOff(self.room, table), lambda dealt: self._show(board, over) if dealt else leave(), board
            )

    def _end(
        self,
        record: Record,
        label: str = "",
        onward: Callable[[], None] | None = None,
        unattended: bool = False,
    ) -> None:
        """Without `onward`, its first button plays again."""
        scene = End(self.room, rated(record), label or tr("Play again"), unattended)

        def chosen(route: Go) -> None:
            if route is Go.REPLAY:
                self._show(Replay(self.room, record, at_proof=True), lambda _: self._show(scene, chosen))
            elif route is not Go.AGAIN:
                self.go(route)
            elif onward:
                onward()
            elif self.missions.would_replace:
                self._show(scene, chosen)
                replacing_dialog(self.room).ask(partial(self._rematch, record))
            else:
                self._rematch(record)

        self._show(scene, chosen)

    def _rematch(self, record: Record) -> None:
        seats = self._with_newcomers(rotated(record.seats))
        level = record.deal.rules.level or default_level(len(seats))
        self._play(
            self.missions.begin(SetUp(seats, level, record.assist_in_use, record.gate_mode), self.new_seed()),
            partial(self.go, Go.PLAY),
        )

    def _with_newcomers(self, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        """Guests who joined during the last mission get their seats."""
        seating = Seating(self.room.settings, None)
        seating.seats, seating.takes_nameless = list(seats), False
        self.room.party.gather(seating)
        return tuple(seating.seats)
