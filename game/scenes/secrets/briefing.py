"""The briefing: how a mission is won, its public clue, the kinds of clue in it, and what may be said."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect

from ...deduction.notebook import Assist
from ...play.cast import Mood
from ...play.kinds import Campaign, Kind, Round
from ...play.seats import Player
from ...rules.clues import NOTHING_GIVEN
from ...rules.matrix import QUBITS
from ...rules.rule_sets import RuleSet
from ...rules.stages import Dial
from ...rules.views import PublicView, Token
from ...ui import theme
from ...ui.buttons import row_of
from ...ui.draw.canvas import Align, Canvas, Drawing
from ...ui.theme import Face
from ...words.clues import clue_words, link_label
from ...words.help_pages import GOAL, TALKING_RULES, Topic
from ...words.instruments import holding_topics
from ...words.kinds import kind_name
from ...words.language import Phrase, joined, sentence, tr
from ...words.novelties import (
    DIGIT_CLUES,
    TOPICS,
    family_topics,
    novelty_heading,
    novelty_topics,
    twist_topics,
)
from ...words.runs import round_reminder
from ...words.stories import stage_story, stage_title
from ...words.terms import term
from ..menus.options import ABOUT
from ..parts.clue_picture import digit_slots, draw_bracket
from ..parts.faces import side_by_side
from ..parts.lives import draw_lives
from ..parts.matrix import draw_cell_tokens
from ..parts.topics import draw_topics

IDEA = Rect(130, 28, 1660, 220)
LINK, KINDS = row_of(Rect(130, 268, 1660, 390), 2, 26)
POINTS = row_of(Rect(130, 678, 1660, 246), 3, 26)
_SPEAKER = Rect(14, 86, 136, 136)
_POINT_MOODS = (Mood.ASKED, Mood.CIRCLE, Mood.TURN)
_HOW = Phrase(
    "Gate a cell that fits your clues, and ask a teammate: a circle means that it fits theirs too, a "
    "square that it does not. Work out their clues, and measure the code before the third Noise card."
)
_PAIRS = Phrase("Some seats hold two clues, and a cell must fit both.")
_FAIR = Phrase("It takes every clue to leave just that one cell.")
_WITH_BOTS = (
    (
        Phrase("Bots hold the other clues"),
        Phrase("They answer truthfully. Their chatter gives nothing away."),
    ),
    (
        Phrase("They leave the code to you"),
        Phrase("If it can, a bot gates a cell that cannot be the code."),
    ),
    (Phrase("Only you can measure"), Phrase("So watch the deck: it runs on between your turns.")),
)


def draw_briefing(
    canvas: Canvas, view: PublicView, players: Sequence[Player], kind: Kind, assist: Assist, brief: bool
) -> None:
    """It is `brief` for a table that knows the rules."""
    held = holding_topics(view.held, [player.name for player in players])
    if isinstance(kind, Campaign):
        _draw_story(canvas, stage_title(kind.stage), stage_story(kind.stage))
        _draw_novelty(canvas, novelty_heading(kind.stage), [*novelty_topics(kind.stage), *held])
    elif isinstance(kind, Round):
        teaching = not (brief or kind.finale or kind.number == 1)  # somebody may have just arrived
        pairs = max(view.hand_sizes) > 1
        _draw_story(canvas, kind_name(kind), _how(pairs) if teaching else round_reminder(kind.finale))
        draw_lives(canvas, Rect(IDEA.right - 110, IDEA.y + 16, 72, 72), kind.lives, kind.lives)
        news = [*(TOPICS[each] for each in [kind.family] if each), *twist_topics(view.rules), *held]
        if news:
            _draw_novelty(canvas, tr("Special in this round"), news)
        elif kind.finale or kind.number > 1 or brief:
            families = family_topics(view.rules)[::-1]
            only_digits = len(families) > 1 and all(clue.pattern for clue in view.rules.catalogue)
            usual = [TOPICS[Dial.PAIRS]] * pairs + ([DIGIT_CLUES] if only_digits else families)
            _draw_novelty(canvas, tr("In this round"), usual)
        else:  # the Arcade may be a table's first game
            _draw_how(canvas, pairs)
    else:
        _draw_idea(
            canvas,
            players,
            tr("{assist} assist: {about}", assist=term(assist), about=ABOUT[assist]) if brief else _HOW(),
        )
        _draw_kinds(canvas, view.rules)
    _draw_link(canvas, view, brief)
    points = points_of(view, players)
    if brief:
        _draw_crew(canvas, players)
        line = Rect(IDEA.x + 20, POINTS[0].bottom - 54, IDEA.width - 40, 44)
        words = " · ".join(heading() for heading, _ in points)
        canvas.text(words, line, theme.OPTION, canvas.palette.mint, Align.CENTRE, Face.DISPLAY)
        return
    speakers = [player for seat, player in enumerate(players) if view.bots[seat] or view.lone_human is None]
    for index, (box, point) in enumerate(zip(POINTS, points, strict=True)):
        speaker = speakers[index % len(speakers)]
        if index == 2 and (view.rules.observing or view.lone_human is not None):
            speaker = players[view.measurers[0]]
        _draw_point(box, point, canvas)
        canvas.face(_SPEAKER.move(box.topleft), speaker, _POINT_MOODS[index])


def briefing_preparations(players: Sequence[Player]) -> Iterator[Drawing]:
    """The parts that are the same for most missions."""
    yield partial(_draw_idea, players=(), more=_HOW())
    yield from (partial(_draw_point, box, point) for box, point in zip(POINTS, TALKING_RULES, strict=True))
    yield partial(_draw_crew, players=players)
    for player, mood in zip(players, _POINT_MOODS, strict=False):
        yield partial(Canvas.face, box=_SPEAKER, player=player, mood=mood)
    yield partial(_draw_idea, players=players, more=_HOW())


def _draw_point(box: Rect, point: tuple[Phrase, Phrase], canvas: Canvas) -> None:
    heading, words = point
    canvas.panel(box)
    canvas.text(heading(), Rect(box.x + 24, box.y + 18, box.width - 48, 50), theme.LARGE, face=Face.DISPLAY)
    canvas.text(
        words(), Rect(box.x + 162, box.y + 72, box.width - 178, 164), theme.CAPTION, canvas.palette.soft
    )


def _draw_crew(canvas: Canvas, players: Sequence[Player]) -> None:
    canvas.panel(POINTS[0].union(POINTS[-1]))
    row = Rect(IDEA.x, POINTS[0].y + 8, IDEA.width, 136)
    for player, box in zip(players, side_by_side(row, len(players), 136), strict=True):
        canvas.face(box, player, Mood.TURN)
        line = Rect(0, 0, 264, 42).move_to(midtop=box.midbottom)
        canvas.text(player.name, line, theme.OPTION, canvas.colour_of(player), Align.CENTRE, Face.DISPLAY)


def _draw_title(canvas: Canvas, title: str, panel: Rect) -> None:
    line = panel.inflate(-72, 0).move_to(y=panel.y + 20, height=44)
    canvas.text(title, line, theme.SUBHEAD, canvas.palette.accent, face=Face.DISPLAY)


def points_of(view: PublicView, players: Sequence[Player]) -> Sequence[tuple[Phrase, Phrase]]:
    if view.lone_human is not None:
        return _WITH_BOTS
    points = list(TALKING_RULES)
    if view.rules.silencing:
        points[1] = (
            Phrase("Not a word"),
            Phrase("From the deal to the Measurement, nobody speaks or signals."),
        )
    if view.rules.observing:
        name = players[view.measurers[0]].name
        points[2] = (
            Phrase("{name} is the Observer", name=name),
            Phrase("Nobody else may measure, so help them to be sure."),
        )
    return points


def _draw_story(canvas: Canvas, title: str, story: str) -> None:
    palette, line = canvas.palette, IDEA.inflate(-72, 0).move_to(y=IDEA.y + 14, height=72)
    canvas.panel(IDEA, palette.mint)
    canvas.heading(title, line, align=Align.LEFT)
    canvas.text(story, line.move_to(y=line.bottom, height=78), theme.BODY, palette.soft)
    goal = joined([GOAL(), _FAIR()])
    canvas.bold(goal, line.move_to(y=IDEA.bottom - 56, height=44), theme.SUBHEAD, palette.mint)


def _draw_novelty(canvas: Canvas, heading: str, topics: Sequence[Topic]) -> None:
    """There is room for two. The seats' cards and Help show the rest."""
    inner = KINDS.inflate(-72, 0)
    canvas.panel(KINDS)
    _draw_title(canvas, heading, KINDS)
    draw_topics(canvas, topics[:2], inner.move_to(y=KINDS.y + 72, height=306))


