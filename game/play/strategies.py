"""The command that a seat's view calls for, when no person chooses it."""

from collections.abc import Callable

from ..deduction.bots import choose_gate, choose_reader
from ..deduction.odds import choose_measurement
from ..rules.views import SeatView
from .commands import ApplyGate, AskReader, Command, Measure

Strategy = Callable[[SeatView], Command]


def bot_command(view: SeatView) -> Command:
    public = view.public
    if public.pending is None:
        return ApplyGate(view.seat, public.turn, choose_gate(view))
    return AskReader(view.seat, public.turn, choose_reader(public, public.pending))


def model_command(view: SeatView) -> Command:
    """Plays like a bot, but measures if its seat is a human's."""
    public = view.public
    may_measure = public.pending is None and public.may_measure
    cell = choose_measurement(view) if may_measure else None
    return bot_command(view) if cell is None else Measure(view.seat, public.turn, cell)
