"""Marks and calls, as a record holds them."""

from collections.abc import Sequence

from ..deduction.notebook import Mark, Note
from ..play.calls import Call
from ..play.record import PrivateNote
from ..rules.clues import CLUES, Clue
from ..rules.rule_sets import RuleSet
from ..words.language import Phrase
from ..words.terms import term
from .fields import Field

MOST_PRIVATE_NOTES = 30 * len(CLUES)  # six seats, each with five teammates
MOST_CALLS = 60
LONGEST_BYLINE = 300
Values = list[dict[str, object]]


def read_clue(field: Field, rules: RuleSet) -> Clue:
    clue = CLUES.get(field.word())
    if clue is None or clue not in rules.catalogue:
        field.expected(
            Phrase("a clue of the {level} level", level=term(rules.level))
            if rules.level
            else Phrase("a clue of this mission's catalogue")
        )
    return clue


def read_note(field: Field, rules: RuleSet) -> Note:
    return Note(_seat(field["seat"], rules), read_clue(field["clue"], rules), field["mark"].choice(Mark))


def read_private_note(field: Field, rules: RuleSet) -> PrivateNote:
    return PrivateNote(_seat(field["owner"], rules), read_note(field, rules))


def read_call(field: Field, rules: RuleSet) -> Call:
    return Call(
        _seat(field["caller"], rules),
        field["by"].text(),
        _seat(field["seat"], rules),
        read_clue(field["clue"], rules),
        field["turn"].number(0, 1000),
        field["early"].flag(),
    )


def note_values(note: Note) -> dict[str, object]:
    return {"seat": note.seat, "clue": note.clue.id, "mark": note.mark.value}


def private_notes_values(private_notes: Sequence[PrivateNote]) -> Values:
    return [{"owner": owner} | note_values(note) for owner, note in private_notes]


def calls_values(calls: Sequence[Call]) -> Values:
    return [
        {
            "caller": caller,
            "by": name[:LONGEST_BYLINE],
            "seat": seat,
            "clue": clue.id,
            "turn": turn,
            "early": early,
        }
        for caller, name, seat, clue, turn, early in calls
    ]


def _seat(field: Field, rules: RuleSet) -> int:
    return field.number(0, len(rules.hand_sizes) - 1)
