"""The fixed words of the phone's page, which holds none of its own."""

from .help_pages import GOAL
from .instruments import NOTHING_NEW
from .language import Phrase
from .phone_help import HELP_WORDS
from .theories import THREE_TO_TRY, UNBROKEN

_WORDS = {
    "title": Phrase("Quantum Code"),
    "language": Phrase("Language"),
    "yourName": Phrase("Your name"),
    "code": Phrase("The code under the QR code"),
    "join": Phrase("Take a seat"),
    "rename": Phrase("Use this name"),
    "noGate": Phrase("No gate on {cell}"),
    "watch": Phrase("Just watch"),
    "left": Phrase("You have left. Thanks for playing!"),
    "onLaptop": Phrase("You now play on the laptop."),
    "offline": Phrase("Cannot reach the laptop. Trying again…"),
    "offlineHelp": Phrase("Stay on the same Wi-Fi. If its address has changed, scan the QR code again."),
    "unsent": Phrase("Your tap on “{tap}” may not have reached the laptop."),
    "tooOld": Phrase(
        "This browser is too old for the game, which needs Safari 15.4, Chrome 100 or newer. "
        "Update it, try another, or play on the laptop."
    ),
    "help": Phrase("How to play"),
    "close": Phrase("Close"),
    "secretClue": Phrase("Your secret:"),
    "hush": Phrase("Never say that a cell does not fit you."),
    "hands": Phrase("Everyone's clues"),
    "hello": Phrase("Hello, {name}"),
    "board": Phrase("Board"),
    "clue": Phrase("My clue"),
    "theories": Phrase("Theories"),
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
    "goal": GOAL,
    "more": Phrase("More below"),
    "theoriesHelp": Phrase("Tap a clue to try it against the tokens."),
    "private": Phrase("Your theories are private, but the end shows who was right."),
    "broken": Phrase("Broken by the {token}"),
    "unpaired": Phrase("Broken: since the {token}, no second clue can go with it."),
    "unbroken": UNBROKEN,
    "standing": Phrase("A theory"),
    "cracked": Phrase("Cracked!"),
    "struck": Phrase("ruled out"),
    "crossed": Phrase("crossed off"),
    "noTokens": Phrase("{name} has no token yet, and so is worth asking."),
    "circle": Phrase("circle on {cell}"),
    "square": Phrase("square on {cell}"),
    "agrees": Phrase("agrees"),
    "disagrees": Phrase("breaks it"),
    "otherClue": Phrase("the other clue must explain this square"),
    "offer": THREE_TO_TRY,
    "putUp": Phrase("Show everyone"),
    "takeDown": Phrase("Take it down"),
    "drop": Phrase("Drop it"),
    "cross": Phrase("Cross off"),
    "uncross": Phrase("Bring back"),
    "star": Phrase("Star"),
    "crossOut": Phrase("Cross out"),
    "point": Phrase("Point"),
    "undo": Phrase("Undo"),
    "redo": Phrase("Redo"),
    "nextMeeting": Phrase("Where they meet"),
    "switchOff": Phrase("Switch it off for a moment"),
    "switchOn": Phrase("Switch it on again"),
    "nothingNew": NOTHING_NEW,
    "use": Phrase("Use: {name}"),
    "vote": Phrase("Vote for a door"),
    "voteHelp": Phrase(
        "Tap a door to vote for the next round. If everyone votes, the door with the most votes opens. "
        "You can also pick one on the laptop."
    ),
    "votes": Phrase("Votes: {number}"),
    "log": Phrase("Log"),
    "credits": Phrase("Who worked it out"),
}
_LEFT_TO_THE_PAGE = {key: f"{{{key}}}" for key in ("cell", "clue", "digit", "name", "number", "tap", "token")}


def page_words() -> dict[str, str]:
    return {key: phrase(**_LEFT_TO_THE_PAGE) for key, phrase in (_WORDS | HELP_WORDS).items()}
