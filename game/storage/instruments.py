"""Instruments, as a record holds them."""

from collections.abc import Sequence

from ..play.record import MOST_COUNTED
from ..rules.errors import IllegalMoveError
from ..rules.instruments import AIMS, Aim, Instrument, Kit, Use
from ..rules.matrix import QUBITS, cell_name
from ..rules.mission import Mission
from ..rules.rule_sets import TEAM_SIZES
from ..words.errors import move_fault
from .deal import read_cell
from .fields import Field


def read_instrument(field: Field) -> Instrument:
    return field.choice(Instrument)


def read_kit(seats: Field) -> Kit:
    kit = tuple(seat["instrument"].optional(read_instrument, None) for seat in seats.entries(TEAM_SIZES[-1]))
    return kit if any(kit) else ()


def with_due_use(mission: Mission, uses: Sequence[Field]) -> Mission:
    """After the next of the uses, if it is for this turn."""
    for use in uses[len(mission.uses) :][:1]:
        if use["turn"].number(0, MOST_COUNTED) == mission.turn:
            try:
                return mission.use(_aim(use, mission))
            except IllegalMoveError as error:
                use.fail(move_fault(error))
    return mission


def _aim(use: Field, mission: Mission) -> Aim:
    instrument = mission.held[mission.active] if mission.kit else None
    needed = AIMS[instrument] if instrument else ()
    return Aim(
        use["teammate"].number(0, len(mission.bots) - 1) if "teammate" in needed else None,
        read_cell(use["cell"]) if "cell" in needed else None,
        use["qubit"].number(QUBITS[0], QUBITS[-1]) if "qubit" in needed else None,
    )


def use_values(use: Use) -> dict[str, object]:
    teammate, cell, qubit = use.aim
    values = {
        "turn": use.turn,
        "teammate": teammate,
        "cell": None if cell is None else cell_name(cell),
        "qubit": qubit,
    }
    return {key: value for key, value in values.items() if value is not None}
