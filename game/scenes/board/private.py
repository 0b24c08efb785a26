"""One player's view of the board. It works on copies, so nothing done here leaves a trace."""

from copy import copy
from typing import Any, NamedTuple

from pygame import Rect

from ...rules.matrix import cell_name, has
from ...rules.mission import Gate, Measurement, Move
from ...ui.actions import Action, Input
from ...ui.buttons import Button, Style
from ...ui.canvas import Align, Canvas
from ...ui.scene import Pace
from ..curtain import Watch
from ..dialog import PANEL, Dialog
from ..matrix import cell_box
from . import questions
from .coach import gate_tip, reminder
from .desk import Desk
from .foot import Remark, Tone
from .pages import LOG, TEAM


class Guide(NamedTuple):
    """A lesson's words, and the one move that it allows."""

    words: str
    move: Move | None


class PrivateQuestion(Dialog):
    """Asked behind the curtain, so that a cancelled Measurement tells the room nothing."""

    overlay = False
    private = True

    def start(self) -> None:
        self.watch = Watch(self.room)

    def handle(self, event: Input) -> None:
        self.watch.touch()
        super().handle(event)

    def conceal(self) -> None:
        self.finish(False)

    def tick(self) -> None:
        super().tick()
        if self.watch.run_out():
            self.room.send(Input(Action.LOOK_AWAY))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        place = PANEL.move_to(y=PANEL.bottom + 24, height=50)
        canvas.text(self.watch.warning, place, 34, canvas.palette.danger, Align.CENTRE)


class PrivateView(Desk[Move | None]):
    """Ends with the move that the player wants, which is made once the view has closed."""

    private = True

    def __init__(self, board: Desk[Any], seat: int, may_move: bool, guide: Guide | None) -> None:
        super().__init__(board.room, board.table, board.view, board.cursor, board.table.peek(seat))
        self.seat, self.may_move, self.guide = seat, may_move, guide
        self.pages, self.aimed = copy(board.pages), board.aimed
        if self.pages.page == LOG:
            self.pages.turn_to(TEAM)
        self.pace = Pace.RESTING if guide else Pace.STILL
        self.watch = Watch(board.room)
        self.guard()

    def prompt(self) -> tuple[str, int | None]:
        return f"{self.players[self.seat].name} only" + (": pick a cell" if self.may_move else ""), self.seat

    def remarks(self) -> list[Remark]:
        if self.watch.warning:
            return [Remark(self.watch.warning, Tone.WARNING)]
        if self.guide:
            return [Remark(self.guide.words, Tone.LESSON)]
        if self.may_move and (unusual := reminder(self.view)):
            return [Remark(unusual, Tone.ADVICE)]
        if self.may_move and self.room.settings.coaching:
            return [Remark(gate_tip(self.view, self.cursor, self.own), Tone.ADVICE)]
        return [Remark("Nothing that you do here is seen or heard.")]

    def tools(self) -> list[Button]:
        tools = [self.highlight_tool(self.seat), self.tool(5, "Hide", Action.BACK)]
        if self.may_move:
            tools += [
                self.tool(0, "Apply gate", Action.CONFIRM, Style.PRIMARY),
                self.tool(6, "Measure", Action.MEASURE, Style.DANGER),
            ]
        return tools

    def beacon(self) -> Rect | None:
        return cell_box(self.guide.move.cell) if self.guide and self.guide.move else None

    def handle(self, event: Input) -> None:
        self.watch.touch()
        if event.action is not Action.POINT:
            self.message = None
        super().handle(event)

    def act(self, event: Input) -> None:
        if event.action is Action.BACK or (event.action is Action.PRIVATE and not self.hasty()):
            self.conceal()
        elif event.action is Action.MEASURE and self.may_move:
            self._choose(Measurement(self.target))
        else:
            super().act(event)

    def confirm(self) -> None:
        if self.hasty():
            return
        if not self.may_move:
            self.conceal()
        elif self.own and has(self.own.valid_cells, self.cursor):
            self._choose(Gate(self.cursor))
        else:
            self.say(f"{cell_name(self.cursor)} does not match your clues. Pick another.", Tone.WARNING)

    def _choose(self, move: Move) -> None:
        if self.guide and move != self.guide.move:
            return
        if isinstance(move, Gate):
            self.finish(move)
        else:
            question = questions.measurement(self.room, self.view, move.cell, PrivateQuestion)
            self.room.open(question, lambda agreed: self.finish(move) if agreed else None)

    def conceal(self) -> None:
        self.finish(None)

    def tick(self) -> None:
        super().tick()
        if self.watch.run_out():
            self.conceal()
        elif self.watch.warning:
            self.message = None
