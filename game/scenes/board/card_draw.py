"""The turn's card. An ordinary one only flips at the deck, and any other takes the screen."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from itertools import product
from math import cos, pi, sin

from pygame import Rect

from ...play.cast import Mood
from ...play.seats import Player
from ...rules.deck import DECK_CARDS, PILES, Card
from ...rules.views import PublicView
from ...ui import theme
from ...ui.buttons import row_of
from ...ui.draw.canvas import Align, Canvas, Drawing
from ...ui.draw.motion import Motion, blend, eased, moved
from ...ui.draw.text import width_of
from ...ui.input.actions import PRESSES, Action, Input
from ...ui.layer import Pace
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Colour, Face, Palette
from ...words.language import tr
from ...words.turns import card_meaning, card_title
from . import effects
from .layout import DECK

SKIPS = (*PRESSES, Action.OTHER_CLICK)
PLACE = Rect(250, 90, 360, 504)
_WORDS = Rect(680, 110, 1120, 150)
_FACE = Rect(0, 690, 180, 180)
_STAGE = Rect((0, 0), theme.STAGE)
_STRIKES = row_of(Rect(670, 440, 450, 150), PILES, 0)
_LIFTED = DECK.scale_by(1.6).move_to(topleft=DECK.topleft)


def card_colour(card: Card, palette: Palette) -> Colour:
    return {Card.COHERENCE: palette.mint, Card.CASCADE: palette.accent, Card.NOISE: palette.danger}[card]


class CardDraw(Scene[Input | None]):
    """Ends with the action that cut it short, unless that was a press on a card that took the screen."""

    veils = False
    interruptible = False
    pace = Pace.FULL

    def __init__(self, room: Room, view: PublicView, players: Sequence[Player], brief: bool = False) -> None:
        super().__init__(room)
        self.view, self.players = view, players
        self.flight = self.room.paced(theme.CARD_FLIGHT)
        self.length = room.paced(
            theme.LAST_CARD_DRAW if view.over or self._opens_last_pile else theme.CARD_DRAW
        )
        self.length //= 2 if brief else 1
        self.overlay = view.card in (Card.COHERENCE, Card.SHIELD) and not self._opens_last_pile
        if self.overlay:
            self.length = room.paced(theme.QUICK_DRAW)
            self.flight = max(1, self.length // 2)

    @property
    def _opens_last_pile(self) -> bool:
        return self.view.opens_last_pile and not self.view.over

    @property
    def face_up(self) -> bool:
        return self.room.calm or self.age >= self.flight

    @property
    def showing(self) -> Hashable:
        return self.face_up

    @property
    def tension(self) -> int:
        """A strike does its damage as its card turns over."""
        return self.view.strikes - (self.view.card is Card.NOISE and not self.face_up)

    def start(self) -> None:
        self.room.sound.play("draw")

    def handle(self, event: Input) -> None:
        if event.action not in (Action.POINT, Action.LOOK_AWAY):
            if self.age < self.flight:
                self.room.sound.play(self.view.card.value)
            self.finish(None if event.action in SKIPS and not self.overlay else event)

    def tick(self) -> None:
        super().tick()
        if self.age == self.flight:
            self.room.sound.play(self.view.card.value)
            if self._opens_last_pile:
                self.room.sound.play("last-pile")
        if self.age >= self.length:
            self.finish(None)

    def draw(self, canvas: Canvas) -> None:
        if self.overlay:
            return
        palette, view = canvas.palette, self.view
        self._draw_cast(canvas)
        if not self.face_up:
            return
        colour, meaning = card_colour(view.card, palette), card_meaning(view)
        title = card_title(view)
        if self._opens_last_pile and view.card is Card.COHERENCE:
            colour, title, meaning = palette.danger, tr("The last pile"), ""
        canvas.text(title, _WORDS, theme.CURTAIN, colour, face=Face.DISPLAY)
        line = _WORDS.move_to(y=_WORDS.bottom + 10, height=70)
        canvas.bold(meaning, line, theme.CLUE)
        if self._opens_last_pile:
            words = tr("From now on, any card may be the third Noise.")
            canvas.bold(words, line.move(0, 76 * bool(meaning)), theme.CLUE, palette.danger)
        for strike, box in enumerate(_STRIKES if view.card is Card.NOISE else ()):
            canvas.sprite("strike-full" if strike < view.strikes else "strike-empty", box)

    @property
    def _faces(self) -> list[Rect]:
        count = len(self.players)
        return [_FACE.move_to(centerx=960 + 270 * seat - 135 * (count - 1)) for seat in range(count)]

    def _draw_cast(self, canvas: Canvas) -> None:
        view, playing = self.view, not (self.view.over and self.face_up)
        struck = {Card.NOISE: Mood.SQUARE if playing else Mood.LOST}.get(view.card, Mood.ASKED)
        for seat, (player, box) in enumerate(zip(self.players, self._faces, strict=True)):
            on_turn = playing and seat == view.active
            if on_turn:
                _glow(canvas, player, box)
                words = tr("{name}'s turn", name=player.name)
                width = min(width_of(words, Face.DISPLAY, theme.CLUE) + 70, 900)
                plate = Rect(0, box.bottom + 14, width, 76).move_to(centerx=box.centerx).clamp(_STAGE)
                canvas.box(plate, canvas.colour_of(player), 18)
                canvas.text(
                    words, plate.inflate(-24, -6), theme.CLUE, canvas.palette.ink, Align.CENTRE, Face.DISPLAY
                )
            canvas.face(box, player, Mood.TURN if on_turn else struck if self.face_up else Mood.WAITING)

    def preparations(self) -> Iterator[Drawing]:
        for name, box in product(("back", *(card.value for card in DECK_CARDS)), (PLACE, DECK)):
            yield partial(Canvas.sprite, name=f"card-{name}", box=box)
        for player, mood in product(self.players, Mood):
            yield partial(Canvas.face, box=_FACE, player=player, mood=mood)
        for player in self.players:
            yield partial(_glow, player=player)

    def animate(self, motion: Motion) -> None:
        face, place = f"card-{self.view.card.value}", DECK if self.overlay else PLACE
        if self.room.calm:
            motion.stretched(face, place, place)
        elif self.overlay:
            part = self.age / self.length
            motion.fill(DECK, motion.palette.well)
            _flip(motion, face, moved(DECK, _LIFTED, sin(pi * part)), eased(part))
        elif self.age < self.flight:
            part = self.age / self.flight
            _flip(motion, face, moved(DECK, PLACE, eased(part * 1.5)), eased((part - 0.35) / 0.65))
        else:
            self._strike(motion, face, (self.age - self.flight) / self.flight)

    def _strike(self, motion: Motion, face: str, part: float) -> None:
        view, palette, shake = self.view, motion.palette, 0.0
        if part < 1:
            colour = blend(card_colour(view.card, palette), palette.ink, part)
            motion.frame(PLACE.inflate(80 * part, 80 * part), colour, 5)
        if view.card is Card.NOISE:
            shake = 16 * sin(part * 16) * max(0, 1 - part)
            effects.static(motion, part / 1.6)
            if part < 1:
                motion.ring(
                    _STRIKES[view.strikes - 1].center,
                    70 + 90 * part,
                    blend(palette.danger, palette.ink, part),
                    8,
                )
        elif view.card is Card.CASCADE:
            faces = self._faces
            for seat in view.teammates:
                effects.stream(
                    motion, faces[view.active], faces[seat], motion.colour_of(self.players[view.active]), part
                )
        motion.stretched(face, PLACE, PLACE.move(shake, 0))


def _glow(canvas: Canvas, player: Player, face: Rect = _FACE) -> None:
    canvas.sprite("glow", face.scale_by(1.7), canvas.colour_of(player))


def _flip(motion: Motion, face: str, box: Rect, part: float) -> None:
    turned = cos(pi * part)
    motion.stretched(
        "card-back" if turned > 0 else face, PLACE, box.inflate(-box.width * (1 - abs(turned)), 0)
    )