def _how(pairs: bool) -> str:
    return joined([_HOW(), *[_PAIRS()] * pairs])


def _draw_how(canvas: Canvas, pairs: bool) -> None:
    canvas.panel(KINDS)
    _draw_title(canvas, tr("How to play"), KINDS)
    canvas.text(
        _how(pairs), KINDS.inflate(-72, 0).move_to(y=KINDS.y + 80, height=290), theme.LARGE, from_top=True
    )


def _draw_idea(canvas: Canvas, players: Sequence[Player], more: str) -> None:
    palette, cell = canvas.palette, Rect(IDEA.x + 50, IDEA.y + 26, 174, 168)
    canvas.panel(IDEA, palette.mint)
    canvas.box(cell, palette.picked_cell, 18, palette.mint, 5)
    draw_cell_tokens(
        canvas, cell.inflate(-24, -24), [Token(seat, 0, True) for seat in range(len(players))], players
    )
    words = Rect(cell.right + 46, IDEA.y + 10, 1350, 78)
    canvas.heading(GOAL(), words, palette.mint, Align.LEFT)
    canvas.bold(_FAIR(), words.move_to(y=words.bottom, height=40), theme.BODY, palette.mint)
    canvas.text(more, words.move_to(y=words.bottom + 40, height=86), theme.BODY)


