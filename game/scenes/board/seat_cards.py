"""A card for each seat: its name, a slot for each clue, and its answer for the cell in view."""

from collections.abc import Sequence
from itertools import accumulate

from pygame import Rect

from ...play.seats import Player
from ...presenters.cards import SlotFace
from ...presenters.cases import case_for
from ...presenters.cells import Answer
from ...presenters.seat_screen import SeatScreen
from ...rules.clues import CLUES
from ...rules.matrix import Cell
from ...ui import theme
from ...ui.buttons import column_of
from ...ui.draw.canvas import Canvas
from ...ui.draw.motion import blend
from ...ui.draw.remembered import remembered
from ...ui.draw.text import width_of
from ...ui.theme import Colour, Face
from ...words.language import tr
from .layout import CARDS

_GAP, _MARGIN, _TALLEST_SLOT = 6, 4, 92
_NARROWEST_NAME, _WIDEST_NAME, _ANSWER = 150, 256, 150
_TWO_LINES = 56


def card_boxes(hand_sizes: Sequence[int]) -> list[Rect]:
    """A card's height goes by its number of clues, which never changes."""
    spare = CARDS.height + _GAP - (_GAP + _MARGIN) * len(hand_sizes)
    heights = [min(_TALLEST_SLOT, spare // sum(hand_sizes)) * size + _MARGIN for size in hand_sizes]
    tops = accumulate((height + _GAP for height in heights), initial=CARDS.y)
    return [CARDS.move_to(y=top, height=height) for top, height in zip(tops, heights, strict=False)]


def lane(card: Rect, players: Sequence[Player]) -> Rect:
    """Between the names and the answer."""
    widest = max(width_of(player.name, Face.BOLD, theme.SMALL) for player in players)
    name = min(max(widest + 24, _NARROWEST_NAME), _WIDEST_NAME)
    return Rect(card.x + name, card.y + _MARGIN, card.width - name - _ANSWER, card.height - 2 * _MARGIN)


def slot_boxes(card: Rect, count: int, players: Sequence[Player]) -> list[Rect]:
    whole = lane(card, players)
    return column_of(whole.move_to(height=(whole.height + _MARGIN) // count - _MARGIN), count, _MARGIN)


def switch_box(slot: Rect) -> Rect:
    return slot.move_to(x=slot.right - 46, width=46)


def answer_place(card: Rect) -> Rect:
    return Rect(card.right - _ANSWER + 6, 0, _ANSWER - 10, min(card.height - 6, 84)).move_to(
        centery=card.centery
    )


def ask_box(card: Rect) -> Rect:
    """The lower part of the answer's place. What is known of the answer stays above it."""
    place = answer_place(card)
    return place.move_to(
        y=place.bottom - (height := min(place.height, max(32, place.height - 34))), height=height
    )


def answer_box(card: Rect) -> Rect:
    place = answer_place(card)
    side = max(20, place.height - 32)
    return Rect(place.centerx - side // 2, place.y + 1, side, side)


@remembered
def draw_cards(
    canvas: Canvas,
    screen: SeatScreen,
    players: Sequence[Player],
    cell: Cell,
    listening: tuple[int, ...],
    askable: tuple[int, ...],
) -> None:
    """The seats that are `listening` leave room for their waves, and the `askable` for a button."""
    view, palette = screen.view, canvas.palette
    for seat, (card, player) in enumerate(zip(card_boxes(view.hand_sizes), players, strict=True)):
        colour = canvas.colour_of(player)
        canvas.box(card, palette.well, 12, colour if view.cards and seat == view.active else None, 2)
        _draw_name(canvas, card.move_to(width=lane(card, players).x - card.x), player, view.bots[seat])
        if seat in listening:
            continue
        for face, box in zip(
            screen.slots[seat], slot_boxes(card, view.hand_sizes[seat], players), strict=True
        ):
            draw_slot(canvas, box, face, colour)
        _draw_answer(canvas, card, case_for(screen.answers[seat], cell), player, seat in askable)


def _draw_name(canvas: Canvas, card: Rect, player: Player, bot: bool) -> None:
    below = bot and card.height >= 2 * 32
    name = Rect(card.x + 12, card.centery - (32 if below else 18), card.width - 18, 34)
    canvas.bold(player.name, name, theme.OPTION, canvas.colour_of(player))
    canvas.text(tr("Bot") * below, name.move_to(y=name.bottom + 2, height=28), colour=canvas.palette.soft)


def draw_slot(canvas: Canvas, box: Rect, face: SlotFace, colour: Colour) -> None:
    """A fact is solid, and a theory is only an outline."""
    palette, state = canvas.palette, face.state
    solid, gone = state in ("own", "cracked"), state in ("broken", "off", "empty")
    edge = (
        palette.mint
        if face.urgent
        else palette.danger
        if state == "clash"
        else palette.line
        if gone
        else colour
    )
    canvas.box(box, colour if solid else palette.panel, 9, None if solid else edge, 3 if face.urgent else 2)
    side = min(box.height - 14, 48)
    picture = Rect(box.x + 8, box.centery - side // 2, side, side)
    if face.clue:
        canvas.box(picture.inflate(6, 6), palette.well, 4)
        canvas.cell_map(picture, CLUES[face.clue].cells, blend(colour, palette.raised, 0.6 * gone))
    else:
        canvas.label("?", picture, theme.LARGE, palette.soft)
    icon = {"cracked": "tick", "standing": "wave", "clash": "wave", "off": "wave-off", "broken": "cross"}.get(
        state
    )
    if icon:
        tint = palette.ink if solid else palette.danger if state == "broken" else colour
        canvas.sprite(icon, Rect(0, 0, 30, 30).move_to(center=switch_box(box).center), tint)
    second = bool(face.note) and box.height >= _TWO_LINES
    height = min(36, max(26, box.height // 2 - 6) if second else box.height)
    line = Rect(picture.right + 10, 0, box.right - picture.right - (54 if icon else 18), height)
    upper = line.move_to(centery=box.centery - min(18, box.height // 4) * second)
    ink = palette.ink if solid else palette.soft if gone else palette.text
    canvas.bold(face.note if face.urgent and not second else face.words, upper, theme.CAPTION, ink)
    if second:
        alarming = state in ("broken", "clash")
        tone = palette.mint if face.urgent else palette.danger if alarming else palette.soft
        lower = upper.move_to(centery=2 * box.centery - upper.centery)
        canvas.text(face.note, lower, colour=palette.ink if solid else tone)


def _draw_answer(canvas: Canvas, card: Rect, answer: Answer, player: Player, askable: bool) -> None:
    palette, how, box, place = canvas.palette, answer.how, answer_box(card), answer_place(card)
    tone = palette.mint if how in ("circle", "sure") else palette.soft
    if askable:
        above = place.move_to(height=ask_box(card).y - place.y - 2)
        canvas.centred(answer.words * (above.height >= 26), above, colour=tone)
        return
    if how in ("circle", "square"):
        canvas.token(box, player, how == "circle")
    else:
        sign = {"sure": "tick", "open": "help", "ruled_out": "cross"}[how]
        canvas.sprite(sign, box.inflate(-box.width // 4, -box.height // 4), tone)
    canvas.centred(answer.words, place.move_to(y=place.bottom - 29, height=28), colour=tone)
