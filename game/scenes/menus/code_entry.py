"""Typing a mission code."""

from ...rules.codes import LENGTH, MissionCodeError, parse_code
from ...ui.room import Room
from ...words.errors import code_fault
from ...words.language import as_sentence, tr
from ..parts.text_entry import TextEntry


def code_entry(room: Room) -> TextEntry:
    return TextEntry(room, tr("Mission code"), "", 2 * LENGTH, _fault, code=True)


def _fault(text: str) -> str | None:
    try:
        parse_code(text)
    except MissionCodeError as error:
        return as_sentence(code_fault(error))
    return None
