"""A won finale's part joins the machine. With the last part it wakes, and that ends the campaign."""

from functools import partial
from math import sin

from pygame import Rect

from ...play.cast import Mood
from ...play.crews import Crew
from ...rules.finales import FINALES
from ...ui import theme
from ...ui.buttons import Button, Style, column_of
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.motion import Motion, blend, eased
from ...ui.input.actions import Action
from ...ui.layer import Pace
from ...ui.names import players
from ...ui.room import Room
from ...ui.theme import Face
from ...words.crews import crew_name
from ...words.instruments import reward_topic
from ...words.language import tr
from ...words.runs import FINALE_WORDS
from ..ending.finale import fireworks
from ..parts.faces import draw_faces, side_by_side
from ..parts.machine import draw_part
from ..parts.topics import draw_topics
from .shows import Show

_PARTS = dict(zip(FINALES, column_of(Rect(300, 0, 260, 208), len(FINALES), 0), strict=True))
_TITLE = Rect(780, 60, 1050, 130)
_WORDS = Rect(780, 290, 1050, 400)
_CREW = Rect(780, 730, 1050, 176)
_ONWARD = Rect(1330, 950, 500, 84)


class Built(Show[None]):
    def __init__(self, room: Room, crew: Crew, chapter: int) -> None:
        super().__init__(room, "next", room.paced(theme.BUILDING))
        self.crew, self.chapter = crew, chapter

    def buttons(self) -> list[Button]:
        label = tr("Switch it on") if len(self.crew.finales) == len(FINALES) else tr("Map")
        onward = Button(
            "next", _ONWARD, label, partial(self.finish, None), Style.PRIMARY, Action.CONFIRM, theme.LEAD
        )
        return [onward] * self.over

    def tick(self) -> None:
        super().tick()
        self.pace = Pace.FULL if self.age <= self.length + theme.FINALE else Pace.STILL
        if self.age == self.length:
            self.play("built")

    def draw(self, canvas: Canvas) -> None:
        palette, crew = canvas.palette, self.crew
        so_far = crew if self.over else crew._replace(finales=crew.finales - {self.chapter})
        for chapter, box in _PARTS.items():
            draw_part(canvas, box, so_far, chapter)
        draw_faces(canvas, _CREW, players(self.room.roster.seats), Mood.WON if self.over else Mood.ASKED)
        if not self.over:
            return
        canvas.text(tr("Finale won!"), _TITLE, theme.CARD, palette.mint, Align.CENTRE, Face.DISPLAY)
        canvas.label(
            FINALE_WORDS[self.chapter].built(), _TITLE.move_to(y=_TITLE.bottom, height=80), theme.LEAD
        )
        canvas.panel(_WORDS)
        inner = _WORDS.inflate(-80, 0)
        words = tr("Your quantum computer has {count} of its 5 parts.", count=len(crew.finales))
        canvas.label(words, inner.move_to(y=inner.y + 20, height=60), theme.LARGE)
        draw_topics(
            canvas,
            [reward_topic(FINALES[self.chapter].prize)],
            inner.move_to(y=inner.y + 96, height=190),
            160,
        )
        words = tr("A crew takes one instrument into each mission. Choose it on the map.")
        canvas.centred(words, inner.move_to(y=inner.bottom - 104, height=84), theme.BODY, palette.soft)
        self.draw_buttons(canvas)

    def animate(self, motion: Motion) -> None:
        box, since = _PARTS[self.chapter], (self.age - self.length) / theme.FINALE
        if self.room.calm:
            return
        if not self.over:
            away = 1 - eased(self.part)
            flying = box.scale_by(1 + 1.4 * away).move(860 * away, (400 - box.centery) * away)
            motion.stretched(f"machine-{self.chapter}", box, flying)
        elif since < 1:
            fireworks(motion, box, since)


class Awakening(Show[None]):
    def __init__(self, room: Room, crew: Crew) -> None:
        super().__init__(room, "next", room.paced(2 * theme.BUILDING))
        self.crew = crew

    def start(self) -> None:
        self.play("ending")

    def buttons(self) -> list[Button]:
        return [
            Button(
                "next",
                _ONWARD,
                tr("Map"),
                partial(self.finish, None),
                Style.PRIMARY,
                Action.CONFIRM,
                theme.LEAD,
            )
        ] * self.over

    def draw(self, canvas: Canvas) -> None:
        palette, crew = canvas.palette, self.crew
        for chapter, box in _PARTS.items():
            draw_part(canvas, box, crew, chapter)
        if not self.over:
            return
        canvas.text(tr("It works!"), _TITLE, theme.CURTAIN, palette.mint, Align.CENTRE, Face.DISPLAY)
        canvas.panel(_WORDS, palette.mint)
        inner = _WORDS.inflate(-80, 0)
        words = tr(
            "Eight qubits hold all 256 codes at once. The machine thinks for a moment, and prints its first "
            "result: the name of the crew that worked it all out without one."
        )
        canvas.centred(words, inner.move_to(y=inner.y + 20, height=190), theme.SUBHEAD)
        canvas.heading(crew_name(crew.name), inner.move_to(y=inner.y + 216, height=90), palette.accent)
        canvas.label(f"★ {sum(crew.stars.values())}", inner.move_to(y=inner.y + 314, height=64), theme.PROMPT)
        self.draw_buttons(canvas)

    def animate(self, motion: Motion) -> None:
        palette, cast, time = (
            motion.palette,
            players(self.room.roster.seats),
            0 if self.room.calm else self.age / 60,
        )
        for seat, (player, box) in enumerate(zip(cast, side_by_side(_CREW, len(cast)), strict=True)):
            hop = 30 * abs(sin(4 * time + seat)) * self.over
            motion.face(box.move(0, -hop), player, Mood.WON if self.over else Mood.ASKED)
        if self.room.calm:
            return
        core = _PARTS[len(FINALES)]
        if self.over:
            fireworks(motion, core, (self.age - self.length) % theme.FINALE / theme.FINALE)
            return
        charge = (core.centerx, core.centery * eased(self.part))  # it runs down to the core
        for lag in (0, 0.33, 0.66):
            swell = (time + lag) % 1
            motion.ring(charge, 20 + 140 * swell, blend(palette.mint, palette.ink, swell), 6)
