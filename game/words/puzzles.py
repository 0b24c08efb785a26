"""What a puzzle asks, and its proof a step at a time."""

from collections.abc import Sequence

from ..deduction.walkthrough import Step, StepKind
from ..rules.matrix import Cell, cell_name
from .language import Phrase, tr, trn

GRADE_TASKS = {
    1: Phrase("Rule out every cell but one."),
    2: Phrase("Find the cell that is sure to fit everyone."),
    3: Phrase("Find the sure cell, with clues that count 1s."),
    4: Phrase("The real clues leave one cell, and each is needed."),
}


def puzzle_moral(grade: int, code: Cell) -> str:
    if grade == 1:
        return tr("{cell} was the only cell left.", cell=cell_name(code))
    if grade == 4:
        return tr(
            "Only for {cell} could the clues leave one cell, with every clue needed.", cell=cell_name(code)
        )
    return tr("{cell} was bright, and sure for everyone.", cell=cell_name(code))


def step_words(step: Step, names: Sequence[str]) -> str:
    count, name = step.cells.bit_count(), "" if step.seat is None else names[step.seat]
    if step.kind is StepKind.ALLOWED:
        return trn(
            "Drop the bright cells that are ruled out for {name}. {count} is left.",
            "Drop the bright cells that are ruled out for {name}. {count} are left.",
            count,
            name=name,
        )
    if step.kind is StepKind.SURE:
        return trn(
            "Keep only the bright cells that are sure for {name}. {count} is left.",
            "Keep only the bright cells that are sure for {name}. {count} are left.",
            count,
            name=name,
        )
    if step.kind is StepKind.ALONE:
        return trn(
            "Try each mix of the clues that the bots may hold. A mix that leaves two cells or more cannot "
            "be the real one. {count} cell is left.",
            "Try each mix of the clues that the bots may hold. A mix that leaves two cells or more cannot "
            "be the real one. {count} cells are left.",
            count,
        )
    if step.kind is StepKind.NEEDED:
        return tr("Every clue is needed. For all of those cells but one, some clue would be needless.")
    return tr("So the code is {cell}. Measure it.", cell=cell_name(step.cells.bit_length() - 1))
