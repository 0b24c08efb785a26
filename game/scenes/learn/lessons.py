"""The guided mission, and the practice mission that follows it."""

from enum import Enum, auto
from typing import NamedTuple

from ...deduction.notebook import Assist
from ...play.commands import ApplyGate, AskReader, Command
from ...play.record import Record
from ...play.seats import Seat, stock_seat
from ...play.strategies import bot_command
from ...rules.chance import Chance
from ...rules.clues import CLUES, SPIN, Entanglement, Given
from ...rules.deal import Deal
from ...rules.dealer import deal_mission
from ...rules.deck import Card
from ...rules.matrix import Cell, parse_cell
from ...rules.rule_sets import RuleSet
from ...rules.stages import stage_rules
from ...rules.views import SeatView
from ...words.language import Phrase

BOHR, CURIE = 1, 2
FIRST_CELL, CODE = parse_cell("H6"), parse_cell("G6")
_BOT_TURNS = {1: (parse_cell("G7"), CURIE), 2: (parse_cell("G8"), 0)}
_SPECIAL_CARDS = {2: Card.NOISE, 4: Card.CASCADE, 10: Card.NOISE, 17: Card.NOISE}
_PRACTICE_STAGE = 2


def _alone(seats: int) -> tuple[Seat, ...]:
    return tuple(stock_seat(colour > 0, colour) for colour in range(seats))


def lesson_record() -> Record:
    hands = tuple((CLUES[each],) for each in ("spin:3:0", "spin:7:1", "spin:8:0"))
    deck = tuple(_SPECIAL_CARDS.get(place, Card.COHERENCE) for place in range(18))
    rules = RuleSet(tuple(clue for clue in SPIN if clue.subject in "3478"), (1, 1, 1), len(deck), 1)
    deal = Deal(rules, hands, Entanglement(3, 4, False), CODE, Given("01??01??"))
    return Record(deal, deck, _alone(len(hands)), Assist.PENCIL, par=7)


def practice_record(seed: int) -> Record:
    seats = _alone(4)
    mission = deal_mission(
        stage_rules(_PRACTICE_STAGE, len(seats)), tuple(seat.bot for seat in seats), Chance(seed)
    )
    return Record(mission.deal, mission.deck, seats, Assist.PENCIL, hand_off=0)


def lesson_command(view: SeatView) -> Command:
    turn = view.public.turn
    if turn not in _BOT_TURNS:
        return bot_command(view)
    cell, reader = _BOT_TURNS[turn]
    return (
        ApplyGate(view.seat, turn, cell)
        if view.public.pending is None
        else AskReader(view.seat, turn, reader)
    )


class Task(Enum):
    READ = auto()  # until confirm
    GATE = auto()
    ASK = auto()
    WATCH = auto()  # until the turn's tokens have landed
    OPEN = auto()
    THEORY = auto()
    MEASURE = auto()


class Lesson(NamedTuple):
    """In the words, {next} and the like stand for the way to do it on the device in use."""

    task: Task
    words: Phrase
    seat: int = 0
    cell: Cell = 0
    clue: str = ""
    pointed: bool = True  # or else the player has to work it out


LESSONS = [
    Lesson(
        Task.READ,
        Phrase(
            "One of the four bright cells is the secret code. Like you, Bohr and Curie each hold a clue to "
            "it. Work out their clues, and you have the code. {next}"
        ),
    ),
    Lesson(
        Task.GATE,
        Phrase(
            "A cell is eight digits, q1 to q8: its row, then its column. Your clue is “q3 is 0”. To ask "
            "about a cell that fits you, put a gate on it. {gate}"
        ),
        cell=FIRST_CELL,
    ),
    Lesson(Task.ASK, Phrase("Your circle says “this cell fits my clue”. Does it fit Bohr's? {ask}"), BOHR),
    Lesson(Task.WATCH, Phrase("The game answers for Bohr.")),
    Lesson(
        Task.OPEN, Phrase("A circle: Bohr's clue is true of H6 too. What could that clue be? {open}"), BOHR
    ),
    Lesson(
        Task.THEORY,
        Phrase(
            "Here are the digits of Bohr's circle. His clue is one of the four above them. Take a guess, “q8"
            " is 1”, and press it. That makes it your theory."
        ),
        BOHR,
        clue="spin:8:1",
    ),
    Lesson(
        Task.READ,
        Phrase(
            "Waves and white corners mark the cells that fit your theory. It is only a guess, and Bohr's "
            "next token will test it. {next}"
        ),
    ),
    Lesson(Task.WATCH, Phrase("Bohr gates a cell that fits his clue, and asks Curie.")),
    Lesson(
        Task.OPEN,
        Phrase("Bohr gated G7, where q8 is 0, so your theory is broken. Good: that narrows it down. {open}"),
        BOHR,
    ),
    Lesson(
        Task.THEORY,
        Phrase(
            "Now work it out. Bohr's clue is true of both his circles. Which of the four digits above them "
            "do both rows share? Press it."
        ),
        BOHR,
        clue="spin:7:1",
        pointed=False,
    ),
    Lesson(
        Task.READ,
        Phrase(
            "Cracked! No other clue agrees with his tokens, so this is a fact. The cells that break it have "
            "gone dark. {next}"
        ),
    ),
    Lesson(Task.WATCH, Phrase("Now it is Curie's turn.")),
    Lesson(
        Task.READ,
        Phrase(
            "Each turn draws a card from the deck at the top. This one was a Noise. The third Noise ends the "
            "mission, and it is among the red cards. The dim cards are bots' turns. {next}"
        ),
    ),
    Lesson(
        Task.OPEN,
        Phrase(
            "Curie asked you about G8. It does not fit your clue, so you got a square. Two cells are left. "
            "{open}"
        ),
        CURIE,
    ),
    Lesson(
        Task.THEORY,
        Phrase(
            "Three clues agree with both of Curie's circles. The real one must leave just one bright cell. "
            "Try them, and watch the waves."
        ),
        CURIE,
        clue="spin:8:0",
        pointed=False,
    ),
    Lesson(
        Task.READ,
        Phrase(
            "Your theory leaves one cell, G6. The others leave two cells or none, so it must be right. "
            "You could trust that, but a token can prove that G6 is the code. {next}"
        ),
    ),
    Lesson(Task.GATE, Phrase("Gate the cell that your theory leaves. {gate}"), cell=CODE),
    Lesson(
        Task.ASK,
        Phrase("You know Bohr's answer already. Ask the one whose answer tests your theory."),
        CURIE,
        pointed=False,
    ),
    Lesson(Task.WATCH, Phrase("The game answers for Curie.")),
    Lesson(
        Task.READ,
        Phrase("G6 is bright and fits everyone, so it is the code! The bots play on until your turn. {next}"),
    ),
    Lesson(Task.WATCH, Phrase("Now it is Bohr's turn.")),
    Lesson(
        Task.READ,
        Phrase(
            "Bohr's card was a Cascade, so everyone answered his gate. Usually a bot asks just one player. "
            "In real missions you pick whom, unless the choice is obvious. {next}"
        ),
    ),
    Lesson(
        Task.MEASURE,
        Phrase("To win, measure the code in place of a gate. {measure}"),
        cell=CODE,
    ),
]
