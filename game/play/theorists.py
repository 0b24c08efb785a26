"""Model players who think as the game asks people to: guess a clue, test the guess, and mend it."""

from dataclasses import replace
from fractions import Fraction

from ..deduction.hands import candidates
from ..deduction.proof import deduced_by, worth_asking
from ..rules.chance import Chance
from ..rules.clues import hand_cells
from ..rules.matrix import Cell, CellSet, common, has, members, united
from ..rules.views import SeatView
from .commands import ApplyGate, AskReader, Command, Measure
from .strategies import bot_command, instrument_command

_MENDS_A_TURN = 2
_SLIPS = 1 / 4

Guesses = dict[int, CellSet]  # for each teammate, the cells of the hand that is guessed


class Theorists:
    """A strategy for one mission. Each human has guesses of their own, and thinks on everyone's turn."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._guesses: dict[int, Guesses] = {}

    def __call__(self, view: SeatView) -> Command:
        public, seat, one_of = view.public, view.seat, self._chance.one_of
        if public.bots[seat]:
            return bot_command(view)
        if use := instrument_command(view):
            return use
        guesses = self._guesses.setdefault(seat, {})
        if (cell := public.pending) is not None:
            unheard = [each for each in public.readers if not has(public.tokens[each].cells, cell)]
            open_to = worth_asking(public, deduced_by(view), cell) if _is_told(view, guesses) else []
            return AskReader(seat, public.turn, one_of(open_to or unheard or public.readers))
        for turn in range(max(0, public.turn + 1 - len(public.seats)), public.turn + 1):
            self._mend(replace(view, public=replace(public, exchanges=public.exchanges[:turn])), guesses)
        meeting = _meeting(view, guesses)
        cell = one_of(list(members(meeting)))
        pressed = public.risk and _is_told(view, guesses)  # only then do they compare the cells
        best = one_of(deduced_by(view).brightest(meeting)) if pressed else cell
        if public.may_measure and _odds(view, guesses, best) >= 1 - public.risk:
            return Measure(seat, public.turn, best)
        if not has(view.legal_gates, cell):
            cell = one_of(list(members(meeting & view.legal_gates or view.legal_gates)))
        return ApplyGate(seat, public.turn, cell)

    def _mend(self, view: SeatView, guesses: Guesses) -> None:
        tokens = view.public.tokens
        for seat, cells in list(guesses.items()):
            refuted = view.public.families_of(seat) and not _is_of_a_hand(view, seat, cells)
            if refuted or tokens[seat].circles & ~cells or tokens[seat].squares & cells:
                del guesses[seat]
        most_known = sorted(view.public.teammates, key=lambda seat: -tokens[seat].cells.bit_count())
        _settle_clashes(view, guesses, most_known)
        for seat in [each for each in most_known if each not in guesses][:_MENDS_A_TURN]:
            if self._chance.fraction() >= _SLIPS:
                hands = candidates(view.public, seat)
                fitting = hands.meeting(_meeting(view, guesses)) or hands.meeting(_meeting(view, {}))
                guesses[seat] = hand_cells(self._chance.one_of(fitting.hands))
                _settle_clashes(view, guesses, [each for each in most_known if each != seat])


def _is_of_a_hand(view: SeatView, seat: int, cells: CellSet) -> bool:
    return cells in map(hand_cells, candidates(view.public, seat).hands)


def _meeting(view: SeatView, guesses: Guesses) -> CellSet:
    squares = united(each.squares for each in view.public.tokens)
    return view.public.linked & view.valid_cells & ~squares & common(guesses.values())


def _settle_clashes(view: SeatView, guesses: Guesses, most_known: list[int]) -> None:
    """Gives guesses up until the rest meet: one that is in the way if possible, and the least tested."""
    while not _meeting(view, guesses):
        held = [seat for seat in reversed(most_known) if seat in guesses]
        culprits = (seat for seat in held if _meeting(view, {s: c for s, c in guesses.items() if s != seat}))
        del guesses[next(culprits, held[0])]


def _is_told(view: SeatView, guesses: Guesses) -> bool:
    """With a guess at everyone, the game says how the cell stands."""
    return len(guesses) == len(view.public.teammates)


def _odds(view: SeatView, guesses: Guesses, cell: Cell) -> Fraction:
    """A cell's weight halves for each seat for which it is open."""
    known = deduced_by(view)
    if not _is_told(view, guesses):
        return Fraction(0)
    if known.proof:
        return Fraction(known.proof.cell == cell)
    return Fraction(
        2 ** known.sure_count(cell), sum(2 ** known.sure_count(c) for c in members(known.possible))
    )
