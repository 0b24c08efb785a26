"""The one place where secrets are removed: what the room knows, and what one seat knows."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from .clues import NOTHING_GIVEN, Entanglement, Family, Given, Hand, PublicClue, hand_cells, public_clues
from .deck import PILES, Card
from .instruments import Aim, Instrument, Kit, Use
from .matrix import QUBITS, Cell, CellSet, common, qubit, united
from .mission import Gate, Mission, Outcome
from .rule_sets import RuleSet
from .twists import Twist, against_asking, barring


class Token(NamedTuple):
    seat: int
    cell: Cell
    circle: bool  # or else a square


class Exchange(NamedTuple):
    """A gate and its answers."""

    gate: Token
    readings: tuple[Token, ...]  # none while the reader is being chosen


class Finding(NamedTuple):
    """An instrument that was used, and whatever it found."""

    turn: int
    seat: int
    instrument: Instrument
    aim: Aim
    token: Token | None = None
    family: Family | None = None
    digit: int | None = None


class Tokens(NamedTuple):
    """One seat's tokens."""

    circles: CellSet
    squares: CellSet

    @property
    def cells(self) -> CellSet:
        return self.circles | self.squares


@dataclass(frozen=True)
class PublicView:
    rules: RuleSet
    hand_sizes: tuple[int, ...]
    bots: tuple[bool, ...]
    measurers: tuple[int, ...]
    entanglement: Entanglement
    deck_size: int
    cards: tuple[Card, ...]  # those drawn so far
    exchanges: tuple[Exchange, ...]
    measured: Cell | None
    outcome: Outcome
    measured_fits: tuple[bool, ...] = ()  # each seat's answer to the Measurement, which ends all secrecy
    dealt_digits: Given = NOTHING_GIVEN  # beside which every clue is needed
    head_start: tuple[Token, ...] = ()
    held: Kit = ()
    findings: tuple[Finding, ...] = ()

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Views are the keys of most caches, many times a tick."""
        return hash((self.entanglement, self.cards, self.exchanges, self.findings))

    @cached_property
    def given(self) -> Given:
        """The digits that are public by now."""
        found = {each.aim.qubit: str(each.digit) for each in self.findings}
        return Given("".join(map(found.get, QUBITS, self.dealt_digits.pattern)))

    @property
    def public_clues(self) -> tuple[PublicClue, ...]:
        return public_clues(self.given, self.entanglement)

    @cached_property
    def linked(self) -> CellSet:
        """The cells that fit the public clues."""
        return common(clue.cells for clue in self.public_clues)

    @property
    def seats(self) -> range:
        return range(len(self.bots))

    @property
    def turn(self) -> int:
        return len(self.cards) - 1

    @property
    def active(self) -> int:
        return self.turn % len(self.bots)

    @property
    def teammates(self) -> list[int]:
        """The other seats, starting with the next to play."""
        return [(self.active + step) % len(self.bots) for step in self.seats[1:]]

    @property
    def readers(self) -> list[int]:
        """The teammates who may be asked."""
        return [seat for seat in self.teammates if not self.against_asking(seat)]

    def against_asking(self, reader: int) -> Twist | None:
        return against_asking(self.rules.twists, len(self.bots), self.active, reader)

    @property
    def may_measure(self) -> bool:
        return self.active in self.measurers

    @property
    def is_last_chance(self) -> bool:
        return self.risk == 1 and self.may_measure and not self.shield_may_help

    @property
    def shield_may_help(self) -> bool:
        """For a certain risk: whether Shields can put the last card off until somebody can measure."""
        last = self.last_turns.stop - 1
        last += self.pending is None and self.instrument is Instrument.SHIELD
        for turn, seat in enumerate((*self.teammates, self.active), self.turn + 1):
            if turn >= last or seat in self.measurers:
                return turn < last
            last += self.held_by(seat) is Instrument.SHIELD
        return False

    @property
    def occupied(self) -> CellSet:
        return united(tokens.cells for tokens in self.tokens)

    @property
    def bars(self) -> dict[Twist, CellSet]:
        return barring(self.rules.twists, self.occupied)

    @property
    def barred(self) -> CellSet:
        """The cells on which no seat may gate."""
        return united(self.bars.values())

    @property
    def card(self) -> Card:
        return self.cards[-1]

    @property
    def strikes(self) -> int:
        return self.cards.count(Card.NOISE)

    @property
    def cards_left(self) -> int:
        return self.deck_size - len(self.cards) + self.cards.count(Card.SHIELD)

    @property
    def pile(self) -> int:
        """The one that the last card drawn came from."""
        return max(self.deck_size - self.cards_left - 1, 0) * PILES // self.deck_size

    @property
    def opens_last_pile(self) -> bool:
        return self.cards_left + 1 == self.deck_size // PILES and self.card is not Card.SHIELD

    @cached_property
    def last_turns(self) -> range:
        """Those that draw the rest of the last pile. The third Noise is equally likely to come on any."""
        end = self.deck_size + sum(each.instrument is Instrument.SHIELD for each in self.findings)
        return range(end - min(self.cards_left, self.deck_size // PILES), end)

    @property
    def instrument(self) -> Instrument | None:
        """The one that the seat on turn holds."""
        return self.held_by(self.active) if self.cards else None

    def held_by(self, seat: int) -> Instrument | None:
        return self.held[seat] if self.held else None

    def finding_on(self, turn: int) -> Finding | None:
        return next((each for each in self.findings if each.turn == turn), None)

    def families_of(self, seat: int) -> tuple[Family, ...]:
        """The seat is known to hold a clue of each."""
        return tuple({each.family: 0 for each in self.findings if each.family and each.aim.teammate == seat})

    @property
    def all_answer(self) -> bool:
        finding = self.finding_on(self.turn)
        return self.card is Card.CASCADE or (
            finding is not None and finding.instrument is Instrument.AMPLIFIER
        )

    @property
    def safe_turns(self) -> list[int]:
        """The humans' after this one, up to the last on which somebody is sure to be able to measure."""
        sure, seats = range(self.turn + 1, self.last_turns.start), len(self.bots)
        last = max((turn for turn in sure if turn % seats in self.measurers), default=self.turn)
        return [turn for turn in sure if turn <= last and not self.bots[turn % seats]]

    @property
    def spare_turns(self) -> int:
        """The others before the last pile. They belong to seats that cannot measure."""
        return max(0, self.last_turns.start - 1 - self.turn - len(self.safe_turns))

    @property
    def lone_human(self) -> int | None:
        return self.bots.index(False) if self.bots.count(False) == 1 else None

    @property
    def over(self) -> bool:
        return self.outcome is not Outcome.PLAYING

    @property
    def pending(self) -> Cell | None:
        """The cell of a gate that has landed and has not been read."""
        return self.exchanges[-1].gate.cell if self.exchanges and not self.exchanges[-1].readings else None

    @property
    def has_choice_of_reader(self) -> bool:
        return not self.all_answer and len(self.bots) > 2

    @cached_property
    def tokens(self) -> tuple[Tokens, ...]:
        circles, squares = [0] * len(self.bots), [0] * len(self.bots)
        for token in self.landed:
            (circles if token.circle else squares)[token.seat] |= 1 << token.cell
        return tuple(map(Tokens, circles, squares))

    @cached_property
    def landed(self) -> tuple[Token, ...]:
        """Every token, in the order in which they landed."""
        played = [(gate, *readings) for gate, readings in self.exchanges]
        for each in reversed(self.findings):
            if each.token:
                played.insert(each.turn, (each.token,))
        return tuple(dict.fromkeys(chain(self.head_start, *played)))

    def tokens_of(self, seat: int) -> list[Token]:
        return [token for token in self.landed if token.seat == seat]

    def tokens_on(self, cell: Cell) -> list[Token]:
        return [token for token in self.landed if token.cell == cell]

    def chance_of_turn(self, seat: int) -> Fraction:
        """The chance that the seat's next turn comes before the third Noise."""
        next_turn = self.turn + (seat - self.active - 1) % len(self.bots) + 1
        return Fraction(sum(turn > next_turn for turn in self.last_turns), len(self.last_turns) or 1)

    @cached_property
    def risk(self) -> Fraction:
        """If nobody measures now: the chance that the third Noise comes before a human next can."""
        chances = (self.chance_of_turn(seat) for seat in self.measurers)
        return 1 - max(chances, default=Fraction(1))  # with no human, no card is drawn

    def before_draw(self) -> "PublicView":
        """The moment between the last turn's readings and the next card."""
        return replace(self, cards=self.cards[: len(self.exchanges)], outcome=Outcome.PLAYING)

    def before_readings(self) -> "PublicView":
        """The moment when the last gate had just landed."""
        return replace(
            self.before_draw(), exchanges=(*self.exchanges[:-1], Exchange(self.exchanges[-1].gate, ()))
        )


