"""What Help says. Each page is six cards: a picture, a heading and a paragraph."""

from typing import NamedTuple

from .language import Phrase


class Topic(NamedTuple):
    picture: str | None  # a sprite, or the id of a clue to map
    heading: Phrase
    words: Phrase


GOAL = Phrase("A bright cell that fits everyone is the code.")
TALKING_RULES = (
    (
        Phrase("Keep your clue secret"),
        Phrase("Never say it, describe it or hint at it. “I can't play there” is a hint."),
    ),
    (
        Phrase("Let the tokens answer"),
        Phrase("Never confirm or deny anything about your clue. No side questions."),
    ),
    (
        Phrase("Leave your tokens to others"),
        Phrase("Never explain or point to a token of yours. Everyone else may."),
    ),
)


TABS = {
    "mission": Phrase("Mission"),
    "rules": Phrase("Rules"),
    "talking": Phrase("Talking"),
    "clues": Phrase("Clues"),
    "theories": Phrase("Theories"),
    "arcade": Phrase("Arcade"),
    "controls": Phrase("Controls"),
    "physics": Phrase("Physics"),
}
PAGES = {
    "rules": [
        Topic(
            "icon",
            Phrase("Find the code together"),
            Phrase(
                "One cell is the secret code, and every clue is true of it. So a bright cell that fits "
                "everyone is the code."
            ),
        ),
        Topic(
            "card-coherence",
            Phrase("1. A card is drawn"),
            Phrase(
                "Coherence is an ordinary turn. On a Cascade, everyone else answers the gate. Noise is a "
                "strike, and the third ends the mission at once."
            ),
        ),
        Topic(
            "circle",
            Phrase("2. Apply a gate"),
            Phrase(
                "Pick any cell that fits all your own clues, bright or dark. Your circle lands there. Best "
                "of all is a cell where your theories meet."
            ),
        ),
        Topic(
            "square",
            Phrase("3. Ask a teammate"),
            Phrase(
                "The game answers for them: a circle if the cell fits all their clues, a square if it does "
                "not. Ask someone whose answer tests a theory."
            ),
        ),
        Topic(
            "star-full",
            Phrase("Or measure"),
            Phrase(
                "In place of a gate, a human may measure any cell. It is final: the code wins, and any "
                "other cell loses. Bots never measure."
            ),
        ),
        Topic(
            "card-noise",
            Phrase("The deck is the clock"),
            Phrase(
                "It is three piles with one Noise in each, so you are safe until the red pile. The risk is "
                "the chance that its Noise comes before a human can next measure."
            ),
        ),
    ],
    "talking": [
        *(Topic("eye", heading, words) for heading, words in TALKING_RULES),
        Topic(
            "circle",
            Phrase("Discuss everything else"),
            Phrase(
                "Strategy, the board and other players' tokens are all open. Suggest whom to ask, not which "
                "cell to gate."
            ),
        ),
        Topic(
            "square",
            Phrase("No theories about yourself"),
            Phrase("Making or judging a theory about your own seat hints at your clue."),
        ),
        Topic(
            "star-full",
            Phrase("If you know the code"),
            Phrase("You may say “get it to me”, and argue for a cell only from what the board shows."),
        ),
    ],
    "clues": [
        Topic(
            "band:3:10",
            Phrase("Ground: Spin and Band"),
            Phrase(
                "A cell is eight digits, q1 to q8. Spin: one digit is 0, or is 1. Band: two digits side by "
                "side have given values."
            ),
        ),
        Topic(
            "energy:row:mid",
            Phrase("Excited adds Energy and Parity"),
            Phrase(
                "The row's four digits, or the column's, hold at most one 1, exactly two or at least three; "
                "or an even or an odd number of 1s."
            ),
        ),
        Topic(
            "parity:code:even",
            Phrase("Critical counts all eight"),
            Phrase(
                "The code holds at most three 1s, exactly four or at least five; or an even or an odd "
                "number of 1s."
            ),
        ),
        Topic(
            "pulse:1:yes",
            Phrase("Critical also has Balance and Pulse"),
            Phrase(
                "The row holds more 1s than the column, as many, or fewer. 000, or 111, does or does not "
                "occur in the eight digits."
            ),
        ),
        Topic(
            None,
            Phrase("The Entanglement Clue"),
            Phrase(
                "It is public: two of the code's digits are the same, or are different. Cells that break it "
                "are dark. It has no say in gates or answers."
            ),
        ),
        Topic(
            None,
            Phrase("Every deal is fair"),
            Phrase(
                "The private and public clues together leave exactly one cell, and every one of "
                "them is needed. In a hand of two, neither clue implies the other."
            ),
        ),
    ],
    "theories": [
        Topic(
            "wave",
            Phrase("Guess a clue"),
            Phrase(
                "Open a player's card. Their clues are true of every circle, and a square breaks at least "
                "one. Press a clue to make it a theory."
            ),
        ),
        Topic(
            "tick",
            Phrase("Standing, broken, cracked"),
            Phrase(
                "A theory stands until a token breaks it. It is cracked when the tokens allow nothing else. "
                "Then it is a fact, and darkens cells."
            ),
        ),
        Topic(
            "meeting",
            Phrase("Where theories meet"),
            Phrase(
                "Waves show each theory's cells. Gate where they all meet. If that is one cell, and you have "
                "a theory about everyone, the game says whether it is proven."
            ),
        ),
        Topic(
            None,
            Phrase("Sure, unknown, ruled out"),
            Phrase(
                "A cell is sure for a player if every clue that they may still hold fits it, ruled out if "
                "none does, and unknown otherwise. A bright cell that is sure for everyone is the code."
            ),
        ),
        Topic(
            None,
            Phrase("Assists"),
            Phrase(
                "Pencil checks your theories. Cross-off also crosses off broken clues, and says how each "
                "cell "
                "stands. Full works out the clues, and announces the code."
            ),
        ),
        Topic(
            "star-full",
            Phrase("Stars"),
            Phrase(
                "One for the code. Two if no other cell could have been it. Three if that took at most one "
                "turn over par, with no hint and without Full."
            ),
        ),
    ],
    "controls": [
        Topic(
            None,
            Phrase("Keyboard: a turn"),
            Phrase(
                "Arrows move. Enter or Space confirms. 1 to 6 choose a reader. M measures. E uses an "
                "instrument. Esc goes back, or pauses."
            ),
        ),
        Topic(
            None,
            Phrase("Keyboard: the rest"),
            Phrase(
                "T, Tab or 1 to 6 open a card. N goes to where theories meet. X marks. Ctrl+Z undo, Ctrl+Y "
                "redo, P private view, H highlight, L log, I hint, F1 help."
            ),
        ),
        Topic(
            None,
            Phrase("Gamepad: a turn"),
            Phrase(
                "The D-pad or left stick moves. A confirms and B goes back, or pauses. Select (or View) "
                "measures. RB uses an instrument. Start pauses. Any pad plays for whoever's turn it is."
            ),
        ),
        Topic(
            None,
            Phrase("Gamepad: the rest"),
            Phrase(
                "X opens a card, and RB and LB turn to the others. With none open, LB goes to the next "
                "bright cell that fits the theories. Press the left stick to mark, and the right to undo. Y "
                "private view, LT highlight, RT hint."
            ),
        ),
        Topic(
            None,
            Phrase("Mouse"),
            Phrase(
                "Click a cell to select it, and again to go on. A right click marks a cell or crosses off a "
                "clue. Click a theory's wave to switch it off for a moment."
            ),
        ),
        Topic(
            None,
            Phrase("Curtains"),
            Phrase(
                "Confirm never opens a curtain by itself, so a stray press cannot show a clue. Use P, Y or "
                "the button on the curtain."
            ),
        ),
    ],
    "physics": [
        Topic(
            None,
            Phrase("Qubit"),
            Phrase(
                "A system with two levels, 0 and 1, that can also be in a superposition of both. Here the "
                "digits are ordinary bits: hidden, but fixed from the start."
            ),
        ),
        Topic(
            None,
            Phrase("Gate"),
            Phrase(
                "A reversible operation that changes qubits and reveals nothing about them. Here a gate "
                "changes nothing and reveals something."
            ),
        ),
        Topic(
            None,
            Phrase("Interference"),
            Phrase(
                "Amplitudes add like waves, so some results grow likelier and others cancel. Here it is "
                "only a picture for yes and no."
            ),
        ),
        Topic(
            None,
            Phrase("Entanglement"),
            Phrase(
                "Qubits share one state, and their results can be correlated in ways that no values fixed "
                "beforehand explain. Here the link is just such a fixed fact."
            ),
        ),
        Topic(
            None,
            Phrase("Decoherence"),
            Phrase(
                "Contact with the surroundings leaks information and washes out interference. It is usually "
                "gradual; here it comes in three strikes."
            ),
        ),
        Topic(
            None,
            Phrase("Measurement"),
            Phrase(
                "It gives one result, with odds set by the amplitudes, and ends the superposition. Nobody "
                "chooses the result. Here you do, and you can be wrong."
            ),
        ),
    ],
}
