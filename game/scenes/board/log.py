"""Every turn so far, the latest first."""

from collections.abc import Hashable
from functools import partial

from pygame import Rect

from ...play.table import Table
from ...rules.views import Finding, PublicView
from ...ui import theme
from ...ui.buttons import Button, Style, row_of
from ...ui.draw.canvas import Align, Canvas
from ...ui.input.actions import Action, Input
from ...ui.names import names_of, players
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Face
from ...words.cells import cell_words
from ...words.instruments import picture_of, result_words
from ...words.language import tr
from ...words.turns import names_on

PANEL = Rect(520, 50, 880, 980)
_LIST = Rect(PANEL.x + 30, PANEL.y + 116, PANEL.width - 60, 760)
_PITCH = 38
_MOST = _LIST.height // _PITCH


class Log(Scene[None]):
    overlay = True

    def __init__(self, room: Room, table: Table, view: PublicView) -> None:
        super().__init__(room, "close")
        self.table, self.view, self.skipped = table, view, 0
        gates = ((turn, None) for turn in range(len(view.exchanges)))
        rows: list[tuple[int, Finding | None]] = [*((each.turn, each) for each in view.findings), *gates]
        self.rows = sorted(rows, key=lambda row: row[0])[::-1]

    def buttons(self) -> list[Button]:
        more, close = row_of(_LIST.move_to(y=_LIST.bottom + 14, height=66), 2, 20)
        return [
            Button("close", close, tr("Close"), partial(self.finish, None), Style.PRIMARY, Action.BACK),
            *[Button("sheet", more, tr("More turns"), self._next_sheet)] * (len(self.rows) > _MOST),
        ]

    def _next_sheet(self) -> None:
        self.skipped = self.skipped + _MOST if self.skipped + _MOST < len(self.rows) else 0

    def act(self, event: Input) -> None:
        super().act(Input(Action.BACK) if event.action is Action.LOG else event)

    @property
    def showing(self) -> Hashable:
        return self.table.seats

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(PANEL, canvas.palette.line)
        canvas.heading(tr("Log"), PANEL.move_to(y=PANEL.y + 20, height=84))
        if not self.rows:
            canvas.centred(tr("No gate has landed yet."), _LIST, theme.CAPTION, canvas.palette.soft)
        for place, (turn, finding) in enumerate(self.rows[self.skipped : self.skipped + _MOST]):
            x, y = _LIST.x, _LIST.y + place * _PITCH
            canvas.text(
                str(turn + 1),
                Rect(x, y, 50, 36),
                colour=canvas.palette.soft,
                align=Align.RIGHT,
                face=Face.DIGITS,
            )
            if finding:
                canvas.sprite(picture_of(finding.instrument), Rect(x + 58, y, 36, 36))
                words = result_words(finding, names_of(players(self.table.seats)))
                canvas.text(words, Rect(x + 104, y + 2, _LIST.width - 104, 32))
            else:
                self._draw_turn(canvas, turn, x, y)
        self.draw_buttons(canvas)

    def _draw_turn(self, canvas: Canvas, turn: int, x: int, y: int) -> None:
        (gate, readings), table = self.view.exchanges[turn], players(self.table.seats)
        canvas.sprite(f"card-{self.view.cards[turn].value}", Rect(x + 64, y + 1, 25, 35))
        canvas.token(Rect(x + 104, y + 3, 30, 30), table[gate.seat])
        name = names_on(self.table.authors, turn, names_of(table))[gate.seat]
        canvas.text(name, Rect(x + 144, y, 226, 36), colour=canvas.colour_of(table[gate.seat]))
        canvas.bold(cell_words(gate.cell), Rect(x + 378, y, 64, 36))
        for place, reading in enumerate(readings):
            player, left, alone = table[reading.seat], x + 456 + 69 * place, len(readings) == 1
            canvas.token(Rect(left, y + 3, 30, 30), player, reading.circle)
            box = Rect(left + 40, y, 300, 36) if alone else Rect(left + 34, y, 32, 36)
            canvas.text(player.name if alone else player.initial, box, colour=canvas.colour_of(player))
