"""Choosing, founding, renaming and deleting crews."""

from collections.abc import Callable
from functools import partial

from ...play.crews import Crew, new_crew
from ...storage.progress_store import ProgressStore
from ...ui.room import Room
from ...words.crews import FIRST_CREW, LONGEST_CREW, crew_name
from ...words.language import tr
from ..parts.dialog import Dialog
from ..parts.menu import Choice
from ..parts.text_entry import TextEntry


def crew_label(crew: Crew) -> str:
    return f"{crew_name(crew.name)} · ★ {sum(crew.stars.values())}"


def ensure_a_crew(store: ProgressStore) -> None:
    if not (progress := store.progress).crews:
        store.keep(progress.with_crew(new_crew(FIRST_CREW.message)))


def choose_crew(room: Room, store: ProgressStore, changed: Callable[[], None]) -> None:
    current, *others = crews = store.progress.crews

    def switch(crew: Crew) -> None:
        store.keep(store.progress.with_crew(crew))
        changed()

    def ask_name(crew: Crew | None) -> None:
        taken = {
            name.casefold()
            for each in crews
            if each is not crew
            for name in (each.name, crew_name(each.name))
        }

        def fault(name: str) -> str | None:
            if not name:
                return tr("A name needs at least one character.")
            return tr("Another crew has that name.") if name.casefold() in taken else None

        def named(name: str | None) -> None:
            if name:
                switch(crew.renamed(name) if crew else new_crew(name))

        entry = TextEntry(
            room, tr("The crew's name"), crew_name(crew.name) if crew else "", LONGEST_CREW, fault
        )
        room.stack.open(entry, named)

    def delete() -> None:
        store.keep(store.progress.without_crew(current))
        ensure_a_crew(store)
        changed()

    words = tr("The map forgets {crew}. Its missions stay in History.", crew=crew_label(current))
    options: list[tuple[str, Callable[[], None]]] = [
        *((crew_label(crew), partial(switch, crew)) for crew in others),
        (tr("Rename {crew}", crew=crew_name(current.name)), partial(ask_name, current)),
        (tr("Start a new crew"), partial(ask_name, None)),
        (
            tr("Delete {crew}", crew=crew_name(current.name)),
            partial(Dialog(room, tr("Delete this crew?"), words, tr("Delete")).ask, delete),
        ),
    ]
    room.stack.open(Choice(room, tr("Crews"), options, 760), lambda change: change() if change else None)
