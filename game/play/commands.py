"""What a seat can ask of the table, whoever plays it."""

from dataclasses import dataclass

from ..rules.errors import Fault, IllegalMoveError
from ..rules.instruments import Aim
from ..rules.matrix import Cell
from ..rules.mission import Mission


@dataclass(frozen=True)
class _Addressed:
    seat: int
    turn: int  # the one that it was meant for, so that a late or doubled command does nothing


@dataclass(frozen=True)
class ApplyGate(_Addressed):
    cell: Cell


@dataclass(frozen=True)
class AskReader(_Addressed):
    reader: int


@dataclass(frozen=True)
class Measure(_Addressed):
    cell: Cell


@dataclass(frozen=True)
class UseInstrument(_Addressed):
    aim: Aim


Command = ApplyGate | AskReader | Measure | UseInstrument


def obeyed(mission: Mission, command: Command) -> Mission:
    """Raises IllegalMoveError."""
    if command.turn != mission.turn:
        raise IllegalMoveError(Fault.WRONG_TURN)
    if command.seat != mission.active:
        raise IllegalMoveError(Fault.WRONG_SEAT)
    if isinstance(command, UseInstrument):
        return mission.use(command.aim)
    if isinstance(command, AskReader):
        return mission.ask(command.reader)
    return mission.gate(command.cell) if isinstance(command, ApplyGate) else mission.measure(command.cell)
