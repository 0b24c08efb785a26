"""The public board: what the players can do there, and what it tells them."""

from collections.abc import Callable
from functools import partial

from ...deduction.hints import next_hint
from ...deduction.notebook import Note
from ...rules.matrix import Cell, cell_name
from ...rules.mission import Gate, GateRefusedError, Move
from ...storage.seats import GateMode
from ...table import Table
from ...ui.actions import STEPS, Action, Input, cap
from ...ui.buttons import Button, Style
from ...ui.scene import Room
from ..curtain import Curtain
from ..dialog import Dialog
from ..words import turn_summary
from . import coach, popup, questions
from .foot import Remark, Tone
from .private import Guide, PrivateView
from .turns import READING, Phase, Turns


class Board(Turns):
    def __init__(self, room: Room, table: Table, fresh: bool, curtains: bool | None = None) -> None:
        """With one human there are no curtains, and their clue sits on the board."""
        curtains = len(table.humans) > 1 if curtains is None else curtains
        super().__init__(room, table, None if curtains else table.peek(table.humans[0]), fresh)
        self.write, self.undo = self.write_note, self.undo_note
        self.risk_accepted_on = -1  # the turn on which the team chose to gate although it is certain to lose

    @property
    def gates_in_private(self) -> bool:
        return self.own is None and self.table.gate_mode is GateMode.PRIVATE

    # What it shows.

    def prompt(self) -> tuple[str, int | None]:
        seat = self.view.active
        name = self.players[seat].name
        if self.phase is Phase.DRAW:
            return "Drawing a card", None
        if self.phase is Phase.COLLAPSE:
            return f"{name} measures…", seat
        if self.phase is Phase.THOUGHT and self.view.pending is None:
            return f"{name} is thinking…", seat
        if self.beat:
            return f"{name} gated {cell_name(self.view.turns[-1].gate.cell)}", seat
        if self.choosing_reader:
            return f"{name}: ask a teammate", seat
        if self.answer is not None and self.target == self.answer:
            return f"{name}: measure {cell_name(self.answer)}?", seat
        return f"{name}: {'measure now' if self.view.risk == 1 else 'apply a gate'}", seat

    def remarks(self) -> list[Remark]:
        if self.pages.seat is not None:
            return [Remark(self.pages.reminder(self.book))]
        view = self.view
        news = turn_summary(view.turns[-1], self.players) if view.turns else coach.GOAL
        tip = coach.tip(view, self.cursor, self.aimed, self.own) if self.room.settings.coaching else None
        if self.may_move:
            tip = coach.reminder(view) or tip
        if tip:
            return [Remark(news, Tone.NEWS), Remark(tip, Tone.ADVICE)]
        return [Remark(news, Tone.NEWS), Remark(coach.routine(view, waiting=self.beat is not None))]

    def confirm_label(self) -> str:
        if self.beat:
            return "Skip"
        return "Ask" if self.choosing_reader else "Pick gate" if self.gates_in_private else "Apply gate"

    def tools(self) -> list[Button]:
        urged = self.may_move and (self.view.risk == 1 or self.target == self.answer)
        tools = [
            self.tool(0, self.confirm_label(), Action.CONFIRM, Style.PLAIN if urged else Style.PRIMARY),
            self.highlight_tool(self.own.seat) if self.own else self.tool(1, "My clue", Action.PRIVATE),
            self.tool(2, "Matrix" if self.focus else "Notebook", Action.NOTEBOOK),
            self.tool(3, "Hint", Action.HINT),
            self.tool(4, "Help", Action.HELP),
            self.tool(5, "Pause", Action.PAUSE),
            self.tool(6, "Measure", Action.MEASURE, Style.PRIMARY if urged else Style.DANGER),
        ]
        if self.choosing_reader and self.view.pending is not None:
            readers = sorted(self.view.teammates)
            _, rows = popup.rows_beside(self.view.pending, len(readers), popup.READER_ROW)
            for seat, row in zip(readers, rows, strict=True):
                press = partial(self._click_reader, seat)
                tools.append(
                    Button(f"reader {seat}", row, "", press, Style.BARE, focusable=False, sound=None)
                )
        return tools

    # What it takes.

    def handle(self, event: Input) -> None:
        # A hint stays while the team looks at its evidence.
        browsing = self.evidence and (event.action in STEPS or event.action is Action.NOTEBOOK)
        if event.action not in (Action.POINT, Action.LOOK_AWAY) and not browsing:
            self.message, self.evidence = None, 0
        super().handle(event)

    def act(self, event: Input) -> None:
        action = event.action
        if action is Action.CLICK and self.beat:
            self.skip()
        elif action in STEPS and self.choosing_reader:
            readers = sorted(self.view.teammates)
            self.reader = readers[(readers.index(self.reader) + sum(STEPS[action])) % len(readers)]
            self.drop_guard()
            self.room.sound.play("move")
        elif action is Action.CLICK and self.choosing_reader:
            self.hasty()
        elif action is Action.SEAT and self.choosing_reader:
            self.ask(event.seat)
        elif action is Action.SEAT and event.seat in self.view.seats and self.phase not in READING:
            self.pages.turn_to(event.seat)
        elif action is Action.PRIVATE or (action is Action.HIGHLIGHT and not self.own):
            self.peek()
        elif action is Action.MEASURE:
            self._measure_key()
        elif action is Action.HINT:
            self.hint()
        elif action is Action.UNDO:
            self.undo_note()
        elif action is Action.BACK and self.focus:
            self.focus = None
        elif action is Action.BACK:
            self.room.send(Input(Action.PAUSE))
        else:
            super().act(event)

    def confirm(self) -> None:
        if self.beat:
            self.skip()
        elif self.hasty():
            self.say("One moment, then press once.")
        elif self.choosing_reader:
            self.ask(self.reader)
        elif self.gates_in_private:
            self._despite_risk(self.peek)
        elif self.aimed or self.view.risk == 1:
            self.gate(self.cursor)
        else:  # so that no run of presses, however slow, lands a gate by itself
            self._if_agreed(questions.unmoved(self.room, self.cursor), partial(self.gate, self.cursor))

    def _if_agreed(self, question: Dialog, then: Callable[[], None]) -> None:
        self.room.open(question, lambda agreed: then() if agreed else None)

    def _despite_risk(self, then: Callable[[], None]) -> None:
        def accept() -> None:
            self.risk_accepted_on = self.view.turn
            then()

        if self.view.risk == 1 and self.risk_accepted_on != self.view.turn:
            self._if_agreed(questions.last_chance(self.room), accept)
        else:
            then()

    def gate(self, cell: Cell) -> None:
        def land() -> None:
            try:
                self.table.gate(cell)
            except GateRefusedError:
                key = cap(Action.PRIVATE, self.room.device)
                offer = "" if self.own else f" {key or 'My clue'} shows yours."
                self.say(f"That cell does not match your clues.{offer}", Tone.WARNING)
            else:
                self.catch_up()

        self._despite_risk(land)

    def _click_reader(self, seat: int) -> None:
        if not self.hasty():
            self.ask(seat)

    def ask(self, seat: int) -> None:
        def read() -> None:
            self.table.ask(seat)
            self.catch_up()

        cell = self.view.pending
        if cell is None or seat not in self.view.teammates:
            self.say("Choose one of the other seats.")
        elif any(token.seat == seat for token in self.view.tokens_on(cell)):
            self._if_agreed(questions.nothing_new(self.room, self.players[seat], cell), read)
        else:
            read()

    def _measure_key(self) -> None:
        if self.may_move:
            self.measure(self.target)
        elif self.phase in READING:
            self.skip()
            if self.room.top is not self:
                self.room.send(Input(Action.MEASURE))
        elif self.phase is not Phase.COLLAPSE:
            self.say("Only a human can measure, in place of their gate.")

    def measure(self, cell: Cell) -> None:
        self._if_agreed(questions.measurement(self.room, self.view, cell), partial(self._collapse, cell))

    def _collapse(self, cell: Cell) -> None:
        self.table.measure(cell)
        self.catch_up()

    def guide(self) -> Guide | None:
        """A lesson for the private view."""
        return None

    def peek(self) -> None:
        def look(seat: int | None) -> None:
            if seat is None:
                back(None)
            else:
                self.room.open(
                    PrivateView(self, seat, self.may_move and seat == self.view.active, self.guide()), back
                )

        def back(move: Move | None) -> None:
            self.room.sound.play("look-back")
            if move:
                (self.gate if isinstance(move, Gate) else self._collapse)(move.cell)

        if self.own is None and self.phase is not Phase.COLLAPSE:
            humans = self.table.humans
            seat = next(each for each in (self.view.active, *self.view.teammates) if each in humans)
            self.clicked = self.hover = None
            self.room.sound.play("look-away")
            self.room.open(
                Curtain(self.room, self.players, seat, humans, "Show my view", can_leave=True), look
            )

    def write_note(self, note: Note) -> None:
        self.table.write(note)
        self.room.sound.play("mark")

    def undo_note(self) -> None:
        if self.table.notes:
            seat, clue, _ = self.table.notes[-1]
            self.table.undo_note()
            self.room.sound.play("back")
            if self.pages.seat != seat:
                self.say(f"Undone: {self.players[seat].name}, “{clue.brief}”.")

    def hint(self) -> None:
        def show() -> None:
            hint = next_hint(self.book, [player.name for player in self.players])
            self.room.sound.play("hint")
            if hint.seat is not None:
                self.pages.turn_to(hint.seat)
            self.table.write(*hint.notes, hinted=True)
            self.pages.touched = frozenset(note.clue for note in hint.notes)
            self.say(hint.words)
            self.evidence, self.focus = hint.evidence, None

        if self.table.hints:
            show()
        elif self.phase is not Phase.COLLAPSE:
            self._if_agreed(questions.first_hint(self.room), show)
