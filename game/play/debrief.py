"""What a finished mission teaches: its rating, how the clues close in, and where a guess went wrong."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..deduction.hands import possible_cells, tokens_against
from ..deduction.notebook import Assist
from ..deduction.proof import Way, deduced, deduced_by
from ..rules.clues import Clue, PublicClue, hand_cells
from ..rules.finales import FINALES
from ..rules.matrix import CELLS, EVERY_CELL, CellSet, has
from ..rules.mission import Mission, Outcome
from ..rules.views import PublicView, SeatView, Token, public_view, seat_view
from .judge import judge, was_certain
from .kinds import Round
from .model_team import par
from .record import Record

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


def _stars(record: Record, par_turns: int) -> int:
    """For a win."""
    if not judge(record.mission).judgement.certain:
        return 1
    unaided = not record.hints and record.assist is not Assist.FULL
    return 3 if unaided and len(record.moves) <= par_turns + THREE_STARS_OVER_PAR else 2


def is_won(record: Record) -> bool:
    """In one finale, finding the code is not enough."""
    kind, found = record.kind, record.mission.outcome is Outcome.WON
    strict = isinstance(kind, Round) and kind.finale and FINALES[kind.finale].needs_certainty
    return found and (not strict or was_certain(record.mission))


def rated(record: Record) -> Record:
    """A finished record with its par and stars. Those that it already has stand."""
    mission = record.mission
    if mission.outcome is Outcome.PLAYING:
        return record
    par_turns = record.par or (par(mission) if record.kind.has_turns else len(mission.moves))
    earning = mission.outcome is Outcome.WON and record.kind.earns_stars
    earned = _stars(record, par_turns) if earning and record.stars is None else 0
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
    """The cells still possible at the start and after each move. A proof leaves only one."""
    for view in _views(mission):
        known = deduced(view)
        yield 1 << known.proof.cell if known.proof else known.possible


def _views(mission: Mission) -> Iterator[PublicView]:
    return (public_view(mission.after(moves)) for moves in range(len(mission.moves) + 1))


def lone_cells(mission: Mission) -> CellSet:
    """A lone player never sees a cell bright that breaks their own clues."""
    seat = public_view(mission).lone_human
    return EVERY_CELL if seat is None else hand_cells(mission.deal.hands[seat])


def ruled_out_by_turn(mission: Mission, seen: CellSet = EVERY_CELL) -> list[int]:
    """How many of those cells each move ruled out."""
    left = map(possible_cells, _views(mission))
    return [(seen & before & ~after).bit_count() for before, after in pairwise(left)]


class Discovery(NamedTuple):
    """The moment at which a human could first be certain."""

    moves: int
    seats: tuple[int, ...]
    ways: frozenset[Way | None]  # None for a seat that had neither plain proof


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


def discovery(mission: Mission) -> Discovery | None:
    after = judge(mission).judgement.certain_after
    humans = {seat: moves for seat, moves in enumerate(after) if moves is not None and not mission.bots[seat]}
    if not humans:
        return None
    then = mission.after(moves := min(humans.values()))
    proofs = {seat: deduced_by(seat_view(then, seat)).proof for seat in humans if humans[seat] == moves}
    ways = frozenset(proof and proof.way for proof in proofs.values())
    return Discovery(moves, tuple(proofs), ways)


def deciding_gate(mission: Mission) -> tuple[int, bool] | None:
    """Its turn, and whether it made the winner certain. If none did, the one that ruled out most cells."""
    moves = judge(mission).judgement.certain_after[mission.active]
    if moves and mission.outcome is Outcome.WON:
        return moves - 1, True
    gains = ruled_out_by_turn(mission)
    return (gains.index(max(gains)), False) if any(gains) else None
