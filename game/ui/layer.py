"""All that the stack, the app and the screen ask of whatever is open."""

from collections.abc import Hashable, Iterator
from enum import Enum
from typing import Generic, TypeVar

from ..rules.views import PublicView
from . import theme
from .buttons import Button, draw_button
from .draw.canvas import Canvas, Drawing
from .draw.motion import Motion
from .focus import Focus
from .input.actions import PRESSES, Action, Input
from .input.guard import Weight

Result = TypeVar("Result")


class Pace(Enum):
    """How many ticks may pass between frames when nothing else has changed."""

    FULL = 1
    GENTLE = 2
    RESTING = 4
    STILL = 10**9


class Layer(Generic[Result]):
    overlay = False  # drawn over the scene beneath
    veils = True  # an overlay pushes that scene into the background
    typing = False  # letters are text, not shortcuts
    private = False  # shows a secret
    interruptible = True  # by a question from a phone
    unattended = False  # plays by itself, without effects, until anything is pressed
    pace = Pace.STILL
    briefed: PublicView | None = None  # the opening of the mission that it shows, for Help

    def __init__(self, focus: str | None) -> None:
        self.focus = Focus(focus, self.play)
        self.age = 0
        self._arrival, self._arrival_ends = "", 0

    # Input.

    def buttons(self) -> list[Button]:
        return []

    @property
    def moment(self) -> Hashable:
        """Changes when a press comes to mean something else. The guard then waits for quiet."""
        return None

    def target_of(self, event: Input) -> Hashable:
        """What a press would act on."""
        pressed = event.action in (*PRESSES, Action.OTHER_CLICK)
        button = self.focus.target(event, self.buttons()) if pressed else None
        return self, self.moment, button and button.key

    def weigh(self, event: Input) -> Weight:
        return Weight.LIGHT

    def refused(self, event: Input) -> None:
        """The guard has kept this input back."""

    def handle(self, event: Input) -> None:
        if not self.focus.offer(event, self.buttons()):
            self.act(event)

    def act(self, event: Input) -> None:
        """An action that no button took. Back presses the button that shows its key."""
        for button in self.buttons() if event.action is Action.BACK else ():
            if button.shortcut is Action.BACK:
                button.press()
                return

    # Time.

    def start(self) -> None:
        """Called once it is on the stack."""

    def tick(self) -> None:
        self.age += 1

    def conceal(self) -> None:
        """A private scene must close now."""

    def announce(self, words: str) -> None:
        self._arrival, self._arrival_ends = words, self.age + theme.ARRIVAL

    @property
    def arrival(self) -> str:
        """Who has just come or gone, for the scenes that have room to say so. It waits under an overlay."""
        return self._arrival if self.age < self._arrival_ends else ""

    # Picture and sound.

    @property
    def showing(self) -> Hashable:
        """Whatever `draw` depends on that can change with no input."""
        return None

    def draw(self, canvas: Canvas) -> None:
        """The still picture."""

    def animate(self, motion: Motion) -> None:
        """What moves."""

    def preparations(self) -> Iterator[Drawing]:
        """What is slow to draw the first time, in steps short enough for an idle frame."""
        yield self.draw

    def draw_buttons(self, canvas: Canvas) -> None:
        for button in self.buttons():
            draw_button(canvas, button, button.key == self.focus.key)

    @property
    def tension(self) -> int:
        """The strikes that it has shown, which damage the place and its music."""
        return 0

    def play(self, sound: str) -> None:
        """A sound that comes of its own buttons."""
