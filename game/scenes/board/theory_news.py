"""Tells the room when a theory goes up, holds, breaks or is cracked."""

from collections import Counter
from typing import NamedTuple

from ...deduction.notebook import Notebook
from ...deduction.theories import Status, status
from ...play.credits import is_own_work
from ...presenters.seat_screen import SeatScreen
from ...rules.clues import Clue
from ...rules.views import PublicView, Tokens
from ...ui import theme
from ...ui.draw.canvas import Canvas
from ...ui.draw.motion import Motion
from ...ui.room import Room
from ...words.clues import brief
from ...words.language import tr
from .card_layout import card_boxes
from .desk import Desk
from .foot import Tone
from .theory_effects import draw_stamp, hold, shatter, slam, stamp_box

_MOST_TESTS = 5


class Stamp(NamedTuple):
    """A clue that has just been cracked."""

    seat: int
    clue: Clue
    author: str


class TheoryNews:
    """It compares the table's theories with how they stood when it last looked."""

    def __init__(self, room: Room, desk: Desk, screen: SeatScreen) -> None:
        self._room, self._desk = room, desk
        self._seen = _standings(screen)
        self._survived: Counter[tuple[int, Clue]] = Counter()
        self._flashes: list[tuple[int, Clue, Status]] = []
        self._left = self._length = 0
        self.stamp: Stamp | None = None

    @property
    def moving(self) -> bool:
        return self._left > 0

    def tick(self) -> None:
        self._left = max(0, self._left - 1)
        self.stamp = self.stamp if self._left else None

    def end(self) -> None:
        self._left, self.stamp = 0, None

    def follow(self, screen: SeatScreen) -> None:
        before, self._seen = self._seen, _standings(screen)
        changed = [
            (*theory, now[0])
            for theory, now in self._seen.items()
            if now != before.get(theory)
            and (before[theory][0] is Status.STANDING if theory in before else now[0] is not Status.BROKEN)
        ]
        if not changed:
            return
        for seat, clue, _ in changed:
            self._survived[seat, clue] = self._survived[seat, clue] + 1 if (seat, clue) in before else 0
        seat, clue, state = min(
            changed, key=lambda each: (each[2] is not Status.CRACKED, each[2] is Status.STANDING)
        )
        tests, theory = min(self._survived[seat, clue], _MOST_TESTS), screen.book.sheet.theory(seat, clue)
        author = screen.author(theory.by) if theory and theory.by else ""
        earned = state is Status.CRACKED and bool(theory and is_own_work(theory, screen.book.assist))
        self._flashes, self.stamp = changed, Stamp(seat, clue, author) if earned else None
        self._left = self._length = self._room.paced(theme.STAMP if earned else theme.HOLD)
        sounds = {Status.CRACKED: "cracked", Status.BROKEN: "breaks"}
        self._room.sound.play(sounds.get(state, f"holds-{tests}" if tests else "mark"))
        clashing = state is Status.STANDING and screen.book.clash  # the board's warning must not give way
        if not (clashing or (self._desk.message and self._desk.message.tone is Tone.LESSON)):
            self._tell(screen.names[seat], brief(clue), author, state, new=not tests)

    def _tell(self, name: str, words: str, author: str, state: Status, new: bool) -> None:
        if state is Status.CRACKED:
            self._desk.say(tr("Cracked! {name} holds “{clue}”.", name=name, clue=words))
        elif state is Status.BROKEN:
            self._desk.say(
                tr("Broken! {name} cannot hold “{clue}”.", name=name, clue=words),
                Tone.WARNING,
            )
        elif not new:
            self._desk.say(tr("The theory about {name} still stands.", name=name))
        elif author and not self._desk.card:
            self._desk.say(
                tr("{author} thinks that {name} holds “{clue}”.", author=author, name=name, clue=words)
            )

    def draw(self, canvas: Canvas, view: PublicView) -> None:
        if stamp := self.stamp:
            draw_stamp(canvas, stamp_box(view), self._desk.players[stamp.seat], stamp.clue, stamp.author)

    def animate(self, motion: Motion, book: Notebook) -> None:
        if self._room.calm or not self.moving:
            return
        card, part = self._desk.card, 1 - self._left / self._length
        for seat, clue, state in self._flashes:
            boxes = (
                card.slot_boxes(book) * (card.seat == seat)
                if card
                else card_boxes(book.view.hand_sizes)[seat].slots
            )
            colour = motion.colour_of(self._desk.players[seat])
            for box in (box for slot, box in zip(book.slots[seat], boxes, strict=False) if slot.clue is clue):
                if state is Status.BROKEN:
                    shatter(motion, box, colour, part)
                else:
                    hold(motion, box, min(self._survived[seat, clue], _MOST_TESTS), part)
        if self.stamp:
            slam(motion, stamp_box(book.view), part)


def _standings(screen: SeatScreen) -> dict[tuple[int, Clue], tuple[Status, Tokens]]:
    view, theories = screen.view, screen.book.sheet.theories
    return {(seat, clue): (status(view, seat, clue), view.tokens[seat]) for seat, clue, *_ in theories}
