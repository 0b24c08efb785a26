"""One mission or puzzle from its set-up to its end screen, and the ways on from there."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from ..campaign.plans import Plan, shared_plan
from ..campaign.progress import Daily, Tonight, daily_grade, daily_of
from ..campaign.puzzles import puzzle_record, search
from ..campaign.sequels import Sequel, sequels
from ..play.debrief import rated
from ..play.occasion import Occasion
from ..play.record import Record
from ..play.seats import SetUp, rotated
from ..play.table import Table
from ..rules.codes import GRADES, Code, PuzzleCode, daily_seed
from ..rules.mission import Mission
from ..scenes.board.puzzle import PuzzleScript
from ..scenes.board.scene import Board
from ..scenes.ending.end import End
from ..scenes.ending.replay import Replay
from ..scenes.menus.seating import Seating
from ..scenes.menus.set_up import SetUpScene, replacing_dialog
from ..scenes.parts.go import Go
from ..scenes.parts.menu import Item
from ..scenes.parts.waiting import Waiting
from ..scenes.secrets.hand_off import HandOff
from ..words.language import Phrase, tr
from ..words.occasions import sequel_label, shareable
from ..words.terms import stock_name
from .missions import Missions
from .phone_link import PhoneLink
from .stagehand import Stagehand


class Rounds:
    def __init__(
        self,
        stagehand: Stagehand,
        missions: Missions,
        phones: PhoneLink,
        new_seed: Callable[[], int],
        go: Callable[[Go], None],
    ) -> None:
        self.room, self.show, self.missions = stagehand.room, stagehand.show, missions
        self.phones, self.new_seed, self.go = phones, new_seed, go
        self.table: Table | None = None

    def shared(self, code: Code) -> None:
        if isinstance(code, PuzzleCode):
            self.puzzle(code, fresh=False)
        else:
            self.set_up(shared_plan(code))

    def set_up(self, plan: Plan) -> None:
        self.phones.let_go()
        self.show(
            SetUpScene(self.room, plan, self.missions.would_replace),
            lambda set_up: self._begin(plan, set_up) if set_up else self.go(_home(plan.occasion)),
        )

    def daily(self, daily: Daily) -> None:
        if save := self.missions.saved_daily(daily):
            self.play(self.missions.resume(save))
        elif daily.puzzle:
            self.puzzle(PuzzleCode(daily_grade(daily.day), daily_seed(daily.day)), fresh=False, day=daily.day)
        else:
            self.set_up(Plan(Occasion(daily=daily.day)))

    def new_puzzle(self, grade: int) -> None:
        self.puzzle(PuzzleCode(grade, self.new_seed()), fresh=True)

    def puzzle(self, code: PuzzleCode, fresh: bool, day: date | None = None) -> None:
        def found(mission: Mission | None) -> None:
            if mission is None:
                self.go(Go.TODAY)
                return
            record = puzzle_record(
                code, mission, [stock_name(bot, seat) for seat, bot in enumerate(mission.bots)]
            )
            self.play(
                self.missions.begin_puzzle(
                    record._replace(occasion=record.occasion._replace(daily=day)), fresh
                )
            )

        self.phones.let_go()
        self.show(Waiting(self.room, tr("Making a puzzle…"), search(code)), found)

    def _begin(self, plan: Plan, set_up: SetUp) -> None:
        self.play(
            self.missions.begin(plan.dealt(set_up, self.new_seed), plan.is_fresh), partial(self.set_up, plan)
        )

    def play(self, table: Table, back: Callable[[], None] | None = None) -> None:
        def over(_: None) -> None:
            if self.room.settings.coaching and not table.occasion.grade:
                self.room.preferences.change(coaching=False)
            self.end(table.reveal())

        self.table, board = (
            table,
            Board(self.room, table, PuzzleScript(table) if table.occasion.grade else None),
        )
        if not table.occasion.grade:
            self.phones.follow(board)
        if table.hand_off is None:
            self.show(board, over)
        else:
            leave = back or partial(self.go, Go.TITLE)
            self.show(
                HandOff(self.room, table), lambda dealt: self.show(board, over) if dealt else leave(), board
            )

    def end(self, record: Record) -> None:
        ledger, occasion, tonight = self.missions.ledger, record.occasion, self.missions.tonight
        ledger.keep(ledger.progress.with_shown(record.deal))
        daily, boast = daily_of(occasion), ""
        if daily and not occasion.practice and (result := ledger.progress.days.get(daily)):
            boast = shareable(daily.day, result, ledger.progress.streak(date.today()))
        ways = list(
            self._ways_from_puzzle(occasion.grade)
            if occasion.grade
            else (self._way(record, each) for each in sequels(record, ledger.progress))
        )
        self.show_end(record, ways, tonight, boast)

    def show_end(
        self,
        record: Record,
        ways: list[Item],
        tally: Tonight | None = None,
        boast: str = "",
        unattended: bool = False,
    ) -> None:
        home = _home(record.occasion)
        labels = {Go.CAMPAIGN: Phrase("Map"), Go.TODAY: Phrase("Back"), Go.TITLE: Phrase("Title")}
        back = Item("title", labels[home], partial(self.go, home))
        scene = End(self.room, rated(record), ways, back, tally, boast, unattended)

        def chosen(way: Item | None) -> None:
            self.show(scene, chosen)  # it stays, in case the way asks a question first
            if way is None:
                self.show(Replay(self.room, record, at_proof=True), lambda _: self.show(scene, chosen))
            else:
                way.press()

        self.show(scene, chosen)

    def _way(self, record: Record, sequel: Sequel) -> Item:
        press = (
            partial(self._change_table, record, sequel.plan)
            if sequel.key == "table"
            else self._deal_again(record, sequel)
        )
        return Item(sequel.key, sequel_label(sequel), press)

    def _ways_from_puzzle(self, grade: int) -> Iterator[Item]:
        yield Item("again", Phrase("Next puzzle"), partial(self.new_puzzle, grade))
        if grade + 1 in GRADES:
            yield Item("harder", Phrase("Harder"), partial(self.new_puzzle, grade + 1))

    def _deal_again(self, record: Record, sequel: Sequel) -> Callable[[], None]:
        _, plan, level, assist, _ = sequel

        def begin() -> None:
            seating = Seating(self.room.settings, plan)
            seating.seats, seating.is_open = list(rotated(record.seats)), False
            self.room.party.gather(seating)  # guests who joined during the last mission get their seats
            self._begin(plan, SetUp(tuple(seating.seats), level, assist, record.gate_mode))

        return lambda: replacing_dialog(self.room).ask(begin) if self.missions.would_replace else begin()

    def _change_table(self, record: Record, plan: Plan) -> None:
        seating = Seating(self.room.settings, plan)
        seating.seats = list(record.seats)
        self.room.preferences.change(**seating.as_settings())
        self.set_up(plan)


def _home(occasion: Occasion) -> Go:
    return Go.CAMPAIGN if occasion.crew else Go.TODAY if occasion.daily or occasion.grade else Go.TITLE
