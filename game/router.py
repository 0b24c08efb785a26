"""The route from each scene's outcome to the next scene."""

import gc
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar

from .debrief import rated
from .rules.codes import LENGTH, MissionCode, MissionCodeError, daily_seed, parse_code
from .rules.mission import Outcome
from .scenes.board.scene import Board
from .scenes.demo import Demo, demo_table
from .scenes.end import End
from .scenes.entry import Entry
from .scenes.hand_off import HandOff
from .scenes.history import HistoryScene
from .scenes.lessons import lesson_record
from .scenes.menu import Choice
from .scenes.replay import Replay
from .scenes.routes import Go
from .scenes.set_up import SetUpScene, replacing_dialog
from .scenes.title import Title
from .scenes.tutorial import Tutorial
from .scenes.words import sentence
from .storage.folder import DataFolder, Save
from .storage.record import Record
from .storage.settings import SetUp
from .table import Table, new_record
from .ui.names import players
from .ui.scene import Room, Scene

T = TypeVar("T")
_MOST_SAVES_LISTED = 7


class Router:
    def __init__(
        self, room: Room, folder: DataFolder, new_seed: Callable[[], int], on_cut: Callable[[], None]
    ) -> None:
        self.room, self.folder, self.new_seed, self.on_cut = room, folder, new_seed, on_cut
        self.running = True
        self.in_demo = False

    def go(self, route: Go | None) -> None:
        """The routes that need nothing from the scene that asks for them."""
        if route is Go.QUIT:
            self.running = False
            if not self.room.scenes:
                self.title()
        elif route is Go.TITLE:
            self.title()
        elif route is Go.PLAY:
            self.set_up("New mission")
        elif route is Go.DAILY:
            self.set_up(
                f"Daily mission, {date.today().isoformat()}: one per level and team size",
                seed=daily_seed(date.today()),
            )
        elif route is Go.CONTINUE:
            self._continue()
        elif route is Go.ENTER_CODE:
            self._enter_code()
        elif route is Go.HISTORY:
            self._show(HistoryScene(self.room, self.folder.history()), lambda _: self.title())
        elif route is Go.LEARN:
            table = Table(lesson_record())
            self._show(Tutorial(self.room, table), lambda _: self._end(table.reveal(), practice=True))
        elif route is Go.DEMO:
            table = demo_table(self.new_seed())
            self.in_demo = True
            self._show(Demo(self.room, table), lambda _: self._end(table.reveal(), practice=True))

    def title(self) -> None:
        self.in_demo = False
        self._show(Title(self.room, saved=bool(self.folder.saves())), self.go)

    def set_up(self, title: str, code: MissionCode | None = None, seed: int | None = None) -> None:
        def chosen(set_up: SetUp | None) -> None:
            if set_up is None:
                self.title()
            else:
                self._begin(set_up, code.seed if code else self.new_seed() if seed is None else seed)

        self._show(SetUpScene(self.room, title, code, self._would_replace()), chosen)

    def shared_mission(self, code: MissionCode) -> None:
        self.set_up(f"Shared mission: {code.level.title}, {code.seats} seats", code)

    def open_record(self, record: Record) -> None:
        """From a file, which is never written. It gets a slot of its own if a mission is saved already."""
        if record.mission.outcome is Outcome.PLAYING:
            self._resume(Save(self.folder.slot(replacing=False), record))
        else:
            self._end(record)

    def _show(self, scene: Scene[T], then: Callable[[T], None]) -> None:
        if not isinstance(scene, End):  # the verdict comes as a hard cut
            self.on_cut()
        self.room.clear()
        self.room.open(scene, then)

    def _would_replace(self) -> bool:
        return any(save.path == self.folder.current for save in self.folder.saves())

    def _enter_code(self) -> None:
        def fault(text: str) -> str | None:
            try:
                parse_code(text)
            except MissionCodeError as error:
                return sentence(f"{error}.")
            return None

        def entered(text: str | None) -> None:
            if text:
                self.shared_mission(parse_code(text))

        self.title()
        self.room.open(Entry(self.room, "Mission code", "", 2 * LENGTH, fault, code=True), entered)

    def _continue(self) -> None:
        saves = self.folder.saves()
        if len(saves) == 1:
            self._resume(saves[0])
            return
        self.title()
        if saves:
            options = [(_describe(save.record), save) for save in saves[:_MOST_SAVES_LISTED]]
            choice = Choice(self.room, "Continue which mission?", options, 1200)
            self.room.open(choice, lambda save: self._resume(save) if save else None)

    def _begin(self, set_up: SetUp, seed: int) -> None:
        gc.collect()  # old scenes refer to themselves, and Python would leave them for a hundred missions
        self.room.change(table=set_up)
        save = Save(self.folder.slot(replacing=True), new_record(set_up, seed))
        self.folder.save(*save)
        self._resume(save)

    def _resume(self, save: Save) -> None:
        table = Table(save.record, partial(self._save, save.path))

        def board(fresh: bool) -> None:
            self._show(Board(self.room, table, fresh), lambda _: self._end(table.reveal()))

        if table.hand_off is None:
            board(fresh=False)
        else:
            self._show(HandOff(self.room, table), lambda _: board(fresh=True))

    def _save(self, slot: Path, record: Record) -> None:
        self.folder.save(slot, rated(record))
        last = self.room.settings.table
        if (
            last
            and last.seats != record.seats
            and [seat[:3] for seat in last.seats] == [seat[:3] for seat in record.seats]
        ):
            self.room.change(table=last._replace(seats=record.seats))  # somebody's Highlight toggle
        if record.mission.outcome is not Outcome.PLAYING and self.room.settings.coaching:
            self.room.change(coaching=False)

    def _end(self, record: Record, practice: bool = False) -> None:
        scene = End(self.room, rated(record), "Play for real" if practice else "Play again")

        def chosen(route: Go) -> None:
            if route is Go.REPLAY:
                self._show(Replay(self.room, record), lambda _: self._show(scene, chosen))
            elif route is not Go.AGAIN:
                self.go(route)
            elif practice:
                self.go(Go.PLAY)
            elif self._would_replace():
                self._show(scene, chosen)
                self.room.open(
                    replacing_dialog(self.room), lambda agreed: self._rematch(record) if agreed else None
                )
            else:
                self._rematch(record)

        self._show(scene, chosen)

    def _rematch(self, record: Record) -> None:
        seats = (*record.seats[1:], record.seats[0])
        self._begin(SetUp(seats, record.mission.deal.level, record.assist, record.gate_mode), self.new_seed())


def _describe(record: Record) -> str:
    first, *others = players(record.seats)
    when = f" · {record.date:%Y-%m-%d %H:%M}" if record.date else ""
    mission = record.mission
    return f"{first.name} + {len(others)} · {mission.deal.level.title} · turn {mission.turn + 1}{when}"
