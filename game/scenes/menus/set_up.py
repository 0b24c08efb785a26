"""Who is playing, and how."""

from collections.abc import Hashable, Iterator
from functools import partial
from typing import Any

from pygame import Rect

from ...deduction.notebook import Assist
from ...play.cast import Mood
from ...play.kinds import Campaign, Round
from ...play.people import Chair
from ...play.plans import Plan
from ...play.seats import GateMode, SetUp
from ...rules.codes import MissionCode
from ...rules.rule_sets import TEAM_SIZES, Level, default_level, preset
from ...storage.progress_store import ProgressStore
from ...ui import theme
from ...ui.buttons import Button, Style, back_button, row_of
from ...ui.draw.canvas import Align, Canvas, Drawing
from ...ui.input.actions import PRESSES, Action, Input
from ...ui.names import players
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Face
from ...words.crews import crew_name
from ...words.dates import date_words
from ...words.language import joined, tr
from ...words.runs import ARCADE_RULES, FINALE_WORDS, SCORING, finale_title
from ...words.stories import stage_story, stage_title
from ...words.terms import term
from ..parts.dialog import Dialog
from ..parts.faces import draw_stand
from ..secrets.briefing import briefing_preparations
from .crews import choose_crew
from .name_entry import ask_name
from .options import ABOUT, choice, choices, draw_captions, draw_last_captions, guiding_choices
from .picker import FACE, Picker, picker_preparations
from .seats import SeatsScene

COUNTS = Rect(1330, 42, 500, 72)
CARDS = row_of(Rect(90, 140, 1740, 486), TEAM_SIZES[-1], 18)
OPTIONS = row_of(Rect(90, 648, 1740, 278), 3, 18)
GROUPS = [Rect(panel.x + 20, panel.y + 74, panel.width - 40, 68) for panel in OPTIONS]
_ABOUT_HEIGHT = 116


