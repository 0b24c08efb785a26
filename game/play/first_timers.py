"""Model players who do no reasoning of their own, and only follow what the Full assist shows."""

from ..deduction.proof import deduced_by, worth_asking
from ..rules.chance import Chance
from ..rules.matrix import members
from ..rules.views import SeatView
from .commands import ApplyGate, AskReader, Command, Measure
from .strategies import bot_command, instrument_command

_SLIPS = 1 / 4


def first_timer_command(chance: Chance, view: SeatView) -> Command:
    public, seat = view.public, view.seat
    if public.bots[seat]:
        return bot_command(view)
    if use := instrument_command(view):
        return use
    known = deduced_by(view)
    if public.pending is not None:
        return AskReader(
            seat, public.turn, chance.one_of(worth_asking(public, known, public.pending) or public.readers)
        )
    if known.proof and public.may_measure:
        return Measure(seat, public.turn, known.proof.cell)
    # A cell's weight halves for each seat for which it is open.
    weights = {cell: 2 ** known.sure_count(cell) for cell in members(known.possible)}
    best = chance.one_of(known.brightest())
    if public.may_measure and weights[best] > (1 - public.risk) * sum(weights.values()):
        return Measure(seat, public.turn, best)
    gates = list(members(known.possible & view.legal_gates or view.legal_gates))
    if best not in gates:
        best = chance.one_of(known.brightest(view.legal_gates) or gates)
    return ApplyGate(seat, public.turn, chance.one_of(gates) if chance.fraction() < _SLIPS else best)
