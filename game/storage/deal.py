"""The deal and its rule set, as a record holds them."""

import re

from ..rules.clues import CLUES, NOTHING_GIVEN, Clue, Entanglement, Given, Hand, hand_cells, is_possible_pair
from ..rules.deal import Deal
from ..rules.deck import Card, Deck
from ..rules.instruments import ADDING_A_CELL, Kit
from ..rules.matrix import Cell, cell_name, has, parse_cell
from ..rules.rule_sets import Level, RuleSet, preset
from ..rules.twists import Twist, fewest_gates
from ..words.language import Phrase
from ..words.terms import term
from .fields import Field

_MOST_READINGS = 36


def read_deal(top: Field, seats: int, deck: Deck, own_rules: bool, kit: Kit) -> Deal:
    holders = [seat["clues"] for seat in top["seats"].items(seats, seats)]
    rules = _rules(top["rules"], holders, deck) if own_rules else preset(top["level"].choice(Level), seats)
    hands = tuple(_hand(each, rules) for each in holders)
    qubits = top["entanglement"]["qubits"]
    first, second = sorted(qubit.number(1, 8) for qubit in qubits.items(2, 2))
    if first == second:
        qubits.fail(Phrase("must be two different qubits"))
    deal = Deal(
        rules, hands, Entanglement(first, second, top["entanglement"]["same"].flag()), read_cell(top["code"])
    )
    if own_rules:
        readings = (
            (each["seat"].number(0, seats - 1), read_cell(each["cell"]))
            for each in top["head_start"].entries(_MOST_READINGS)
        )
        deal = deal._replace(given=top["given"].optional(_given, NOTHING_GIVEN), head_start=tuple(readings))
    left = deal.given.cells & deal.entanglement.cells & hand_cells(clue for hand in hands for clue in hand)
    if not has(left, deal.code):
        top["code"].fail(Phrase("does not match the clues"))
    if left.bit_count() > 1:
        top["code"].fail(
            Phrase("the clues leave {count} cells, and must leave only the code", count=left.bit_count())
        )
    # The last card is never played, which leaves room for the one instrument of a campaign mission.
    taken = len(deck) - 2 + len(deal.head_start) + max(1, sum(each in ADDING_A_CELL for each in kit))
    if any(fewest_gates(rules.twists, hand_cells(hand), taken) < 1 for hand in hands):
        top["deck"].fail(Phrase("under this mission's twists, a hand could be left with no legal gate"))
    return deal


def rules_values(deal: Deal) -> dict[str, object]:
    rules = deal.rules
    if rules.level and rules.is_preset:
        return {"level": rules.level.value}
    return {
        "rules": {
            "catalogue": [clue.id for clue in rules.catalogue],
            "twists": [twist.id for twist in rules.twists],
        }
        | ({"level": rules.level.value} if rules.level else {}),
        "given": deal.given.pattern,
        "head_start": [{"seat": seat, "cell": cell_name(cell)} for seat, cell in deal.head_start] or None,
    }


def read_clue(field: Field, rules: RuleSet) -> Clue:
    clue = CLUES.get(field.word())
    if clue is None or clue not in rules.catalogue:
        field.expected(
            Phrase("a clue of the {level} level", level=term(rules.level))
            if rules.level
            else Phrase("a clue of this mission's catalogue")
        )
    return clue


def read_cell(field: Field) -> Cell:
    return field.parsed(parse_cell, Phrase("a cell from A1 to P16"))


def _rules(field: Field, holders: list[Field], deck: Deck) -> RuleSet:
    catalogue = tuple(dict.fromkeys(_any_clue(each) for each in field["catalogue"].items(1, len(CLUES))))
    by_id = {twist.id: twist for twist in Twist}
    twists = tuple(dict.fromkeys(by_id[each.one_of(by_id)] for each in field["twists"].entries(len(Twist))))
    level = field["level"].optional(lambda each: each.choice(Level), None)
    sizes = tuple(len(each.items(1, 2)) for each in holders)
    return RuleSet(catalogue, sizes, len(deck), deck.count(Card.CASCADE), level=level, twists=twists)


def _any_clue(field: Field) -> Clue:
    return CLUES.get(field.word()) or field.expected(Phrase("the id of a clue"))


def _given(field: Field) -> Given:
    if not re.fullmatch(r"[01?]{8}", field.word()):
        field.expected(Phrase("eight of 0, 1 and ?, such as 0?1?????"))
    return Given(field.word())


def _hand(field: Field, rules: RuleSet) -> Hand:
    hand = tuple(read_clue(entry, rules) for entry in field.items(1, 2))
    if len(hand) == 2 and not is_possible_pair(*hand):
        field.fail(Phrase("not a possible hand: the two must share a cell, and neither may imply the other"))
    return hand
