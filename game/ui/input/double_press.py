"""Spots the second half of a double press that would act on something other than the first half did."""

from collections.abc import Hashable
from math import dist

from .. import theme
from .actions import PRESSES, Action, Input


class DoublePress:
    def __init__(self) -> None:
        self._first: tuple[Input, Hashable] | None = None
        self._left = 0

    def tick(self) -> None:
        self._left = max(0, self._left - 1)

    def strays(self, event: Input, target: Hashable) -> bool:
        if not (self._left and self._first):
            return False
        first, first_target = self._first
        near = dist(event.point, first.point) <= theme.DOUBLE_CLICK_REACH
        return event.action is first.action and near and target != first_target

    def note(self, event: Input, target: Hashable) -> None:
        if event.action in (*PRESSES, Action.OTHER_CLICK):
            self._first, self._left = (event, target), theme.DOUBLE_PRESS
        elif event.action is not Action.POINT:
            self._first = None
