"""What the bots say. Each has a manner, and none speaks of its own clue, tokens or choice of cell."""

from typing import NamedTuple

from .language import Phrase


class Manner(NamedTuple):
    musings: tuple[Phrase, Phrase, Phrase]
    cascade: Phrase
    noise: Phrase
    risk: Phrase
    praise: Phrase  # for a clue that a person has cracked
    won: Phrase
    lost: Phrase


MANNERS = {
    "wu": Manner(  # the exacting experimenter
        (Phrase("Let's test it."), Phrase("Check, then check again."), Phrase("Steady hands.")),
        Phrase("So much data!"),
        Phrase("Who bumped the bench?"),
        Phrase("No time for a rerun."),
        Phrase("Clean work."),
        Phrase("Confirmed!"),
        Phrase("Back to the bench."),
    ),
    "bohr": Manner(  # the mumbling philosopher
        (Phrase("On the other hand…"), Phrase("What is a cell, really?"), Phrase("How very curious.")),
        Phrase("Let us all discuss!"),
        Phrase("A fine paradox."),
        Phrase("Time is so relative…"),
        Phrase("Deep. Very deep."),
        Phrase("It was there all along!"),
        Phrase("In a sense, we won."),
    ),
    "curie": Manner(  # the fearless enthusiast
        (Phrase("Ooh, my turn!"), Phrase("I'm glowing already!"), Phrase("Stand back, everyone!")),
        Phrase("A chain reaction!"),
        Phrase("That tickles!"),
        Phrase("Now it's exciting!"),
        Phrase("Radiant!"),
        Phrase("Prizes for everyone!"),
        Phrase("What a lovely bang!"),
    ),
    "dirac": Manner(  # of very few words
        (Phrase("Hm."), Phrase("Proceeding."), Phrase("No comment.")),
        Phrase("Crowded."),
        Phrase("Loud."),
        Phrase("Late."),
        Phrase("Correct."),
        Phrase("Beautiful."),
        Phrase("Oh."),
    ),
    "noether": Manner(  # the cheerful teacher
        (Phrase("Look for the pattern."), Phrase("Pencils ready, class!"), Phrase("Step by step.")),
        Phrase("Everyone, hands up!"),
        Phrase("Quiet at the back!"),
        Phrase("The bell is about to ring."),
        Phrase("Full marks!"),
        Phrase("Perfect symmetry!"),
        Phrase("Homework for everyone."),
    ),
    "planck": Manner(  # the worrier
        (Phrase("One tiny step."), Phrase("Must I?"), Phrase("Gently, gently.")),
        Phrase("All at once? Oh my."),
        Phrase("Oh dear, oh dear."),
        Phrase("I can't look."),
        Phrase("What a leap!"),
        Phrase("What a relief!"),
        Phrase("I feared as much."),
    ),
}
