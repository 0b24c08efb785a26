"""The three doors to the next round. The laptop picks one, or the phones vote."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial

from pygame import Rect

from ...campaign.runs import LIVES, ArcadeRun
from ...play.ballot import Ballot
from ...play.cast import Mood
from ...play.seats import Player
from ...presenters.doors import DoorCard, door_cards
from ...rules.arcade import Door
from ...ui import theme
from ...ui.buttons import Button, Style, row_of
from ...ui.draw.canvas import Align, Canvas, Drawing
from ...ui.draw.motion import Motion, eased
from ...ui.input.actions import Input
from ...ui.layer import Pace
from ...ui.names import players
from ...ui.room import Room
from ...ui.theme import Colour, Face, Palette
from ...words.instruments import picture_of
from ...words.language import tr
from ...words.novelties import TOPICS
from ...words.runs import points_words
from ..parts.faces import draw_faces
from ..parts.lives import draw_lives
from ..parts.menu import Choice
from ..parts.topics import draw_picture
from .between import Between, Detour
from .doorway import slide_open

DOORS = row_of(Rect(110, 126, 1700, 700), 3, 40)


class Doors(Between):
    def __init__(self, room: Room, run: ArcadeRun, seats_changed: Callable[[], None]) -> None:
        super().__init__(room, "door 0", seats_changed)
        self.run, self.ballot = run, Ballot(run.taken, run.doors)
        self._votes = self.ballot.votes
        self._agreed_for = 0  # ticks
        self._opening: tuple[int, int] | None = None  # which, and since when

    @property
    def winner(self) -> int | None:
        return self.ballot.winner(self.roster.humans)

    @property
    def showing(self) -> Hashable:
        return super().showing, tuple(self.ballot.votes.items()), self.arrival

    def buttons(self) -> list[Button]:
        doors = (
            Button(
                f"door {place}", box, "", partial(self._open, place), Style.BARE, row_only=True, sound=None
            )
            for place, box in enumerate(DOORS)
        )
        return [*doors, *super().buttons()]

    def handle(self, event: Input) -> None:
        if not self._opening:
            super().handle(event)

    def leave(self) -> None:
        ways = [
            (tr("Keep the run for later"), Detour.LEAVE),
            (tr("End it, with this score"), Detour.END_THE_RUN),
        ]
        choice = Choice(self.room, tr("Leave the Arcade?"), ways, 760)
        self.room.stack.open(choice, lambda way: self.finish(way) if way else None)

    def _open(self, place: int) -> None:
        self._opening = place, self.age
        self.play("door")

    def tick(self) -> None:
        super().tick()
        if self._votes != self.ballot.votes:
            self._votes, self._agreed_for = self.ballot.votes, 0
            self.play("vote")
        winner = self.winner
        self._agreed_for = 0 if winner is None else self._agreed_for + 1
        self.pace = Pace.FULL if self._opening or self._agreed_for else Pace.STILL
        if self._opening and self.age >= self._opening[1] + self.room.paced(theme.DOOR_OPENS):
            self.finish(self._opening[0])
        elif winner is not None and not self._opening and self._agreed_for >= theme.VOTE_CLOSES:
            self._open(winner)

    def preparations(self) -> Iterator[Drawing]:
        table, cards = players(self.roster.seats), door_cards(self.ballot, self.roster)
        for door, card, box in zip(self.ballot.doors, cards, DOORS, strict=True):
            yield partial(_draw_frame, door, box)
            yield partial(_draw_door, door, card, box, table)
        yield self._draw_standing
        if self.room.phones.listener.is_open:
            yield partial(self.draw_table, row=Rect(30, 852, 1860, 84))

    def draw(self, canvas: Canvas) -> None:
        for part in self.preparations():
            part(canvas)
        self.draw_buttons(canvas)

    def _draw_standing(self, canvas: Canvas) -> None:
        palette, run = canvas.palette, self.run
        title = self.arrival or tr("Round {number}: pick a door", number=len(run.rounds) + 1)
        canvas.heading(title, Rect(110, 24, 1080, 84), align=Align.LEFT)
        canvas.heading(points_words(run.score), Rect(1210, 24, 400, 84), palette.accent, Align.RIGHT)
        draw_lives(canvas, Rect(1734, 28, 76, 76), run.lives, LIVES)
        if self.roster.phoned:
            tied = self.winner is None and all(chair in self.ballot.votes for chair in self.roster.humans)
            words = (
                tr("A tie. Change a vote, or pick here.")
                if tied
                else tr("Vote on your phones, or pick here.")
            )
            canvas.centred(words, Rect(904, 956, 326, 72), theme.CAPTION, palette.mint)
        if kit := run.kit[:5]:
            canvas.text(
                tr("Unused instruments:"),
                Rect(1240, 956, 560 - 76 * len(kit), 72),
                theme.CAPTION,
                palette.soft,
                Align.RIGHT,
            )
            for place, instrument in enumerate(kit):
                canvas.sprite(picture_of(instrument), Rect(1738 - 76 * place, 956, 72, 72))

    def animate(self, motion: Motion) -> None:
        palette = motion.palette
        if self._opening:
            place, since = self._opening
            part = 1 if self.room.calm else eased((self.age - since) / self.room.paced(theme.DOOR_OPENS))
            slide_open(motion, DOORS[place], _colour(palette, self.ballot.doors[place]), part)
        elif (winner := self.winner) is not None:
            box, left = DOORS[winner], 1 if self.room.calm else 1 - self._agreed_for / theme.VOTE_CLOSES
            motion.fill(Rect(box.x, box.bottom + 10, box.width * left, 10), palette.mint)


def _inside(door: Rect) -> Rect:
    return Rect(door.x + 50, door.y + 110, door.width - 100, door.height - 120)


def _colour(palette: Palette, door: Door) -> Colour:
    return (palette.mint, palette.accent, palette.danger)[door.multiplier - 1]


def _draw_frame(door: Door, box: Rect, canvas: Canvas) -> None:
    canvas.sprite("door", box, _colour(canvas.palette, door))


def _draw_door(door: Door, card: DoorCard, box: Rect, table: Sequence[Player], canvas: Canvas) -> None:
    palette, inner = canvas.palette, _inside(box).inflate(-20, 0)
    colour = _colour(palette, door)

    def row(top: int, height: int, indent: int = 0) -> Rect:
        return Rect(inner.x + indent, inner.y + top, inner.width - indent, height)

    canvas.text(card.points, row(-8, 66), theme.QUESTION, colour, Align.CENTRE, Face.DISPLAY)
    canvas.label(card.deck, row(56, 38), theme.BODY)
    canvas.centred(card.turns, row(92, 34), colour=palette.soft)
    draw_picture(canvas, TOPICS[door.novelty].picture or "icon", row(130, 96).move_to(width=96))
    canvas.bold(card.name, row(130, 52, 110), theme.LEAD)
    canvas.text(card.kind, row(186, 36, 110), colour=palette.soft)
    canvas.text(card.words, row(238, 136), theme.CAPTION, from_top=True)
    canvas.bar(row(384, 2), palette.line)
    if door.reward:
        canvas.sprite(picture_of(door.reward), row(398, 68).move_to(width=68))
    canvas.bold(
        card.reward,
        row(398, 68, 80 * bool(door.reward)),
        theme.CAPTION,
        palette.mint if door.reward else palette.soft,
    )
    canvas.text(card.reward_words, row(472, 102), colour=palette.soft, from_top=True)
    voters = [table[seat] for seat in card.voters]
    draw_faces(canvas, box.inflate(-60, 0).move_to(y=box.y + 4, height=104), voters, Mood.TURN)
