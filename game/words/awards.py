"""Each award's title, and the fact that earned it."""

from ..play.awards import Award, Medal
from .cells import cell_words
from .language import Phrase, trn

TITLES = {
    Medal.FINDER: Phrase("Code Finder"),
    Medal.CRACKER: Phrase("Safecracker"),
    Medal.EARLY_BIRD: Phrase("Early Bird"),
    Medal.DECIDER: Phrase("Game Changer"),
    Medal.DAREDEVIL: Phrase("Daredevil"),
    Medal.BULLSEYE: Phrase("Bullseye"),
    Medal.CLEAR_SIGHT: Phrase("Eagle Eye"),
    Medal.SWEEPER: Phrase("Clean Sweep"),
    Medal.IN_DEMAND: Phrase("In Demand"),
    Medal.POKER_FACE: Phrase("Poker Face"),
    Medal.NEAR_MISS: Phrase("So Close"),
    Medal.SUNSHINE: Phrase("Ray of Sunshine"),
    Medal.STONEWALL: Phrase("Tough Customer"),
    Medal.CHAIN_REACTION: Phrase("Chain Reaction"),
    Medal.STEADY_NERVES: Phrase("Nerves of Steel"),
    Medal.OPEN_BOOK: Phrase("Open Book"),
    Medal.PIONEER: Phrase("Pioneer"),
    Medal.SIEVE: Phrase("Fine Sieve"),
    Medal.MISSING_PIECE: Phrase("Missing Piece"),
    Medal.TEAM_PLAYER: Phrase("Team Player"),
}
# Every count in these is at least two.
_FACTS = {
    Medal.FINDER: Phrase("Measured the code"),
    Medal.EARLY_BIRD: Phrase("Guessed a clue right on turn {number}"),
    Medal.DECIDER: Phrase("Placed the deciding gate, on {cell}"),
    Medal.DAREDEVIL: Phrase("Dared to measure {cell}"),
    Medal.BULLSEYE: Phrase("Put a gate on the code on turn {number}"),
    Medal.CLEAR_SIGHT: Phrase("Could be certain after turn {number}"),
    Medal.SWEEPER: Phrase("Narrowed the search by {number} cells in one turn"),
    Medal.IN_DEMAND: Phrase("Was asked {number} times"),
    Medal.POKER_FACE: Phrase("Kept us guessing among {number} clues"),
    Medal.NEAR_MISS: Phrase("Gated {cell}, one digit from the code"),
    Medal.SUNSHINE: Phrase("Answered with a circle {number} times"),
    Medal.STONEWALL: Phrase("Answered with a square {number} times"),
    Medal.CHAIN_REACTION: Phrase("Gated {cell} in a Cascade"),
    Medal.STEADY_NERVES: Phrase("Played through the Noise on turn {number}"),
    Medal.OPEN_BOOK: Phrase("Has no secret left: the tokens tell all"),
    Medal.PIONEER: Phrase("Placed the first gate, on {cell}"),
    Medal.SIEVE: Phrase("Their hand rules out {number} bright cells"),
    Medal.MISSING_PIECE: Phrase("Their hand turns the last {number} cells into one"),
}


def award_words(award: Award) -> str:
    _, medal, figure = award
    if medal is Medal.CRACKER:
        return trn("Cracked {count} clue", "Cracked {count} clues", figure)
    if medal is Medal.TEAM_PLAYER:
        return trn("Brought {count} clue to the table", "Brought {count} clues to the table", figure)
    return _FACTS[medal](number=figure, cell=cell_words(figure))
