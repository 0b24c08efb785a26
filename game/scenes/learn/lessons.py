"""The guided mission: its deal, the bots' moves, and what is said at each step."""

from enum import Enum, auto
from typing import NamedTuple

from ...deduction.notebook import Assist, Mark, Note
from ...play.commands import ApplyGate, AskReader, Command
from ...play.record import Record
from ...play.seats import GateMode
from ...rules.clues import CLUES, Entanglement
from ...rules.deal import Deal
from ...rules.deck import Card
from ...rules.matrix import parse_cell
from ...rules.mission import Gate
from ...rules.rule_sets import Level, preset
from ...rules.views import SeatView
from ...words.language import Phrase
from ..menus.seating import stock_seat

FIRST_CELL = parse_cell("L9")
CODE = parse_cell("K7")
GATES = [Gate(parse_cell(name), ask) for name, ask in (("O7", 1), ("J10", 3), ("A7", None), ("L10", 2))]
CROSSING = Note(1, CLUES["spin:1:1"], Mark.CROSSED)


def lesson_record() -> Record:
    ids = (("band:1:01", "band:3:10"), ("spin:5:1",), ("spin:6:0",), ("spin:7:1",))
    deal = Deal(
        preset(Level.GROUND, len(ids)),
        tuple(tuple(CLUES[id_] for id_ in hand) for hand in ids),
        Entanglement(1, 8, True),
        CODE,
    )
    deck = [Card.COHERENCE] * 18
    deck[2] = Card.CASCADE
    deck[3] = deck[8] = deck[15] = Card.NOISE
    seats = tuple(stock_seat(colour > 0, colour) for colour in range(4))
    return Record(deal, tuple(deck), seats, Assist.PENCIL, gate_mode=GateMode.PRIVATE)


def lesson_command(view: SeatView) -> Command:
    turn = view.public.turn
    cell, reader = GATES[turn]
    if view.public.pending is None or reader is None:
        return ApplyGate(view.seat, turn, cell)
    return AskReader(view.seat, turn, reader)


class Task(Enum):
    AIM = auto()
    GATE = auto()
    ASK = auto()
    WATCH = auto()  # until the turn's tokens have landed
    READ = auto()  # until confirm
    CROSS_OFF = auto()
    MEASURE = auto()


class Lesson(NamedTuple):
    """In the words, {peek} and the like stand for the way to do it on the device in use."""

    task: Task
    words: Phrase
    in_private: Phrase = Phrase("These are your clues. Hide them to go on.")


LESSONS = [
    Lesson(
        Task.AIM,
        Phrase(
            "You are Amber. One cell is the secret code. Every cell is eight digits: four for its row, four "
            "for its column. {aim} the ringed cell, L9, and watch the big digits change."
        ),
    ),
    Lesson(
        Task.GATE,
        Phrase(
            "One clue is public: q1 and q8 are the same, so other cells are dim. Each player has private "
            "clues too. All are true of the code. {peek} to see yours."
        ),
        Phrase(
            "On your turn you put a gate on any cell that matches your clues, even a dim one. Yours, below, "
            "fit only row 7. {aim} O7, then {gate}."
        ),
    ),
    Lesson(
        Task.ASK,
        Phrase(
            "Your circle tells the team “this cell fits my clues”. Now one teammate must answer too. Ask "
            "Bohr."
        ),
    ),
    Lesson(Task.WATCH, Phrase("The game answers for Bohr, so nobody can slip.")),
    Lesson(
        Task.READ, Phrase("A circle: O7 fits Bohr's clue. That does not mean it is near the code. {next}")
    ),
    Lesson(Task.WATCH, Phrase("Every turn starts with a card. Now it is Bohr's turn.")),
    Lesson(
        Task.READ,
        Phrase(
            "Bohr's gate on J10 is another circle. Dirac answered with a square: J10 breaks Dirac's clue. "
            "{next}"
        ),
    ),
    Lesson(
        Task.CROSS_OFF,
        Phrase(
            "This is Bohr's page. Bohr has a circle on O7, where q1 is 0. So “q1 is 1” is not Bohr's clue. "
            "{cross}"
        ),
    ),
    Lesson(
        Task.READ,
        Phrase(
            "Pressing a clue again would pin it. But the game can cross off for you: Bohr's circles agree "
            "only on q5, so one clue is left. {next}"
        ),
    ),
    Lesson(Task.WATCH, Phrase("Watch the next card.")),
    Lesson(Task.READ, Phrase("That card was a Cascade: everyone read Curie's gate at once. {next}")),
    Lesson(Task.WATCH, Phrase("Not every card is good news.")),
    Lesson(
        Task.READ,
        Phrase(
            "That was a Noise: one strike. Only the third ends the mission. And the team page now has a "
            "digit from each teammate. {next}"
        ),
    ),
    Lesson(
        Task.MEASURE,
        Phrase("Your own clues supply the rest. {peek} to add them to the code so far."),
        Phrase(
            "Your row, their digits and the Entanglement Clue make 0110 1010. In place of a gate, measure "
            "it: {aim_lower} K7, then {measure}."
        ),
    ),
]
