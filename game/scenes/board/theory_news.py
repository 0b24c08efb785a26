"""Tells the room when a theory goes up, holds, breaks or is cracked."""

from ...deduction.theories import Status, status
from ...presenters.seat_screen import SeatScreen
from ...rules.clues import Clue
from ...rules.views import Tokens
from ...ui import theme
from ...ui.draw.motion import Motion, blend
from ...ui.room import Room
from ...words.clues import brief
from ...words.language import tr
from .desk import Desk
from .foot import Tone
from .seat_cards import card_boxes, slot_boxes


class TheoryNews:
    """It compares the table's theories with how they stood when it last looked."""

    def __init__(self, room: Room, desk: Desk, screen: SeatScreen) -> None:
        self._room, self._desk = room, desk
        self._seen = _standings(screen)
        self._flashes: list[tuple[int, Clue, Status]] = []
        self._left = 0

    @property
    def moving(self) -> bool:
        return self._left > 0

    def tick(self) -> None:
        self._left = max(0, self._left - 1)

    def follow(self, screen: SeatScreen) -> None:
        before, self._seen = self._seen, _standings(screen)
        changed = [
            (*theory, now[0])
            for theory, now in self._seen.items()
            if now != before.get(theory)
            and (before[theory][0] is Status.STANDING if theory in before else now[0] is not Status.BROKEN)
        ]
        if changed:
            self._flashes, self._left = changed, self._room.paced(theme.STAMP) * (not self._room.calm)
            seat, clue, state = min(
                changed, key=lambda each: (each[2] is not Status.CRACKED, each[2] is Status.STANDING)
            )
            new = (seat, clue) not in before
            self._room.sound.play(
                {Status.CRACKED: "cracked", Status.BROKEN: "breaks"}.get(state, "mark" if new else "holds")
            )
            if not (self._desk.message and self._desk.message.tone is Tone.LESSON):
                self._tell(screen, seat, clue, state, new)

    def _tell(self, screen: SeatScreen, seat: int, clue: Clue, state: Status, new: bool) -> None:
        theory, name, words = screen.book.sheet.theory(seat, clue), screen.names[seat], brief(clue)
        author = screen.author(theory.by) if theory and theory.by else ""
        if state is Status.CRACKED:
            self._desk.say(tr("Cracked! {name} holds “{clue}”.", name=name, clue=words))
        elif state is Status.BROKEN:
            self._desk.say(
                tr("That token breaks the theory that {name} holds “{clue}”.", name=name, clue=words),
                Tone.WARNING,
            )
        elif not new:
            self._desk.say(tr("The theory about {name} holds.", name=name))
        elif author and not self._desk.card:
            self._desk.say(
                tr("{author} thinks that {name} holds “{clue}”.", author=author, name=name, clue=words)
            )

    def animate(self, motion: Motion, screen: SeatScreen) -> None:
        book, card, palette = screen.book, self._desk.card, motion.palette
        part = 1 - self._left / self._room.paced(theme.STAMP)
        for seat, clue, state in self._flashes if self.moving else ():
            boxes = slot_boxes(
                card_boxes(book.view.hand_sizes)[seat], len(book.slots[seat]), self._desk.players
            )
            if card:
                boxes = card.slot_boxes(book) * (card.seat == seat)
            colour = {Status.CRACKED: palette.mint, Status.BROKEN: palette.danger}.get(state, palette.text)
            reach = (24 if state is Status.CRACKED else 12) * part
            for slot, box in zip(book.slots[seat], boxes, strict=False):
                if slot.clue is clue:
                    motion.frame(box.inflate(reach, reach), blend(colour, palette.panel, part), 5)


def _standings(screen: SeatScreen) -> dict[tuple[int, Clue], tuple[Status, Tokens]]:
    view, theories = screen.view, screen.book.sheet.theories
    return {(seat, clue): (status(view, seat, clue), view.tokens[seat]) for seat, clue, *_ in theories}
