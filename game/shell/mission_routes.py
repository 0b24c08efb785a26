"""One mission or puzzle from its set-up to its end screen, and the ways on from there."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from ..campaign.puzzles import puzzle_record, search
from ..campaign.results import Tally, deal_digest
from ..campaign.runs import Run
from ..play.debrief import is_won, rated
from ..play.judge import judge
from ..play.kinds import Campaign, Home, Kind, Puzzle, Round, Sequel
from ..play.plans import Plan
from ..play.record import Record
from ..play.seats import SetUp
from ..play.table import Table
from ..rules.codes import PuzzleCode, RunCode
from ..rules.mission import Mission, Outcome
from ..rules.rule_sets import default_level
from ..rules.views import public_view
from ..scenes.board.puzzle import PuzzleScript
from ..scenes.board.scene import Board
from ..scenes.ending.end import End
from ..scenes.ending.solution import replay_of
from ..scenes.menus.set_up import SetUpScene, replacing_dialog
from ..scenes.parts.go import Go
from ..scenes.parts.menu import Item
from ..scenes.parts.waiting import Waiting, after_work
from ..scenes.runs.unsealing import Unsealing
from ..scenes.secrets.hand_off import HandOff
from ..ui.places import Scenery, place_of
from ..ui.room import Room
from ..words.kinds import sequel_label, shareable
from ..words.language import Phrase, tr
from .missions import Missions
from .phone_link import PhoneLink

_HOMES = {
    Home.TITLE: (Go.TITLE, Phrase("Title")),
    Home.MAP: (Go.CAMPAIGN, Phrase("Map")),
    Home.TODAY: (Go.TODAY, Phrase("Back")),
}


def _aftermath(record: Record) -> Scenery:
    """A win mends the place. A loss leaves it as it was."""
    view = public_view(record.mission)
    damaged = record.kind.has_turns and not is_won(record)
    return Scenery(place_of(record.kind, view.rules), view.strikes if damaged else 0)


class MissionRoutes:
    def __init__(
        self,
        room: Room,
        missions: Missions,
        phones: PhoneLink,
        go: Callable[[Go], None],
        start_run: Callable[[Round, RunCode | None], None],
    ) -> None:
        self.room, self.show, self.missions = room, room.stack.replace, missions
        self.phones, self.go, self.start_run = phones, go, start_run
        self.table: Table | None = None

    def choose(self, kind: Kind) -> None:
        """From the map or the Today screen. An unfinished daily is taken up where it was left."""
        kind = kind.on(self.room.today())
        if kind.daily and (save := self.missions.saved_daily(kind.daily)):
            self.play(self.missions.resume(save))
        else:
            self.start(Plan(kind))

    def start(self, plan: Plan) -> None:
        self.room.stack.setting = Scenery()
        if isinstance(plan.kind, Round):
            self.start_run(plan.kind, plan.code if isinstance(plan.code, RunCode) else None)
        elif isinstance(plan.kind, Puzzle):
            self._make_puzzle(plan.kind, PuzzleCode(plan.kind.grade, plan.seed(self.missions.new_seed)))
        else:
            self.show(
                SetUpScene(self.room, plan, self.missions.would_replace),
                lambda set_up: self._begin(plan, set_up) if set_up else self.go_home(plan.kind),
            )

    def _make_puzzle(self, kind: Puzzle, code: PuzzleCode) -> None:
        def found(mission: Mission | None) -> None:
            if mission is None:
                self.go_home(kind)
            else:
                self.play(self.missions.begin_puzzle(puzzle_record(code, mission, kind)))

        self.show(Waiting(self.room, tr("Making a puzzle…"), search(code)), found)

    def _begin(self, plan: Plan, set_up: SetUp) -> None:
        plan = plan._replace(kind=plan.kind.on(self.room.today()))
        self.play(self.missions.begin(plan, set_up), partial(self.start, plan))
        crew = self.missions.store.progress.crew_of(plan.kind)
        if crew and isinstance(plan.kind, Campaign) and not crew.has_unsealed(plan.kind.stage):
            self.room.stack.open(Unsealing(self.room, plan.kind.stage))

    def go_home(self, kind: Kind) -> None:
        self.go(_HOMES[kind.home][0])

    def enter(self, table: Table) -> None:
        """Every scene is then set in the mission's place, until a route leads back to the menus."""
        self.room.stack.setting = Scenery(place_of(table.kind, table.opening.rules))

    def play(
        self,
        table: Table,
        back: Callable[[], None] | None = None,
        onward: Item | None = None,
        run: Run | None = None,
    ) -> None:
        """`onward` is the one way on from a round of the `run`."""

        def over(_: None) -> None:
            if self.room.settings.coaching and kind.has_turns:
                self.room.preferences.change(coaching=False)
            self.room.roster.finish()
            self.end(table.reveal(), onward)

        self.enter(table)
        self.table, kind = table, table.kind
        board = Board(self.room, table, PuzzleScript(kind.grade) if isinstance(kind, Puzzle) else None)
        if kind.has_turns:
            self.phones.sit_down(board, run)
        if table.hand_off is None:
            self.show(board, over)
        else:
            leave = back or partial(self.go, Go.TITLE)
            self.show(
                HandOff(self.room, table), lambda dealt: self.show(board, over) if dealt else leave(), board
            )

    def end(self, record: Record, onward: Item | None = None) -> None:
        self.once_judged(record, partial(self._end, record, onward))

    def once_judged(self, record: Record, then: Callable[[], None]) -> None:
        def judged() -> None:
            self.room.stack.setting = _aftermath(record)
            then()

        work = chain(self.missions.judging, judge(record.mission).steps)
        after_work(self.room, tr("Checking the deduction…"), work, judged, partial(self.go, Go.TITLE))

    def _end(self, record: Record, onward: Item | None) -> None:
        store, kind, boast = self.missions.store, record.kind, ""
        store.keep(progress := store.progress.with_shown(deal_digest(record.deal)))
        if kind.daily and kind.counts and (score := progress.days.get(kind.daily)):
            boast = shareable(kind.daily, score, progress.streak(self.room.today()))
        won, level = record.mission.outcome is Outcome.WON, record.deal.rules.level
        level = level or default_level(len(record.seats))
        sequels = kind.sequels(
            won, level, record.assist_in_use, progress.crew_of(kind), self.room.settings.assist
        )
        ways = [Item(each.key, sequel_label(each), partial(self._follow, record, each)) for each in sequels]
        self.show_end(record, [onward] if onward else ways, self.missions.tonight, boast)

    def show_end(
        self,
        record: Record,
        ways: list[Item],
        tally: Tally | None = None,
        boast: str = "",
        unattended: bool = False,
    ) -> None:
        back = Item("title", _HOMES[record.kind.home][1], partial(self.go_home, record.kind))
        back = ways[0] if ways[0].key == "onward" else back  # or Back could skip what a run has earned
        scene = End(self.room, rated(record), ways, back, tally, boast, unattended)

        def chosen(way: Item | None) -> None:
            self.show(scene, chosen)  # it stays, in case the way asks a question first
            if way is None:
                self.show(replay_of(self.room, record, at_proof=True), lambda _: self.show(scene, chosen))
            else:
                way.press()

        self.show(scene, chosen)

    def _follow(self, record: Record, sequel: Sequel) -> None:
        roster, plan = self.room.roster, Plan(sequel.kind)

        def deal_again() -> None:
            roster.carry_on_from(record.seats)
            roster.start_next()
            self._begin(plan, SetUp(roster.seats, sequel.level, sequel.assist, record.gate_mode))

        if not sequel.kind.has_turns:
            self.start(plan)
        elif sequel.key in ("table", "finale"):
            roster.carry_on_from(record.seats)
            self.start(plan)
        elif self.missions.would_replace:
            replacing_dialog(self.room).ask(deal_again)
        else:
            deal_again()
