"""How a bot plays, from its own seat's view alone."""

from math import log2

from ..rules.matrix import Cell, has, members
from ..rules.views import PublicView, SeatView
from .hands import candidates, possible_cells

# A reading on a cell that may be the code counts a little more: a square there removes it outright.
_LIVE_CELL_BONUS = 1.25
# If only one seat may measure, it knows its own clues, so news of that seat is worth little.
_LONE_HUMAN_WORTH = 0.01


def choose_gate(view: SeatView) -> Cell:
    """The gate whose circle and readings together tell the table most."""
    public = view.public
    own = candidates(public, view.seat)
    answering = public.teammates if public.all_answer else public.readers
    others = [(candidates(public, seat), _interest(public, seat)) for seat in answering]
    live, own_interest = possible_cells(public), _interest(public, view.seat)

    def worth(cell: Cell) -> tuple[bool, float, bool]:
        answers = [bits(hands.circle_chance(cell)) * interest for hands, interest in others]
        heard = sum(answers) if public.all_answer else max(answers)
        shown = -log2(own.circle_chance(cell)) * own_interest
        weight = _LIVE_CELL_BONUS if has(live, cell) else 1
        # Rounded, so that the last bit of a logarithm cannot break a tie differently elsewhere.
        return heard > 0, round(heard * weight + shown, 9), has(public.linked, cell)

    # A lone human should get to find the code, so the bots keep off every cell that could be it.
    harmless = view.legal_gates & ~live if public.bots[view.seat] and public.lone_human is not None else 0
    return max(members(harmless or view.legal_gates), key=worth)


def choose_reader(view: PublicView, cell: Cell) -> int:
    """The teammate whose answer is hardest to foresee; among equals, the one least known."""

    def worth(seat: int) -> tuple[float, int]:
        hands = candidates(view, seat)
        return round(bits(hands.circle_chance(cell)) * _interest(view, seat), 9), len(hands)

    return max(view.readers, key=worth)


def _interest(view: PublicView, seat: int) -> float:
    return _LONE_HUMAN_WORTH if view.measurers == (seat,) else 1


def bits(chance: float) -> float:
    """The information in a yes-or-no answer."""
    if chance in (0, 1):
        return 0.0
    return -chance * log2(chance) - (1 - chance) * log2(1 - chance)
