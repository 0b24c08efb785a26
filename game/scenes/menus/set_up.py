"""Who is playing, and how."""

from collections.abc import Hashable, Iterator
from functools import partial

from pygame import Rect

from ...campaign.plans import Plan
from ...play.seats import GateMode, SetUp
from ...rules.codes import MissionCode
from ...rules.rule_sets import TEAM_SIZES, Level, preset
from ...ui import theme
from ...ui.buttons import Button, Style, column_of, row_of
from ...ui.draw.canvas import Align, Canvas, Drawing
from ...ui.input.actions import PRESSES, Action, Input
from ...ui.names import players
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Face
from ...words.language import tr
from ...words.stories import stage_story, stage_title
from ...words.terms import term
from ..parts.dialog import Dialog
from ..secrets.briefing import briefing_preparations
from .name_entry import ask_name
from .options import ABOUT, choice, choices, draw_captions, draw_last_captions, guiding_choices
from .seating import Seating
from .seats import SeatsScene

SEATS = Rect(90, 140, 880, 780)
OPTIONS = Rect(1000, 140, 830, 780)
ROWS = column_of(Rect(SEATS.x + 36, SEATS.y + 204, SEATS.width - 72, 76), TEAM_SIZES[-1], 17)
GROUPS = column_of(Rect(OPTIONS.x + 36, OPTIONS.y + 88, OPTIONS.width - 72, 72), 3, 178)


