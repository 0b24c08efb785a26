"""A puzzle's replay: its proof, in the same steps as its hints."""

from pygame import Rect

from ...deduction.hints import written
from ...deduction.notebook import Assist, open_notebook
from ...deduction.sheet import BLANK
from ...deduction.steps import Reason
from ...deduction.theories import Theory
from ...deduction.walkthrough import walkthrough
from ...play.cast import Mood
from ...play.record import Record
from ...presenters.seat_screen import Voice, seat_screen
from ...rules.views import seat_view
from ...ui import theme
from ...ui.draw.canvas import Canvas
from ...ui.names import names_of, players
from ...ui.room import Room
from ...ui.scene import Scene
from ...words.hints import hint_words
from ...words.language import tr
from ..board.layout import FOOT
from ..board.open_card import OpenCard
from ..board.seat_cards import draw_cards
from ..parts import matrix
from ..parts.field import draw_field
from ..parts.grid import grid_of
from .replay import Replay
from .stepping import Stepping
from .verdict import INNER, PANEL

_ABOVE_THE_CARDS = FOOT.move_to(y=112)
_FACE = 110


def replay_of(room: Room, record: Record, at_proof: bool = False) -> Scene[None]:
    if not record.kind.has_turns and (solution := Solution(room, record)).steps:
        return solution
    return Replay(room, record, at_proof)


class Solution(Stepping):
    def __init__(self, room: Room, record: Record) -> None:
        super().__init__(room, "next")
        self.record, self.players, self.place = record, players(record.seats), 0
        mission = record.mission.after(len(record.moves) - (record.mission.measured is not None))
        self.own = seat_view(mission, mission.active)
        self.grid = grid_of(self.own.public)
        self.steps = walkthrough(self.own.public, self.own, puzzle=True)

    @property
    def at_the_end(self) -> bool:
        return self.place == len(self.steps) - 1

    def step(self, way: int) -> None:
        self.place = min(max(self.place + way, 0), len(self.steps) - 1)

    def draw(self, canvas: Canvas) -> None:
        step, view, names, sheet = self.steps[self.place], self.own.public, names_of(self.players), BLANK
        for each in self.steps[: self.place + 1]:
            sheet = written(each, view, sheet)
        theories = [
            *(each._replace(hinted=False) for each in sheet.theories),
            *(Theory(*each) for each in step.mix),
        ]
        book = open_notebook(
            view, Assist.PENCIL, BLANK._replace(theories=tuple(theories)), self.own, puzzle=True
        )
        screen = seat_screen(book, names, self.record.seats, Voice.ROOM, False)
        draw_field(canvas, self.grid, book, self.players)
        matrix.draw_margins(canvas, self.grid, None)
        matrix.draw_tokens(canvas, self.grid, view, self.players, None if step.mix else step.seat)
        matrix.outline(
            canvas, self.grid, step.cells * (step.reason is not Reason.CRACK), canvas.palette.mint, 4
        )
        canvas.panel(PANEL)
        title = tr("Step {number} of {count}", number=self.place + 1, count=len(self.steps))
        canvas.heading(title, INNER.move_to(y=20, height=72))
        if step.seat is not None and not step.mix:
            (card := OpenCard(book, step.seat)).show(book, step.clues[0])
            card.draw(canvas, screen, self.players, step.clues[0] if step.reason is Reason.CRACK else None)
            told = FOOT
        else:
            draw_cards(canvas, screen, self.players, step.cells.bit_length() - 1)
            told = _ABOVE_THE_CARDS
        about = self.own.seat if step.seat is None else step.seat
        mood = Mood.CRACKED if step.reason is Reason.CRACK else Mood.ASKED
        face = Rect(0, 0, _FACE, _FACE).move_to(midleft=told.midleft)
        words = told.move_to(x=face.right + 12, width=told.width - _FACE - 12)
        canvas.face(face, self.players[about], Mood.WON if self.at_the_end else mood)
        canvas.text(hint_words(step, view, names), words, theme.BODY, canvas.palette.mint)
        self.draw_buttons(canvas)
