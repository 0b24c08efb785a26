"""The campaign as five standing waves, each a step higher in energy, with its missions along it.

At the end of each hangs its finale: a part of the machine that the crew is building.
"""

from collections.abc import Hashable, Iterator
from functools import partial
from math import pi, sin

from pygame import Rect

from ...play.cast import Mood
from ...play.crews import Crew
from ...play.kinds import Campaign, Round
from ...rules.codes import STAGES
from ...rules.finales import FINALES
from ...rules.instruments import Instrument
from ...rules.stages import CHAPTER
from ...storage.progress_store import ProgressStore
from ...ui import theme
from ...ui.buttons import Button, Style, back_button, column_of, row_of
from ...ui.draw.canvas import Align, Canvas, Drawing
from ...ui.draw.motion import Motion, blend
from ...ui.input.actions import Input
from ...ui.layer import Pace
from ...ui.names import players
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Colour, Face, Palette
from ...words.help_pages import Topic
from ...words.instruments import instrument_name, picture_of, reward_topic
from ...words.language import Phrase, tr
from ...words.novelties import novelty_heading, novelty_topics
from ...words.runs import FINALE_WORDS, finale_title, rounds_to_win
from ...words.stories import CHAPTERS, stage_title
from ..parts.faces import draw_faces, side_by_side
from ..parts.machine import draw_part
from ..parts.topics import draw_topics
from .crews import choose_crew, crew_label, ensure_a_crew

LANES = column_of(Rect(90, 138, 872, 154), len(CHAPTERS), 6)
PARTS = dict(zip(FINALES, column_of(Rect(970, 135, 200, 160), len(FINALES), 0), strict=True))
PANEL = Rect(1180, 138, 650, 794)
_START = Rect(1180, 950, 650, 84)
_KIT = row_of(Rect(760, 956, 400, 72), len(FINALES), 10)
_INNER = PANEL.inflate(-56, 0)
_TITLE_WIDTH = 198
_UNDER_THE_HEADING = 116
_NODE, _SWING, _POINTS = 62, 0.14, 96


def _height(chapter: int, part: float) -> float:
    return 0.45 - _SWING * sin(pi * (chapter + 1) * part)


def node_box(number: int) -> Rect:
    chapter, place = divmod(number - 1, CHAPTER)
    lane, part = LANES[chapter], (place + 2.75) / (CHAPTER + 2.3)
    return Rect(0, 0, _NODE, _NODE).move_to(
        center=(lane.x + lane.width * part, lane.y + lane.height * _height(chapter, part))
    )


