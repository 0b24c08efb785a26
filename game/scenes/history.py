"""The finished missions, and how the team has fared at each level."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from pathlib import Path

from pygame import Rect

from ..rules.clues import Level
from ..rules.mission import Outcome
from ..storage.fields import BadFileError
from ..storage.history import Damaged, Entry, History
from ..storage.record import load_record
from ..ui import theme
from ..ui.actions import PAGE_TURNS, Action, Input
from ..ui.buttons import Button, Style, column_of, row_of
from ..ui.canvas import Align, Canvas
from ..ui.names import players, showable
from ..ui.scene import Room, Scene
from ..ui.theme import Face
from .dialog import Dialog
from .replay import Replay
from .words import counted, percent, spaced_code

ROWS = column_of(Rect(90, 276, 1740, 84), 7, 12)
_READ_A_TICK = 4


class HistoryScene(Scene[None]):
    def __init__(self, room: Room, paths: Sequence[Path]) -> None:
        super().__init__(room, "row 0" if paths else "back")
        self.history = History(paths)
        self.last_page = max(0, len(paths) - 1) // len(ROWS)
        self.page = 0

    def _rows(self) -> list[tuple[int, Rect]]:
        """The number of each mission on this page, and its box."""
        return list(zip(range(self.page * len(ROWS), len(self.history.paths)), ROWS, strict=False))

    def buttons(self) -> list[Button]:
        buttons = [
            Button(f"row {index}", box, "", partial(self._open, number), Style.BARE, adjust=self._turn)
            for index, (number, box) in enumerate(self._rows())
        ]
        buttons.append(
            Button("back", Rect(90, 966, 240, 68), "Back", partial(self.finish, None), shortcut=Action.BACK)
        )
        if self.last_page:
            buttons.append(Button("newer", Rect(1330, 966, 240, 68), "← Newer", partial(self._turn, -1)))
            buttons.append(Button("older", Rect(1590, 966, 240, 68), "Older →", partial(self._turn, 1)))
        return buttons

    def _turn(self, step: int) -> None:
        self.page = min(max(self.page + step, 0), self.last_page)
        if all(button.key != self.focus for button in self.buttons()):
            self.focus = "row 0"

    def _open(self, number: int) -> None:
        self.history.read_up_to(number + 1)
        entry = self.history.entries[number]
        try:
            if isinstance(entry, Damaged):
                raise BadFileError(entry.problem)
            self.room.open(Replay(self.room, load_record(entry.path)))
        except BadFileError as error:
            self.room.open(
                Dialog(self.room, "This record cannot be opened", showable(f"{entry.path.name}: {error}"))
            )

    def act(self, event: Input) -> None:
        if event.action is Action.BACK:
            self.finish(None)
        elif event.action in PAGE_TURNS:
            self._turn(PAGE_TURNS[event.action])

    def tick(self) -> None:
        super().tick()
        if not self.history.complete and self.age > 1:  # the first frame has enough to do
            read = len(self.history.entries)
            self.history.read_up_to(read + _READ_A_TICK)
            self.room.stale |= self.history.complete or read < (self.page + 1) * len(ROWS)

    def draw(self, canvas: Canvas) -> None:
        palette = canvas.palette
        canvas.heading("History", Rect(90, 34, 1740, 84), align=Align.LEFT)
        for level, box in zip(Level, row_of(Rect(90, 132, 1740, 120), len(Level), 24), strict=True):
            canvas.panel(box)
            canvas.text(
                level.title,
                Rect(box.x + 28, box.y + 14, 500, 48),
                theme.LARGE,
                palette.mint,
                face=Face.DISPLAY,
            )
            canvas.text(self._tally(level), Rect(box.x + 28, box.y + 66, box.width - 56, 38), 28)
        if not self.history.paths:
            canvas.text(
                "Finished missions will appear here.", ROWS[2], theme.LARGE, palette.soft, Align.CENTRE
            )
        else:
            words = f"Choose a mission to replay it. Page {self.page + 1} of {self.last_page + 1}."
            canvas.text(words, Rect(360, 978, 940, 44), 28, palette.soft, Align.CENTRE)
        for number, box in self._rows():
            canvas.box(box, palette.panel, 14)
            if number >= len(self.history.entries):
                continue
            entry = self.history.entries[number]
            if isinstance(entry, Entry):
                _draw_entry(canvas, entry, box)
            else:
                words = f"{showable(entry.path.name)[:40]} cannot be opened. Choose it to see why."
                canvas.text(words, box.inflate(-48, -44), 28, palette.danger)
        self.draw_buttons(canvas)

    def _tally(self, level: Level) -> str:
        if not self.history.complete:
            return "Counting…"
        played, won, streak = self.history.tally(level)
        return (
            f"Won {won} of {played} ({percent(Fraction(won, played))}) · streak {streak}"
            if played
            else "Not played yet"
        )


def _draw_entry(canvas: Canvas, entry: Entry, row: Rect) -> None:
    palette, won = canvas.palette, entry.outcome is Outcome.WON

    def cell(x: int, width: int) -> Rect:
        return Rect(row.x + x, row.y + 8, width, 36)

    canvas.text(
        entry.outcome.value.title(),
        cell(24, 200),
        28,
        palette.mint if won else palette.danger,
        face=Face.BOLD,
    )
    for star in range((entry.stars or 0) if won else 0):
        canvas.sprite("star-full", Rect(row.x + 22 + 34 * star, row.y + 45, 30, 30))
    canvas.text(entry.level.title, cell(240, 160), 28)
    canvas.text(counted(entry.turns, "turn"), cell(420, 170), 28)
    canvas.text(f"{entry.date:%Y-%m-%d %H:%M}" if entry.date else "No date", cell(620, 320), 28, palette.soft)
    if entry.mission_code:
        canvas.text(
            spaced_code(entry.mission_code), cell(1416, 300), 28, palette.accent, Align.RIGHT, Face.DIGITS
        )
    names = ", ".join(player.name for player in players(entry.seats))
    canvas.text(names, cell(240, 1476).move(0, 35), colour=palette.soft)