class SetUpScene(Scene[SetUp | None]):
    def __init__(
        self,
        room: Room,
        plan: Plan,
        replaces_save: bool,
        crews: ProgressStore | None = None,
        kept: SetUp | None = None,
    ) -> None:
        """With `crews`, the table can choose the one under whose name it plays.

        Between rounds, a run has `kept` its own choices.
        """
        super().__init__(room, "start")
        self.plan, self.replaces_save, self.roster = plan, replaces_save, room.roster
        self.crews, self.kept, self.message = crews, kept, ""

    def start(self) -> None:
        self.roster.open_set_up(self.plan.seats)

    @property
    def level(self) -> Level:
        if isinstance(self.plan.code, MissionCode):
            return self.plan.code.level
        return self.room.settings.level or default_level(len(self.roster.chairs))

    @property
    def assist(self) -> Assist:
        return self.kept.assist if self.kept else self.plan.kind.assist(self.room.settings.assist, self.level)

    @property
    def gate_mode(self) -> GateMode:
        return (self.kept or self.room.settings).gate_mode

    @property
    def _may_guide(self) -> bool:
        return len(self.roster.humans) == 1 and not self.roster.phoned

    def _choose(self, **choice: Any) -> None:
        self.room.preferences.change(**choice)
        self.kept = self.kept and self.kept._replace(**choice)

    @property
    def showing(self) -> Hashable:
        return self.roster.seats, self.roster.phoned, self.room.today()

    def buttons(self) -> list[Button]:
        onward = tr("Done") if self.kept else tr("Start")
        return [
            Button("start", Rect(1430, 950, 400, 84), onward, self._start, Style.PRIMARY, size=theme.PROMPT),
            back_button(partial(self.finish, None)),
            Button(
                "phones",
                Rect(1000, 950, 400, 84),
                tr("Show the QR code") if self.room.phones.listener.is_open else tr("Use phones"),
                lambda: self.room.stack.open(SeatsScene(self.room), lambda _: self._back_from_phones()),
                Style.CHOSEN if self.room.phones.listener.is_open else Style.PLAIN,
                size=theme.LEAD,
            ),
            *self._seat_buttons(),
            *self._option_buttons(),
        ]

    def _seat_buttons(self) -> Iterator[Button]:
        roster = self.roster
        counts = row_of(COUNTS, roster.size or TEAM_SIZES[-1])
        for people, box in enumerate(counts, 1):
            chosen = people == len(roster.humans)
            yield choice(f"people {people}", box, str(people), chosen, partial(roster.set_people, people))
        for index, (chair, player) in enumerate(zip(roster.chairs, players(roster.seats), strict=True)):
            card = CARDS[index].inflate(-28, 0)
            kind = tr("Bot") if chair.bot else tr("Phone") if index in roster.phoned else tr("Human")
            yield Button(
                f"face {index}",
                card.move_to(y=card.y + 14, height=304),
                "",
                partial(self._pick, chair),
                Style.BARE,
            )
            name = card.move_to(y=card.y + 330, height=70)
            yield Button(
                f"name {index}", name, player.name, partial(ask_name, self.room, chair), size=theme.LARGE
            )
            foot = card.move_to(y=card.y + 412, height=60)
            yield Button(
                f"kind {index}", foot.inflate(-116, 0), kind, partial(self._toggle, chair), size=theme.SMALL
            )
            if index:
                yield Button(f"up {index}", foot.move_to(width=50), "←", partial(self._move_up, index))
            if roster.can_remove(chair):
                box = foot.move_to(width=50, right=foot.right)
                yield Button(f"remove {index}", box, "×", partial(self._remove, index), size=theme.LARGE)
        if roster.can_add:
            card = CARDS[len(roster.chairs)].inflate(-28, 0)
            person, bot = card.move_to(y=card.y + 330, height=70), card.move_to(y=card.y + 412, height=60)
            yield Button("add person", person, tr("+ Add a person"), partial(self._add, bot=False))
            yield Button("add bot", bot, tr("+ Add a bot"), partial(self._add, bot=True))

    def _option_buttons(self) -> Iterator[Button]:
        settings, change, kind = self.room.settings, self.room.preferences.change, self.plan.kind
        if crews := self.crews:
            label, box = (
                tr("Crew: {crew}", crew=crew_name(crews.progress.crews[0].name)),
                GROUPS[0].move_to(y=OPTIONS[0].bottom - 84, height=62),
            )
            yield Button("crew", box, label, partial(choose_crew, self.room, crews, lambda: None))
        if kind.has_level:
            levels = [self.level] if self.plan.code else list(Level)
            yield from choices(GROUPS[0], levels, self.level, lambda level: change(level=level))
        yield from choices(GROUPS[1], kind.assists, self.assist, lambda assist: self._choose(assist=assist))
        if not self._may_guide:
            yield from choices(
                GROUPS[2], list(GateMode), self.gate_mode, lambda mode: self._choose(gate_mode=mode)
            )
        else:
            yield from guiding_choices(GROUPS[2], settings.guide_bots, lambda on: change(guide_bots=on))

    @property
    def moment(self) -> Hashable:
        return tuple(self.roster.chairs)

    def _back_from_phones(self) -> None:
        self.focus.key = "start"

    def handle(self, event: Input) -> None:
        if event.action in PRESSES:
            self.message = ""
        super().handle(event)

    def act(self, event: Input) -> None:
        super().act(event)
        if event.action is Action.SEAT:
            self.roster.set_people(event.seat + 1)
            self.focus.key = "start"

    def _pick(self, chair: Chair) -> None:
        self.room.stack.open(Picker(self.room, chair))

    def _add(self, bot: bool) -> None:
        self.roster.add_seat(bot)
        if not self.roster.can_add:
            self.focus.key = "start"

    def _remove(self, index: int) -> None:
        self.roster.remove(self.roster.chairs[index])
        self.focus.key = f"kind {min(index, len(self.roster.chairs) - 1)}"

    def _move_up(self, index: int) -> None:
        self.roster.move_up(self.roster.chairs[index])
        self.focus.key = f"up {index - 1}" if index > 1 else "kind 0"

    def _toggle(self, chair: Chair) -> None:
        if self.roster.is_last_human(chair):
            self.message = tr("One seat must be human, since bots never measure.")
        else:
            self.roster.toggle_bot(chair)

    def _start(self) -> None:
        def start() -> None:
            self.finish(SetUp(self.roster.seats, self.level, self.assist, self.gate_mode))

        if self.replaces_save:
            replacing_dialog(self.room).ask(start)
        else:
            start()

    def preparations(self) -> Iterator[Drawing]:
        yield from (self._draw_cards, self.draw_buttons, self.draw)
        if self.room.stack.base is self:  # any sooner, and they would push its own pictures off the shelf
            yield from briefing_preparations(players(self.roster.seats))
            yield from picker_preparations(players(self.roster.seats)[0])

    def draw(self, canvas: Canvas) -> None:
        palette, seats, settings = canvas.palette, self.roster.seats, self.room.settings
        canvas.heading(
            _title(self.plan._replace(kind=self.plan.kind.on(self.room.today()))),
            Rect(90, 34, 900, 84),
            align=Align.LEFT,
        )
        question = Rect(1000, COUNTS.y, 314, COUNTS.height)
        canvas.text(tr("How many people?"), question, theme.OPTION, palette.mint, Align.RIGHT, Face.DISPLAY)
        self._draw_cards(canvas)
        for panel in OPTIONS:
            canvas.panel(panel)
        if isinstance(kind := self.plan.kind, Campaign):
            canvas.text(stage_story(kind.stage), OPTIONS[0].inflate(-48, -28), theme.CAPTION)
        elif isinstance(kind, Round):
            about = FINALE_WORDS[kind.finale].rule() if kind.finale else joined([ARCADE_RULES(), SCORING()])
            box = OPTIONS[0].inflate(-48, -28)
            canvas.text(about, box.move_to(height=box.height - 80 * bool(self.crews)), theme.CAPTION)
        else:
            cards = preset(self.level, len(seats)).cards
            draw_captions(canvas, GROUPS[0], tr("Level"), ABOUT[self.level](cards=cards), _ABOUT_HEIGHT)
        draw_captions(canvas, GROUPS[1], tr("Assist"), ABOUT[self.assist](), _ABOUT_HEIGHT)
        draw_last_captions(
            canvas,
            GROUPS[2],
            self._may_guide,
            self.gate_mode if len(self.roster.phoned) < len(self.roster.humans) else None,
            settings.guide_bots,
            _ABOUT_HEIGHT,
        )
        self.draw_buttons(canvas)
        words = self.message or tr("Choose a face or a name to change it.")
        colour = palette.danger if self.message else palette.soft
        canvas.centred(words, Rect(350, 950, 630, 84), theme.CAPTION, colour)

    def _draw_cards(self, canvas: Canvas) -> None:
        table = players(self.roster.seats)
        for card in CARDS[len(table) :]:
            canvas.box(card, canvas.palette.well, 18, canvas.palette.raised, 2)
            canvas.sprite(
                "circle",
                Rect(0, 0, 120, 120).move_to(center=(card.centerx, card.y + 176)),
                canvas.palette.raised,
                90,
            )
        for index, (player, card) in enumerate(zip(table, CARDS, strict=False)):
            noticed = self.focus.key in (f"face {index}", f"name {index}")
            draw_stand(canvas, card, player)
            canvas.face(
                FACE.move_to(midtop=(card.centerx, card.y + 56)),
                player,
                Mood.CIRCLE if noticed else Mood.WAITING,
            )
            canvas.token(Rect(card.x + 22, card.y + 22, 48, 48), player)


def _title(plan: Plan) -> str:
    if isinstance(plan.kind, Campaign):
        return stage_title(plan.kind.stage)
    if isinstance(plan.kind, Round):
        return finale_title(plan.kind.finale) if plan.kind.finale else tr("Arcade")
    if isinstance(plan.code, MissionCode):
        return tr(
            "Shared mission: {level}, {seats} seats", level=term(plan.code.level), seats=plan.code.seats
        )
    return (
        tr("Daily mission, {date}", date=date_words(plan.kind.daily.day))
        if plan.kind.daily
        else tr("New mission")
    )


def replacing_dialog(room: Room) -> Dialog:
    words = tr("Starting this one discards your unfinished mission.")
    return Dialog(room, tr("Replace the saved mission?"), words, tr("Replace it"))
