"""An instrument takes the screen: it works for a moment, and then shows what it has found."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from math import sin

from pygame import Rect

from ...play.cast import Mood
from ...play.seats import Player
from ...rules.instruments import Instrument
from ...rules.matrix import QUBITS
from ...rules.views import PublicView
from ...ui import theme
from ...ui.draw.canvas import Align, Canvas, Drawing
from ...ui.draw.motion import Motion, blend, eased, moved
from ...ui.input.actions import Action, Input
from ...ui.layer import Pace
from ...ui.names import names_of
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Face
from ...words.clues import family_words
from ...words.instruments import instrument_name, picture_of, result_words, use_words
from ...words.novelties import TOPICS
from ..parts.clue_picture import digit_slots
from ..parts.faces import side_by_side
from ..parts.waves import interfere
from . import effects
from .card_draw import SKIPS

_BADGE = Rect(200, 70, 340, 340)
_TITLE = Rect(600, 110, 1220, 160)
_USER = Rect(240, 560, 260, 260)
_LANE = Rect(560, 600, 760, 180)
_TARGET = Rect(1380, 560, 260, 260)
_RESULT = Rect(160, 900, 1600, 90)
_DIGITS = digit_slots(Rect(640, 620, 1080, 140))
_CARD = Rect(1040, 500, 260, 364)
_WORKING = 0.42  # the part of the moment before the result


def moment_preparations(view: PublicView, players: Sequence[Player]) -> Iterator[Drawing]:
    for instrument, player in zip(view.held, players, strict=False):
        if instrument:
            yield partial(_draw_title, instrument=instrument)
            yield from (
                partial(Canvas.face, box=_USER, player=player, mood=mood) for mood in (Mood.TURN, Mood.WON)
            )


def _draw_title(canvas: Canvas, instrument: Instrument) -> None:
    canvas.sprite(picture_of(instrument), _BADGE)
    canvas.text(instrument_name(instrument), _TITLE, theme.CURTAIN, canvas.palette.accent, face=Face.DISPLAY)


class InstrumentMoment(Scene[Input | None]):
    """Ends with the action that cut it short, unless that was a press."""

    interruptible = False
    pace = Pace.FULL

    def __init__(self, room: Room, view: PublicView, players: Sequence[Player]) -> None:
        super().__init__(room)
        self.view, self.players, self.finding = view, players, view.findings[-1]
        self.length = room.paced(theme.INSTRUMENT)
        self.working = round(self.length * _WORKING)

    @property
    def found(self) -> bool:
        return self.room.calm or self.age >= self.working

    @property
    def showing(self) -> Hashable:
        return self.found

    def start(self) -> None:
        self.room.sound.play(self.finding.instrument.value)

    def handle(self, event: Input) -> None:
        if event.action not in (Action.POINT, Action.LOOK_AWAY):
            self.finish(None if event.action in SKIPS else event)

    def tick(self) -> None:
        super().tick()
        if self.age == self.working:
            token = self.finding.token
            self.room.sound.play("points" if token is None else "circle" if token.circle else "square")
        if self.age >= self.length:
            self.finish(None)

    @property
    def _listeners(self) -> dict[int, Rect]:
        """The teammates at whom it is aimed, and their faces."""
        if self.finding.instrument is Instrument.AMPLIFIER:
            row = Rect(620, _USER.bottom - 200, 1200, 200)
            return dict(
                zip(self.view.teammates, side_by_side(row, len(self.view.teammates), 30), strict=True)
            )
        return {} if self.finding.aim.teammate is None else {self.finding.aim.teammate: _TARGET}

    def draw(self, canvas: Canvas) -> None:
        palette, finding, names = canvas.palette, self.finding, names_of(self.players)
        _draw_title(canvas, finding.instrument)
        canvas.bold(use_words(finding, names), _TITLE.move_to(y=_TITLE.bottom + 10, height=64), theme.LEAD)
        canvas.face(_USER, self.players[finding.seat], Mood.WON if self.found else Mood.TURN)
        token = finding.token if self.found else None
        for seat, box in self._listeners.items():
            canvas.face(
                box,
                self.players[seat],
                Mood.ASKED if not token else Mood.CIRCLE if token.circle else Mood.SQUARE,
            )
        if finding.aim.qubit:
            self._draw_digits(canvas)
        if finding.instrument is Instrument.SHIELD:
            canvas.sprite("card-shield" if self.found else "card-back", _CARD)
        if not self.found:
            return
        if token:
            canvas.token(
                Rect(0, 0, 220, 220).move_to(center=_LANE.center), self.players[token.seat], token.circle
            )
        elif finding.family:
            colour = canvas.colour_of(self.players[next(iter(self._listeners))])
            example = _RESULT.move_to(y=_RESULT.bottom, height=48)
            canvas.centred(TOPICS[finding.family].words(), example, theme.SUBHEAD)
            canvas.box(_LANE, palette.well, 24, colour, 6)
            canvas.text(
                family_words(finding.family),
                _LANE.inflate(-60, -30),
                theme.CURTAIN,
                colour,
                Align.CENTRE,
                Face.DISPLAY,
            )
        canvas.label(result_words(finding, names), _RESULT, theme.FEATURE, palette.mint)

    def _draw_digits(self, canvas: Canvas) -> None:
        palette = canvas.palette
        for position, digit, slot in zip(QUBITS, self.view.given.pattern, _DIGITS, strict=True):
            aimed = position == self.finding.aim.qubit
            known = digit != "?" and (self.found or not aimed)
            fill = palette.mint if aimed and known else palette.text if known else palette.well
            canvas.box(slot, fill, 16, palette.mint if aimed else palette.line)
            canvas.digits(f"q{position}", slot.move_to(y=slot.y - 50, height=44), theme.LARGE, palette.soft)
            if known or not aimed:
                canvas.digits(digit, slot, theme.CARD, palette.ink if known else palette.soft)

    def animate(self, motion: Motion) -> None:
        if self.room.calm:
            return
        palette, finding, part = motion.palette, self.finding, self.age / self.working
        time, colour = self.age / theme.TICKS_A_SECOND, motion.colour_of(self.players[finding.seat])
        if part < 1:
            motion.ring(
                _BADGE.center, 172 + 60 * (2 * part % 1), blend(palette.accent, palette.ink, 2 * part % 1), 6
            )
        if finding.instrument is Instrument.AMPLIFIER:
            for box in self._listeners.values():
                effects.stream(motion, _USER, box, colour, 1.5 * time)
        elif self.found:
            return
        elif token := finding.token:
            interfere(
                motion, _LANE, (colour, motion.colour_of(self.players[token.seat])), token.circle, part, time
            )
        elif finding.family:
            for band, tone in enumerate(palette.seats):  # white light fans out into its colours
                lane = _LANE.move(0, (band - 2.5) * 40 * eased(part))
                motion.wave(lane, 70 + 14 * band, 12, -time, tone if part > 0.15 else palette.text)
        elif finding.aim.qubit:
            slot = _DIGITS[finding.aim.qubit - 1].inflate(-16, -16)
            motion.wave(slot, 60, 4 * round(10 * (1 - part)), 3 * time, palette.mint)
        else:
            start = _CARD.move(-460, 40 * sin(6 * part))
            motion.stretched("card-shield", _CARD, moved(start, _CARD, eased(part)))
