"""The fixed words of the phone's page, which holds none of its own."""

from .language import Phrase

_WORDS = {
    "title": Phrase("Quantum Code"),
    "language": Phrase("Language"),
    "yourName": Phrase("Your name"),
    "code": Phrase("The code under the QR code"),
    "join": Phrase("Take a seat"),
    "rename": Phrase("Use this name"),
    "noGate": Phrase("No gate on {cell}"),
    "watch": Phrase("Just watch"),
    "offline": Phrase("Cannot reach the laptop. Trying again…"),
    "offlineHelp": Phrase("Stay on the same Wi-Fi. If its address has changed, scan the QR code again."),
    "unsent": Phrase("That tap may not have reached the laptop."),
    "hello": Phrase("Hello, {name}"),
    "board": Phrase("Board"),
    "clue": Phrase("My clue"),
    "notes": Phrase("Notebook"),
    "table": Phrase("Table"),
    "pages": Phrase("Pages"),
    "cover": Phrase("Cover"),
    "uncover": Phrase("Tap to see your clue"),
    "covered": Phrase("Keep this screen to yourself."),
    "matrix": Phrase("The matrix. The digit switches below choose a cell."),
    "digit": Phrase("q{number} is {digit}. Flip it."),
    "digits": Phrase("The digits of the chosen cell"),
    "pickFirst": Phrase("Tap a cell"),
    "gate": Phrase("Gate {cell}"),
    "measure": Phrase("Measure"),
    "cancel": Phrase("Cancel"),
    "ask": Phrase("Ask {name}"),
    "pickReader": Phrase("Choose a teammate"),
    "bright": Phrase("Next bright cell"),
    "highlight": Phrase("Highlight valid cells"),
    "everyone": Phrase("Everyone knows: {clue}."),
    "yourCells": Phrase("The coloured cells fit you. The code is a bright one."),
    "secret": Phrase("Never say your clue, describe it or hint at it."),
    "toBoard": Phrase("Go to the board"),
    "goal": Phrase("A bright cell that fits everyone is the code."),
    "notesHelp": Phrase(
        "Only your seat sees this. Know a teammate's clue? Call it before the tokens settle it, and the "
        "debrief credits you."
    ),
    "noTokens": Phrase("{name} has no token yet, and so is worth asking."),
    "circle": Phrase("circle on {cell}"),
    "square": Phrase("square on {cell}"),
    "applyHelp": Phrase("Press a token to cross off what it rules out, or press a clue."),
    "cross": Phrase("Cross off"),
    "pin": Phrase("Pin"),
    "call": Phrase("Call it"),
    "uncall": Phrase("Take the call back"),
    "called": Phrase("called"),
    "crossed": Phrase("crossed off"),
    "pinned": Phrase("pinned"),
    "known": Phrase("clue known"),
    "showAll": Phrase("Show all"),
    "hideCrossed": Phrase("Hide crossed"),
    "log": Phrase("Log"),
    "calls": Phrase("Called it"),
}
_LEFT_TO_THE_PAGE = {key: f"{{{key}}}" for key in ("cell", "clue", "digit", "name", "number")}


def page_words() -> dict[str, str]:
    return {key: phrase(**_LEFT_TO_THE_PAGE) for key, phrase in _WORDS.items()}
