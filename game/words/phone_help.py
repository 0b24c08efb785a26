"""The phone's lessons, for a guest who has read nothing. Each has a title under its key plus "Title"."""

from .help_pages import TALKING_RULES
from .language import Phrase

_LESSONS = {
    "aim": (
        Phrase("Find the code together"),
        Phrase(
            "One cell is the secret code. Cells that break a known clue are dark, and the rest are bright. "
            "Each player holds one or two secret clues that are true of the code, so the bright cell that "
            "fits everyone is the code. You all win or lose together."
        ),
    ),
    "cells": (
        Phrase("A cell is eight digits"),
        Phrase(
            "They are called q1 to q8, and clues are about them. This is the cell K7. "
            "It fits the clue “q3 is 1”."
        ),
    ),
    "turn": (
        Phrase("Your turn: gate, then ask"),
        Phrase(
            "A gate puts your circle on a cell that fits your clue. Tap a cell, tap Gate, and choose a "
            "teammate. The game answers for them: a circle if it fits their clue, a square if not."
        ),
    ),
    "guess": (
        Phrase("Guess the other clues"),
        Phrase(
            "Circles and squares are tokens. Under Theories, try clues against a teammate's tokens. "
            "Waves show the cells that fit your theories: gate where they meet. Once the tokens allow no "
            "other clue, your theory is cracked, and counts as a fact."
        ),
    ),
    "win": (
        Phrase("Measure the code to win"),
        Phrase(
            "On your turn, you may measure a cell in place of a gate. The team has one try. "
            "Do not wait too long: each turn draws a card. Coherence does nothing, a Cascade makes everyone "
            "answer, and the third Noise loses."
        ),
    ),
    **{f"talk{number}": rule for number, rule in enumerate(TALKING_RULES, 1)},
    "discuss": (
        Phrase("Discuss everything else"),
        Phrase(
            "Strategy, the board and other players' tokens are all open. Suggest whom to ask, not which "
            "cell to gate."
        ),
    ),
}
HELP_WORDS = {
    **{f"{key}Title": title for key, (title, _) in _LESSONS.items()},
    **{key: words for key, (_, words) in _LESSONS.items()},
    "talking": Phrase("What you may not say"),
    "exampleRow": Phrase("row 7"),
    "exampleColumn": Phrase("column K"),
    "yourGate": Phrase("your gate"),
    "fits": Phrase("fits them"),
    "noFit": Phrase("does not fit them"),
    "rightCell": Phrase("the code wins"),
    "wrongCell": Phrase("any other cell loses"),
    "thirdNoise": Phrase("the third Noise loses"),
}