class SetUpScene(Scene[SetUp | None]):
    def __init__(self, room: Room, plan: Plan, replaces_save: bool) -> None:
        super().__init__(room, "start")
        self.plan, self.replaces_save = plan, replaces_save
        self.seating = Seating(room.settings, plan)
        self._remembered = self.seating.as_settings()
        self.message = ""

    def start(self) -> None:
        self.room.party.gather(self.seating)

    @property
    def _phoned(self) -> frozenset[int]:
        party = self.room.party
        return party.guests.phoned if party.line.is_open else frozenset()

    @property
    def showing(self) -> Hashable:
        return tuple(self.seating.seats), self._phoned

    def buttons(self) -> list[Button]:
        return [
            Button(
                "start", Rect(1430, 950, 400, 84), tr("Start"), self._start, Style.PRIMARY, size=theme.PROMPT
            ),
            Button(
                "back", Rect(90, 956, 240, 72), tr("Back"), partial(self.finish, None), shortcut=Action.BACK
            ),
            Button(
                "phones",
                Rect(1000, 950, 400, 84),
                tr("Phones: on") if self.room.party.line.is_open else tr("Use phones"),
                lambda: self.room.stack.open(SeatsScene(self.room), lambda _: self._back_from_phones()),
                Style.CHOSEN if self.room.party.line.is_open else Style.PLAIN,
                size=theme.LEAD,
            ),
            *self._seat_buttons(),
            *self._option_buttons(),
        ]

    def _seat_buttons(self) -> Iterator[Button]:
        seating = self.seating
        most = seating.code.seats if seating.code else TEAM_SIZES[-1]
        for people, box in enumerate(row_of(Rect(SEATS.x + 36, SEATS.y + 88, SEATS.width - 72, 72), most), 1):
            yield choice(
                f"people {people}",
                box,
                str(people),
                people == seating.people,
                partial(seating.set_people, people),
            )
        for index, (player, row) in enumerate(zip(players(tuple(seating.seats)), ROWS, strict=False)):
            kind = (
                tr("Bot")
                if seating.seats[index].bot
                else tr("Phone")
                if index in self._phoned
                else tr("Human")
            )
            yield Button(f"colour {index}", row.move_to(width=76), "", partial(seating.next_colour, index))
            name = Rect(row.x + 88, row.y, 384, row.height)
            yield Button(f"name {index}", name, player.name, partial(self._rename, index), size=theme.LARGE)
            yield Button(
                f"kind {index}", Rect(row.x + 484, row.y, 148, row.height), kind, partial(self._toggle, index)
            )
            if index:
                box = Rect(row.right - 164, row.y, 76, row.height)
                yield Button(f"up {index}", box, "↑", partial(self._move_up, index), size=theme.LARGE)
            if seating.can_remove(index):
                box = Rect(row.right - 76, row.y, 76, row.height)
                yield Button(f"remove {index}", box, "×", partial(self._remove, index), size=theme.LARGE)
        if seating.can_add:
            box = ROWS[len(seating.seats)].move_to(width=300).move(88, 0)
            yield Button("add", box, tr("+ Add a bot"), self._add)

    def _option_buttons(self) -> Iterator[Button]:
        seating = self.seating
        levels = [seating.level] if seating.code else list(Level)
        if not self.plan.occasion.stage:
            yield from choices(GROUPS[0], levels, seating.level, self._choose_level)
        yield from choices(
            GROUPS[1], self.plan.occasion.assists, seating.assist, partial(setattr, seating, "chosen_assist")
        )
        if seating.people > 1:
            yield from choices(
                GROUPS[2], list(GateMode), seating.gate_mode, partial(setattr, seating, "gate_mode")
            )
        else:
            guide = self.room.preferences.change
            yield from guiding_choices(
                GROUPS[2], self.room.settings.guide_bots, lambda on: guide(guide_bots=on)
            )

    def _choose_level(self, level: Level) -> None:
        self.seating.chosen_level = level

    @property
    def moment(self) -> Hashable:
        return self.seating.shifts

    def _back_from_phones(self) -> None:
        self.focus.key = "start"
        self._remember()

    def _remember(self) -> None:
        self.room.party.tidy()
        if (values := self.seating.as_settings()) != self._remembered:
            self._remembered = values
            self.room.preferences.change(**values)

    def handle(self, event: Input) -> None:
        if event.action in PRESSES:
            self.message = ""
        super().handle(event)
        self._remember()

    def act(self, event: Input) -> None:
        if event.action is Action.BACK:
            self.finish(None)
        elif event.action is Action.SEAT:
            self.seating.set_people(min(event.seat + 1, self.seating.code.seats if self.seating.code else 6))
            self.focus.key = "start"

    def _add(self) -> None:
        self.seating.add(bot=True)
        self.focus.key = "add" if self.seating.can_add else "start"

    def _remove(self, index: int) -> None:
        self.seating.remove(index)
        self.focus.key = f"kind {min(index, len(self.seating.seats) - 1)}"

    def _move_up(self, index: int) -> None:
        self.seating.move_up(index)
        self.focus.key = f"up {index - 1}" if index > 1 else "kind 0"

    def _toggle(self, index: int) -> None:
        if self.seating.is_last_human(index):
            self.message = tr("One seat must be human, since bots never measure.")
        else:
            self.seating.toggle_bot(index)

    def _rename(self, index: int) -> None:
        def rename(name: str) -> None:
            self.seating.rename(index, name)
            self._remember()

        ask_name(self.room, self.seating.seats, index, rename)

    def _start(self) -> None:
        self.room.preferences.change(**self.seating.as_settings())
        start = partial(self.finish, self.seating.set_up())
        if self.replaces_save:
            replacing_dialog(self.room).ask(start)
        else:
            start()

    def preparations(self) -> Iterator[Drawing]:
        return briefing_preparations()

    def draw(self, canvas: Canvas) -> None:
        palette, seating = canvas.palette, self.seating
        canvas.heading(_title(self.plan), Rect(90, 34, 1740, 84), align=Align.LEFT)
        canvas.panel(SEATS)
        canvas.panel(OPTIONS)
        canvas.text(
            tr("How many people?"),
            Rect(SEATS.x + 36, SEATS.y + 30, 600, 46),
            theme.SUBHEAD,
            palette.mint,
            face=Face.BOLD,
        )
        if number := self.plan.occasion.stage:
            canvas.text(stage_story(number), GROUPS[0].move_to(y=OPTIONS.y + 30, height=220), theme.OPTION)
        else:
            cards = preset(seating.level, len(seating.seats)).cards
            draw_captions(canvas, GROUPS[0], tr("Level"), ABOUT[seating.level](cards=cards))
        draw_captions(canvas, GROUPS[1], tr("Assist"), ABOUT[seating.assist]())
        draw_last_captions(
            canvas, GROUPS[2], seating.people == 1, seating.gate_mode, self.room.settings.guide_bots
        )
        self.draw_buttons(canvas)
        for player, row in zip(players(tuple(seating.seats)), ROWS, strict=False):
            canvas.token(row.move_to(width=76).inflate(-22, -22), player)
        words = self.message or tr("Choose a name or a colour to change it. Turns go from the top.")
        colour = palette.danger if self.message else palette.soft
        canvas.text(words, Rect(350, 950, 630, 84), theme.CAPTION, colour, Align.CENTRE)


def _title(plan: Plan) -> str:
    if plan.occasion.stage:
        return stage_title(plan.occasion.stage)
    if isinstance(plan.code, MissionCode):
        return tr(
            "Shared mission: {level}, {seats} seats", level=term(plan.code.level), seats=plan.code.seats
        )
    return (
        tr("Daily mission, {date}", date=plan.occasion.daily.isoformat())
        if plan.occasion.daily
        else tr("New mission")
    )


def replacing_dialog(room: Room) -> Dialog:
    words = tr("Starting this one discards your unfinished mission.")
    return Dialog(room, tr("Replace the saved mission?"), words, tr("Replace it"))
