"""A mission between model players, for when the title is left alone."""

from ...deduction.hands import candidates
from ...deduction.notebook import Assist
from ...deduction.theories import new_theory
from ...play.plans import Plan
from ...play.seats import BOT_NAMES, GateMode, Seat, SetUp
from ...play.strategies import model_command
from ...play.table import Table
from ...rules.rule_sets import Level
from ...ui.input.actions import Action, Device
from ...ui.room import Room
from ...words.language import tr
from ..board.scene import Board
from ..board.script import Cue, Driven, Script


class Demo(Script):
    unattended = True

    def cue(self, device: Device) -> Cue:
        return Cue(banner=tr("Demo mission · press anything to play"), without=tuple(Action))

    def follow(self, board: Driven) -> None:
        if board.playback.caught_up and not board.playback.view.over:
            board.playback.ponder()
            _theorise(board)
            board.table.send(model_command(board.table.peek(board.playback.view.active)))


def _theorise(board: Driven) -> None:
    """The player on turn mends one theory, from public facts."""
    book, view = board.book, board.playback.view
    for slot in (slot for seat in view.teammates for slot in book.slots[seat]):
        named = book.named(slot.seat)
        clues = candidates(view, slot.seat).meeting(book.meeting or book.lit).holding(*named).clues
        unnamed = [clue for clue in clues if clue not in named]
        if unnamed and view.tokens[slot.seat].circles:
            theory = new_theory(view, slot.seat, unnamed[0], board.table.seats[view.active].name)
            board.table.write(book.sheet.with_theory(view, theory))
            return


def demo(room: Room, seed: int) -> Board:
    """The seats count as human, so that they may measure."""
    seats = tuple(Seat(BOT_NAMES[colour], False, colour) for colour in range(4))
    table = Table(Plan().dealt(SetUp(seats, Level.GROUND, Assist.PENCIL, GateMode.OPEN), lambda: seed))
    while table.hand_off is not None:
        table.advance_hand_off()
    return Board(room, table, Demo())
