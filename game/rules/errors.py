"""One error for each way in which a move can be wrong."""

from .matrix import Cell


class IllegalMoveError(Exception):
    """A move that the rules forbid. The mission is unchanged."""


class MissionOverError(IllegalMoveError):
    """No move follows a Measurement or the third Noise."""


class WrongTurnError(IllegalMoveError):
    """The move was meant for a turn that is not the one in play."""


class WrongSeatError(IllegalMoveError):
    """It is another seat's turn."""


class ReaderNeededError(IllegalMoveError):
    """A gate has landed, and its reader comes before anything else."""


class NoGateError(IllegalMoveError):
    """No gate is waiting for a reader."""


class NoSuchCellError(IllegalMoveError):
    """The cell is not on the matrix."""


class GateRefusedError(IllegalMoveError):
    """The cell does not match the active seat's clues."""

    def __init__(self, cell: Cell) -> None:
        super().__init__(cell)
        self.cell = cell


class BadReaderError(IllegalMoveError):
    """The reader is not a teammate."""


class BotMeasurementError(IllegalMoveError):
    """Only a human may measure."""


class OccupiedError(IllegalMoveError):
    """Under Exclusion, the cell has a token."""


class NotNeighbourError(IllegalMoveError):
    """Under Relay, the reader does not sit beside the active seat."""


class NotObserverError(IllegalMoveError):
    """Under Observer, another human is the one who may measure."""
