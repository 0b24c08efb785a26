"""Deduction the plain, slow way, on Python sets."""

from functools import cache
from itertools import combinations, product

from game.rules.matrix import CELLS


@cache
def cells(clue):
    return frozenset(cell for cell in CELLS if clue.cells >> cell & 1)


@cache
def hands(catalogue, size):
    if size == 1:
        return {(clue,): cells(clue) for clue in catalogue}
    return {
        (a, b): cells(a) & cells(b)
        for a, b in combinations(catalogue, 2)
        if cells(a) & cells(b) and not cells(a) <= cells(b) and not cells(b) <= cells(a)
    }


def surviving(view, seat):
    tokens = [token for turn in view.exchanges for token in (turn.gate, *turn.readings) if token.seat == seat]
    tokens += [token for token in view.head_start if token.seat == seat]
    tokens += [each.token for each in view.findings if each.token and each.token.seat == seat]
    families = {each.family for each in view.findings if each.family and each.aim.teammate == seat}
    circles = {token.cell for token in tokens if token.circle}
    squares = {token.cell for token in tokens if not token.circle}
    return {
        hand: fits
        for hand, fits in hands(view.rules.catalogue, view.hand_sizes[seat]).items()
        if circles <= fits and squares.isdisjoint(fits) and families <= {clue.family for clue in hand}
    }


def bright(view):
    found = [each for each in view.findings if each.aim.qubit]
    agreeing = {
        cell for cell in CELLS if all(f"{cell:08b}"[each.aim.qubit - 1] == str(each.digit) for each in found)
    }
    return cells(view.entanglement) & cells(view.dealt_digits) & agreeing


def possible(view):
    return bright(view).intersection(*(set().union(*surviving(view, seat).values()) for seat in view.seats))


def sure_and_allowed(view, own=None):
    """For each seat, the cells that every surviving hand fits, and those that some hand fits."""
    found = []
    for seat in view.seats:
        fits = list(surviving(view, seat).values())
        if own and own.seat == seat:
            fits = [frozenset.intersection(*map(cells, own.hand))]
        found.append((frozenset.intersection(*fits), frozenset().union(*fits)))
    return tuple(zip(*found, strict=True))


def proofs(view, own=None):
    """The cells that are sure for everyone, and the possible cells."""
    return tuple(bright(view).intersection(*each) for each in sure_and_allowed(view, own))


def proven(view, own=None):
    fitting, left = proofs(view, own)
    return min(fitting or left) if fitting or len(left) == 1 else None


def fair_codes(own):
    """The code of every fair deal that agrees with the tokens and the seat's own clues."""
    view, codes = own.public, set()
    others = [surviving(view, seat) for seat in view.seats if seat != own.seat]
    start = cells(view.entanglement).intersection(*map(cells, (view.dealt_digits, *own.hand)))
    for mix in product(*(each.items() for each in others)):
        left = start.intersection(*(fits for _, fits in mix))
        if len(left) == 1 and left <= bright(view) and not left <= codes:
            clues = [
                cells(clue) for clue in (view.entanglement, *own.hand, *(c for hand, _ in mix for c in hand))
            ]
            without = (
                cells(view.dealt_digits).intersection(*clues[:n], *clues[n + 1 :]) for n in range(len(clues))
            )
            if all(len(each) > 1 for each in without):
                codes |= left
    return codes
