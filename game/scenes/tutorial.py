"""Learn to play: the real board, which takes only the step that the lesson asks for."""

from pygame import Rect

from ..deduction.notebook import Assist, Note
from ..rules.matrix import Cell
from ..rules.mission import Gate, Measurement, Move
from ..table import Table
from ..ui.actions import Action, Device, Input, cap
from ..ui.buttons import Button
from ..ui.scene import Room
from .board.foot import Remark, Tone
from .board.pages import TEAM
from .board.private import Guide
from .board.scene import Board
from .lessons import CODE, CROSSING, FIRST_CELL, GATES, LESSONS, Lesson, Task
from .matrix import cell_box


class Tutorial(Board):
    def __init__(self, room: Room, table: Table) -> None:
        super().__init__(room, table, fresh=False, curtains=True)
        self.step = 0

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.step]

    @property
    def holding(self) -> bool:
        """The turn is over, and its next card waits for the lesson."""
        return self.lesson.task in (Task.READ, Task.CROSS_OFF)

    @property
    def may_move(self) -> bool:
        return super().may_move and self.lesson.task in (Task.GATE, Task.MEASURE)

    def _advance(self) -> None:
        was_holding = self.holding
        self.step += 1
        self.message = self.focus = None
        self.guard()
        if self.lesson.task is Task.CROSS_OFF:
            self.pages.turn_to(CROSSING.seat)
        elif was_holding and not self.holding:
            self.pages.turn_to(TEAM)
            super().end_turn()

    def _spoken(self, words: str) -> str:
        device = self.room.device
        if device is Device.MOUSE:
            ways = {
                "aim": "Click",
                "peek": "Click My clue",
                "gate": "click Apply gate",
                "measure": "click Measure",
            }
            ways |= {"next": "Click Next.", "cross": "Click the ringed 1 to cross it off."}
        else:
            yes, notebook = cap(Action.CONFIRM, device), cap(Action.NOTEBOOK, device)
            ways = {"aim": "Move to", "peek": f"Press {cap(Action.PRIVATE, device)}", "gate": f"press {yes}"}
            ways |= {"measure": f"press {cap(Action.MEASURE, device)}", "next": f"Press {yes}."}
            ways["cross"] = f"Press {notebook} for the notebook, then {yes} to cross it off."
        return words.format(**ways, aim_lower=ways["aim"].lower())

    # What it shows.

    def prompt(self) -> tuple[str, int | None]:
        titles = {
            Task.AIM: "Read a cell",
            Task.CROSS_OFF: "Cross off a clue",
            Task.MEASURE: "Amber: find the code",
        }
        if self.beat is None and (self.holding or self.lesson.task in titles):
            return titles.get(self.lesson.task, "What just happened"), 0
        return super().prompt()

    def remarks(self) -> list[Remark]:
        return [Remark(self._spoken(self.lesson.words), Tone.LESSON)]

    def tools(self) -> list[Button]:
        idle = {Action.HINT} | ({Action.CONFIRM} if self.lesson.task in (Task.AIM, Task.CROSS_OFF) else set())
        return [tool for tool in super().tools() if tool.shortcut not in idle]

    def confirm_label(self) -> str:
        return "Next" if self.holding else super().confirm_label()

    def guide(self) -> Guide:
        moves: dict[Task, Move] = {Task.GATE: Gate(GATES[0].cell), Task.MEASURE: Measurement(CODE)}
        return Guide(
            self._spoken(self.lesson.in_private), moves.get(self.lesson.task) if self.may_move else None
        )

    def beacon(self) -> Rect | None:
        if self.lesson.task is Task.AIM:
            return cell_box(FIRST_CELL)
        keys = {Task.GATE: "private", Task.ASK: f"reader {GATES[0].ask}", Task.CROSS_OFF: CROSSING.clue.id}
        key = (keys | {Task.READ: "confirm", Task.MEASURE: "private"}).get(self.lesson.task)
        return next((button.box for button in self.buttons() if button.key == key and not self.beat), None)

    # What it takes.

    def handle(self, event: Input) -> None:
        super().handle(event)
        if self.lesson.task is Task.CROSS_OFF and self.pages.page != CROSSING.seat:
            self.pages.turn_to(CROSSING.seat)

    def first_focus(self) -> str:
        return CROSSING.clue.id if self.lesson.task is Task.CROSS_OFF else super().first_focus()

    def aim(self, cell: Cell, deliberate: bool = True) -> None:
        super().aim(cell, deliberate)
        if self.lesson.task is Task.AIM and cell == FIRST_CELL:
            self._advance()

    def confirm(self) -> None:
        if self.lesson.task is Task.READ:
            if not self.hasty():
                self._advance()
        elif self.lesson.task not in (Task.AIM, Task.CROSS_OFF):
            super().confirm()

    def gate(self, cell: Cell) -> None:
        super().gate(cell)  # only the private view leads here, and its guide allows one cell
        self._advance()

    def ask(self, seat: int) -> None:
        if seat == GATES[0].ask:
            super().ask(seat)
            self._advance()

    def measure(self, cell: Cell) -> None:
        if self.lesson.task is Task.MEASURE and cell == CODE:
            super().measure(cell)

    def write_note(self, note: Note) -> None:
        if self.lesson.task is Task.CROSS_OFF and note == CROSSING:
            super().write_note(note)
            self.table.set_assist(Assist.CROSS_OFF)
            self._advance()

    def undo_note(self) -> None:
        """The lesson's one mark stays."""

    def hint(self) -> None:
        """The lesson is the hint."""

    def play_automatically(self) -> None:
        cell, reader = GATES[self.view.turn]
        if self.view.pending is None or reader is None:
            self.table.gate(cell)
        else:
            self.table.ask(reader)

    def end_turn(self) -> None:
        self._advance()
