"""A mission between model players, for when the title is left alone."""

from ...deduction.notebook import Assist
from ...play.record import new_record
from ...play.seats import GateMode, Seat, SetUp
from ...play.strategies import model_command
from ...play.table import Table
from ...rules.rule_sets import Level
from ...ui.input.actions import Action, Device
from ...ui.room import Room
from ...words.language import tr
from ...words.terms import BOT_NAMES
from ..board.scene import Board
from ..board.script import Cue, Script


class Demo(Script):
    unattended = True

    def cue(self, device: Device) -> Cue:
        return Cue(banner=tr("Demo mission · press anything to play"), without=tuple(Action))

    def follow(self, board: Board) -> None:
        if board.playback.caught_up and not board.view.over:
            board.playback.ponder()
            board.table.send(model_command(board.table.peek(board.view.active)))


def demo(room: Room, seed: int) -> Board:
    """The seats count as human, so that they may measure."""
    seats = tuple(Seat(BOT_NAMES[colour], False, colour) for colour in range(4))
    table = Table(new_record(SetUp(seats, Level.GROUND, Assist.FULL, GateMode.OPEN), seed))
    while table.hand_off is not None:
        table.advance_hand_off()
    return Board(room, table, Demo())