@dataclass(frozen=True)
class SeatView:
    public: PublicView
    seat: int
    hand: Hand

    @property
    def valid_cells(self) -> CellSet:
        return hand_cells(self.hand)

    @property
    def legal_gates(self) -> CellSet:
        return self.valid_cells & ~self.public.barred


def public_view(mission: Mission) -> PublicView:
    deal, measured = mission.deal, mission.measured
    gates = [move for move in mission.moves if isinstance(move, Gate)]
    return PublicView(
        rules=deal.rules,
        hand_sizes=tuple(map(len, deal.hands)),
        bots=mission.bots,
        measurers=mission.measurers,
        entanglement=deal.entanglement,
        deck_size=len(mission.deck),
        cards=mission.cards[: mission.turn + 1],
        exchanges=tuple(_exchange(mission, index, gate) for index, gate in enumerate(gates)),
        measured=measured,
        outcome=mission.outcome,
        measured_fits=()
        if measured is None
        else tuple(mission.fits(seat, measured) for seat in range(len(deal.hands))),
        dealt_digits=deal.given,
        head_start=tuple(Token(seat, cell, mission.fits(seat, cell)) for seat, cell in deal.head_start),
        held=mission.held,
        findings=tuple(_finding(mission, use) for use in mission.uses),
    )


def seat_view(mission: Mission, seat: int) -> SeatView:
    return SeatView(public_view(mission), seat, mission.deal.hands[seat])


def _finding(mission: Mission, use: Use) -> Finding:
    (turn, instrument, aim), deal = use, mission.deal
    finding = Finding(turn, turn % len(mission.bots), instrument, aim)
    if aim.teammate is not None and aim.cell is not None:
        return finding._replace(token=Token(aim.teammate, aim.cell, mission.fits(aim.teammate, aim.cell)))
    if aim.teammate is not None:
        return finding._replace(family=deal.hands[aim.teammate][0].family)
    return finding._replace(digit=qubit(deal.code, aim.qubit)) if aim.qubit else finding


def _exchange(mission: Mission, index: int, gate: Gate) -> Exchange:
    seats = range(len(mission.bots))
    active = index % len(seats)
    everyone = mission.all_answer(index)
    readers = [seat for seat in seats if seat != active and (everyone or seat == gate.ask)]
    readings = tuple(Token(seat, gate.cell, mission.fits(seat, gate.cell)) for seat in readers)
    return Exchange(Token(active, gate.cell, True), readings)
