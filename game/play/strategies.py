"""The command that a seat's view calls for, when no person chooses it."""

from collections.abc import Callable

from ..deduction.aiming import choose_aim
from ..deduction.bots import choose_gate, choose_reader
from ..deduction.odds import choose_measurement
from ..deduction.proof import deduced_by
from ..rules.views import SeatView
from .commands import ApplyGate, AskReader, Command, Measure, UseInstrument

Strategy = Callable[[SeatView], Command]


def instrument_command(view: SeatView) -> Command | None:
    """A person who can prove the code, and may measure it, keeps their instrument for another round."""
    public = view.public
    if (aim := choose_aim(public)) is None or (public.may_measure and deduced_by(view).proof):
        return None
    return UseInstrument(view.seat, public.turn, aim)


def bot_command(view: SeatView) -> Command:
    public = view.public
    if use := instrument_command(view):
        return use
    if public.pending is None:
        return ApplyGate(view.seat, public.turn, choose_gate(view))
    return AskReader(view.seat, public.turn, choose_reader(public, public.pending))


def model_command(view: SeatView) -> Command:
    """Plays like a bot, but measures if its seat is a human's."""
    public = view.public
    if use := instrument_command(view):
        return use
    may_measure = public.pending is None and public.may_measure
    cell = choose_measurement(view) if may_measure else None
    return bot_command(view) if cell is None else Measure(view.seat, public.turn, cell)
