"""The briefing for the whole room, and then each human's clue card behind its curtain."""

from functools import partial

from pygame import Rect

from ...play.table import Table
from ...ui import theme
from ...ui.buttons import Button, Style, row_of
from ...ui.draw.canvas import Align, Canvas
from ...ui.input.actions import Action, Input
from ...ui.input.guard import Weight, presses_are_final
from ...ui.names import players
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Face
from ...words.clues import clue_words, link_label
from ...words.help_pages import TALKING_RULES
from ...words.language import Phrase, tr
from .clue_card import ClueCard
from .curtain import Curtain

_GOAL = Phrase("Together, your clues leave exactly one cell. Find it before the third Noise card.")

_TURN = Phrase(
    "Each turn, gate a cell that fits your clues and ask a teammate: a circle fits theirs, a square does not."
)

_WITH_BOTS = (
    (
        Phrase("Bots hold the other clues"),
        Phrase("They gate and answer truthfully, and speak only through their tokens."),
    ),
    (
        Phrase("Read their tokens"),
        Phrase("Each bot has a page in the notebook, where you narrow down its clues."),
    ),
    (Phrase("Only you can measure"), Phrase("So watch the risk: the deck runs on between your turns.")),
)


class HandOff(Scene[bool]):
    """Ends with whether the clues were dealt, rather than the table backing out."""

    def __init__(self, room: Room, table: Table) -> None:
        super().__init__(room, "next")
        self.table, self.players = table, players(table.seats)

    @property
    def shared(self) -> bool:
        return self.table.on_show is None

    def start(self) -> None:
        if self.table.hand_off:
            self._next_player()

    def buttons(self) -> list[Button]:
        box = Rect(710, 950, 500, 84)
        return [
            Button(
                "next", box, tr("Deal the clues"), self._briefed, Style.PRIMARY, Action.CONFIRM, theme.LEAD
            ),
            Button(
                "back", Rect(130, 956, 240, 72), tr("Back"), partial(self.finish, False), shortcut=Action.BACK
            ),
        ]

    def weigh(self, event: Input) -> Weight:
        return presses_are_final(event)

    def act(self, event: Input) -> None:
        if event.action is Action.BACK:
            self.finish(False)

    def _briefed(self) -> None:
        self.table.advance_hand_off()
        self._next_player()

    def _next_player(self) -> None:
        step = self.table.hand_off
        if step is None:
            if self.shared:
                self.room.sound.play("look-back")
            self.finish(True)
        elif self.shared:
            self.room.sound.play("look-away")
            seat = self.table.humans[step - 1]
            self.room.stack.open(
                Curtain(self.room, self.players, seat, [], tr("Show my clue"), can_leave=False), self._show
            )
        else:
            self._show(self.table.humans[0])

    def _show(self, seat: int | None) -> None:
        assert seat is not None  # this curtain cannot be left
        self.table.begin()
        self.room.stack.open(
            ClueCard(self.room, self.table.peek(seat), self.players[seat], self.shared), self._seen
        )

    def _seen(self, done: bool) -> None:
        if done:
            self.table.advance_hand_off()
        self._next_player()

    def draw(self, canvas: Canvas) -> None:
        palette = canvas.palette
        canvas.heading(tr("Briefing"), Rect(130, 22, 1660, 80))
        canvas.text(_GOAL(), Rect(130, 106, 1660, 48), theme.SUBHEAD, None, Align.CENTRE)
        canvas.text(_TURN(), Rect(130, 156, 1660, 42), theme.BODY, palette.soft, Align.CENTRE)
        points = TALKING_RULES if self.shared else _WITH_BOTS
        boxes = row_of(Rect(130, 216, 1660, 330), len(points), 26)
        for number, (box, (heading, words)) in enumerate(zip(boxes, points, strict=True), 1):
            canvas.panel(box)
            x, width = box.x + 28, box.width - 56
            canvas.heading(str(number), Rect(x, box.y + 20, width, 80), palette.accent)
            canvas.text(
                heading(), Rect(x, box.y + 106, width, 50), theme.SUBHEAD, None, Align.CENTRE, Face.BOLD
            )
            canvas.text(
                words(),
                Rect(x, box.y + 164, width, 140),
                theme.BODY,
                palette.soft,
                Align.CENTRE,
                from_top=True,
            )
        self._draw_entanglement(canvas, Rect(130, 574, 1660, 340))
        self.draw_buttons(canvas)

    def _draw_entanglement(self, canvas: Canvas, box: Rect) -> None:
        palette, linked = canvas.palette, self.table.view.entanglement
        canvas.panel(box, palette.accent)
        left = Rect(box.x + 50, box.y + 40, 760, 46)
        canvas.text(
            tr("The Entanglement Clue, for everyone"), left, theme.SUBHEAD, palette.accent, face=Face.BOLD
        )
        canvas.text(clue_words(linked), left.move(0, 70).inflate(0, 30), theme.FEATURE, face=Face.BOLD)
        words = tr(
            "The code is eight digits, q1 to q8: four for its row, four for its column. "
            "Cells that break this clue are dim."
        )
        canvas.text(words, Rect(left.x, box.y + 186, 760, 124), theme.BODY, palette.soft)
        slots = [Rect(box.x + 890 + 88 * place + 20 * (place > 3), box.y + 150, 80, 96) for place in range(8)]
        for position, slot in enumerate(slots, 1):
            tied = position in linked[:2]
            canvas.box(slot, palette.accent if tied else palette.well)
            canvas.digits("?", slot, theme.QUESTION, palette.ink if tied else palette.soft)
            canvas.digits(f"q{position}", Rect(slot.x, slot.bottom + 8, 80, 38), theme.BODY, palette.soft)
        start, end = slots[linked.first - 1].centerx, slots[linked.second - 1].centerx
        for bar in (
            Rect(start - 2, box.y + 116, end - start + 4, 4),
            *(Rect(x - 2, box.y + 116, 4, 34) for x in (start, end)),
        ):
            canvas.bar(bar, palette.accent)
        label = Rect((start + end) // 2 - 110, box.y + 62, 220, 48)
        canvas.text(link_label(linked), label, theme.SUBHEAD, palette.accent, Align.CENTRE, Face.BOLD)
