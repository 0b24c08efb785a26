"""The campaign as five standing waves, each a step higher in energy, with its missions along it."""

from collections.abc import Hashable, Iterator
from functools import partial
from math import pi, sin

from pygame import Rect

from ...play.cast import Mood
from ...play.crews import Crew
from ...play.kinds import Campaign
from ...rules.codes import STAGES
from ...rules.stages import CHAPTER
from ...storage.progress_store import ProgressStore
from ...ui import theme
from ...ui.buttons import Button, Style, back_button, column_of
from ...ui.draw.canvas import Align, Canvas, Drawing
from ...ui.draw.motion import Motion, blend
from ...ui.input.actions import Input
from ...ui.layer import Pace
from ...ui.names import players
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Colour, Face, Palette
from ...words.language import tr
from ...words.novelties import novelty_heading, novelty_topics
from ...words.stories import CHAPTERS, stage_title
from ..parts.faces import draw_faces, side_by_side
from ..parts.topics import draw_topics
from .crews import choose_crew, crew_label, ensure_a_crew

LANES = column_of(Rect(90, 138, 1060, 154), len(CHAPTERS), 6)
PANEL = Rect(1180, 138, 650, 794)
_INNER = PANEL.inflate(-56, 0)
_NODE, _SWING, _POINTS = 62, 0.14, 96


def _height(chapter: int, part: float) -> float:
    return 0.45 - _SWING * sin(pi * (chapter + 1) * part)


def node_box(number: int) -> Rect:
    chapter, place = divmod(number - 1, CHAPTER)
    lane, part = LANES[chapter], (place + 2.2) / (CHAPTER + 1.8)
    return Rect(0, 0, _NODE, _NODE).move_to(
        center=(lane.x + lane.width * part, lane.y + lane.height * _height(chapter, part))
    )


