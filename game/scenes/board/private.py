"""One player's view of the board. It works on copies, so the room sees no trace of what is done here."""

from collections.abc import Callable, Hashable
from copy import copy
from dataclasses import replace
from functools import partial

from ...deduction.notebook import Notebook, open_notebook
from ...play.commands import ApplyGate, Command, Measure
from ...presenters.cases import case_for, naming
from ...presenters.faces import moods
from ...presenters.seat_screen import SeatScreen, Voice, seat_screen
from ...rules.matrix import Cell
from ...rules.views import PublicView, SeatView
from ...ui import theme
from ...ui.buttons import Button
from ...ui.draw.canvas import Canvas
from ...ui.input.actions import Action, Input
from ...ui.input.guard import Weight
from ...ui.names import names_of
from ...ui.room import Room
from ...ui.scene import Scene
from ...words.language import tr
from ..parts.dialog import PANEL, Dialog
from ..parts.grid import grid_of
from ..secrets.clue_card import ClueCard
from ..secrets.curtain import Curtain
from . import questions
from .coach import gate_tip
from .desk import Desk, Spread
from .desk_picture import draw_desk, draw_desk_buttons
from .foot import Remark, Tone
from .seat_cards import Acting
from .toolbar import instrument_buttons, private_tools, tool_buttons


class PrivateQuestion(Dialog):
    """Asked behind the curtain, so that a cancelled Measurement tells the room nothing."""

    overlay = False
    private = True

    def conceal(self) -> None:
        self.finish(False)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        # No clue is in sight, but Cancel brings them back.
        above = PANEL.move_to(y=PANEL.y - 108, height=84)
        canvas.heading(tr("Everyone else, look away"), above, canvas.palette.accent)
        place = PANEL.move_to(y=PANEL.bottom + 24, height=50)
        canvas.centred(self.room.timer.warning, place, theme.SUBHEAD, canvas.palette.danger)


