"""A puzzle on the board: nothing is left to do but measure."""

from ...ui.input.actions import Device
from ...words.language import tr
from ...words.puzzles import GRADE_TASKS
from .script import Cue, Script


class PuzzleScript(Script):
    def __init__(self, grade: int) -> None:
        self._task = GRADE_TASKS[grade]

    def cue(self, device: Device) -> Cue:
        advice = (self._task(), tr("Open a bot's card to make a theory about its clue."))
        return Cue(prompt=tr("Which cell is the code?"), advice=advice, only_measure=True, deck=False)
