"""A finale before each of its rounds, and once it is lost: its rule, and what is at stake."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ...campaign.runs import FinaleRun
from ...play.cast import Mood
from ...rules.finales import banked
from ...ui import theme
from ...ui.buttons import Button, Style, row_of
from ...ui.draw.canvas import Align, Canvas
from ...ui.room import Room
from ...ui.theme import Face
from ...words.instruments import reward_topic
from ...words.language import tr
from ...words.runs import FINALE_WORDS, finale_rule, finale_title, rounds_to_win
from ..parts.lives import draw_lives
from ..parts.topics import draw_topics
from .between import Between

_RULE = Rect(90, 170, 1100, 380)
_STANDING = Rect(90, 570, 1100, 240)
_STAKE = Rect(1220, 170, 610, 640)


class FinaleScene(Between):
    def __init__(self, room: Room, run: FinaleRun, seats_changed: Callable[[], None]) -> None:
        super().__init__(room, "next", seats_changed)
        self.run = run
        self.lost_a_round = bool(run.rounds) and not run.has_won(run.rounds[-1])
        self.mood = Mood.LOST if self.lost_a_round else Mood.WON if run.rounds else Mood.ASKED

    def start(self) -> None:
        super().start()
        self.play("game-over" if self.run.over else "life-lost" if self.lost_a_round else "door")

    def buttons(self) -> list[Button]:
        label = tr("Try again") if self.run.over else tr("Play round {number}", number=self.run.wins + 1)
        play = Button(
            "next", Rect(1220, 950, 610, 84), label, partial(self.finish, 0), Style.PRIMARY, size=theme.LEAD
        )
        return [play, *super().buttons()]

    def draw(self, canvas: Canvas) -> None:
        palette, run = canvas.palette, self.run
        canvas.text(
            finale_title(run.chapter), Rect(120, 30, 1700, 120), theme.CARD, palette.accent, face=Face.DISPLAY
        )
        canvas.panel(_RULE, palette.accent)
        story = _RULE.inflate(-90, 0).move_to(y=_RULE.y + 24, height=104)
        canvas.text(FINALE_WORDS[run.chapter].story(), story, theme.LARGE, palette.accent)
        rule = finale_rule(run.chapter, alone=len(self.room.roster.humans) == 1)
        canvas.bold(rule, story.move_to(y=story.bottom + 8, height=224), theme.CLUE)
        self._draw_standing(canvas)
        self.draw_table(canvas, Rect(30, 832, 1860, 100))
        canvas.panel(_STAKE)
        inner = _STAKE.inflate(-60, 0)
        canvas.label(
            tr("At stake: a part of your machine, and an instrument"),
            inner.move_to(y=_STAKE.y + 20, height=96),
            theme.SUBHEAD,
            palette.mint,
        )
        canvas.sprite(
            f"machine-{run.chapter}", Rect(0, _STAKE.y + 124, 375, 300).move_to(centerx=_STAKE.centerx)
        )
        draw_topics(
            canvas,
            [reward_topic(run.finale.prize)],
            inner.move_to(y=_STAKE.bottom - 212, height=200),
            130,
        )
        self.draw_buttons(canvas)

    def _draw_standing(self, canvas: Canvas) -> None:
        palette, run, rounds = canvas.palette, self.run, len(self.run.finale.stages)
        canvas.panel(_STANDING)
        words = tr("The finale is lost.") if run.over else rounds_to_win(rounds)
        line = Rect(_STANDING.x + 44, _STANDING.y + 16, 660, 70)
        canvas.text(words, line, theme.PROMPT, palette.danger if run.over else None, face=Face.DISPLAY)
        for place, box in enumerate(
            row_of(Rect(line.x, line.bottom + 14, 136 * rounds - 16, 120), rounds, 16)
        ):
            won = place < run.wins
            canvas.box(
                box,
                palette.mint if won else palette.well,
                60,
                palette.mint if place <= run.wins else palette.line,
                5,
            )
            if won:
                canvas.sprite("tick", box.inflate(-44, -44), palette.ink)
            else:
                canvas.digits(str(place + 1), box.inflate(-30, -30), theme.FEATURE)
        draw_lives(
            canvas, Rect(_STANDING.right - 170, _STANDING.y + 56, 128, 128), run.lives, run.finale.lives
        )
        if run.finale.banks_cards and run.wins and not run.over:
            words = tr("Cards stored: {count}", count=banked(run.finale, run.cards_saved))
            canvas.text(
                words, Rect(line.x + 290, line.bottom + 40, 440, 70), theme.LARGE, palette.mint, Align.CENTRE
            )