class PrivateView(Scene[Command | None]):
    """Ends with the command that the player wants, which is sent once the view has closed."""

    private = True

    def __init__(self, room: Room, public: Desk, own: SeatView, may_move: bool) -> None:
        super().__init__(room)
        self.public, self.table, self.own, self.may_move = public, public.table, own, may_move
        self.may_measure = may_move and own.public.may_measure
        self.cursor = copy(public.cursor)
        self.grid = grid_of(own.public)
        self.desk = Desk(self.table, self.cursor, self.focus, self.play, lambda: self.grid)
        self.desk.muted = public.muted
        if self.book.announced and not self.cursor.aimed:
            self.cursor.cell = self.book.announced.cell

    @property
    def book(self) -> Notebook:
        return open_notebook(
            self.own.public, self.table.assist, self.table.sheet(), self.own, muted=self.desk.muted
        )

    @property
    def screen(self) -> SeatScreen:
        table, names = self.table, names_of(self.desk.players)
        return seat_screen(
            self.book, names, table.seats, Voice.CURTAIN, self.may_move, table.kind.earns_points
        )

    def _spread(self) -> Spread:
        screen, prompt = self.screen, self.screen.prompt(self.cursor.chosen)
        words = prompt.words if self.may_move else tr("{name} only", name=screen.names[self.own.seat])
        acting = Acting(moods(screen.view), screen.view.active)
        return Spread(
            screen, words, self.own.seat, [self._remark(prompt.advice)], acting, screen.view.pending
        )

    def _remark(self, advice: str) -> Remark:
        if self.room.timer.warning:
            return Remark(self.room.timer.warning, Tone.WARNING)
        book = self.book
        if advice:
            return Remark(advice, Tone.ADVICE)
        if (
            self.may_move
            and self.cursor.aimed
            and (tip := gate_tip(book, self.cursor.cell, self.room.device))
        ):
            return Remark(tip, Tone.ADVICE)
        return Remark(tr("Nothing that you do here is seen or heard."))

    def buttons(self) -> list[Button]:
        urged = self.screen.prompt(self.cursor.chosen).urges_measure
        tools = private_tools(self.table.seats[self.own.seat], self.screen, bool(self.desk.card), urged)
        return [
            *self.desk.buttons(self.book),
            *instrument_buttons(self.room.send, self.screen, bool(self.desk.card)),
            *tool_buttons(self.room.send, tools),
        ]

    @property
    def moment(self) -> Hashable:
        return self.desk.card is None

    def weigh(self, event: Input) -> Weight:
        return Weight.FINAL if event.action is Action.PRIVATE else self.desk.weigh(event, self.buttons())

    def handle(self, event: Input) -> None:
        if event.action is not Action.POINT:
            self.desk.hush()
        self.desk.handle(event, self.book, self.buttons, self.act)

    def act(self, event: Input) -> None:
        confirmed = self.desk.is_confirmation(event)
        leaving = event.action is Action.BACK and not self.desk.card
        if leaving or event.action is Action.PRIVATE or (confirmed and not self.may_move):
            self.conceal()
        elif confirmed:
            self._gate(self.cursor.cell)
        elif (event.action is Action.INSTRUMENT and self.screen.instrument) or self.desk.is_spare_button(
            event, self.room.device, self.screen
        ):
            self._use_instrument()
        elif event.action is Action.MEASURE and self.may_measure:
            self._measure(self.cursor.target(self.book))
        else:
            self.desk.act(event, self.book)

    def _use_instrument(self) -> None:
        """In public, where the cell that was chosen here must leave no trace."""
        offer = self.screen.instrument
        self.conceal()
        if offer and offer.needs_cell:
            self.public.say(tr("Choose the cell here, and press {instrument} again.", instrument=offer.name))
        else:
            self.room.send(Input(Action.INSTRUMENT))

    def _gate(self, cell: Cell) -> None:
        send = partial(self.finish, ApplyGate(self.own.seat, self.own.public.turn, cell))
        if refusal := case_for(self.screen.gates, cell).refusal:
            self.desk.say(naming(refusal, cell), Tone.WARNING)
        elif self.cursor.aimed:
            send()
        else:
            questions.unmoved(self.room, cell, PrivateQuestion).ask(send)

    def _measure(self, cell: Cell) -> None:
        command = Measure(self.own.seat, self.own.public.turn, cell)
        questions.measurement(self.room, self.screen, cell, PrivateQuestion).ask(
            partial(self.finish, command)
        )

    def conceal(self) -> None:
        self.finish(None)

    def tick(self) -> None:
        super().tick()
        if self.room.timer.warning:
            self.desk.hush()

    def draw(self, canvas: Canvas) -> None:
        draw_desk(canvas, self.desk, self._spread(), private=True)
        draw_desk_buttons(canvas, self.desk, self.buttons())


def peek(
    room: Room, public: Desk, view: PublicView, may_move: bool, then: Callable[[Command | None], None]
) -> None:
    """Sends the room's eyes away, shows one human their view behind a curtain, and calls the room back.

    A first look begins with the clue card.
    """
    table = public.table

    def look(seat: int | None) -> None:
        if seat is None or seat not in table.humans:  # it may have changed hands meanwhile
            back(None)
        elif seat in table.looked:
            show(seat)
        else:
            card = ClueCard(room, table, seat, then_gate=gates(seat))
            room.stack.open(card, partial(seen, seat))

    def seen(seat: int, done: bool) -> None:
        table.looked |= {seat} if done else set()
        if done and gates(seat):
            show(seat)
        else:
            back(None)

    def gates(seat: int) -> bool:
        return may_move and seat == view.active

    def show(seat: int) -> None:
        room.stack.open(PrivateView(room, public, replace(table.peek(seat), public=view), gates(seat)), back)

    def back(command: Command | None) -> None:
        room.sound.play("look-back")
        then(command)

    humans = table.humans
    first = next(seat for seat in (view.active, *view.teammates) if seat in humans)
    room.sound.play("look-away")
    room.stack.open(Curtain(room, table, first, dealing=False), look)
