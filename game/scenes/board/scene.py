"""The public board. It owns the parts, and passes each input to the one that it is for."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from ...deduction.notebook import Notebook, open_notebook
from ...deduction.proof import deduced, worth_asking
from ...play.cast import Mood
from ...play.commands import ApplyGate, AskReader, Command
from ...play.events import Event, Happening
from ...play.seats import GateMode, Player
from ...play.table import Table
from ...presenters.seat_screen import SeatScreen, Voice, seat_screen
from ...rules.matrix import Cell
from ...rules.views import PublicView, SeatView
from ...ui import theme
from ...ui.buttons import Button, Style
from ...ui.draw.canvas import Align, Canvas, Drawing
from ...ui.draw.motion import Motion
from ...ui.input.actions import PRESSES, STEPS, Action, Device, Input
from ...ui.input.guard import Weight
from ...ui.layer import Pace
from ...ui.names import names_of
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Face
from ...words.language import tr
from ...words.turns import hand_over_words
from ..parts.grid import Grid, grid_of
from ..parts.matrix import prepare_matrix
from . import coach, effects, header
from .card_draw import SKIPS, CardDraw
from .card_layout import card_boxes
from .climax import Climax
from .cursor import Cursor, first_place
from .desk import Desk, Spread
from .desk_picture import draw_desk, draw_desk_buttons
from .foot import Remark, Tone
from .instrument_moment import InstrumentMoment, moment_preparations
from .layout import FOOT, TOOLBAR
from .log import Log
from .moves import Moves
from .pencil import SIGNING, WRITING, Pencil
from .playback import READING, Phase, Playback
from .playback_picture import acting_of, animate_beat, animate_faces, prepare_beats
from .private import peek
from .readers import Readers
from .script import Cue, Script
from .seat_cards import Acting
from .theory_news import TheoryNews
from .toolbar import board_tools, instrument_buttons, tool_buttons


class Board(Scene[None]):
    def __init__(self, room: Room, table: Table, script: Script | None = None) -> None:
        super().__init__(room)
        self.table, self.script, self.briefed = table, script or Script(), table.opening
        self.unattended = self.script.unattended
        self.playback = Playback(room, table, self._notice)
        self.cursor = Cursor(first_place(self.view, table.on_show))
        self.desk = Desk(table, self.cursor, self.focus, self.play, lambda: self.grid)
        self.pencil = Pencil(room, self.desk)
        self.moves = Moves(room, self.desk, self.script, self._follow)
        self.readers = Readers(room, self.desk, self.playback, lambda seat: self.moves.ask(self.screen, seat))
        self.news = TheoryNews(room, self.desk, self.screen)
        self._pointer = table.pointer

    @property
    def players(self) -> Sequence[Player]:
        return self.desk.players

    @property
    def view(self) -> PublicView:
        return self.playback.view

    @property
    def grid(self) -> Grid:
        return grid_of(self.view)

    @property
    def own(self) -> SeatView | None:
        return self.book.own

    @property
    def book(self) -> Notebook:
        table, own = self.table, self.table.on_show
        own = own and replace(own, public=self.view)
        puzzle = not table.kind.has_turns
        return open_notebook(
            self.view, table.assist, table.sheet(), own, puzzle=puzzle, muted=self.desk.muted
        )

    @property
    def screen(self) -> SeatScreen:
        table, names = self.table, names_of(self.players)
        return seat_screen(self.book, names, table.seats, Voice.ROOM, self.may_move, table.kind.earns_points)

    @property
    def wants_reader(self) -> bool:
        return self.readers.wanted

    @property
    def cue(self) -> Cue:
        return self.script.cue(self.room.device)

    @property
    def may_move(self) -> bool:
        """Whether a human can now gate or measure."""
        in_turn = self.playback.caught_up and self.table.hand_off is None and bool(self.table.humans)
        return in_turn and self.view.pending is None and not self.cue.no_moves

    @property
    def gates_in_private(self) -> bool:
        """A phone's seat has no photo of its clue card, so on the laptop it always needs the curtain."""
        return self.own is None and (self.table.gate_mode is GateMode.PRIVATE or self.on_phone)

    @property
    def on_phone(self) -> bool:
        return self.view.active in self.table.phoned

    # Following the table.

    def start(self) -> None:
        self._follow()

    def tick(self) -> None:
        super().tick()
        self.playback.tick()
        self.news.tick()
        self.desk.idle += 1
        self.pace = Pace.FULL if self.playback.moving or self.news.moving else Pace.RESTING
        self._follow()

    def _follow(self) -> None:
        if self.room.stack.top is not self:
            return
        self.playback.catch_up()
        self.news.follow(self.screen)
        if self.news.stamp:
            self.playback.linger(theme.STAMP)
        self.script.follow(self)
        if self._pointer != (pointer := self.table.pointer):
            self._pointer = pointer
            if pointer:
                self.play("select")
        if self.playback.phase is Phase.DRAW:
            self.news.end()
            brief = self.playback.is_brief and not self.playback.next_view.over
            self.room.stack.open(
                CardDraw(self.room, self.playback.next_view, self.players, brief), self._shown
            )
        elif self.playback.phase is Phase.INSTRUMENT:
            self.news.end()
            self.room.stack.open(
                InstrumentMoment(self.room, self.playback.next_view, self.players), self._shown
            )
        elif self.view.over:
            self.finish(None)
        elif (after := self.playback.next_view).measured is not None:
            self.room.stack.open(Climax(self.room, after, self.players, after.measured), self._shown)
        else:
            self._help_along(self.book)

    def _help_along(self, book: Notebook) -> None:
        view = book.view
        if book.announced and not self.playback.hurrying:
            self.playback.hurry()
            self.play("proven")
        if (cell := self.readers.cell) is not None and (book.own or view.bots[view.active]):
            useful = worth_asking(view, deduced(view).seen_by(book.own), cell)
            no_choice = book.announced or len(useful) < 2
            if no_choice and self.script.asks_for_player:
                self.table.send(AskReader(view.active, view.turn, (useful or view.readers)[0]))
                self.playback.catch_up()
        elif book.announced and self.may_move and not self.cursor.aimed:
            self.cursor.cell = book.announced.cell

    def _shown(self, interruption: Input | None) -> None:
        self.playback.end_beat()
        self._follow()
        only_skips = interruption and interruption.action in SKIPS and not self.desk.card
        if interruption and not only_skips and self.room.stack.top is self:
            self.room.send(interruption)

    def _notice(self, event: Event) -> None:
        what, view, _ = event
        self.cursor.clicked = False
        if what is not Happening.CARD_DRAWN:
            self.desk.hush()
        if view.measured is not None:
            self.cursor.cell = view.measured
        elif what is Happening.INSTRUMENT_USED and (token := view.findings[-1].token):
            self.cursor.cell, self.cursor.aimed = token.cell, False
        elif view.pending is not None:
            self.cursor.cell, self.cursor.aimed, self.desk.hovered_cell = view.pending, False, None
            self.readers.chosen = None
            if self.desk.idle > theme.CARD_CLOSES:
                self.desk.close()

    # Input.

    def buttons(self) -> list[Button]:
        cue, book, card = self.cue, self.book, self.desk.card
        urged = self.screen.prompt(self.cursor.chosen).urges_measure
        lacking = [
            *cue.without,
            *[Action.CONFIRM] * (cue.only_measure or self.readers.asked_on_cards),
            *[Action.HINT] * bool(self.view.rules.silencing),
        ]
        writer = self.pencil if card and self.script.allows_theory(card.seat) else None
        lone_seat = self.table.seats[book.own.seat] if book.own else None
        tools = board_tools(
            self._confirm_label(),
            lone_seat,
            bool(card),
            urged,
            self.screen,
            self.table.undos[None],
            self.room.device is Device.GAMEPAD,
        )
        # The phone is the way to play, and the laptop only a spare.
        if self.on_phone and self.may_move and not card:
            tools = (tool._replace(style=Style.PLAIN) if tool.place == "confirm" else tool for tool in tools)
        return [
            *self.readers.buttons(),
            *self.desk.buttons(book, writer, self.readers.askable),
            *self._signing(),
            *instrument_buttons(self.room.send, self.screen, bool(card)),
            *tool_buttons(self.room.send, (tool for tool in tools if tool.action not in lacking)),
        ]

    def _signing(self) -> list[Button]:
        hinting = self.desk.message and self.desk.message.tone is Tone.LESSON
        return [] if hinting or self.playback.hand_over else self.pencil.signing(self.book)

    def _confirm_label(self) -> str:
        if self.playback.beat:
            return tr("Skip")
        if self.cue.proceed or self.playback.held:
            return tr("Next")
        if self.readers.wanted:
            return tr("Ask")
        if self.on_phone:
            return tr("Play it here")
        return tr("Pick gate") if self.gates_in_private else tr("Apply gate")

    @property
    def moment(self) -> Hashable:
        return (
            self.playback.begun,
            self.playback.beat is None,
            self.desk.card is None,
            self.cue.prompt,
            self.cue.proceed,
            self._stamped,
        )

    @property
    def _stamped(self) -> bool:
        """Whether a stamp lies on a board that would otherwise take a press as a move."""
        return bool(self.news.stamp and not (self.desk.card or self.playback.beat or self.cue.proceed))

    def weigh(self, event: Input) -> Weight:
        if self.playback.beat or self._stamped:
            return Weight.LIGHT
        if event.action is Action.SEAT and self.readers.takes(event) and self.view.bots[self.view.active]:
            return Weight.FINAL  # a moment ago, that key opened a card
        buttons = self.buttons()
        target = self.focus.target(event, buttons) if event.action is Action.CLICK else None
        if target and target.key.startswith("reader "):
            return Weight.FINAL
        return self.desk.weigh(event, buttons)

    def refused(self, event: Input) -> None:
        if self.desk.is_confirmation(event):
            self.desk.hush()
            self.desk.say(tr("One moment, then press once."))

    def handle(self, event: Input) -> None:
        if self._stamped and event.action in PRESSES:
            self.news.end()
            return
        # A hint stays while the team looks at its evidence.
        browsing = self.desk.evidence and event.action in STEPS
        if event.action is not Action.POINT and not browsing:
            self.desk.hush()
            self.news.end()
        self.desk.handle(event, self.book, self.buttons, self.act)
        self._follow()

    def act(self, event: Input) -> None:
        action, phase = event.action, self.playback.phase
        # During a reading, a seat's key is the second half of a double press.
        if action in self.cue.without or (action is Action.SEAT and phase in READING):
            return
        if action in PRESSES and phase and not self.desk.card:
            self.playback.skip()
        elif self.readers.takes(event):
            self.readers.act(event)
        elif self.desk.is_confirmation(event):
            self._confirm()
        elif action in (Action.PRIVATE, Action.HIGHLIGHT) and not self.own:
            self._peek()
        elif action is Action.MEASURE:
            self._measure()
        elif action is Action.INSTRUMENT or self.desk.is_spare_button(event, self.room.device, self.screen):
            self.moves.use(self.screen, self.cursor.cell)
        elif action in WRITING:
            self.pencil.act(event, self.book)
        elif action is Action.LOG:
            self.room.stack.open(Log(self.room, self.table, self.view))
        elif action is Action.BACK and not self.desk.card:
            self.room.send(Input(Action.PAUSE))
        else:
            self.desk.act(event, self.book)

    def _confirm(self) -> None:
        if proceed := self.cue.proceed:
            proceed()
        elif self.cue.only_measure:
            self._measure()
        elif self.may_move and self.gates_in_private:
            self.moves.despite_risk(self.screen, self._peek)
        elif self.may_move:
            self.moves.gate(self.screen, self.cursor.cell, self.cursor.aimed)

    def _measure(self) -> None:
        if self.screen.may_measure:
            self.moves.measure(self.screen, self.cursor.target(self.book))
        elif self.playback.phase in (*READING, Phase.HAND_OVER):
            self.playback.skip()
            self._follow()
            if self.room.stack.top is not self:
                self.room.send(Input(Action.MEASURE))
        else:
            self.desk.say(self.screen.measure_refusal)

    def _peek(self) -> None:
        def back(command: Command | None) -> None:
            if isinstance(command, ApplyGate):
                self.moves.gate(self.screen, command.cell, aimed=True)
            elif command:
                self.moves.send(command)

        self.desk.close()
        self.cursor.clicked, self.desk.hover, self.desk.hovered_cell = False, None, None
        if self.table.humans:
            peek(self.room, self.desk, self.view, self.may_move, back)

    # Picture and sound.

    def _spread(self) -> Spread:
        screen, cue, playback = self.screen, self.cue, self.playback
        if all(self.view.bots) and not playback.hand_over:
            return Spread(
                screen,
                tr("Waiting for a player"),
                None,
                [Remark(coach.VACANT(), Tone.ADVICE)],
                self._acting(),
            )
        if playback.hand_over:
            remarks = [Remark(hand_over_words(*playback.hand_over), Tone.LESSON)]
        elif cue.words:
            remarks = [Remark(cue.words, Tone.LESSON)]
        elif cue.advice:
            remarks = [Remark(cue.advice[0], Tone.NEWS), *map(Remark, cue.advice[1:])]
        else:
            coaching = self.room.settings.coaching
            remarks = coach.remarks(
                screen, self.cursor, self.table.authors, coaching, bool(playback.beat), self.room.device
            )
        seat = self.view.active if self.view.cards and not playback.hand_over else None
        prompt = coach.prompt(playback, screen, self.cursor, self.on_phone, self.gates_in_private)
        if cue.prompt and not playback.beat:
            seat, prompt = self.table.humans[0], cue.prompt
        answered = playback.phase in (*READING, Phase.DRAW) and self.view.exchanges
        held = self.view.exchanges[-1].gate.cell if answered else self.view.pending
        return Spread(screen, prompt, seat, remarks, self._acting(), held, cue.deck, cue.digits, self.arrival)

    def _acting(self) -> Acting:
        acting = acting_of(self.playback, self.players, self.news.stamp, self.table.kind.has_turns)
        askable = self.readers.askable
        return acting._replace(askable=askable, chosen=self.readers.chosen if askable else None)

    @property
    def tension(self) -> int:
        drawing = (scene.tension for scene in self.room.stack.scenes if isinstance(scene, CardDraw))
        return next(drawing, self.view.strikes) * self.table.kind.has_turns

    @property
    def showing(self) -> Hashable:
        playback, table = self.playback, self.table
        return (
            playback.begun,
            playback.phase,
            playback.caught_up,  # a phone may move while an overlay holds the playback
            table.sheet(),
            table.pointer,
            self.players,
            table.phoned,
            self.cursor.cell,
            self.news.stamp,
            self.arrival,
        )

    def draw(self, canvas: Canvas) -> None:
        foot = FOOT.move_to(height=FOOT.height - SIGNING.height - 6) if self._signing() else FOOT
        draw_desk(canvas, self.desk, self._spread(), private=False, foot=foot)
        if foot != FOOT:
            self.pencil.draw_signing(canvas)
        draw_desk_buttons(canvas, self.desk, self.buttons())
        self.news.draw(canvas, self.view)
        canvas.text(self.cue.banner, TOOLBAR, theme.LARGE, canvas.palette.mint, Align.CENTRE, Face.DISPLAY)

    def animate(self, motion: Motion) -> None:
        if not (self.room.calm or self.desk.card):
            animate_faces(motion, self.playback, self.players, self._acting())
        if (ringed := self.cue.beacon) is not None and not self.playback.beat:
            boxes = (
                [self.grid.box(ringed)]
                if isinstance(ringed, Cell)
                else [button.box for button in self.buttons() if button.key == ringed]
            )
            for box in boxes:
                effects.beacon(motion, box, 0 if self.room.calm else self.age)
        effects.unrest(
            motion,
            self.view.pile * self.table.kind.has_turns,
            0 if self.room.calm else self.playback.clock / theme.TICKS_A_SECOND,
        )
        animate_beat(motion, self.room, self.playback, self.desk, self._spread)
        self.news.animate(motion, self.book)

    def preparations(self) -> Iterator[Drawing]:
        yield from CardDraw(self.room, self.table.view, self.players).preparations()
        yield from (
            prepare_beats,
            partial(prepare_matrix, grid=self.grid),
            partial(header.draw_status, view=self.view),
        )
        for card, player in zip(card_boxes(self.view.hand_sizes), self.players, strict=True):
            yield from (partial(Canvas.face, box=card.face, player=player, mood=mood) for mood in Mood)
        yield from moment_preparations(self.view, self.players)
        yield from (self.draw_buttons, self.draw)
