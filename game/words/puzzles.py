"""What a puzzle asks, and its proof a step at a time."""

from collections.abc import Sequence

from ..deduction.walkthrough import Step, Stride
from ..rules.matrix import Cell, cell_name
from .language import Phrase, tr, trn

GRADE_TASKS = {
    1: Phrase("Rule out every cell but one."),
    2: Phrase("Find the cell that is sure to fit everyone."),
    3: Phrase("Find the sure cell, with clues that count 1s."),
    4: Phrase("Every clue is needed. Use that to find the code."),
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
    if step.stride is Stride.OWN_CLUES:
        return trn(
            "Your clues and the public clue leave {count} cell.",
            "Your clues and the public clue leave these {count} cells.",
            count,
        )
    if step.stride is Stride.ALLOWED:
        return trn(
            "Of those, {count} fits some hand that {name} may still hold.",
            "Of those, {count} fit some hand that {name} may still hold.",
            count,
            name=name,
        )
    if step.stride is Stride.SURE:
        return trn(
            "Of those, {count} fits every hand that {name} may still hold.",
            "Of those, {count} fit every hand that {name} may still hold.",
            count,
            name=name,
        )
    if step.stride is Stride.ALONE:
        return trn(
            "The real hands leave exactly one cell. Try each combination: only {count} is ever left alone.",
            "The real hands leave exactly one cell. Try each combination: only {count} are ever left alone.",
            count,
        )
    if step.stride is Stride.NEEDED:
        return tr("Every clue is needed. For all of those cells but one, some clue would be needless.")
    return tr("So the code is {cell}. Measure it.", cell=cell_name(step.cells.bit_length() - 1))
