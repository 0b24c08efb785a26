"""The card leaves the deck, flips, and says what it means for this turn."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from itertools import product
from math import cos, pi, sin

from pygame import Rect

from ...play.seats import Player
from ...rules.deck import PILES, Card
from ...rules.views import PublicView
from ...ui import theme
from ...ui.draw.canvas import Canvas, Drawing
from ...ui.draw.motion import Motion, blend, eased, moved
from ...ui.input.actions import PRESSES, Action, Input
from ...ui.layer import Pace
from ...ui.names import names_of
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Colour, Face, Palette
from ...words.language import tr
from ...words.turns import card_meaning, card_title, turn_summary
from .layout import DECK

PLACE = Rect(400, 288, 360, 504)
PANEL = Rect(340, 240, 1240, 600)


def card_colour(card: Card, palette: Palette) -> Colour:
    return {Card.COHERENCE: palette.mint, Card.CASCADE: palette.accent, Card.NOISE: palette.danger}[card]


class CardDraw(Scene[Input | None]):
    """Ends with the action that cut it short, unless that was a press, which does nothing but skip."""

    overlay = True
    interruptible = False
    pace = Pace.FULL

    def __init__(self, room: Room, view: PublicView, players: Sequence[Player], brief: bool = False) -> None:
        super().__init__(room)
        self.view, self.players = view, players
        self.flight = self.room.paced(theme.CARD_FLIGHT)
        self.length = self.room.paced(
            theme.LAST_CARD_DRAW if view.over or self._opens_last_pile else theme.CARD_DRAW
        ) // (2 if brief else 1)

    @property
    def _opens_last_pile(self) -> bool:
        return self.view.turn == self.view.deck_size - self.view.deck_size // PILES and not self.view.over

    @property
    def face_up(self) -> bool:
        return self.room.calm or self.age >= self.flight

    @property
    def showing(self) -> Hashable:
        return self.face_up

    def start(self) -> None:
        self.room.sound.play("draw")

    def handle(self, event: Input) -> None:
        if event.action not in (Action.POINT, Action.LOOK_AWAY):
            if self.age < self.flight:
                self.room.sound.play(self.view.card.value)
            self.finish(None if event.action in (*PRESSES, Action.OTHER_CLICK) else event)

    def tick(self) -> None:
        super().tick()
        if self.age == self.flight:
            self.room.sound.play(self.view.card.value)
            if self._opens_last_pile:
                self.room.sound.play("last-pile")
        if self.age >= self.length:
            self.finish(None)

    def draw(self, canvas: Canvas) -> None:
        palette, view = canvas.palette, self.view
        colour = card_colour(view.card, palette)
        canvas.panel(PANEL, palette.line)
        column = Rect(820, 0, 710, 0)
        if view.exchanges:
            strip = Rect(PANEL.x, PANEL.bottom + 14, PANEL.width, 70)
            canvas.panel(strip)
            canvas.centred(
                turn_summary(view.exchanges[-1], names_of(self.players)),
                strip.inflate(-40, -20),
                theme.SUBHEAD,
            )
        canvas.text(
            tr("Turn {number}", number=view.turn + 1),
            column.move_to(y=300, height=44),
            theme.BODY,
            palette.soft,
        )
        if not (view.over and self.face_up):
            player = self.players[view.active]
            canvas.token(Rect(820, 706, 68, 68), player)
            place = Rect(908, 704, 622, 72)
            canvas.bold(tr("{name}'s turn", name=player.name), place, theme.CLUE, canvas.colour_of(player))
        if not self.face_up:
            return
        title, meaning = card_title(view), card_meaning(view)
        canvas.text(title, column.move_to(y=350, height=100), theme.CARD, colour, face=Face.DISPLAY)
        canvas.text(meaning, column.move_to(y=460, height=104), theme.LEAD)
        if self._opens_last_pile:
            words = tr("The last pile: any card now may be the third Noise.")
            canvas.bold(words, column.move_to(y=580, height=100), theme.LARGE, palette.danger)
        for strike in range(PILES if view.card is Card.NOISE else 0):
            canvas.sprite(
                "strike-full" if strike < view.strikes else "strike-empty",
                Rect(814 + 84 * strike, 580, 80, 80),
            )

    def preparations(self) -> Iterator[Drawing]:
        for name, box in product(("back", *(card.value for card in Card)), (PLACE, DECK)):
            yield partial(Canvas.sprite, name=f"card-{name}", box=box)
        yield self.draw

    def animate(self, motion: Motion) -> None:
        face = f"card-{self.view.card.value}"
        if self.room.calm:
            motion.stretched(face, PLACE, PLACE)
        elif self.age < self.flight:
            part = self.age / self.flight
            box, turned = moved(DECK, PLACE, eased(part * 1.5)), cos(pi * eased((part - 0.35) / 0.65))
            motion.stretched(
                "card-back" if turned > 0 else face, PLACE, box.inflate(-box.width * (1 - abs(turned)), 0)
            )
        else:
            part = (self.age - self.flight) / self.flight
            if part < 1:
                colour = blend(card_colour(self.view.card, motion.palette), motion.palette.panel, part)
                motion.frame(PLACE.inflate(80 * part, 80 * part), colour, 5)
            shake = 12 * sin(part * 16) * max(0, 1 - part) if self.view.card is Card.NOISE else 0
            motion.stretched(face, PLACE, PLACE.move(shake, 0))
