"""Which hands each seat can still hold, given its tokens."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from ..rules.clues import Catalogue, Clue, Family, Hand, hand_cells, possible_hands
from ..rules.matrix import CELLS, Cell, CellSet, common, has, members, united
from ..rules.views import PublicView, Token, Tokens

HandSet = int  # bit n is set when the nth possible hand is a member


class HandIndex:
    """Every possible hand of one catalogue and size, indexed so that a token is a single AND."""

    def __init__(self, catalogue: Catalogue, size: int) -> None:
        self.hands = possible_hands(catalogue, size)
        self.cells = [hand_cells(hand) for hand in self.hands]
        self.everything: HandSet = (1 << len(self.hands)) - 1
        self.holding: dict[Clue, HandSet] = dict.fromkeys(catalogue, 0)
        for number, hand in enumerate(self.hands):
            for clue in hand:
                self.holding[clue] |= 1 << number
        # The hands' cells, turned on their side. Slicing text does that far faster than moving bits.
        rows = "".join(f"{cells:0{len(CELLS)}b}" for cells in self.cells)[::-1]
        self.fitting: list[HandSet] = [int(rows[cell :: len(CELLS)] or "0", 2) for cell in CELLS]


hand_index = lru_cache(maxsize=16)(HandIndex)


@dataclass(frozen=True)
class Candidates:
    """The hands that one seat may hold."""

    index: HandIndex
    alive: HandSet

    def __len__(self) -> int:
        return self.alive.bit_count()

    @property
    def hands(self) -> list[Hand]:
        return [self.index.hands[number] for number in members(self.alive)]

    @cached_property
    def clues(self) -> tuple[Clue, ...]:
        """The clues that are in some hand."""
        return tuple(clue for clue, holders in self.index.holding.items() if holders & self.alive)

    @cached_property
    def settled(self) -> tuple[Clue, ...]:
        """The clues that are in every hand."""
        return tuple(clue for clue in self.clues if not self.alive & ~self.index.holding[clue])

    @cached_property
    def votes(self) -> list[int]:
        """For each cell, how many of the hands would answer it with a circle."""
        return [(self.alive & fitting).bit_count() for fitting in self.index.fitting]

    @cached_property
    def cells(self) -> CellSet:
        """The cells that lie in some hand."""
        return sum(1 << cell for cell, fitting in enumerate(self.index.fitting) if self.alive & fitting)

    @cached_property
    def sure(self) -> CellSet:
        """The cells that lie in every hand."""
        return hand_cells(self.clues)

    def circle_chance(self, cell: Cell) -> float:
        return self.votes[cell] / len(self)

    def holding(self, *clues: Clue) -> "Candidates":
        alive = self.alive
        for clue in clues:
            alive &= self.index.holding[clue]
        return Candidates(self.index, alive)

    def meeting(self, cells: CellSet) -> "Candidates":
        """The hands that fit at least one of the cells."""
        fitting = 0
        for cell in members(cells):
            fitting |= self.index.fitting[cell]
        return Candidates(self.index, self.alive & fitting)


@lru_cache(maxsize=128)
def _agreeing(catalogue: Catalogue, size: int, tokens: Tokens, families: tuple[Family, ...]) -> Candidates:
    index = hand_index(catalogue, size)
    alive = index.everything
    for family in families:
        alive &= united(holders for clue, holders in index.holding.items() if clue.family is family)
    for cell in members(tokens.circles):
        alive &= index.fitting[cell]
    for cell in members(tokens.squares):
        alive &= ~index.fitting[cell]
    return Candidates(index, alive)


def candidates(view: PublicView, seat: int) -> Candidates:
    """The possible hands that agree with every token of the seat, and with what instruments have found."""
    return _agreeing(view.rules.catalogue, view.hand_sizes[seat], view.tokens[seat], view.families_of(seat))


def tokens_aside(view: PublicView, seat: int) -> Candidates:
    """The hands that the seat could hold if it had no token."""
    return _agreeing(view.rules.catalogue, view.hand_sizes[seat], Tokens(0, 0), view.families_of(seat))


def possible_cells(view: PublicView) -> CellSet:
    """The cells that fit the public clues and, for every seat, some hand that it may hold."""
    return view.linked & common(candidates(view, seat).cells for seat in view.seats)


def tokens_against(view: PublicView, seat: int, cell: Cell) -> list[Token]:
    """A few of the seat's tokens that are enough to rule the cell out; none if all of them are not."""
    index = hand_index(view.rules.catalogue, view.hand_sizes[seat])
    circles, squares = view.tokens[seat]

    def rule_out(tokens: list[Token]) -> bool:
        alive = index.fitting[cell]
        for token in tokens:
            alive &= index.fitting[token.cell] if token.circle else ~index.fitting[token.cell]
        return not alive

    if has(squares, cell):
        return [Token(seat, cell, False)]
    needed = [Token(seat, each, has(circles, each)) for each in members(circles | squares)]
    if not rule_out(needed):
        return []
    for token in list(needed):
        if rule_out(fewer := [other for other in needed if other != token]):
            needed = fewer
    return needed
