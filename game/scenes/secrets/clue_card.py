"""One player's clues, laid out so that a photo of them is enough to play by."""

from functools import partial

from pygame import Rect

from ...play.cast import Mood
from ...play.seats import GateMode
from ...play.table import Table
from ...rules.clues import Clue
from ...rules.matrix import CELLS, COLUMN_LETTERS, SIDE, CellSet, has
from ...ui import theme
from ...ui.buttons import Button, Style
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.motion import blend
from ...ui.input.actions import PRESSES, Action, Input
from ...ui.input.guard import Weight
from ...ui.names import players
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Face
from ...words.clues import clue_words, public_words
from ...words.language import sentence, tr, trn
from ..parts.clue_picture import draw_clue_picture

CARD = Rect(130, 40, 1660, 880)
_MAP = tuple(
    (1040 + 43 * column + column // 4 * 4, 130 + 43 * row + row // 4 * 4, 41, 41)
    for row in range(SIDE)
    for column in range(SIDE)
)


class ClueCard(Scene[bool]):
    """Ends with whether the player is done, rather than interrupted."""

    interruptible = False  # or its seat could change hands under it

    def __init__(self, room: Room, table: Table, seat: int, then_gate: bool = False) -> None:
        super().__init__(room, "done")
        self.own, self.player, self.then_gate = table.peek(seat), players(table.seats)[seat], then_gate
        self.private, self.gate_mode = table.on_show is None, table.gate_mode

    def buttons(self) -> list[Button]:
        label = (
            tr("Now pick my gate")
            if self.then_gate
            else tr("Got it, hide it")
            if self.private
            else tr("Got it")
        )
        done = Button("done", Rect(710, 950, 500, 84), label, partial(self.finish, True), Style.PRIMARY)
        return [done._replace(shortcut=Action.CONFIRM, size=theme.LEAD, sound=None)]

    def weigh(self, event: Input) -> Weight:
        return Weight.FINAL if event.action in PRESSES else Weight.LIGHT

    def handle(self, event: Input) -> None:
        if event.action is Action.BACK and self.private:
            self.conceal()
        elif event.action is Action.BACK:
            self.room.send(Input(Action.PAUSE))
        else:
            super().handle(event)

    def conceal(self) -> None:
        self.finish(False)

    def draw(self, canvas: Canvas) -> None:
        palette, colour, hand = canvas.palette, canvas.colour_of(self.player), self.own.hand
        canvas.panel(CARD, colour)
        left = CARD.x + 56
        single = len(hand) == 1
        portrait = Rect(left - 10, 70, 220, 220) if single else Rect(left - 10, 54, 126, 126)
        canvas.face(portrait, self.player, Mood.TURN)
        title = trn("{name}'s clue", "{name}'s clues", len(hand), name=self.player.name)
        line = Rect(portrait.right + 16, portrait.y, left + 780 - portrait.right, portrait.height)
        canvas.text(title, line, theme.FEATURE, colour, face=Face.DISPLAY)
        for index, clue in enumerate(hand):
            _draw_clue(
                canvas,
                clue,
                self.own.valid_cells,
                Rect(left, (350 if single else 186) + 262 * index, 760, 244),
            )
        linked = tr("Everyone knows: {clue}.", clue=public_words(self.own.public))
        canvas.text(linked, Rect(left, 724, 760, 44), theme.BODY, palette.soft)
        photo = self.gate_mode is GateMode.OPEN
        advice = tr("Take a photo of this card.") if photo else tr("You see your clues again on every turn.")
        tone = palette.danger if self.room.timer.warning else palette.mint
        canvas.bold(
            self.room.timer.warning or advice if self.private else tr("Your own clues stay on the board."),
            Rect(left, 780, 760, 100),
            theme.SUBHEAD,
            tone,
        )
        self._draw_map(canvas)
        self.draw_buttons(canvas)

    def _draw_map(self, canvas: Canvas) -> None:
        palette, valid, linked = canvas.palette, self.own.valid_cells, self.own.public.linked
        bright, dim, _ = palette.valid_cells
        tones = (blend(dim, bright, 0.3), blend(bright, palette.mint, 0.4))
        fills = [tones[has(linked, cell)] if has(valid, cell) else palette.well for cell in CELLS]
        canvas.tiles(_MAP, fills, 5)
        for line in range(SIDE):
            letter = Rect(_MAP[line][0], 88, 41, 36)
            canvas.centred(COLUMN_LETTERS[line], letter, colour=palette.soft)
            canvas.text(
                str(line + 1),
                Rect(984, _MAP[line * SIDE][1] + 3, 46, 36),
                colour=palette.soft,
                align=Align.RIGHT,
            )
        words = tr("The coloured cells fit you. The code is a bright one.")
        canvas.centred(words, Rect(1020, 848, 738, 44), theme.CAPTION, palette.soft)


def _draw_clue(canvas: Canvas, clue: Clue, valid: CellSet, box: Rect) -> None:
    canvas.box(box, canvas.palette.well, 16)
    words = Rect(box.x + 24, box.y + 14, box.width - 48, 70)
    canvas.label(sentence(clue_words(clue)), words, theme.CLUE if clue.pattern else theme.LEAD)
    draw_clue_picture(canvas, clue, Rect(box.x + 38, box.y + 84, box.width - 70, 142), valid)
