"""Learn to play: the real board, which takes only the step that the lesson asks for."""

from ...deduction.notebook import Assist, Note
from ...play.commands import ApplyGate, AskReader, Command, Measure
from ...play.table import Table
from ...rules.clues import CLUES
from ...rules.matrix import Cell
from ...ui.input.actions import Action, Device, cap
from ...ui.room import Room
from ...words.language import tr
from ..board.pages import TEAM
from ..board.scene import Board
from ..board.script import Cue, Script
from .lessons import CODE, CROSSING, FIRST_CELL, GATES, LESSONS, Lesson, Task, lesson_command, lesson_record


class Tutorial(Script):
    curtains = True

    def __init__(self) -> None:
        self.step = 0
        self._read = False  # confirm was pressed on a lesson that waits for it

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.step]

    def cue(self, device: Device) -> Cue:
        task, ways = self.lesson.task, _ways(device)
        pointers: dict[Task, tuple[str, Cell | str | None]] = {
            Task.AIM: (tr("Read a cell"), FIRST_CELL),
            Task.GATE: ("", "private"),
            Task.ASK: ("", f"reader {GATES[0].ask}"),
            Task.READ: (tr("What just happened"), "confirm"),
            Task.CROSS_OFF: (tr("Cross off a clue"), CROSSING.clue.id),
            Task.MEASURE: (tr("Amber: find the code"), "private"),
        }
        prompt, beacon = pointers.get(task, ("", None))
        return Cue(
            self.lesson.words(**ways),
            self.lesson.in_private(**ways),
            prompt,
            beacon=beacon,
            private_beacon={Task.GATE: GATES[0].cell, Task.MEASURE: CODE}.get(task),
            proceed=self._proceed if task is Task.READ else None,
            without=(Action.HINT, Action.UNDO, *[Action.CONFIRM] * (task in (Task.AIM, Task.CROSS_OFF))),
            no_moves=task not in (Task.GATE, Task.MEASURE),
        )

    def allows(self, step: Command | Note) -> bool:
        return step == _STEPS.get(self.lesson.task)

    def follow(self, board: Board) -> None:
        board.playback.holds_cards = True
        while self._is_done(board):
            self._advance(board)
        if self.lesson.task is Task.CROSS_OFF:
            if board.desk.pages.page != CROSSING.seat:
                board.desk.pages.turn_to(CROSSING.seat)
            if board.focus.key in CLUES:
                board.focus.key = CROSSING.clue.id

    def _proceed(self) -> None:
        self._read = True

    def _is_done(self, board: Board) -> bool:
        return {
            Task.AIM: board.cursor.cell == FIRST_CELL,
            Task.GATE: board.view.pending is not None,
            Task.ASK: not board.readers.wanted,
            Task.WATCH: board.playback.held,
            Task.READ: self._read,
            Task.CROSS_OFF: CROSSING in board.table.notes,
        }.get(self.lesson.task, False)

    def _advance(self, board: Board) -> None:
        if self.lesson.task is Task.CROSS_OFF:
            board.table.set_assist(Assist.CROSS_OFF)
        self.step, self._read, board.focus.key = self.step + 1, False, None
        if board.playback.held and self.lesson.task in (Task.WATCH, Task.MEASURE):
            board.desk.pages.turn_to(TEAM)
            board.playback.release()


_STEPS: dict[Task, Command | Note] = {
    Task.GATE: ApplyGate(0, 0, GATES[0].cell),
    Task.ASK: AskReader(0, 0, CROSSING.seat),
    Task.CROSS_OFF: CROSSING,
    Task.MEASURE: Measure(0, len(GATES), CODE),
}


def tutorial(room: Room) -> Board:
    return Board(room, Table(lesson_record(), bots=lesson_command), Tutorial())


def _ways(device: Device) -> dict[str, str]:
    if device is Device.MOUSE:
        return {
            "aim": tr("Click"),
            "aim_lower": tr("click"),
            "peek": tr("Click My clue"),
            "gate": tr("click Apply gate"),
            "measure": tr("click Measure"),
            "next": tr("Click Next."),
            "cross": tr("Click the ringed 1 to cross it off."),
        }
    yes, notebook = cap(Action.CONFIRM, device), cap(Action.NOTEBOOK, device)
    return {
        "aim": tr("Move to"),
        "aim_lower": tr("move to"),
        "peek": tr("Press {key}", key=cap(Action.PRIVATE, device)),
        "gate": tr("press {key}", key=yes),
        "measure": tr("press {key}", key=cap(Action.MEASURE, device)),
        "next": tr("Press {key}.", key=yes),
        "cross": tr(
            "Press {notebook} for the notebook, then {key} to cross it off.", notebook=notebook, key=yes
        ),
    }
