"""A round's points land line by line, and roll into the run's score. A lost round breaks a heart."""

from collections.abc import Hashable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from ...campaign.runs import LIVES, ArcadeRun, Played
from ...play.cast import Mood
from ...ui import theme
from ...ui.buttons import Button, Style, column_of
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.motion import Motion, blend, eased
from ...ui.input.actions import Action
from ...ui.layer import Pace
from ...ui.names import players
from ...ui.room import Room
from ...ui.theme import Colour, Face
from ...words.language import Phrase, tr
from ...words.runs import points_words
from ..board.theory_effects import shatter
from ..parts.faces import draw_faces
from ..parts.lives import draw_lives, life_boxes
from .shows import Show

_SHEET = Rect(120, 170, 900, 740)
_LINES = column_of(Rect(_SHEET.x + 44, _SHEET.y + 30, _SHEET.width - 88, 82), 8, 4)
_TOTAL = Rect(1060, 170, 740, 300)
_FIGURE = _TOTAL.move_to(y=_TOTAL.y + 84, height=150).inflate(-40, 0)
_LIFE = Rect(1434, 500, 150, 150)
_ROLL_STEPS = 24


class Line(NamedTuple):
    words: str
    figure: str


def _lines(played: Played, multiplier: int) -> Iterator[Line]:
    code, cards, cracks, guesses, hints = map(points_words, played.parts)
    yield Line(tr("Code found!"), code)
    yield Line(tr("Cards left: {count}", count=played.cards_left), cards)
    if played.cracked:
        yield Line(tr("Clues cracked: {count}", count=played.cracked), cracks)
    if played.guessed or not played.cracked:
        words = (
            Phrase("Other right theories: {count}") if played.cracked else Phrase("Right theories: {count}")
        )
        yield Line(words(count=played.guessed), guesses)
    if played.hints:
        yield Line(tr("Hints: {count}", count=played.hints), hints)
    yield Line(tr("Certain"), "×2") if played.certain else Line(tr("Not certain"), "×1")
    if multiplier > 1:
        yield Line(tr("The door"), f"×{multiplier}")
    yield Line(tr("This round"), points_words(played.points(multiplier)))


def _recap(run: ArcadeRun, room: int) -> list[Line]:
    """Where there are too many rounds for the room, the first ones share a line."""
    points = list(map(Played.points, run.rounds, run.multipliers))
    lines = [
        Line(tr("Round {number}", number=number), points_words(each)) for number, each in enumerate(points, 1)
    ]
    if (shared := len(lines) - room + 1) > 1:
        lines[:shared] = [Line(tr("Rounds 1 to {number}", number=shared), points_words(sum(points[:shared])))]
    return lines


def _draw_line(canvas: Canvas, line: Line, box: Rect, colour: Colour) -> None:
    canvas.bold(line.words, box.move_to(width=520).inflate(0, -20), theme.LEAD, colour)
    figure = box.move_to(x=box.right - 280, width=280)
    canvas.text(line.figure, figure, theme.FEATURE, colour, Align.RIGHT, Face.DISPLAY)


