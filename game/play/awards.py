"""An award for everyone at the end of a mission. Each states a fact of the record."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from ..deduction.hands import candidates
from ..rules.clues import hand_cells
from ..rules.deck import Card
from ..rules.matrix import Cell, CellSet, common
from ..rules.mission import Gate, Outcome
from ..rules.views import Token, public_view
from .credits import credits_of
from .debrief import discovery, lone_cells, ruled_out_by_turn
from .judge import judge
from .record import Record, author_of


class Medal(Enum):
    """The most coveted first. Whoever ties for a most or a first has earned it too."""

    CRACKER = "cracker"  # cracked the most clues
    FINDER = "finder"  # measured the code, on this turn
    EARLY_BIRD = "early-bird"  # made the first right guess, on this turn, before the final one
    DECIDER = "decider"  # their gate on this cell made the winner certain
    DAREDEVIL = "daredevil"  # measured this cell, and missed
    BULLSEYE = "bullseye"  # was the first to gate the code, on this turn
    CLEAR_SIGHT = "clear-sight"  # of the people, could be certain first, after this turn
    SWEEPER = "sweeper"  # ruled out the most cells with one gate
    IN_DEMAND = "in-demand"  # was asked most often
    POKER_FACE = "poker-face"  # had tokens, and yet the most clues still possible at the end
    NEAR_MISS = "near-miss"  # was the first to gate this cell, one digit from the code
    SUNSHINE = "sunshine"  # answered with the most circles
    STONEWALL = "stonewall"  # answered with the most squares
    CHAIN_REACTION = "chain-reaction"  # gated this cell under a Cascade
    STEADY_NERVES = "steady-nerves"  # gated under Noise, on this turn
    OPEN_BOOK = "open-book"  # their tokens, this many, settled their whole hand
    PIONEER = "pioneer"  # placed the first gate, on this cell
    SIEVE = "sieve"  # their hand rules out the most bright cells
    MISSING_PIECE = "missing-piece"  # without their hand, this many cells are left
    TEAM_PLAYER = "team-player"  # holds this many clues


class Award(NamedTuple):
    seat: int
    medal: Medal
    figure: int  # a count, a turn from 1, or a cell, as the medal says


Earners = Mapping[int, int]  # each seat's figure
Holder = int | None  # the seat in which somebody sits now; None if they have none


def _seat_of(record: Record, name: str, bot: bool = False) -> Holder:
    seats = [index for index, seat in enumerate(record.seats) if (seat.name, seat.bot) == (name, bot)]
    return seats[0] if len(seats) == 1 else None


def _mover(record: Record, move: int) -> Holder:
    author = author_of(record.authors, move)
    return _seat_of(record, author.name, author.bot) if author else move % len(record.seats)


def _firsts(figures: Iterable[tuple[Holder, int]]) -> Earners:
    return {seat: figure for seat, figure in reversed(list(figures)) if seat is not None}


def _most(figures: Iterable[tuple[Holder, int]], least: int = 2) -> Earners:
    """Nobody inherits the lead from someone who has left."""
    rivals = list(figures)
    best = max([least, *(figure for _, figure in rivals)])
    return _firsts(each for each in rivals if each[1] == best)


def _gates(record: Record) -> Iterator[tuple[Holder, int, Cell]]:
    """Who, the turn from 0, and the cell."""
    for turn, move in enumerate(record.moves):
        if isinstance(move, Gate):
            yield _mover(record, turn), turn, move.cell


def _new_gates(record: Record) -> Iterator[tuple[Holder, int, Cell]]:
    """Those that did not follow another gate to its cell."""
    cells = [move.cell for move in record.moves]
    return ((who, turn, cell) for who, turn, cell in _gates(record) if cells.index(cell) == turn)


def _answers(record: Record) -> list[Token]:
    """A record does not say when a seat changed hands, and so cannot say who answered."""
    view = public_view(record.mission)
    probed = [each.token for each in view.findings if each.token]
    return (
        []
        if record.handed_over
        else [*probed, *(token for each in view.exchanges for token in each.readings)]
    )


def _measurer(record: Record, outcome: Outcome, figure: int) -> Earners:
    ended_so = record.mission.outcome is outcome
    return _firsts([(_mover(record, len(record.moves) - 1), figure)]) if ended_so else {}


def _cracker(record: Record) -> Earners:
    counts = Counter(each.theory.by for each in credits_of(record) if each.cracked and each.theory.by)
    return _most(((_seat_of(record, name), count) for name, count in counts.items()), least=1)


def _early_bird(record: Record) -> Earners:
    theories = (each.theory for each in credits_of(record) if each.theory.early)
    last = record.mission.turn
    calls = [(each.by, each.turn + 1) for each in theories if each.turn is not None and each.turn < last]
    first = min((turn for _, turn in calls), default=0)
    return _firsts((_seat_of(record, by), turn) for by, turn in calls if turn == first)


def _decider(record: Record) -> Earners:
    mission, (_, certain_after, exact) = record.mission, judge(record.mission).judgement
    moves = certain_after[mission.active] if exact and mission.outcome is Outcome.WON else None
    helped = {use.turn for use in record.uses}  # then it may have been the instrument
    return _firsts(
        (seat, cell) for seat, turn, cell in _gates(record) if turn + 1 == moves and turn not in helped
    )


def _clear_sight(record: Record) -> Earners:
    if record.handed_over or not judge(record.mission).judgement.exact:
        return {}
    found = discovery(record.mission)
    everyone = found and 1 < len(found.seats) == record.mission.bots.count(False)
    return dict.fromkeys(found.seats, found.moves) if found and found.moves and not everyone else {}


def _sweeper(record: Record) -> Earners:
    counts = ruled_out_by_turn(record.mission, lone_cells(record.mission))
    return _most((seat, counts[turn]) for seat, turn, _ in _gates(record))


def _in_demand(record: Record) -> Earners:
    asked = [move.ask for move in record.moves if isinstance(move, Gate)]
    asked += [use.aim.teammate for use in record.uses if use.aim.cell is not None]
    return {} if record.handed_over else _most(Counter(seat for seat in asked if seat is not None).items())


def _answering(record: Record, circle: bool) -> Earners:
    return _most(Counter(token.seat for token in _answers(record) if token.circle == circle).items())


def _poker_face(record: Record) -> Earners:
    view = public_view(record.mission)
    hands = {seat: candidates(view, seat) for seat in view.seats}
    most = _most((seat, len(each.clues)) for seat, each in hands.items())
    return {
        seat: clues
        for seat, clues in most.items()
        if clues > view.hand_sizes[seat] and view.tokens[seat].cells
    }


def _open_book(record: Record) -> Earners:
    view = public_view(record.mission)
    shown = (seat for seat in view.seats if len(candidates(view, seat).clues) == view.hand_sizes[seat])
    return {seat: tokens for seat in shown if (tokens := len(view.tokens_of(seat)))}


def _bright(record: Record) -> CellSet:
    return common(clue.cells for clue in record.deal.public_clues)


def _sieve(record: Record) -> Earners:
    bright = _bright(record) & lone_cells(record.mission)
    return _most(enumerate((bright & ~hand_cells(hand)).bit_count() for hand in record.deal.hands))


def _missing_piece(record: Record) -> Earners:
    bright, hands = _bright(record), [hand_cells(hand) for hand in record.deal.hands]
    left = (common([bright, *hands[:seat], *hands[seat + 1 :]]).bit_count() for seat in range(len(hands)))
    return {seat: cells for seat, cells in enumerate(left) if cells > 1}


_EARNERS: dict[Medal, Callable[[Record], Earners]] = {
    Medal.FINDER: lambda record: _measurer(record, Outcome.WON, len(record.moves)),
    Medal.CRACKER: _cracker,
    Medal.EARLY_BIRD: _early_bird,
    Medal.DECIDER: _decider,
    Medal.DAREDEVIL: lambda record: _measurer(record, Outcome.MISSED, record.mission.measured or 0),
    Medal.BULLSEYE: lambda record: _firsts(
        (seat, turn + 1) for seat, turn, cell in _new_gates(record) if cell == record.deal.code
    ),
    Medal.CLEAR_SIGHT: _clear_sight,
    Medal.SWEEPER: _sweeper,
    Medal.IN_DEMAND: _in_demand,
    Medal.POKER_FACE: _poker_face,
    Medal.NEAR_MISS: lambda record: _firsts(
        (seat, cell) for seat, _, cell in _new_gates(record) if (cell ^ record.deal.code).bit_count() == 1
    ),
    Medal.SUNSHINE: lambda record: _answering(record, circle=True),
    Medal.STONEWALL: lambda record: _answering(record, circle=False),
    Medal.CHAIN_REACTION: lambda record: _firsts(
        (seat, cell) for seat, turn, cell in _gates(record) if record.mission.cards[turn] is Card.CASCADE
    ),
    Medal.STEADY_NERVES: lambda record: _firsts(
        (seat, turn + 1) for seat, turn, _ in _gates(record) if record.mission.cards[turn] is Card.NOISE
    ),
    Medal.OPEN_BOOK: _open_book,
    Medal.PIONEER: lambda record: _firsts((seat, cell) for seat, turn, cell in _gates(record) if not turn),
    Medal.SIEVE: _sieve,
    Medal.MISSING_PIECE: _missing_piece,
    Medal.TEAM_PLAYER: lambda record: dict(enumerate(map(len, record.deal.hands))),
}


def earned(record: Record, guided: bool = False) -> Iterator[list[Award]]:
    """Medal by medal, so that the work can be spread over frames. Nobody played a puzzle's gates."""
    for medal in Medal if record.kind.has_turns else (Medal.FINDER, Medal.DAREDEVIL):
        if guided and medal in (Medal.DECIDER, Medal.CLEAR_SIGHT):
            continue  # the lessons played on beyond the moment of certainty
        yield [Award(seat, medal, figure) for seat, figure in sorted(_EARNERS[medal](record).items())]


def share_out(record: Record, medals: Iterable[list[Award]]) -> tuple[Award, ...]:
    """One each, in the order of the seats. People choose first, and a medal repeats only if it must."""
    claims = [award for awards in medals for award in awards]
    given: dict[int, Award] = {}
    for bots in (False, True):
        taken = {award.medal for award in given.values()}
        group = [award for award in claims if record.seats[award.seat].bot == bots]
        given |= _matched([award for award in group if award.medal not in taken])
    for award in claims:
        given.setdefault(award.seat, award)
    return tuple(given[seat] for seat in sorted(given))


def _matched(claims: Sequence[Award]) -> dict[int, Award]:
    """As many different medals as can be given, and of those the most coveted."""
    given: dict[int, Award] = {}

    def place(medal: Medal, tried: set[int]) -> bool:
        """A seat takes it if the medal that it holds can go to another."""
        for award in sorted(
            (each for each in claims if each.medal is medal), key=lambda each: each.seat in given
        ):
            if award.seat not in tried:
                tried.add(award.seat)
                if award.seat not in given or place(given[award.seat].medal, tried):
                    given[award.seat] = award
                    return True
        return False

    for medal in Medal:
        place(medal, set())
    return given
