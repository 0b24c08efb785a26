"""Choosing among unfinished missions."""

from ...play.record import Record
from ...storage.folder import Save
from ...ui.names import players
from ...ui.room import Room
from ...words.dates import moment_words
from ...words.kinds import kind_name
from ...words.language import tr
from ...words.terms import term
from ..parts.menu import Choice


def saved_or_opened(room: Room, saved: Record, opened: Record) -> Choice[Record]:
    options = [
        (tr("Continue from your turn {turn}", turn=saved.mission.turn + 1), saved),
        (tr("Replace that with the file's turn {turn}", turn=opened.mission.turn + 1), opened),
    ]
    return Choice(room, tr("You have played on from this file"), options, 1200)


def save_label(save: Save) -> str:
    record, level = save.record, save.record.deal.rules.level
    first, *others = players(record.seats)
    label = tr(
        "{name} + {others} · {level} · turn {turn}",
        name=first.name,
        others=len(others),
        level=kind_name(record.kind) or (term(level) if level else tr("Campaign")),
        turn=record.mission.turn + 1,
    )
    return f"{label} · {moment_words(record.date)}" if record.date else label
