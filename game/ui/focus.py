"""Which button a press goes to, and moving between buttons with four directions."""

from collections.abc import Callable, Sequence

from pygame import Rect

from .buttons import Button
from .input.actions import POINTING, PRESSES, STEPS, Action, Input


class Focus:
    def __init__(self, key: str | None, play: Callable[[str], None]) -> None:
        self.key, self._play = key, play

    def target(self, event: Input, buttons: Sequence[Button]) -> Button | None:
        """The button under the pointer; for other devices, the one in focus."""
        if event.action in POINTING:
            return next(
                (button for button in reversed(buttons) if button.box.collidepoint(event.point)), None
            )
        return next((button for button in buttons if button.key == self.key), None)

    def offer(self, event: Input, buttons: Sequence[Button]) -> bool:
        """Lets the buttons have the input, and returns whether they used it."""
        action, target = event.action, self.target(event, buttons)
        if action is Action.POINT:
            if target and target.focusable:
                self.key = target.key
        elif action is Action.OTHER_CLICK and target and target.other_press:
            target.other_press()
        elif action in PRESSES and target:
            if target.sound:
                self._play(target.sound)
            target.press()
        elif action in STEPS and buttons:
            self._step(buttons, target, STEPS[action])
        else:
            return False
        return True

    def _step(self, buttons: Sequence[Button], focused: Button | None, step: tuple[int, int]) -> None:
        if focused and focused.adjust and step[0]:
            focused.adjust(step[0])
        else:
            self.key = (neighbour(buttons, focused, step) if focused else buttons[0]).key
        self._play("move")


def neighbour(buttons: Sequence[Button], start: Button, step: tuple[int, int]) -> Button:
    """The nearest button in that direction, preferring those in line; `start` if there is none."""
    across, down = step

    def gaps(box: Rect) -> tuple[int, int]:
        """How far ahead the box lies, and how far off to the side."""
        x = max(box.left - start.box.right, start.box.left - box.right)
        y = max(box.top - start.box.bottom, start.box.top - box.bottom)
        return (x, y) if across else (y, x)

    def is_ahead(button: Button) -> bool:
        ahead, aside = gaps(box := button.box)
        forward = (box.centerx - start.box.centerx) * across + (box.centery - start.box.centery) * down
        return forward > 0 and ahead >= 0 and not (button.row_only and across and aside >= 0)

    def distance(button: Button) -> tuple[int, int]:
        ahead, aside = gaps(button.box)
        off_centre = abs(button.box.centerx - start.box.centerx) + abs(button.box.centery - start.box.centery)
        return ahead + (0 if aside < 0 else 30 + aside * (12 if across else 1)), off_centre

    return min((each for each in buttons if each.focusable and is_ahead(each)), key=distance, default=start)
