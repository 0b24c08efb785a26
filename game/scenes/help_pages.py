"""What Help says. Each page is six cards: a picture, a heading and a paragraph."""

from typing import NamedTuple

from .words import TALKING_RULES


class Topic(NamedTuple):
    picture: str | None
    heading: str
    words: str


PAGES = {
    "Rules": [
        Topic(
            "icon",
            "Find the code together",
            "One cell is the secret code. Every cell is eight digits, q1 to q8: four for its row, four for "
            "its column. Each player has private clues, all true of the code.",
        ),
        Topic(
            "card-coherence",
            "1. A card is drawn",
            "Coherence is an ordinary turn. On a Cascade, everyone else reads the gate. Noise is a strike, "
            "and the third ends the mission at once.",
        ),
        Topic(
            "circle",
            "2. Apply a gate",
            "Pick any cell that matches all your own clues, bright or dim. Your circle lands there.",
        ),
        Topic(
            "square",
            "3. Ask a teammate",
            "The game answers for them: a circle if the cell matches all their clues, a square if it does "
            "not. Tokens are how you work out each other's clues.",
        ),
        Topic(
            "star-full",
            "Or measure",
            "In place of a gate, a human may measure any cell. It is final: the code wins, and any other "
            "cell loses. Bots never measure.",
        ),
        Topic(
            "card-noise",
            "The deck is the clock",
            "It is three equal piles with one Noise in each, so the start is safe. The risk on the board is "
            "the chance that the third comes before a human can next measure.",
        ),
    ],
    "Talking": [
        *(Topic("eye", heading, words) for heading, words in TALKING_RULES),
        Topic(
            "circle",
            "Discuss everything else",
            "Strategy, the board and other players' tokens are all open. Suggest whom to ask, not which cell "
            "to gate.",
        ),
        Topic("square", "Not on your own page", "Marking your own page of the notebook hints at your clue."),
        Topic(
            "star-full",
            "If you know the code",
            "You may say “get it to me”, and argue for a cell only from what the board shows.",
        ),
    ],
    "Clues": [
        Topic(
            None,
            "Ground: Spin and Band (32 clues)",
            "Spin: one digit is 0, or is 1. Band: one of the pairs q1q2, q3q4, q5q6 and q7q8 is 00, 01, 10 "
            "or 11.",
        ),
        Topic(
            None,
            "Excited adds Energy and Parity (42)",
            "The row's four digits, or the column's, hold at most one 1, exactly two or at least three; or "
            "an even or an odd number of 1s.",
        ),
        Topic(
            None,
            "Critical counts all eight (54)",
            "The code holds at most three 1s, exactly four or at least five; or an even or an odd number of "
            "1s.",
        ),
        Topic(
            None,
            "Critical also has Balance and Pulse",
            "The row holds more 1s than the column, as many, or fewer. 000, or 111, does or does not occur "
            "in the eight digits.",
        ),
        Topic(
            None,
            "The Entanglement Clue",
            "It is public: two of the code's digits are the same, or are different. Cells that break it are "
            "dim. It has no say in gates or readings.",
        ),
        Topic(
            None,
            "Every deal is fair",
            "All the clues and the Entanglement Clue together leave exactly one cell, and every one of them "
            "is needed. In a hand of two, neither clue implies the other.",
        ),
    ],
    "Notebook": [
        Topic(
            None,
            "Start with the circles",
            "A seat's page lists its tokens as digits. Its clue is true of every circle, so look at where "
            "they agree. Beside a token, 2+1 counts the 1s in its row and column.",
        ),
        Topic(
            None,
            "Then the squares",
            "A square breaks at least one of that seat's clues. If the seat has only one, a clue that fits "
            "the square cannot be it.",
        ),
        Topic(
            None,
            "Cross off and pin",
            "Point at a clue to see its cells. Press it once to cross it off, again to pin it, and again to "
            "clear it. A right click pins at once.",
        ),
        Topic(
            None,
            "The team page",
            "It adds what is known of every seat into the code so far, and darkens the cells that do not "
            "fit. Your private view adds your own clues.",
        ),
        Topic(
            None,
            "Assists",
            "Pencil leaves it all to you. Cross-off strikes every clue that the tokens rule out. Full also "
            "shows and counts the cells still possible.",
        ),
        Topic(
            None,
            "Hints and stars",
            "A win earns a star, two within 4 turns of par, and three within 1 turn of par with no hint. "
            "Par is when the game's own model team is sure.",
        ),
    ],
    "Controls": [
        Topic(
            None,
            "Keyboard: a turn",
            "Arrows move. Enter or Space confirms. 1 to 6 choose a reader. M measures. Esc goes back, or "
            "pauses.",
        ),
        Topic(
            None,
            "Keyboard: the rest",
            "P private view, H highlight, Tab next page, N notebook, L log, I hint, U undo, F1 help, "
            "F11 fullscreen.",
        ),
        Topic(
            None,
            "Gamepad: a turn",
            "The D-pad or left stick moves. A confirms and B goes back. Back (Select) measures. Start "
            "pauses. Any pad plays for whoever's turn it is.",
        ),
        Topic(
            None,
            "Gamepad: the rest",
            "Y private view, LT highlight, LB and RB turn pages, RT hint. X moves to the notebook, and from "
            "there you can reach every button.",
        ),
        Topic(
            None,
            "Mouse",
            "Click a cell to select it, and click it again, or the gate button, to go on. Click one of the "
            "big digits to flip it.",
        ),
        Topic(
            None,
            "Curtains",
            "Confirm never opens a curtain by itself, so a stray press cannot show a clue. Use P, Y or the "
            "button on the curtain.",
        ),
    ],
    "Physics": [
        Topic(
            None,
            "Qubit",
            "A system with two levels, 0 and 1, that can also be in a superposition of both. Here the "
            "digits are ordinary bits: hidden, but fixed from the start.",
        ),
        Topic(
            None,
            "Gate",
            "A reversible operation that changes qubits and reveals nothing about them. Here a gate changes "
            "nothing and reveals something.",
        ),
        Topic(
            None,
            "Interference",
            "Amplitudes add like waves, so some results grow likelier and others cancel. Here it is only a "
            "picture for yes and no.",
        ),
        Topic(
            None,
            "Entanglement",
            "Qubits share one state, and their results can be correlated in ways that no values fixed "
            "beforehand explain. Here the link is just such a fixed fact.",
        ),
        Topic(
            None,
            "Decoherence",
            "Contact with the surroundings leaks information and washes out interference. It is usually "
            "gradual; here it comes in three strikes.",
        ),
        Topic(
            None,
            "Measurement",
            "It gives one result, with odds set by the amplitudes, and ends the superposition. Nobody "
            "chooses the result. Here you do, and you can be wrong.",
        ),
    ],
}
