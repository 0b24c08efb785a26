"""A mission between model players, for when the title is left alone."""

from ..deduction.notebook import Assist
from ..deduction.odds import choose_measurement
from ..rules.clues import Level
from ..storage.seats import GateMode, Seat
from ..storage.settings import SetUp
from ..table import Table, new_record
from ..ui import theme
from ..ui.buttons import Button
from ..ui.canvas import Align, Canvas
from ..ui.scene import Room
from ..ui.theme import Face
from .board.layout import TOOLBAR
from .board.scene import Board
from .seating import BOT_NAMES


def demo_table(seed: int) -> Table:
    """The seats count as human, so that they may measure."""
    seats = tuple(Seat(BOT_NAMES[colour], False, colour) for colour in range(4))
    return Table(new_record(SetUp(seats, Level.GROUND, Assist.FULL, GateMode.OPEN), seed))


class Demo(Board):
    def __init__(self, room: Room, table: Table) -> None:
        super().__init__(room, table, fresh=True)

    def is_automatic(self, seat: int) -> bool:
        return True

    def play_automatically(self) -> None:
        cell = choose_measurement(self.table.peek(self.view.active)) if self.view.pending is None else None
        if cell is None:
            self.table.play_bot()
        else:
            self.table.measure(cell)

    def tools(self) -> list[Button]:
        return []

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        words = "Demo mission · press anything to play"
        canvas.text(words, TOOLBAR, theme.LARGE, canvas.palette.mint, Align.CENTRE, Face.DISPLAY)
