"""The finished missions, and how the team has fared at each level."""

from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import partial

from pygame import Rect

from ...campaign.results import Tally
from ...play.cast import Mood
from ...play.debrief import is_won
from ...play.record import Record
from ...play.seats import Player
from ...rules.mission import Outcome
from ...rules.rule_sets import Level
from ...storage.history import Damaged, History
from ...ui import theme
from ...ui.buttons import Button, Style, back_button, column_of, row_of
from ...ui.draw.canvas import Align, Canvas
from ...ui.input.actions import PAGE_TURNS, Input
from ...ui.names import players
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Face
from ...words.dates import moment_words
from ...words.endings import headline
from ...words.kinds import kind_name
from ...words.language import listed, percent, tr, trn
from ...words.names import graphemes, shortened
from ...words.terms import spaced_code, term
from ..parts.dialog import Dialog

ROWS = column_of(Rect(90, 276, 1740, 84), 7, 12)
_NAMES_ROOM = 34  # characters, which even the widest fit into


class HistoryScene(Scene[None]):
    def __init__(
        self,
        room: Room,
        history: History,
        tallies: dict[Level, Tally],
        replay: Callable[[Record], Scene[None]],
    ) -> None:
        super().__init__(room, "row 0" if history.names else "back")
        self.history, self.tallies, self.replay = history, tallies, replay
        self.last_page = max(0, len(history.names) - 1) // len(ROWS)
        self.page = 0
        self.entries: dict[int, Record | Damaged] = {}  # those of this page that have been read

    def _rows(self) -> list[tuple[int, Rect]]:
        """The number of each mission on this page, and its box."""
        return list(zip(range(self.page * len(ROWS), len(self.history.names)), ROWS, strict=False))

    def buttons(self) -> list[Button]:
        buttons = [
            Button(f"row {index}", box, "", partial(self._open, number), Style.BARE, adjust=self._leaf)
            for index, (number, box) in enumerate(self._rows())
        ]
        buttons.append(back_button(partial(self.finish, None)))
        if self.last_page:
            buttons.append(Button("newer", Rect(1330, 966, 240, 68), tr("← Newer"), partial(self._leaf, -1)))
            buttons.append(Button("older", Rect(1590, 966, 240, 68), tr("Older →"), partial(self._leaf, 1)))
        return buttons

    def _leaf(self, step: int) -> None:
        self.page = min(max(self.page + step, 0), self.last_page)
        self.entries = {number: self.entries[number] for number, _ in self._rows() if number in self.entries}
        if all(button.key != self.focus.key for button in self.buttons()):
            self.focus.key = "row 0"

    def _open(self, number: int) -> None:
        entry = self.history.entry(number)
        if isinstance(entry, Damaged):
            problem = f"{self.history.names[number]}: {entry.problem}"
            self.room.stack.open(Dialog(self.room, tr("This record cannot be opened"), problem))
        elif entry.abandoned:
            words = tr("A new mission took its place, so its clues stay secret.")
            self.room.stack.open(Dialog(self.room, tr("This mission was abandoned"), words))
        else:
            self.room.stack.open(self.replay(entry))

    def act(self, event: Input) -> None:
        if event.action in PAGE_TURNS:
            self._leaf(PAGE_TURNS[event.action])
        super().act(event)

    def tick(self) -> None:
        super().tick()
        if self.age < 2:  # the first frame has enough to do
            return
        if unread := [number for number, _ in self._rows() if number not in self.entries][:2]:
            self.entries |= {number: self.history.entry(number) for number in unread}

    @property
    def showing(self) -> Hashable:
        return len(self.entries)

    def draw(self, canvas: Canvas) -> None:
        palette = canvas.palette
        canvas.heading(tr("History"), Rect(90, 34, 1740, 84), align=Align.LEFT)
        for level, box in zip(Level, row_of(Rect(90, 132, 1740, 120), len(Level), 24), strict=True):
            canvas.panel(box)
            canvas.text(
                term(level),
                Rect(box.x + 28, box.y + 14, 500, 48),
                theme.LARGE,
                palette.mint,
                face=Face.DISPLAY,
            )
            canvas.text(self._tally(level), Rect(box.x + 28, box.y + 66, box.width - 56, 38), theme.CAPTION)
        if not self.history.names:
            canvas.centred(tr("Finished missions will appear here."), ROWS[2], theme.LARGE, palette.soft)
        else:
            words = tr(
                "Choose a mission to replay it. Page {page} of {pages}.",
                page=self.page + 1,
                pages=self.last_page + 1,
            )
            canvas.centred(words, Rect(360, 978, 940, 44), theme.CAPTION, palette.soft)
        for number, box in self._rows():
            canvas.box(box, palette.panel, 14)
            if not (entry := self.entries.get(number)):
                continue
            if not isinstance(entry, Damaged):
                _draw_entry(canvas, entry, box)
            else:
                words = tr(
                    "{file} cannot be opened. Choose it to see why.", file=self.history.names[number][:40]
                )
                canvas.text(words, box.inflate(-48, -44), theme.CAPTION, palette.danger)
        self.draw_buttons(canvas)

    def _tally(self, level: Level) -> str:
        played, won, _, streak, practised = self.tallies[level]
        if practised and not played:
            return tr("Only practice so far")
        return (
            tr(
                "Won {won} of {played} ({share}) · streak {streak}",
                won=won,
                played=played,
                share=percent(Fraction(won, played)),
                streak=streak,
            )
            if played
            else tr("Not played yet")
        )


def _draw_entry(canvas: Canvas, entry: Record, row: Rect) -> None:
    palette, won, table = canvas.palette, is_won(entry), players(entry.seats)

    def cell(x: int, width: int, line: int = 0) -> Rect:
        return Rect(row.x + x, row.y + 5 + 38 * line, width, 36)

    outcome = tr("Abandoned") if entry.abandoned else term(Outcome.WON) if won else headline(entry)
    stars = (entry.stars or 0) if won else 0
    place = cell(24, 200).move(0, 0 if stars else 19)
    canvas.text(outcome, place, theme.OPTION, palette.mint if won else palette.danger, face=Face.DISPLAY)
    for star in range(stars):
        canvas.sprite("star-full", Rect(row.x + 22 + 38 * star, row.y + 43, 34, 34))
    mood = Mood.WAITING if entry.abandoned else Mood.WON if won else Mood.LOST
    for index, player in enumerate(table):
        canvas.face(Rect(row.x + 232 + 72 * index, row.y + 4, 76, 76), player, mood)
    level = entry.deal.rules.level if entry.kind.has_level else None
    turns = trn("{count} turn", "{count} turns", len(entry.moves)) * entry.kind.has_turns
    facts = " · ".join(filter(None, (kind_name(entry.kind), level and term(level), turns)))
    canvas.bold(facts, cell(690, 730), theme.CAPTION)
    date = moment_words(entry.date) if entry.date else tr("No date")
    canvas.text(date, cell(1436, 280), colour=palette.soft, align=Align.RIGHT)
    if entry.mission_code and not entry.abandoned:
        code = spaced_code(entry.mission_code)
        canvas.text(code, cell(1436, 280, 1), theme.SMALL, palette.accent, Align.RIGHT, Face.DIGITS)
    canvas.text(_names(table), cell(690, 730, 1), colour=palette.soft)


def _names(table: Sequence[Player]) -> str:
    """The longest are cut first, and only if they must be."""
    lengths = [len(graphemes(player.name)) for player in table]
    most = max(
        each for each in range(_NAMES_ROOM) if sum(min(each, length) for length in lengths) <= _NAMES_ROOM
    )
    return listed(shortened(player.name, most) for player in table)
