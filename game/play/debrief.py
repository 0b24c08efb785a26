"""What a finished mission teaches: its rating, how the clues close in, and where a guess went wrong."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..deduction.hands import possible_cells, tokens_against
from ..deduction.proof import Way, deduced, deduced_by
from ..rules.clues import Clue, PublicClue
from ..rules.matrix import CELLS, EVERY_CELL, CellSet, has
from ..rules.mission import Mission, Outcome
from ..rules.views import SeatView, Token, public_view, seat_view
from .model_team import par
from .record import Record

TWO_STARS_OVER_PAR = 4
THREE_STARS_OVER_PAR = 1


class Fall(NamedTuple):
    """One clue falling on the matrix."""

    seat: int | None  # None for a public clue
    clue: Clue | PublicClue
    left: CellSet  # after this clue and those before it


class Blame(NamedTuple):
    """A clue that a wrong Measurement broke."""

    seat: int | None
    clue: Clue | PublicClue
    shown_by: list[Token]  # tokens that had ruled the cell out


def stars(turns: int, par_turns: int, hints: int) -> int:
    """For a win."""
    if turns <= par_turns + THREE_STARS_OVER_PAR and not hints:
        return 3
    return 2 if turns <= par_turns + TWO_STARS_OVER_PAR else 1


def rated(record: Record) -> Record:
    """A finished record with its par and stars. Those that it already has stand."""
    mission = record.mission
    if mission.outcome is Outcome.PLAYING:
        return record
    par_turns = record.par or (par(mission) if record.kind.has_turns else len(mission.moves))
    earning = mission.outcome is Outcome.WON and record.kind.counts
    earned = stars(len(mission.moves), par_turns, record.hints) if earning else 0
    return record._replace(par=par_turns, stars=earned if record.stars is None else record.stars)


def falls(mission: Mission) -> list[Fall]:
    deal, left = mission.deal, EVERY_CELL
    holders: list[tuple[int | None, Sequence[Clue | PublicClue]]] = [
        (None, deal.public_clues),
        *enumerate(deal.hands),
    ]
    fallen = []
    for seat, clues in holders:
        for clue in clues:
            left &= clue.cells
            fallen.append(Fall(seat, clue, left))
    return fallen


def blame(mission: Mission) -> Blame | None:
    """Of the clues that the measured cell broke, the one that the board had shown most plainly."""
    cell, deal = mission.measured, mission.deal
    if cell is None or cell == deal.code:
        return None
    for public in deal.public_clues:
        if not has(public.cells, cell):
            return Blame(None, public, [])
    broken: list[tuple[int, Clue]] = [
        (seat, clue) for seat, hand in enumerate(deal.hands) for clue in hand if not has(clue.cells, cell)
    ]
    view = public_view(mission)
    blames = [Blame(seat, clue, tokens_against(view, seat, cell)) for seat, clue in broken]
    return min(blames, key=lambda each: (len(each.shown_by) or len(CELLS), each.seat != mission.active))


def cells_by_turn(mission: Mission) -> Iterator[CellSet]:
    """The cells still possible at the start and after each move."""
    return (possible_cells(public_view(mission.after(moves))) for moves in range(len(mission.moves) + 1))


class Discovery(NamedTuple):
    """The moment at which the code was first proven to a human."""

    moves: int
    seats: tuple[int, ...]  # none if the board alone proved it
    way: Way


def proven_after(mission: Mission) -> list[int | None]:
    """For each seat, after how many moves the code was first proven in its view."""
    found: list[int | None] = [None] * len(mission.bots)
    for moves in range(len(mission.moves) + 1):
        view = public_view(mission.after(moves))
        known = deduced(view)
        for seat, hand in enumerate(mission.deal.hands):
            if found[seat] is None and known.seen_by(SeatView(view, seat, hand)).proof:
                found[seat] = moves
        if None not in found:
            break
    return found


@lru_cache(maxsize=1)
def discovery(mission: Mission) -> Discovery | None:
    after = {
        seat: moves
        for seat, moves in enumerate(proven_after(mission))
        if moves is not None and not mission.bots[seat]
    }
    if not after:
        return None
    then = mission.after(moves := min(after.values()))
    if public := deduced(public_view(then)).proof:
        return Discovery(moves, (), public.way)
    proofs = {seat: proof for seat in after if (proof := deduced_by(seat_view(then, seat)).proof)}
    way = next(iter(proofs.values())).way
    return Discovery(moves, tuple(seat for seat, proof in proofs.items() if proof.way is way), way)
