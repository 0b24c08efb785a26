"""The guard against hasty presses: after anything changes, a final step needs a moment of quiet."""

from collections.abc import Hashable
from enum import Enum, auto

from .. import theme
from .actions import PRESSES, STEPS, Input


class Weight(Enum):
    """What a scene says of an input before it gets it."""

    LIGHT = auto()
    STEERING = auto()  # shows that the next press is meant
    RESTLESS = auto()  # passes, but is no part of the quiet
    FINAL = auto()  # does not pass without the quiet


class Guard:
    def __init__(self) -> None:
        self._situation: Hashable = None
        self._quiet_needed = 0

    def follow(self, situation: Hashable) -> None:
        """In a new situation, a press may have been meant for the old one."""
        if situation != self._situation:
            self._situation, self._quiet_needed = situation, theme.GUARD

    def tick(self) -> None:
        self._quiet_needed = max(0, self._quiet_needed - 1)

    def refuses(self, weight: Weight) -> bool:
        return weight is Weight.FINAL and self._quiet_needed > 0

    def note(self, weight: Weight) -> None:
        """A press during the wait starts it again, which defeats mashing."""
        if weight is Weight.STEERING:
            self._quiet_needed = 0
        elif weight is not Weight.LIGHT and self._quiet_needed:
            self._quiet_needed = theme.GUARD


def presses_are_final(event: Input) -> Weight:
    """For a scene whose buttons all matter."""
    if event.action in STEPS:
        return Weight.STEERING
    return Weight.FINAL if event.action in PRESSES else Weight.LIGHT
