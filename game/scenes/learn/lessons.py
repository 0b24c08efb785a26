"""The guided mission, and the practice mission that follows it."""

from enum import Enum, auto
from typing import NamedTuple

from ...deduction.notebook import Assist
from ...play.commands import ApplyGate, Command
from ...play.plans import Plan
from ...play.record import Record
from ...play.seats import GateMode, Seat, SetUp, stock_seat
from ...play.strategies import bot_command
from ...rules.clues import CLUES, Entanglement
from ...rules.deal import Deal
from ...rules.deck import Card
from ...rules.matrix import parse_cell
from ...rules.rule_sets import Level, preset
from ...rules.views import SeatView
from ...words.language import Phrase

FIRST_CELL = parse_cell("I7")
_BOT_GATES = {1: parse_cell("K10"), 2: parse_cell("O11")}


def _alone(seats: int) -> tuple[Seat, ...]:
    return tuple(stock_seat(colour > 0, colour) for colour in range(seats))


def lesson_record() -> Record:
    ids = (("band:1:01", "band:3:10"), ("band:5:10",), ("spin:7:1",))
    hands = tuple(tuple(CLUES[id_] for id_ in hand) for hand in ids)
    deal = Deal(preset(Level.GROUND, len(ids)), hands, Entanglement(1, 8, True), parse_cell("K7"))
    deck = tuple(Card.NOISE if place in (2, 10, 17) else Card.COHERENCE for place in range(18))
    return Record(deal, deck, _alone(len(ids)), Assist.FULL)


def practice_record(seed: int) -> Record:
    return Plan().dealt(SetUp(_alone(4), Level.GROUND, Assist.FULL, GateMode.OPEN), lambda: seed)


def lesson_command(view: SeatView) -> Command:
    turn = view.public.turn
    return ApplyGate(view.seat, turn, _BOT_GATES[turn]) if turn in _BOT_GATES else bot_command(view)


class Task(Enum):
    READ = auto()  # until confirm
    AIM = auto()
    GATE = auto()
    ASK = auto()
    WATCH = auto()  # until the turn's tokens have landed, or a reader is wanted
    CHOOSE = auto()  # the rest of the mission


class Lesson(NamedTuple):
    """In the words, {next} and the like stand for the way to do it on the device in use."""

    task: Task
    words: Phrase
    reader: int | None = None


LESSONS = [
    Lesson(
        Task.READ,
        Phrase(
            "One cell is the secret code. You (Amber), Bohr and Curie each hold clues to it. A bright cell "
            "that fits everyone's clues is the code. {next}"
        ),
    ),
    Lesson(
        Task.AIM,
        Phrase(
            "A cell is eight digits, q1 to q8. Your clues, below, fit only row 7. One clue is public: q1 "
            "and q8 are the same. That leaves 8 bright cells. {aim}"
        ),
    ),
    Lesson(
        Task.GATE,
        Phrase(
            "Does I7 fit the others too? To find out, put a gate on it. A gate is a question, and must fit "
            "your own clues. {gate}"
        ),
    ),
    Lesson(
        Task.ASK,
        Phrase(
            "Your circle says “this cell fits me”. Now one teammate must answer. Ask Bohr, in the list above."
        ),
        1,
    ),
    Lesson(Task.WATCH, Phrase("The game answers for Bohr.")),
    Lesson(
        Task.READ,
        Phrase(
            "A circle: I7 fits Bohr too, so it glows brighter. The more players a cell fits, the brighter "
            "it gets. {next}"
        ),
    ),
    Lesson(Task.WATCH, Phrase("Every turn starts with a card. Now it is Bohr's turn.")),
    Lesson(
        Task.ASK,
        Phrase(
            "From Bohr's two circles, the game can tell that some other cells are sure to fit Bohr. They "
            "get a dot. You choose whom Bohr asks: pick Curie."
        ),
        2,
    ),
    Lesson(Task.WATCH, Phrase("The game answers for Curie.")),
    Lesson(
        Task.READ,
        Phrase(
            "A circle. K10 is dark, so it is not the code. But every answer, on any cell, tells you about "
            "that player's clues. {next}"
        ),
    ),
    Lesson(Task.WATCH, Phrase("Not every card is good news.")),
    Lesson(
        Task.ASK,
        Phrase(
            "That card was a Noise. Each of the three piles at the top hides one, and the third ends the "
            "mission. Now have Curie ask Bohr."
        ),
        1,
    ),
    Lesson(Task.WATCH, Phrase("The game answers for Bohr.")),
    Lesson(
        Task.READ,
        Phrase(
            "A square: O11 does not fit Bohr. That leaves Bohr fewer possible clues, so four cells went "
            "dark. Bohr's tab, above, lists those clues. {next}"
        ),
    ),
    Lesson(
        Task.CHOOSE,
        Phrase(
            "Now you choose. The brightest cells are the likeliest. Point at a cell to see whom it is sure "
            "to fit, and gate one of the brightest."
        ),
    ),
]
ASK_THE_OPEN = Phrase(
    "“Open” means that nobody knows that player's answer yet. Only an open answer tells you something new, "
    "so ask one of those."
)
MEASURE_IT = Phrase("{cell} is the code. To win, measure it in place of a gate. {measure}")
WAIT_TO_MEASURE = Phrase("That proves it: {cell} is the code! The bots hurry on, so that you can measure it.")
BOTS_PLAY = Phrase("The bots take their turns. Watch the cells brighten and go dark.")
