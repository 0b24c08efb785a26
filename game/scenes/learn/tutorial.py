"""Learn to play: the real board, which takes only the moves that the lesson asks for."""

from ...play.commands import ApplyGate, AskReader, Command, UseInstrument
from ...play.table import Table
from ...rules.clues import CLUES
from ...rules.matrix import Cell
from ...ui.input.actions import Action, Device, cap
from ...ui.names import names_of
from ...ui.room import Room
from ...words.language import joined, tr
from ...words.theories import meeting_words, trial_words
from ..board.scene import Board
from ..board.script import Cue, Driven, Script
from .lessons import LESSONS, Lesson, Task, lesson_command, lesson_record

_NEVER = (Action.HINT, Action.HIGHLIGHT, Action.MARK, Action.OTHER_CLICK, Action.UNDO, Action.REDO)
_WITH_A_CARD = (Task.OPEN, Task.THEORY)


class Tutorial(Script):
    asks_for_player = False

    def __init__(self) -> None:
        self.step = 0
        self._read = False  # confirm was pressed on a lesson that waits for it
        self._refused = False
        self._board: Driven | None = None

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.step]

    def cue(self, device: Device) -> Cue:
        task, lesson, board = self.lesson.task, self.lesson, self._board
        name = board.desk.players[lesson.seat].name if board else ""
        ways = _ways(device, name, lesson.seat + 1)
        words = ways["open"] if task is Task.THEORY and not self._is_open else lesson.words(**ways)
        if board and board.desk.card and not (task in _WITH_A_CARD and self._is_open):
            words = tr("Close this card to go on.")
        elif task is Task.THEORY and board and board.desk.card and (tried := board.desk.card.tried):
            book, names = board.book, names_of(board.desk.players)
            standing = any(each.clue is tried for each in book.standing)
            why = meeting_words(book, names) if standing else trial_words(book.view, lesson.seat, tried, name)
            words = tr(
                "Not that one. {lesson}",
                lesson=words if lesson.pointed else joined([why, tr("Try another.")]),
            )
        elif task is Task.ASK and board and board.desk.message:
            words = board.desk.message.words  # or else the lesson would hide it
        elif task is Task.MEASURE and board and board.playback.view.active:
            words = tr("The bots take their turns.")
        return Cue(
            tr("Not that one. {lesson}", lesson=words) if self._refused else words,
            tr("Learn to play") if task in (Task.READ, *_WITH_A_CARD) else "",
            beacon=self._beacon(),
            proceed=self._proceed if task is Task.READ else None,
            without=(
                *_NEVER,
                *[Action.MEASURE] * (task is not Task.MEASURE),
                *[Action.CONFIRM] * (task in _WITH_A_CARD),
            ),
            no_moves=task not in (Task.GATE, Task.MEASURE),
            deck=bool(board and board.playback.next_view.turn),
            digits=self.step > 0,
        )

    @property
    def _is_open(self) -> bool:
        return bool(self._board and (card := self._board.desk.card) and card.seat == self.lesson.seat)

    def _beacon(self) -> Cell | str | None:
        task, _, seat, cell, clue, pointed = self.lesson
        if task in _WITH_A_CARD and not self._is_open:
            return f"card {seat}"
        beacons: dict[Task, Cell | str] = {
            Task.READ: "confirm",
            Task.GATE: cell,
            Task.ASK: f"reader {seat}",
            Task.THEORY: clue,
            Task.MEASURE: "measure",
        }
        return beacons.get(task) if pointed else None

    def allows(self, command: Command) -> bool:
        task, _, seat, cell, *_ = self.lesson
        if isinstance(command, AskReader):
            self._refused = command.reader != seat
        elif not isinstance(command, UseInstrument):
            self._refused = (task is Task.GATE, cell) != (isinstance(command, ApplyGate), command.cell)
        return not self._refused

    def allows_theory(self, seat: int) -> bool:
        return self.lesson.task is Task.THEORY and seat == self.lesson.seat

    def follow(self, board: Driven) -> None:
        self._board, board.desk.muted = board, frozenset()  # the lessons speak of every theory
        while self._is_done(board):
            self.step, self._read, self._refused = self.step + 1, False, False
            if self.lesson.task is not Task.THEORY:
                board.desk.close()
            if board.playback.held and self.lesson.task in (Task.WATCH, Task.GATE, Task.MEASURE):
                board.playback.release()
        board.playback.holds_cards = self.lesson.task is not Task.MEASURE
        # No gate needs asking about, and Measure offers the code.
        if self.lesson.task in (Task.GATE, Task.MEASURE):
            board.desk.cursor.aimed = self.lesson.task is Task.GATE

    def _proceed(self) -> None:
        self._read = True

    def _is_done(self, board: Driven) -> bool:
        task, _, seat, _, clue, _ = self.lesson
        return {
            Task.READ: self._read,
            Task.GATE: board.playback.view.pending is not None,
            Task.ASK: not board.wants_reader,
            Task.WATCH: board.playback.held,
            Task.OPEN: self._is_open,
            Task.THEORY: clue in CLUES and board.table.sheet().theory(seat, CLUES[clue]) is not None,
        }.get(task, False)


def tutorial(room: Room) -> Board:
    return Board(room, Table(lesson_record(), bots=lesson_command), Tutorial())


def _ways(device: Device, name: str, number: int) -> dict[str, str]:
    if device is Device.MOUSE:
        return {
            "gate": tr("Click the cell at the arrow, then Apply gate."),
            "ask": tr("Click Ask on {name}'s card.", name=name),
            "open": tr("Click {name}'s card.", name=name),
            "measure": tr("Click Measure."),
            "next": tr("Click Next."),
        }
    confirm = cap(Action.CONFIRM, device)
    return {
        "gate": tr("Move to the arrow, and press {key}.", key=confirm),
        "ask": tr("Press {key}.", key=number)
        if device is Device.KEYBOARD
        else tr("Choose {name} with up and down, and press {key}.", name=name, key=confirm),
        "open": tr("Press {key} to open {name}'s card.", name=name, key=cap(Action.THEORIES, device)),
        "measure": tr("Press {key}.", key=cap(Action.MEASURE, device)),
        "next": tr("Press {key}.", key=confirm),
    }
