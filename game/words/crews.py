"""A crew's name, as it is shown."""

from .language import Phrase, tr
from .names import cleaned, shortened

LONGEST_CREW = 20
FIRST_CREW = Phrase("The Night Shift")


def crew_name(stored: str) -> str:
    if stored == FIRST_CREW.message:
        return FIRST_CREW()
    return shortened(cleaned(stored), LONGEST_CREW) or tr("No name")