def _draw_link(canvas: Canvas, view: PublicView, brief: bool) -> None:
    palette, inner, linked = canvas.palette, LINK.inflate(-72, 0), view.entanglement
    canvas.panel(LINK)
    _draw_title(canvas, tr("The public Entanglement Clue"), LINK)
    canvas.bold(clue_words(linked), inner.move_to(y=LINK.y + 68, width=556, height=60), theme.PROMPT)
    slots = digit_slots(Rect(inner.x, LINK.y + 190, 540, 64))
    for position, given, slot in zip(QUBITS, view.given.pattern, slots, strict=True):
        tied = position in linked[:2]
        if given == "?":
            canvas.box(slot, palette.accent if tied else palette.well)
            canvas.digits(f"q{position}", slot, theme.BODY, palette.ink if tied else palette.soft)
        else:
            canvas.box(slot, palette.text)
            canvas.digits(given, slot, theme.PROMPT, palette.ink)
    start, end = slots[linked.first - 1].centerx, slots[linked.second - 1].centerx
    draw_bracket(canvas, start, end, slots[0].y, link_label(linked), palette.accent)
    canvas.cell_map(Rect(inner.right - 176, LINK.y + 80, 176, 176), view.linked, palette.accent)
    if view.given != NOTHING_GIVEN:
        words = tr(
            "A cell is eight digits: four for its row, four for its column. The white ones are given. Cells "
            "that break them, or this clue, start dark."
        )
    elif brief:
        words = tr("Cells that break this start dark.")
    else:
        words = tr(
            "A cell is eight digits: q1 to q4 give its row, q5 to q8 its column. Cells that break this clue "
            "start dark."
        )
    canvas.text(words, inner.move_to(y=LINK.y + 276, height=96), theme.CAPTION, palette.soft)


def _draw_kinds(canvas: Canvas, rules: RuleSet) -> None:
    palette, inner = canvas.palette, KINDS.inflate(-72, 0)
    new = rules.featured or rules.catalogue
    canvas.panel(KINDS)
    title = (
        tr("Each holds one or two clues like these")
        if 2 in rules.hand_sizes
        else tr("Private clues look like this")
    )
    title = title if new == rules.catalogue else tr("New kinds of private clue")
    _draw_title(canvas, title, KINDS)
    families = {clue.family: [each for each in new if each.family is clue.family] for clue in new}
    height = 304 // len(families)
    for index, (family, clues) in enumerate(families.items()):
        clue, side = clues[len(clues) // 3], min(height - 12, 128)
        row = Rect(inner.x, KINDS.y + 74 + index * height, inner.width, height)
        canvas.cell_map(Rect(row.x, row.centery - side // 2, side, side), clue.cells, palette.mint)
        line = Rect(row.x + side + 22, row.centery - 36, row.width - side - 22, 34)
        canvas.text(term(family), line, colour=palette.soft)
        canvas.bold(sentence(clue_words(clue)), line.move(0, 35), theme.BODY)