class CampaignMap(Scene[Campaign | None]):
    """Ends with the mission to play."""

    pace = Pace.RESTING

    def __init__(self, room: Room, store: ProgressStore) -> None:
        super().__init__(room)
        self.store, self.chosen = store, STAGES[0]

    def start(self) -> None:
        ensure_a_crew(self.store)
        self._turn_to_next()

    @property
    def crew(self) -> Crew:
        return self.store.progress.crews[0]

    def _turn_to_next(self) -> None:
        self.chosen = self.crew.next
        self.focus.key = f"mission {self.chosen}"

    def buttons(self) -> list[Button]:
        start = Button(
            "start",
            Rect(1180, 950, 650, 84),
            tr("Play mission {number}", number=self.chosen),
            partial(self._play, self.chosen),
            Style.PRIMARY,
            size=theme.LEAD,
            focusable=False,
        )
        return [
            *(
                Button(f"mission {number}", node_box(number), "", partial(self._play, number), Style.BARE)
                for number in STAGES
            ),
            Button(
                "crew",
                Rect(1180, 40, 650, 76),
                tr("Crew: {crew}", crew=crew_label(self.crew)),
                partial(choose_crew, self.room, self.store, self._turn_to_next),
                size=theme.LARGE,
            ),
            back_button(partial(self.finish, None)),
            *[start] * self.crew.may_play(self.chosen),
        ]

    def _play(self, number: int) -> None:
        if self.crew.may_play(number):
            self.finish(Campaign.at(number, self.crew))

    def handle(self, event: Input) -> None:
        super().handle(event)
        if (key := self.focus.key or "").startswith("mission "):
            self.chosen = int(key.split()[1])

    @property
    def showing(self) -> Hashable:
        return self.room.roster.seats

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(tr("Campaign"), Rect(90, 34, 1000, 84), align=Align.LEFT)
        for chapter in range(len(LANES)):
            _draw_lane(chapter, canvas)
        for number in STAGES:
            self._draw_node(canvas, number)
        self._draw_chosen(canvas)
        self.draw_buttons(canvas)

    def preparations(self) -> Iterator[Drawing]:
        yield from (partial(_draw_lane, chapter) for chapter in range(len(LANES)))
        if self.store.progress.crews:  # the first is founded when the map opens
            yield from (self._draw_chosen, self.draw)

    def _draw_node(self, canvas: Canvas, number: int) -> None:
        palette, crew, box = canvas.palette, self.crew, node_box(number)
        colour, stars = _tint(palette, (number - 1) // CHAPTER), crew.stars.get(number, 0)
        if stars:
            canvas.sprite("glow", box.inflate(70, 70), colour)
        edge = colour if crew.may_play(number) else palette.raised
        canvas.box(box, colour if stars else palette.well, _NODE // 2, edge, 4)
        ink = palette.ink if stars else palette.text if crew.may_play(number) else palette.soft
        canvas.label(str(number), box.inflate(-16, -20), theme.BODY, ink)
        for star in range(3 * bool(stars)):
            canvas.sprite(
                "star-full" if star < stars else "star-empty",
                Rect(box.centerx - 36 + 24 * star, box.bottom + 2, 24, 24),
            )

    def _draw_chosen(self, canvas: Canvas) -> None:
        palette, number = canvas.palette, self.chosen
        colour = _tint(palette, (number - 1) // CHAPTER)
        canvas.panel(PANEL, colour)
        canvas.text(
            stage_title(number),
            _INNER.move_to(y=PANEL.y + 20, height=104),
            theme.LEAD,
            colour,
            face=Face.DISPLAY,
        )
        mood = (
            Mood.WON if number in self.crew.stars else Mood.TURN if self.crew.may_play(number) else Mood.ASKED
        )
        draw_faces(canvas, _INNER.move_to(y=PANEL.y + 128, height=130), players(self.room.roster.seats), mood)
        canvas.text(
            novelty_heading(number),
            _INNER.move_to(y=PANEL.y + 300, height=44),
            theme.OPTION,
            colour,
            face=Face.DISPLAY,
        )
        draw_topics(canvas, novelty_topics(number), _INNER.move_to(y=PANEL.y + 356, height=420), side=130)
        if not self.crew.may_play(number):
            words = tr("Win the one before, or lose it twice. Any chapter's first mission is open.")
            canvas.centred(words, Rect(1180, 950, 650, 84), theme.CAPTION, palette.soft)

    def animate(self, motion: Motion) -> None:
        swell = 0 if self.room.calm else self.age % 120 / 120
        colour = blend(motion.palette.text, motion.palette.panel, swell)
        motion.ring(node_box(self.crew.next).center, _NODE / 2 + 6 + 16 * swell, colour, 3)
        crew, node = players(self.room.roster.seats), node_box(self.crew.next)
        perch = Rect(0, 0, 230, 60).move_to(midbottom=(node.centerx, node.top + 2))
        for index, (player, box) in enumerate(zip(crew, side_by_side(perch, len(crew), -14), strict=True)):
            hop = 0 if self.room.calm else round(6 * abs(sin(self.age / 20 + index)))
            motion.face(box.move(0, -hop), player)


def _tint(palette: Palette, chapter: int) -> Colour:
    return (
        palette.mint,
        blend(palette.mint, palette.accent, 0.5),
        palette.accent,
        blend(palette.accent, palette.danger, 0.5),
        palette.danger,
    )[chapter]


def _draw_lane(chapter: int, canvas: Canvas) -> None:
    lane = LANES[chapter]
    colour = _tint(canvas.palette, chapter)
    canvas.panel(lane)
    band = lane.move_to(
        height=56, centery=lane.y + round(lane.height * _height(chapter, 0))
    )  # quicker than the lane
    heights = tuple(
        (lane.y + lane.height * _height(chapter, point / _POINTS) - band.y) / band.height
        for point in range(_POINTS + 1)
    )
    canvas.curve(band, heights, blend(canvas.palette.panel, colour, 0.55))
    title = Rect(lane.x + 16, lane.bottom - 48, 182, 40)
    canvas.text(CHAPTERS[chapter](), title, theme.CAPTION, colour, face=Face.DISPLAY)
