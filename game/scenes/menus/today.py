"""The daily mission and the daily puzzle, and puzzles without end."""

from collections.abc import Callable, Hashable
from datetime import date
from functools import partial

from pygame import Rect

from ...campaign.progress import Progress
from ...campaign.results import Score
from ...play.cast import Mood
from ...play.kinds import Daily, Kind, Puzzle, daily_grade
from ...rules.codes import GRADES
from ...rules.mission import Outcome
from ...ui import theme
from ...ui.buttons import Button, Style, back_button, row_of
from ...ui.clipboard import copy_text
from ...ui.draw.canvas import Align, Canvas
from ...ui.names import players
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Face
from ...words.dates import date_words
from ...words.kinds import result_words, shareable, streak_words
from ...words.language import tr
from ...words.puzzles import GRADE_TASKS
from ..parts.faces import EXTRAS, side_by_side

DAILIES = row_of(Rect(90, 132, 1740, 374), 2, 24)
PUZZLES = row_of(Rect(90, 578, 1740, 354), len(GRADES), 24)
_HOST = EXTRAS[5]
_SETTERS = EXTRAS[6:]


class Today(Scene[Kind | None]):
    """Ends with what is to be played."""

    def __init__(self, room: Room, progress: Progress, saved: Callable[[Daily], object]) -> None:
        super().__init__(room, "daily mission")
        self.progress, self._saved = progress, saved
        self.copied: Daily | None = None
        self._turn_to(room.today())

    def _turn_to(self, day: date) -> None:
        self.day, self.dailies = day, {"daily mission": Daily(day, False), "daily puzzle": Daily(day, True)}
        self.resumable = {daily for daily in self.dailies.values() if self._saved(daily)}

    def tick(self) -> None:
        super().tick()
        if (today := self.room.today()) != self.day:
            self._turn_to(today)

    @property
    def showing(self) -> Hashable:
        return self.day, self.room.roster.seats

    def buttons(self) -> list[Button]:
        buttons = [back_button(partial(self.finish, None))]
        for (key, daily), card in zip(self.dailies.items(), DAILIES, strict=True):
            row, result = _foot(card), self.progress.days.get(daily)
            if result and (result.outcome is not Outcome.PLAYING or daily not in self.resumable):
                practise, copy = row_of(row, 2, 20)
                label = tr("Copied") if self.copied == daily else tr("Copy the result")
                buttons.append(Button(key, practise, tr("Practise it"), partial(self.finish, daily.kind)))
                buttons.append(Button(f"copy {key}", copy, label, partial(self._copy, daily)))
            else:
                label, play = tr("Continue") if result else tr("Play"), partial(self.finish, daily.kind)
                buttons.append(Button(key, row, label, play, Style.PRIMARY, size=theme.LARGE))
        for grade, card in zip(GRADES, PUZZLES, strict=True):
            label, play = tr("Grade {grade}", grade=grade), partial(self.finish, Puzzle(grade))
            buttons.append(Button(f"grade {grade}", _foot(card), label, play, size=theme.LARGE))
        return buttons

    def _copy(self, daily: Daily) -> None:
        text = shareable(daily, self.progress.days[daily], self.progress.streak(self.day))
        self.copied = daily if copy_text(text) else None

    def draw(self, canvas: Canvas) -> None:
        palette = canvas.palette
        canvas.heading(
            tr("Today, {date}", date=date_words(self.day)), Rect(90, 34, 1000, 84), align=Align.LEFT
        )
        if streak := self.progress.streak(self.day):
            canvas.text(
                streak_words(streak),
                Rect(1130, 50, 700, 56),
                theme.LEAD,
                palette.mint,
                Align.RIGHT,
                Face.BOLD,
            )
        for daily, card in zip(self.dailies.values(), DAILIES, strict=True):
            self._draw_daily(canvas, daily, card)
        canvas.text(
            tr("Puzzles"),
            Rect(90, 520, 1740, 52),
            theme.LEAD,
            face=Face.DISPLAY,
        )
        for grade, card in zip(GRADES, PUZZLES, strict=True):
            canvas.panel(card)
            setter = _SETTERS[(grade - GRADES[0]) % len(_SETTERS)]
            canvas.face(
                Rect(card.centerx - 64, card.y + 8, 128, 128),
                setter,
                Mood.ASKED if grade > 2 else Mood.WAITING,
            )
            canvas.centred(
                GRADE_TASKS[grade](), card.inflate(-40, 0).move_to(y=card.y + 134, height=110), theme.CAPTION
            )
        self.draw_buttons(canvas)

    def _draw_daily(self, canvas: Canvas, daily: Daily, card: Rect) -> None:
        palette, result = canvas.palette, self.progress.days.get(daily)
        canvas.panel(card, palette.accent)
        if daily.puzzle:
            canvas.face(Rect(card.x + 24, card.y + 28, 240, 240), _HOST, _mood(result))
        else:
            crew = players(self.room.roster.seats)
            for player, box in zip(
                crew, _huddle(Rect(card.x + 24, card.y + 28, 240, 240), len(crew)), strict=True
            ):
                canvas.face(box, player, _mood(result))
        line = Rect(card.x + 290, card.y + 24, card.width - 320, 66)
        canvas.text(
            tr("Daily puzzle") if daily.puzzle else tr("Daily mission"),
            line,
            theme.CLUE,
            palette.accent,
            face=Face.DISPLAY,
        )
        if daily.puzzle:
            words = tr("Grade {grade}", grade=daily_grade(self.day))
        else:
            words = tr("The same deal for everyone with your level and number of seats.")
        canvas.text(words, line.move_to(y=line.bottom + 6, height=110), theme.BODY, from_top=True)
        status = result_words(result) if result else tr("Only the first attempt counts.")
        canvas.bold(
            status,
            line.move_to(y=card.y + 214, height=48),
            theme.SUBHEAD,
            palette.mint if result else palette.soft,
        )


def _mood(result: Score | None) -> Mood:
    if not result or result.outcome is Outcome.PLAYING:
        return Mood.TURN
    return Mood.WON if result.outcome is Outcome.WON else Mood.LOST


def _huddle(area: Rect, count: int) -> list[Rect]:
    """Two rows, the fuller one in front."""
    back, row = count // 2, area.move_to(height=124 if count <= 4 else 100)
    return [
        *side_by_side(row.move_to(bottom=area.centery + 4), back),
        *side_by_side(row.move_to(top=area.centery - 4), count - back),
    ]


def _foot(card: Rect) -> Rect:
    return Rect(card.x + 30, card.bottom - 102, card.width - 60, 76)
