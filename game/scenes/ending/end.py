"""The end of a mission: a ceremony that one press skips, and a report one press beyond it."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property, partial
from itertools import islice

from ...campaign.results import Tally
from ...play.awards import Award, earned, share_out
from ...play.cast import Mood
from ...play.debrief import discovery, is_won
from ...play.record import Record
from ...presenters.faces import last_remark
from ...rules.matrix import SIDE
from ...rules.mission import Outcome
from ...ui import theme
from ...ui.buttons import Button, Style, row_of
from ...ui.draw.canvas import Canvas, Drawing
from ...ui.draw.motion import Motion
from ...ui.input.actions import PRESSES, Action, Input
from ...ui.input.guard import Weight, presses_are_final
from ...ui.layer import Pace
from ...ui.room import Room
from ...ui.scene import Scene
from ...words.endings import headline
from ...words.language import tr
from ..board.layout import TOOLBAR
from ..parts.menu import Item
from . import finale, podium, roll_call
from .closing_in import ClosingIn
from .guided import was_guided
from .programme import Act, Programme
from .report import Report


class End(Scene[Item | None]):
    """Ends with the way on that was chosen, or with None for the replay. The judge has done its work."""

    def __init__(
        self,
        room: Room,
        record: Record,
        ways: Sequence[Item],
        back: Item,
        tally: Tally | None,
        boast: str,
        unattended: bool,
    ) -> None:
        super().__init__(room, ways[0].key)
        self.record, self.unattended, self.ways, self.back = record, unattended, ways, back
        self.field = field = ClosingIn(record)
        self.view, self.players, self.falls = field.view, field.players, field.falls
        self.won = is_won(record)
        self.mood = Mood.WON if self.won else Mood.LOST
        self.report, self.reporting = Report(record, field, tally, boast), False
        # A puzzle's other seats only lent their tokens.
        on_stage = self.view.seats if record.kind.has_turns else [self.view.active]
        self.places = dict(zip(on_stage, podium.places(len(on_stage), len(self.players)), strict=True))
        stars = (record.stars or 0) * (self.won and record.kind.earns_stars)
        self.programme = Programme(room, len(self.falls), stars, len(on_stage))
        self._unweighed, self._earned = earned(record, was_guided(record)), list[list[Award]]()
        self.pace = Pace.FULL

    @cached_property
    def awards(self) -> tuple[Award, ...]:
        return share_out(self.record, [*self._earned, *self._unweighed])

    @property
    def fallen(self) -> int:
        return self.programme.begun(Act.CLUE)

    def start(self) -> None:
        if not self.age:
            guessed = self.view.outcome is Outcome.WON and not self.won
            self.room.sound.play((Outcome.MISSED if guessed else self.view.outcome).value)

    # Input.

    @cached_property
    def _has_proof(self) -> bool:
        found = None if was_guided(self.record) else discovery(self.record.mission)
        return not self.record.kind.has_turns or bool(found and None not in found.ways)

    def buttons(self) -> list[Button]:
        if self.unattended:
            return []
        boxes = row_of(TOOLBAR, max(6, len(self.ways) + 3), 14)
        if not self.programme.over:
            return [Button("skip", boxes[-1], tr("Skip"), self.programme.skip, shortcut=Action.CONFIRM)]
        home = Button("title", boxes[0], str(self.back.label), partial(self.finish, self.back))
        details = Button(
            "details", boxes[2], tr("Details"), partial(setattr, self, "reporting", not self.reporting)
        )
        return [
            *(
                Button(
                    way.key,
                    box,
                    str(way.label),
                    partial(self.finish, way),
                    Style.PRIMARY if way is self.ways[0] else Style.PLAIN,
                )
                for way, box in zip(self.ways, reversed(boxes), strict=False)
            ),
            details._replace(style=Style.CHOSEN, shortcut=Action.BACK) if self.reporting else details,
            Button(
                "replay",
                boxes[1],
                tr("See the proof") if self._has_proof else tr("Replay"),
                partial(self.finish, None),
            ),
            *[home if self.reporting else home._replace(shortcut=Action.BACK)] * (self.back not in self.ways),
            *(self.report.buttons() if self.reporting else ()),
        ]

    @property
    def moment(self) -> Hashable:
        return self.programme.over, self.reporting

    def weigh(self, event: Input) -> Weight:
        if not self.programme.over:
            return Weight.LIGHT
        leaving = event.action is Action.BACK and not self.reporting
        return Weight.FINAL if leaving else presses_are_final(event)

    def handle(self, event: Input) -> None:
        if event.action is Action.COPY:
            self.report.code.copy()
        elif self.programme.over:
            super().handle(event)
            if all(button.key != self.focus.key for button in self.buttons()):
                self.focus.key = "details"  # it was on one of the report's buttons
        elif event.action in (*PRESSES, Action.BACK):
            self.programme.skip()

    def act(self, event: Input) -> None:
        if event.action is Action.BACK and not self.reporting:
            self.finish(self.back)
        else:
            super().act(event)

    # Time.

    def tick(self) -> None:
        super().tick()
        self._earned += islice(self._unweighed, 1)
        if sound := self.programme.tick():
            self.room.sound.play(sound)
        still = self.programme.beat.act in (Act.CLUE, Act.CURTAIN_UP, Act.REST)
        self.pace = Pace.STILL if still else Pace.FULL
        if self.unattended and self.programme.over and self.programme.age > theme.DEMO_ENDING:
            self.finish(self.back)

    @property
    def _rows_swept(self) -> int:
        sweeping = self.programme.beat.act is Act.CLUE and not self.room.calm
        return min(SIDE, int(self.programme.part * 2.5 * SIDE)) if sweeping else SIDE

    @property
    def showing(self) -> Hashable:
        programme = self.programme
        return programme.beat, programme.shown(Act.STAR), programme.shown(Act.AWARD), self._rows_swept

    # Picture.

    def draw(self, canvas: Canvas) -> None:
        if self.reporting:
            self.report.draw(canvas)
        elif self.programme.beat.act < Act.CURTAIN_UP:
            self._draw_roll_call(canvas)
        else:
            self._draw_podium(canvas)
        if self.unattended:
            canvas.label(
                tr("Demo mission · press anything to play"), TOOLBAR, theme.LARGE, canvas.palette.accent
            )
        self.draw_buttons(canvas)

    def _draw_roll_call(self, canvas: Canvas) -> None:
        (act, number), palette = self.programme.beat, canvas.palette
        self.field.draw(canvas, self.fallen, self._rows_swept, found=act is Act.CODE)
        if act is Act.CHEER:
            roll_call.draw_cry(
                canvas,
                headline(self.record),
                palette.mint if self.won else palette.danger,
            )
            if self.room.calm:
                podium.draw_crowd(canvas, roll_call.crowd(len(self.players)), self.players, self.mood)
            return
        if act is Act.CLUE:
            roll_call.draw_fall(canvas, self.falls[number], self.players, self.field.missed)
        else:
            roll_call.draw_code(canvas, self.field.code)
        roll_call.draw_count(canvas, self.field.cells_left(self.fallen, self._rows_swept))

    def _draw_podium(self, canvas: Canvas) -> None:
        programme = self.programme
        rated = programme.beat.act > Act.STAR or not self.won
        podium.draw_result(canvas, self.record, programme.shown(Act.STAR), rated)
        awarded = {award.seat: award for award in self.awards[: programme.shown(Act.AWARD)]}
        for seat, place in self.places.items():
            podium.draw_plinth(canvas, place, self.players[seat], lit=seat in awarded)
        for seat, place in self.places.items():
            canvas.face(place.face, self.players[seat], self.mood)
        for award in awarded.values():
            self._draw_award(award, canvas)

    def _draw_award(self, award: Award, canvas: Canvas) -> None:
        place = self.places[award.seat]
        podium.draw_award(canvas, place, award)
        bots = [seat for seat in self.places if self.view.bots[seat]]
        if bots and award.seat == bots[self.field.code % len(bots)]:  # if all spoke, it would soon be stale
            podium.draw_remark(canvas, place, last_remark(self.won, self.players[award.seat].character))

    def animate(self, motion: Motion) -> None:
        (act, number), part, code = (
            self.programme.beat,
            self.programme.part,
            self.field.grid.box(self.field.code),
        )
        if self.room.calm:
            return
        if act is Act.CHEER:
            boxes = finale.swaying(roll_call.crowd(len(self.players)), part, self.won)
            podium.draw_crowd(motion, boxes, self.players, self.mood)
            if self.won:
                finale.fireworks(motion, code, part)
            else:
                finale.crumble(motion, self.field.grid, part)
        elif act is Act.CODE:
            finale.home_in(motion, code, part)
        elif act is Act.STAR:
            finale.land(motion, "star-full", podium.STARS[number], part)
        elif act is Act.AWARD and number < len(self.awards):
            award = self.awards[number]
            finale.land(motion, podium.medal_sprite(award), self.places[award.seat].medal, part)

    def preparations(self) -> Iterator[Drawing]:
        for fall in self.falls:
            yield partial(roll_call.draw_fall, fall=fall, players=self.players, missed=self.field.missed)
        yield partial(roll_call.draw_code, code=self.field.code)
        yield partial(podium.draw_result, record=self.record, stars=3, rated=True)
        for award in self.awards:
            yield partial(
                podium.draw_plinth, place=self.places[award.seat], player=self.players[award.seat], lit=True
            )
            yield partial(self._draw_award, award)
        yield self.report.draw
