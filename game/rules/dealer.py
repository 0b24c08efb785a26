"""The one dealer. Released mission codes depend on the order in which it draws on chance."""

from contextlib import suppress
from dataclasses import replace
from itertools import combinations, islice

from .chance import Chance
from .clues import ENTANGLEMENTS, Entanglement, Given, hand_cells
from .deal import Deal, all_needed
from .deck import PILES, Card, Deck
from .matrix import CELLS, QUBITS, Cell, CellSet, cell_name, cells_like, digits, has
from .mission import Mission
from .rule_sets import RuleSet
from .twists import fewest_gates

_MOST_DRAWS = 300_000  # over all the codes that are tried


class NoDealError(Exception):
    """The rule set has no fair deal, or no deck of its make-up."""


def deal_mission(rules: RuleSet, bots: tuple[bool, ...], chance: Chance) -> Mission:
    """Raises NoDealError."""
    deal = fair_deal(rules, chance)
    openings = tuple(
        (seat, twist.effect.opening(hand_cells(hand), chance))
        for twist in rules.twists
        if twist.effect.opening
        for seat, hand in enumerate(deal.hands)
    )
    deck = stacked_deck(rules, chance)
    return Mission(deal._replace(rules=_as_played(deal, deck), head_start=openings), deck, bots)


def fair_deal(rules: RuleSet, chance: Chance) -> Deal:
    """The code comes first, so that cells with many fair deals are no likelier than others."""
    for _ in range(max(1, _MOST_DRAWS // rules.draws_a_code)):
        with suppress(NoDealError):
            return deal_for(chance.below(len(CELLS)), rules, chance)
    raise NoDealError(rules)


def deal_for(code: Cell, rules: RuleSet, chance: Chance) -> Deal:
    """Draws clues that are true of the code until a draw is fair."""
    count, sizes = sum(rules.hand_sizes), chance.shuffled(rules.hand_sizes)
    true = [clue for clue in rules.catalogue if has(clue.cells, code)]
    links = _public_choices(code, rules.given)
    fraction, goal = chance.fraction, 1 << code
    steps = [(place, len(true) - place) for place in range(count)]
    for _ in range(rules.draws_a_code if len(true) >= count else 0):
        link, given, bright, left = links[int(fraction() * len(links))]
        for place, choices in steps:  # shuffles just the front of the list
            pick = place + int(fraction() * choices)
            true[place], true[pick] = true[pick], true[place]
            narrowed = left & true[place].cells
            if narrowed == left:  # a needless clue: most draws end here, which keeps dealing quick
                break
            left = narrowed
        else:
            if left == goal and all_needed([link.cells, *(clue.cells for clue in true[:count])], bright):
                pile = iter(true)
                deal = Deal(rules, tuple(tuple(islice(pile, size)) for size in sizes), link, code, given)
                if _is_balanced(deal):
                    return deal
    raise NoDealError(cell_name(code))


def _public_choices(code: Cell, given: int) -> list[tuple[Entanglement, Given, CellSet, CellSet]]:
    """Each with the cells that its digits leave, and those that both leave."""
    patterns = (
        "".join(digit if place in places else "?" for place, digit in enumerate(digits(code)))
        for places in combinations(range(len(QUBITS)), given)
    )
    links = [(link, link.cells) for link in ENTANGLEMENTS if has(link.cells, code)]
    return [
        (link, shown, bright, bright & cells)
        for shown, bright in ((Given(pattern), cells_like(pattern)) for pattern in patterns)
        for link, cells in links
        if bright & ~cells
    ]


def _is_balanced(deal: Deal) -> bool:
    """A featured clue is dealt, no seat knows too much alone, and each has a legal gate to the last card."""
    rules, linked = deal.rules, deal.entanglement.cells & deal.given.cells
    taken = rules.cards - 1 + len(deal.hands) * sum(bool(twist.effect.opening) for twist in rules.twists)
    featuring = not rules.featured or any(clue in rules.featured for hand in deal.hands for clue in hand)
    return featuring and all(
        (cells & linked).bit_count() >= rules.fewest_cells
        and fewest_gates(rules.twists, cells, taken) > rules.spare_gates
        for cells in map(hand_cells, deal.hands)
    )


def stacked_deck(rules: RuleSet, chance: Chance) -> Deck:
    size = rules.cards
    cascades = next(
        (each.effect.cascades(size) for each in rules.twists if each.effect.cascades), rules.cascades
    )
    if size % PILES or not 0 <= cascades <= size - PILES:
        raise NoDealError(size, cascades)
    pile = size // PILES
    cards = chance.shuffled([Card.CASCADE] * cascades + [Card.COHERENCE] * (size - PILES - cascades))
    for start in range(0, size, pile):
        cards.insert(start + chance.below(pile), Card.NOISE)
    return tuple(cards)


def _as_played(deal: Deal, deck: Deck) -> RuleSet:
    """Just what a record keeps. A clue that the given digits decide is false or needless, and is left out."""
    rules, bright = deal.rules, deal.given.cells
    if rules.is_preset:
        return rules
    catalogue = tuple(clue for clue in rules.catalogue if clue.cells & bright not in (0, bright))
    played = RuleSet(catalogue, tuple(map(len, deal.hands)), len(deck), deck.count(Card.CASCADE))
    return replace(played, level=rules.level, twists=rules.twists)
