"""A card for each seat: its face, its name, a slot for each clue, and its answer for the cell in view."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Rect

from ...play.cast import Mood
from ...play.seats import Player
from ...presenters.cases import case_for
from ...presenters.cells import Answer
from ...presenters.faces import moods
from ...presenters.seat_screen import SeatScreen
from ...rules.matrix import Cell, has
from ...rules.views import PublicView
from ...ui import theme
from ...ui.draw.canvas import Canvas
from ...ui.draw.motion import blend
from ...ui.draw.remembered import remembered
from ...ui.draw.text import width_of
from ...ui.theme import Colour, Face
from ...words.instruments import picture_of
from .card_layout import CardBoxes, card_boxes
from .slots import draw_slot

_INSTRUMENT_WIDTH = 270
_SIGNS = {"sure": "tick", "open": "help", "ruled_out": "cross"}


class Acting(NamedTuple):
    """What the cast is doing at one moment."""

    moods: tuple[Mood, ...]
    turn: int | None = None
    remark: tuple[int, str] | None = None  # whose, and its words
    listening: tuple[int, ...] = ()  # the seats whose answers are on their way
    askable: tuple[int, ...] = ()
    chosen: int | None = None  # of those


def card_fill(canvas: Canvas, player: Player, on_turn: bool) -> Colour:
    return blend(canvas.palette.panel, canvas.colour_of(player), 0.24 * on_turn)


@remembered
def draw_cards(
    canvas: Canvas,
    screen: SeatScreen,
    players: Sequence[Player],
    cell: Cell,
    acting: Acting | None = None,
    looking: bool = True,
) -> None:
    """Unless somebody is `looking` at the cell, only its tokens are shown, without words."""
    palette, acting = canvas.palette, acting or Acting(moods(screen.view))
    for seat, (card, player) in enumerate(zip(card_boxes(screen.view.hand_sizes), players, strict=True)):
        colour, on_turn = canvas.colour_of(player), seat == acting.turn
        edge = palette.mint if seat == acting.chosen else colour if on_turn else None
        canvas.box(card.whole, card_fill(canvas, player, on_turn), 20, edge, 5)
        canvas.face(card.face, player, acting.moods[seat])
        if seat in acting.listening:  # its waves need the room
            continue
        remark = acting.remark[1] if acting.remark and acting.remark[0] == seat else ""
        badges = list(_badges(screen.view, seat))
        for place, badge in enumerate(badges):
            canvas.sprite(badge, _badge_box(card, place))
        line, name = _name_line(card, len(badges)), player.name
        if screen.instrument and seat == screen.view.active:
            line = line.move_to(width=line.width - _INSTRUMENT_WIDTH - 6)
            name = name if width_of(name, Face.DISPLAY, theme.SMALL) < line.width else player.initial
        _draw_name(canvas, line, name, palette.text if on_turn else colour, remark)
        for face, box in zip(screen.slots[seat], card.slots, strict=True):
            author = None if face.author is None else players[face.author]
            draw_slot(canvas, box, face, colour, noted=False, author=author)
        answer = case_for(screen.answers[seat], cell)
        # Beside an Ask button, "not asked" goes without saying.
        if seat not in acting.askable or answer.how != "open" or has(screen.book.told, cell):
            _draw_answer(canvas, card, answer, player, seat in acting.askable, looking)


def _badges(view: PublicView, seat: int) -> Iterator[str]:
    """From the right."""
    if (twist := view.rules.observing) and seat in view.measurers:
        yield f"twist-{twist.id}"
    if instrument := view.held_by(seat):
        yield picture_of(instrument)


def _badge_box(card: CardBoxes, place: int) -> Rect:
    side = min(card.name.height + 8, 56)
    return Rect(card.name.right - side - (side + 6) * place, card.name.bottom - side + 2, side, side)


def _name_line(card: CardBoxes, badges: int) -> Rect:
    return card.name.move_to(width=_badge_box(card, badges).right - card.name.x)


def instrument_box(view: PublicView) -> Rect:
    """The place of the button that uses it: on its holder's card, beside its badge."""
    card = card_boxes(view.hand_sizes)[view.active]
    line = _name_line(card, len(list(_badges(view, view.active))))
    return Rect(0, 0, _INSTRUMENT_WIDTH, min(line.height - 2, 48)).move_to(midright=line.midright)


def _draw_name(canvas: Canvas, line: Rect, name: str, colour: Colour, remark: str) -> None:
    """A remark's bubble follows the name, or takes its place if both do not fit."""
    size = theme.LEAD if line.height > 44 else theme.BODY
    wanted = min(line.width, round(width_of(remark, Face.BOLD, theme.CAPTION) * 1.1) + 28)
    taken = round(width_of(name, Face.DISPLAY, size) * theme.LARGE_TEXT_FACTOR) + 16
    if not remark or taken + wanted * 0.85 <= line.width:
        canvas.text(
            name, line.move_to(width=min(taken, line.width)).inflate(0, -4), size, colour, face=Face.DISPLAY
        )
        line = line.move_to(x=line.x + taken, width=line.width - taken)
    if remark:
        bubble = Rect(line.x, 0, min(wanted, line.width), min(line.height - 2, 42)).move_to(
            centery=line.centery - 1
        )
        canvas.sprite("bubble-tail", Rect(bubble.x - 12, bubble.centery - 9, 18, 18), canvas.palette.text)
        canvas.box(bubble, canvas.palette.text, 14)
        canvas.label(remark, bubble.inflate(-20, 0), theme.CAPTION, canvas.palette.ink)


def ask_box(card: CardBoxes) -> Rect:
    """The lower part of the answer's place. What is known of the answer stays above it."""
    height = min(max(card.answer.height - 40, 36), 60)
    return card.answer.move_to(y=card.answer.centery + (38 - height) // 2, height=height).clamp(card.answer)


def _draw_answer(
    canvas: Canvas, card: CardBoxes, answer: Answer, player: Player, askable: bool, looking: bool
) -> None:
    palette, how, box = canvas.palette, answer.how, card.token
    tone = palette.mint if how in ("circle", "sure") else palette.text if how == "square" else palette.soft
    if askable:
        above = card.answer.move_to(y=ask_box(card).y - 36, height=30)
        canvas.centred(answer.words * card.answer.contains(above), above, colour=tone)
    elif how in ("circle", "square"):
        canvas.token(
            box if looking else box.move_to(centery=card.answer.centery).inflate(12, 12),
            player,
            how == "circle",
        )
        canvas.label(answer.words * looking, card.answer.move_to(y=box.bottom + 1, height=30), colour=tone)
    elif looking:
        canvas.sprite(_SIGNS[how], box.scale_by(0.7), tone)
        canvas.centred(answer.words, card.answer.move_to(y=box.bottom + 1, height=30), colour=tone)
