"""Why a move or a mission code was refused, as a clause that can follow a colon."""

from ..rules.codes import LENGTH, CodeFault, MissionCodeError
from ..rules.errors import Fault, IllegalMoveError
from ..rules.matrix import cell_name
from .language import Phrase, as_sentence, tr
from .twists import twist_rule

_MOVE_FAULTS = {
    Fault.MISSION_OVER: Phrase("the mission is already over"),
    Fault.WRONG_TURN: Phrase("that move was meant for another turn"),
    Fault.WRONG_SEAT: Phrase("it is another seat's turn"),
    Fault.READER_NEEDED: Phrase("the gate before it still needs a reader"),
    Fault.NO_GATE: Phrase("no gate is waiting for a reader"),
    Fault.NO_SUCH_CELL: Phrase("there is no such cell"),
    Fault.BAD_READER: Phrase("the reader must be one of the other seats"),
    Fault.BOT_MEASURING: Phrase("a bot cannot call a Measurement"),
    Fault.NO_INSTRUMENT: Phrase("that seat holds no instrument"),
    Fault.BAD_AIM: Phrase("the instrument cannot be aimed at that"),
    Fault.NO_EFFECT: Phrase("everyone answers this gate anyway"),
}


def move_fault(error: IllegalMoveError) -> Phrase:
    if error.reason is Fault.UNFIT:
        return Phrase("{cell} does not match that seat's clues", cell=cell_name(error.cell))
    return _MOVE_FAULTS[error.reason] if isinstance(error.reason, Fault) else twist_rule(error.reason)


def move_refusal(error: IllegalMoveError) -> str:
    """As a sentence, for the player who tried it."""
    if error.reason is Fault.UNFIT:
        return tr("That cell does not fit your clues.")
    return as_sentence(move_fault(error)) if isinstance(error.reason, Fault) else move_fault(error)()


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