class CampaignMap(Scene[Campaign | Round | None]):
    """Ends with the mission or the finale to play."""

    pace = Pace.RESTING

    def __init__(self, room: Room, store: ProgressStore) -> None:
        super().__init__(room)
        self.store, self.chosen = store, STAGES[0]
        self.finale: int | None = None  # that is chosen instead

    def start(self) -> None:
        ensure_a_crew(self.store)
        self._turn_to_next()

    @property
    def crew(self) -> Crew:
        return self.store.progress.crews[0]

    def _turn_to_next(self) -> None:
        self.chosen, self.finale = self.crew.next, self.crew.finale_due
        self.focus.key = f"finale {self.finale}" if self.finale else f"mission {self.chosen}"

    def _is_open(self, crew: Crew) -> bool:
        return crew.may_play_finale(self.finale) if self.finale else crew.may_play(self.chosen)

    def buttons(self) -> list[Button]:
        label = tr("Play the finale") if self.finale else tr("Play mission {number}", number=self.chosen)
        play = partial(self._play_finale, self.finale) if self.finale else partial(self._play, self.chosen)
        start = Button("start", _START, label, play, Style.PRIMARY, size=theme.LEAD, focusable=False)
        return [
            *(
                Button(f"mission {number}", node_box(number), "", partial(self._play, number), Style.BARE)
                for number in STAGES
            ),
            *(
                Button(f"finale {chapter}", box, "", partial(self._play_finale, chapter), Style.BARE)
                for chapter, box in PARTS.items()
            ),
            Button(
                "crew",
                Rect(1180, 40, 650, 76),
                tr("Crew: {crew}", crew=crew_label(self.crew)),
                partial(choose_crew, self.room, self.store, self._turn_to_next),
                size=theme.LARGE,
            ),
            back_button(partial(self.finish, None)),
            *(
                Button(instrument.value, box, "", partial(self._take, instrument), Style.BARE)
                for instrument, box in zip(self.crew.instruments, _KIT, strict=False)
            ),
            *[start] * self._is_open(self.crew),
        ]

    def _play(self, number: int) -> None:
        if self.crew.may_play(number):
            self.finish(Campaign.at(number, self.crew))

    def _play_finale(self, chapter: int) -> None:
        if self.crew.may_play_finale(chapter):
            self.finish(Round.of_finale(chapter, self.crew.ref))

    def _take(self, instrument: Instrument) -> None:
        self.store.keep(self.store.progress.with_crew(self.crew._replace(chosen_instrument=instrument)))

    def handle(self, event: Input) -> None:
        super().handle(event)
        match (self.focus.key or "").split():
            case "mission", number:
                self.chosen, self.finale = int(number), None
            case "finale", chapter:
                self.finale = int(chapter)

    @property
    def showing(self) -> Hashable:
        return self.room.roster.seats

    def draw(self, canvas: Canvas) -> None:
        _draw_heading(canvas, self.crew)
        self._draw_machine(canvas)
        for chapter in range(len(LANES)):
            _draw_lane(chapter, canvas)
        for number in STAGES:
            _draw_node(canvas, self.crew, number)
        self._draw_chosen(canvas, self.crew)
        self.draw_buttons(canvas)

    def preparations(self) -> Iterator[Drawing]:
        yield from (partial(_draw_lane, chapter) for chapter in range(len(LANES)))
        crew = next(iter(self.store.progress.crews), Crew("", ""))  # the first is founded when the map opens
        yield from (partial(draw_part, box=box, crew=crew, chapter=chapter) for chapter, box in PARTS.items())
        yield partial(_draw_heading, crew=crew)
        yield partial(self._draw_chosen, crew=crew)
        yield from (partial(_draw_node, crew=crew, number=number) for number in STAGES)

    def _draw_machine(self, canvas: Canvas) -> None:
        """And the instruments that its finales have earned."""
        palette, crew = canvas.palette, self.crew
        for chapter, box in PARTS.items():
            draw_part(canvas, box, crew, chapter)
        for instrument, box in zip(crew.instruments, _KIT, strict=False):
            if instrument in crew.carried(len(self.room.roster.seats)):
                canvas.box(box.inflate(8, 8), palette.mint, 40)
                words = tr("You take: {instrument}", instrument=instrument_name(instrument))
                canvas.text(words, Rect(346, 956, 396, 72), theme.CAPTION, palette.mint, Align.RIGHT)
            canvas.sprite(picture_of(instrument), box)

    def _draw_chosen(self, canvas: Canvas, crew: Crew) -> None:
        palette, number, finale = canvas.palette, self.chosen, self.finale
        colour = _tint(palette, finale - 1 if finale else (number - 1) // CHAPTER)
        title, heading, topics = _finale_card(crew, finale) if finale else _mission_card(crew, number)
        canvas.panel(PANEL, colour)
        canvas.text(title, _INNER.move_to(y=PANEL.y + 20, height=104), theme.LEAD, colour, face=Face.DISPLAY)
        won = finale in crew.finales if finale else number in crew.stars
        mood = Mood.WON if won else Mood.TURN if self._is_open(crew) else Mood.ASKED
        draw_faces(canvas, _INNER.move_to(y=PANEL.y + 128, height=130), players(self.room.roster.seats), mood)
        canvas.text(
            heading, _INNER.move_to(y=PANEL.y + 300, height=44), theme.OPTION, colour, face=Face.DISPLAY
        )
        if topics:
            draw_topics(canvas, topics, _INNER.move_to(y=PANEL.y + 356, height=420), side=130)
        else:
            canvas.sprite("seal", Rect(0, PANEL.y + 380, 360, 360).move_to(centerx=PANEL.centerx))
        if not self._is_open(crew):
            words = tr(
                "Opens once the one before is won, or lost twice. Any chapter's first mission is open."
            )
            if finale:
                words = tr("Opens once mission {number} is won, or lost twice.", number=finale * CHAPTER)
            canvas.centred(words, _START, theme.CAPTION, palette.soft)

    def animate(self, motion: Motion) -> None:
        swell, due = 0 if self.room.calm else self.age % 120 / 120, self.crew.finale_due
        colour = blend(motion.palette.text, motion.palette.panel, swell)
        node = node_box(self.crew.next)
        crew, node = players(self.room.roster.seats), node.move_to(center=PARTS[due].center) if due else node
        motion.ring(node.center, _NODE / 2 + 6 + 16 * swell, colour, 3)
        perch = Rect(0, 0, 200, min(60, node.top - _UNDER_THE_HEADING)).move_to(
            midbottom=(node.centerx, node.top + 2)
        )
        perch.left = max(perch.left, LANES[0].x + _TITLE_WIDTH)  # clear of the chapters' names
        for index, (player, box) in enumerate(zip(crew, side_by_side(perch, len(crew), -14), strict=True)):
            hop = 0 if self.room.calm else round(6 * abs(sin(self.age / 20 + index)))
            motion.face(box.move(0, -hop), player)


def _draw_heading(canvas: Canvas, crew: Crew) -> None:
    canvas.heading(tr("Campaign"), Rect(90, 34, 400, 84), align=Align.LEFT)
    goal = tr("Build a quantum computer: {count} of 5 parts", count=len(crew.finales))
    canvas.text(goal, Rect(500, 56, 660, 52), theme.OPTION, canvas.palette.mint, Align.RIGHT, Face.BOLD)


def _draw_node(canvas: Canvas, crew: Crew, number: int) -> None:
    palette, box = canvas.palette, node_box(number)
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


def _mission_card(crew: Crew, number: int) -> tuple[str, str, list[Topic]]:
    if crew.has_unsealed(number):
        return stage_title(number), novelty_heading(number), novelty_topics(number)
    return stage_title(number), tr("Play it to break the seal") if crew.may_play(number) else tr("Sealed"), []


def _finale_card(crew: Crew, chapter: int) -> tuple[str, str, list[Topic]]:
    if not crew.may_play_finale(chapter):
        return finale_title(chapter), tr("Sealed"), []
    return (
        finale_title(chapter),
        rounds_to_win(len(FINALES[chapter].stages)),
        [
            Topic("trophy", Phrase("Its rule"), FINALE_WORDS[chapter].rule),
            reward_topic(FINALES[chapter].prize),
        ],
    )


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
    # Quicker to draw than the whole lane.
    band = lane.move_to(height=56, centery=lane.y + round(lane.height * _height(chapter, 0)))
    heights = tuple(
        (lane.y + lane.height * _height(chapter, point / _POINTS) - band.y) / band.height
        for point in range(_POINTS + 1)
    )
    canvas.curve(band, heights, blend(canvas.palette.panel, colour, 0.55))
    title = Rect(lane.x + 16, lane.bottom - 48, _TITLE_WIDTH - 16, 40)
    canvas.text(CHAPTERS[chapter](), title, theme.CAPTION, colour, face=Face.DISPLAY)
