"""Counts down to the closing of a private scene that nobody is touching."""

from ..words.language import tr
from . import theme


class IdleTimer:
    def __init__(self) -> None:
        self._left = theme.PRIVATE_LIMIT

    @property
    def run_out(self) -> bool:
        return self._left <= 0

    @property
    def warning(self) -> str:
        if self._left > theme.PRIVATE_WARNING:
            return ""
        return tr(
            "Hiding in {seconds} s. Move to keep it open.", seconds=-(-self._left // theme.TICKS_A_SECOND)
        )

    def touch(self) -> None:
        self._left = theme.PRIVATE_LIMIT

    def tick(self, private: bool) -> None:
        self._left = self._left - 1 if private else theme.PRIVATE_LIMIT
