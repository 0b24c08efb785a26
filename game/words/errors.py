"""Why a move or a mission code was refused, as a clause that can follow a colon."""

from ..rules.codes import LENGTH, CodeFault, MissionCodeError
from ..rules.errors import (
    BadReaderError,
    BotMeasurementError,
    GateRefusedError,
    IllegalMoveError,
    MissionOverError,
    NoGateError,
    NoSuchCellError,
    NotNeighbourError,
    NotObserverError,
    OccupiedError,
    ReaderNeededError,
    WrongSeatError,
    WrongTurnError,
)
from ..rules.matrix import cell_name
from .language import Phrase

_MOVE_FAULTS = {
    MissionOverError: Phrase("the mission is already over"),
    WrongTurnError: Phrase("that move was meant for another turn"),
    WrongSeatError: Phrase("it is another seat's turn"),
    ReaderNeededError: Phrase("the gate before it still needs a reader"),
    NoGateError: Phrase("no gate is waiting for a reader"),
    NoSuchCellError: Phrase("there is no such cell"),
    BadReaderError: Phrase("the reader must be one of the other seats"),
    OccupiedError: Phrase("under Exclusion, a gate needs a cell with no token"),
    NotNeighbourError: Phrase("under Relay, only a neighbouring seat may be asked"),
    NotObserverError: Phrase("only the Observer may measure"),
    BotMeasurementError: Phrase("a bot cannot call a Measurement"),
}


def move_fault(error: IllegalMoveError) -> Phrase:
    if isinstance(error, GateRefusedError):
        return Phrase("{cell} does not match that seat's clues", cell=cell_name(error.cell))
    return _MOVE_FAULTS[type(error)]


def code_fault(error: MissionCodeError) -> Phrase:
    return {
        CodeFault.FOREIGN_CHARACTER: Phrase("a mission code never holds “{character}”", character=error.found)
        if error.found.isascii()
        else Phrase(
            "“{character}” is not one of a mission code's Latin letters or digits", character=error.found
        ),
        CodeFault.WRONG_LENGTH: Phrase(
            "a mission code has {length} characters, and this has {found}",
            length=LENGTH,
            found=len(error.found),
        ),
        CodeFault.MISTYPED: Phrase("a character of this mission code is mistyped"),
        CodeFault.NEWER: Phrase("this mission code was made by a newer version of the game"),
        CodeFault.UNUSED: Phrase("no mission has this code"),
    }[error.fault]
