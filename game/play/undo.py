"""Undo and redo for one sheet. They are not saved."""

from ..deduction.sheet import Sheet
from ..deduction.theories import Status, status
from ..rules.views import PublicView

_MOST_STEPS = 200


class Undo:
    def __init__(self) -> None:
        self.earlier: list[Sheet] = []
        self.later: list[Sheet] = []

    def note(self, before: Sheet) -> None:
        self.earlier, self.later = [*self.earlier, before][-_MOST_STEPS:], []

    def sign(self, old: str, new: str) -> None:
        """Somebody has a new name."""
        self.earlier, self.later = (
            [sheet.signed(new, lambda each: each.by == old) for sheet in sheets]
            for sheets in (self.earlier, self.later)
        )

    def step(self, view: PublicView, sheet: Sheet, back: bool) -> Sheet:
        """A cracked clue is a fact, so it stays, and a step that would change nothing else is passed over."""
        source, other = (self.earlier, self.later) if back else (self.later, self.earlier)
        cracked = [each for each in sheet.theories if status(view, *each[:2]) is Status.CRACKED]
        while source:
            restored = source.pop()
            for theory in cracked:
                restored = restored.with_theory(view, theory)
            if not (restored.is_within(sheet) and sheet.is_within(restored)):
                other.append(sheet)
                return restored
        return sheet
