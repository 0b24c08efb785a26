"""Theories and marks, as a record holds them. A theory is a mark that is "pinned", or a seat's call."""

from collections.abc import Iterator

from ..deduction.sheet import BLANK, CellMark, Sheet
from ..deduction.theories import Theory
from ..play.record import MOST_WATCHERS_SHEETS, Record
from ..rules.clues import CLUES
from ..rules.matrix import CELLS, cell_name, members
from ..rules.rule_sets import RuleSet
from .deal import read_cell, read_clue
from .fields import LONGEST_BYLINE, Field

_MOST_MARKS = 1000
_MOST_PRIVATE_MARKS = 30 * len(CLUES)  # six seats, each with five teammates
_MOST_CALLS = 60

Values = dict[str, object]


def with_sheets(record: Record, top: Field) -> Record:
    rules = record.deal.rules
    record = record.with_sheet(None, _sheet(top, rules))
    for key, owner_key, most, read in (
        ("private_marks", "owner", _MOST_PRIVATE_MARKS, _with_mark),
        ("calls", "caller", _MOST_CALLS, _with_call),
        ("private_cell_marks", "owner", 6 * len(CELLS), _with_cell_mark),
    ):
        for field in top[key].entries(most):
            owner = _seat(field[owner_key], rules)
            record = record.with_sheet(owner, read(record.sheet_of(owner), field, rules))
    for field in top["watchers"].entries(MOST_WATCHERS_SHEETS):
        record = record.with_sheet(field["name"].text(), _sheet(field, rules))
    return record


def sheets_values(record: Record) -> Values:
    marks, calls, cells, watchers = (list[Values]() for _ in range(4))
    for owner, sheet in record.private_sheets:
        if isinstance(owner, str):
            watchers.append({"name": owner[:LONGEST_BYLINE]} | _sheet_values(sheet))
            continue
        unsigned = sheet._replace(theories=tuple(each for each in sheet.theories if not each.by))
        marks += ({"owner": owner} | each for each in _marks_values(unsigned))
        calls += ({"caller": owner} | _call_values(each) for each in sheet.theories if each.by)
        cells += ({"owner": owner} | each for each in _cell_marks_values(sheet))
    private = {"private_marks": marks, "calls": calls, "private_cell_marks": cells, "watchers": watchers}
    return _sheet_values(record.sheet) | {key: value for key, value in private.items() if value}


def _sheet(field: Field, rules: RuleSet) -> Sheet:
    sheet = BLANK
    for each in field["marks"].entries(_MOST_MARKS):
        sheet = _with_mark(sheet, each, rules)
    for each in field["cell_marks"].entries(len(CELLS)):
        sheet = _with_cell_mark(sheet, each, rules)
    return sheet


def _with_mark(sheet: Sheet, field: Field, rules: RuleSet) -> Sheet:
    """A later mark on a clue replaces an earlier one."""
    theory, mark = _theory(field, rules), field["mark"].one_of(("open", "crossed", "pinned"))
    return _replacing(sheet, theory, mark == "pinned").with_crossed(*theory[:2], mark == "crossed")


def _with_call(sheet: Sheet, field: Field, rules: RuleSet) -> Sheet:
    theory = _theory(field, rules)._replace(by=field["by"].text())
    return _replacing(sheet, theory, True).with_crossed(*theory[:2], False)


def _with_cell_mark(sheet: Sheet, field: Field, _: RuleSet) -> Sheet:
    return sheet.with_mark(1 << read_cell(field["cell"]), field["mark"].choice(CellMark))


def _replacing(sheet: Sheet, theory: Theory, held: bool) -> Sheet:
    others = (each for each in sheet.theories if each[:2] != theory[:2])
    return sheet._replace(theories=(*others, *[theory] * held))


def _theory(field: Field, rules: RuleSet) -> Theory:
    return Theory(
        _seat(field["seat"], rules),
        read_clue(field["clue"], rules),
        field["by"].optional(Field.text, ""),
        field["turn"].optional(lambda each: each.number(0, 1000), None),
        field["early"].optional(Field.flag, False),
        field["hinted"].optional(Field.flag, False),
    )


def _seat(field: Field, rules: RuleSet) -> int:
    return field.number(0, len(rules.hand_sizes) - 1)


def _sheet_values(sheet: Sheet) -> Values:
    cells = list(_cell_marks_values(sheet))
    return {"marks": list(_marks_values(sheet))} | ({"cell_marks": cells} if cells else {})


def _marks_values(sheet: Sheet) -> Iterator[Values]:
    yield from ({"seat": seat, "clue": clue.id, "mark": "crossed"} for seat, clue in sheet.crossed)
    for seat, clue, by, turn, early, hinted in sheet.theories:
        said = {
            "by": by[:LONGEST_BYLINE] or None,
            "turn": turn,
            "early": early or None,
            "hinted": hinted or None,
        }
        mark: Values = {"seat": seat, "clue": clue.id, "mark": "pinned"}
        yield mark | {key: value for key, value in said.items() if value is not None}


def _call_values(theory: Theory) -> Values:
    seat, clue, by, turn, early, _ = theory
    return {"by": by[:LONGEST_BYLINE], "seat": seat, "clue": clue.id, "turn": turn, "early": early}


def _cell_marks_values(sheet: Sheet) -> Iterator[Values]:
    for cell in members(sheet.starred_cells | sheet.crossed_cells):
        yield {"cell": cell_name(cell), "mark": sheet.mark(cell).value}