class Score(Show[None]):
    """For the run's last round."""

    def __init__(self, room: Room, run: ArcadeRun, best: int) -> None:
        """`best` is the score to beat."""
        self.best = best
        self.run, self.played, self.multiplier = run, run.rounds[-1], run.multipliers[-1]
        self.won, self.beat = run.has_won(self.played), room.paced(theme.SCORE_LINE)
        self.landing = self.beat * (1 + len(self.lines))
        super().__init__(room, "next", self.landing + room.paced(theme.SCORE_ROLL))

    @property
    def lines(self) -> list[Line]:
        return list(_lines(self.played, self.multiplier)) if self.won else []

    @property
    def landed(self) -> int:
        return min(self.age, self.landing) // self.beat

    @property
    def rolled(self) -> float:
        part = max(0, self.age - self.landing) / (self.length - self.landing)
        return min(1, int(part * _ROLL_STEPS) / _ROLL_STEPS)

    @property
    def showing(self) -> Hashable:
        return self.landed, self.rolled, self.room.roster.seats

    def buttons(self) -> list[Button]:
        label = tr("Skip") if not self.over else tr("High scores") if self.run.over else tr("To the doors")
        box, style = Rect(1300, 950, 500, 84), Style.PRIMARY if self.over else Style.PLAIN
        return [Button("next", box, label, partial(self.finish, None), style, Action.CONFIRM, theme.LEAD)]

    def tick(self) -> None:
        landed, rolled = self.landed, self.rolled
        super().tick()
        self.pace = Pace.STILL if self.age > self.length else Pace.FULL
        if self.landed > landed and self.landed <= max(1, len(self.lines)):
            self.play("points" if self.won else "life-lost")
        elif self.won and self.rolled > rolled:
            self.play("star-3" if self.over else "count")

    def draw(self, canvas: Canvas) -> None:
        palette, run, lines = canvas.palette, self.run, self.lines
        title = (
            tr("Round {number} won", number=len(run.rounds))
            if self.won
            else tr("Round {number} lost", number=len(run.rounds))
        )
        canvas.text(
            title,
            Rect(120, 30, 1680, 120),
            theme.CARD,
            palette.mint if self.won else palette.danger,
            Align.CENTRE,
            Face.DISPLAY,
        )
        canvas.panel(_SHEET)
        for line, box in zip(lines[: self.landed], _LINES, strict=False):
            _draw_line(canvas, line, box, palette.mint if line is lines[-1] else palette.text)
        if not self.won and self.landed:
            words = (
                tr("That was your last life.")
                if run.lives < 1
                else tr("That costs a life. You have one left.")
            )
            canvas.label(words, _LINES[0].inflate(0, -12), theme.PROMPT, palette.danger)
            for line, box in zip(_recap(run, len(_LINES) - 1), _LINES[1:], strict=False):
                _draw_line(canvas, line, box, palette.soft)
        canvas.panel(_TOTAL, palette.accent)
        canvas.label(tr("Score"), _TOTAL.move_to(y=_TOTAL.y + 24, height=64), theme.LEAD, palette.accent)
        to_come = self.played.points(self.multiplier) * (
            1 - (self.over if self.room.calm else eased(self.rolled))
        )
        canvas.text(
            points_words(run.score - round(to_come / 10) * 10),
            _FIGURE,
            theme.CURTAIN,
            None,
            Align.CENTRE,
            Face.DISPLAY,
        )
        if self.best:
            beaten = self.over and run.counts and run.score > self.best
            words = (
                tr("A new high score!") if beaten else tr("To beat: {score}", score=points_words(self.best))
            )
            canvas.label(
                words,
                _TOTAL.inflate(-40, 0).move_to(y=_TOTAL.bottom - 60, height=44),
                theme.SUBHEAD,
                palette.mint,
            )
        draw_lives(canvas, _LIFE, run.lives + (not self.won and not self.landed), LIVES)
        mood = Mood.WAITING if not self.landed else Mood.WON if self.won else Mood.LOST
        draw_faces(canvas, Rect(1060, 720, 740, 170), players(self.room.roster.seats), mood)
        self.draw_buttons(canvas)

    def animate(self, motion: Motion) -> None:
        palette, part = motion.palette, self.age % self.beat / self.beat
        if self.room.calm or self.over or not self.landed:
            return
        if not self.won:
            shatter(
                motion,
                life_boxes(_LIFE, LIVES)[self.run.lives],
                palette.danger,
                (self.age - self.landing) / (self.length - self.landing),
            )
        elif self.landed <= len(self.lines):
            box = _LINES[self.landed - 1].inflate(24 + 30 * part, 10 * part)
            motion.frame(box, blend(palette.mint, palette.panel, part), 5)
