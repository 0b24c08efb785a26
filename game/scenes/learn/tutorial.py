"""Learn to play: the real board, which takes only the steps that the lesson asks for."""

from ...deduction.notebook import Notebook
from ...deduction.proof import Standing
from ...play.commands import ApplyGate, AskReader, Command, Measure
from ...play.table import Table
from ...rules.matrix import Cell, cell_name
from ...ui.input.actions import Action, Device, cap
from ...ui.room import Room
from ...words.language import Phrase, tr
from ..board.pages import TEAM
from ..board.scene import Board
from ..board.script import Cue, Driven, Script
from .lessons import (
    ASK_THE_OPEN,
    BOTS_PLAY,
    FIRST_CELL,
    LESSONS,
    MEASURE_IT,
    WAIT_TO_MEASURE,
    Lesson,
    Task,
    lesson_command,
    lesson_record,
)


class Tutorial(Script):
    def __init__(self) -> None:
        self.step = 0
        self._read = False  # confirm was pressed on a lesson that waits for it
        self._refused = False
        self._book: Notebook | None = None
        self._may_move = False

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.step]

    def cue(self, device: Device) -> Cue:
        task = self.lesson.task
        beacons: dict[Task, Cell | str] = {
            Task.AIM: FIRST_CELL,
            Task.GATE: FIRST_CELL,
            Task.ASK: f"reader {self.lesson.reader}",
            Task.READ: "confirm",
        }
        proof = self._book.announced if self._book else None
        words = self._words()(cell=proof and cell_name(proof.cell), **_ways(device))
        return Cue(
            tr("Not that one. {lesson}", lesson=words) if self._refused else words,
            tr("Learn to play") if task in (Task.READ, Task.AIM) else "",
            beacon="measure" if proof and self._may_move else beacons.get(task),
            proceed=self._proceed if task is Task.READ else None,
            without=(Action.HINT, Action.HIGHLIGHT, *[Action.CONFIRM] * (task is Task.AIM)),
            no_moves=task not in (Task.GATE, Task.CHOOSE),
        )

    def _words(self) -> Phrase:
        book = self._book
        if self.lesson.task is not Task.CHOOSE or not book:
            return self.lesson.words
        if book.announced:
            return MEASURE_IT if self._may_move else WAIT_TO_MEASURE
        if book.view.pending is not None:
            return ASK_THE_OPEN
        return self.lesson.words if self._may_move else BOTS_PLAY

    def allows(self, command: Command) -> bool:
        self._refused = not self._is_right(command)
        return not self._refused

    def _is_right(self, command: Command) -> bool:
        assert self._book
        known, pending = self._book.knowledge, self._book.view.pending
        if isinstance(command, AskReader) and pending is not None:
            if self.lesson.task is not Task.CHOOSE:
                return command.reader == self.lesson.reader
            return command.reader in (known.seats(Standing.OPEN, pending) or self._book.view.teammates)
        if isinstance(command, ApplyGate):
            return not known.proof and command.cell in (
                [FIRST_CELL] if self.lesson.task is Task.GATE else known.brightest()
            )
        return isinstance(command, Measure) and known.proof is not None and command.cell == known.proof.cell

    def follow(self, board: Driven) -> None:
        while self._is_done(board):
            self.step, self._read, self._refused, board.desk.focus.key = self.step + 1, False, False, None
            if board.playback.held and self.lesson.task in (Task.WATCH, Task.CHOOSE):
                board.desk.pages.turn_to(TEAM)
                board.playback.release()
        board.playback.holds_cards = self.lesson.task is not Task.CHOOSE
        self._book, self._may_move = board.book, board.may_move

    def _proceed(self) -> None:
        self._read = True

    def _is_done(self, board: Driven) -> bool:
        return {
            Task.READ: self._read,
            Task.AIM: board.desk.cursor.cell == FIRST_CELL,
            Task.GATE: board.playback.view.pending is not None,
            Task.ASK: not board.wants_reader,
            Task.WATCH: board.playback.held or board.wants_reader,
        }.get(self.lesson.task, False)


def tutorial(room: Room) -> Board:
    return Board(room, Table(lesson_record(), bots=lesson_command, guided=True), Tutorial())


def _ways(device: Device) -> dict[str, str]:
    if device is Device.MOUSE:
        return {
            "aim": tr("Click the ringed cell."),
            "gate": tr("Click Apply gate."),
            "measure": tr("Click Measure."),
            "next": tr("Click Next."),
        }
    confirm = tr("Press {key}.", key=cap(Action.CONFIRM, device))
    measure = tr("Press {key}.", key=cap(Action.MEASURE, device))
    return {"aim": tr("Move to the ringed cell."), "gate": confirm, "measure": measure, "next": confirm}
