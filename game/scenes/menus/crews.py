"""Choosing, founding and renaming crews."""

from collections.abc import Callable
from functools import partial

from ...campaign.progress import MOST_CREWS, Crew
from ...storage.ledger import Ledger
from ...ui.room import Room
from ...words.language import Phrase, tr
from ...words.names import cleaned, shortened
from ..parts.menu import Choice
from ..parts.text_entry import TextEntry

LONGEST_CREW = 20
FIRST_CREW = Phrase("The Night Shift")


def _shown(crew: Crew) -> str:
    return FIRST_CREW() if crew.name == FIRST_CREW.message else shortened(cleaned(crew.name), LONGEST_CREW)


def crew_label(crew: Crew) -> str:
    return f"{_shown(crew)} · ★ {sum(crew.stars.values())}"


def choose_crew(room: Room, ledger: Ledger, changed: Callable[[], None]) -> None:
    current, *others = crews = ledger.progress.crews

    def switch(crew: Crew, replacing: str | None = None) -> None:
        ledger.keep(ledger.progress.with_crew(crew, replacing))
        changed()

    def ask_name(crew: Crew) -> None:
        def fault(name: str) -> str | None:
            if not name:
                return tr("A name needs at least one character.")
            taken = any(each.name.casefold() == name.casefold() for each in crews if each is not crew)
            return tr("Another crew has that name.") if taken else None

        entry = TextEntry(room, tr("The crew's name"), _shown(crew), LONGEST_CREW, fault)
        room.stack.open(entry, lambda name: switch(crew.renamed(name), crew.name) if name else None)

    options = [(crew_label(crew), partial(switch, crew)) for crew in others]
    options.append((tr("Rename this crew"), partial(ask_name, current)))
    if len(crews) < MOST_CREWS:
        options.append((tr("Start a new crew"), partial(ask_name, Crew(""))))
    room.stack.open(Choice(room, tr("Crews"), options, 760), lambda change: change() if change else None)
