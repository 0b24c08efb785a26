"""Where the ceremony comes to rest: the verdict, the code, the stars, and the cast with their awards."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from ...play.awards import Award
from ...play.cast import Mood
from ...play.debrief import is_won
from ...play.record import Record
from ...play.seats import Player
from ...ui import theme
from ...ui.buttons import row_of
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.remembered import remembered
from ...ui.draw.text import width_of
from ...ui.names import names_of, players
from ...ui.theme import Face
from ...words.awards import TITLES, award_words
from ...words.cells import cell_words
from ...words.endings import headline, loss_words, next_star_words
from ...words.kinds import kind_name
from ...words.language import tr
from .roll_call import draw_digits, face_side

_STAGE = Rect(30, 0, 1860, 1080)
_PLINTHS = _STAGE.move_to(y=730, height=256)
_WIDEST = 440
_CODE = Rect(250, 184, 820, 112)
STARS = row_of(Rect(1150, 160, 480, 152), 3, 12)


class Place(NamedTuple):
    plinth: Rect
    face: Rect
    medal: Rect


def places(count: int, seats: int) -> list[Place]:
    row, side = _PLINTHS.inflate(min(0, count * _WIDEST - _PLINTHS.width), 0), face_side(seats)
    found = []
    for plinth in row_of(row, count, 16):
        face = Rect(0, 0, side, side).move_to(midbottom=plinth.move(0, 8).midtop)
        medal = Rect(0, 0, side // 2, side // 2).move_to(bottomright=face.move(side // 5, 0).bottomright)
        found.append(Place(plinth, face, medal.move_to(right=min(medal.right, plinth.right + 12))))
    return found


@remembered
def draw_result(canvas: Canvas, record: Record, stars: int, rated: bool) -> None:
    """What the next star needs is said once all have landed."""
    palette, won = canvas.palette, is_won(record)
    starred, colour = won and record.kind.earns_stars, palette.mint if won else palette.danger
    canvas.bold(kind_name(record.kind), Rect(110, 20, 290, 70), theme.CAPTION, palette.accent)
    canvas.text(
        headline(record),
        Rect(410, 16, 1100, 140),
        theme.CURTAIN,
        colour,
        Align.CENTRE,
        Face.DISPLAY,
    )
    plate = _CODE if starred else _CODE.move_to(centerx=_STAGE.centerx)
    canvas.panel(plate, palette.mint)
    canvas.centred(tr("The code"), Rect(plate.x + 16, plate.y + 6, 200, 34), colour=palette.soft)
    canvas.heading(cell_words(record.deal.code), Rect(plate.x + 16, plate.y + 38, 200, 68), palette.mint)
    draw_digits(canvas, record.deal.code, Rect(plate.x + 230, plate.y + 18, plate.width - 250, 76))
    for star, box in enumerate(STARS * starred):
        if star < stars:
            canvas.sprite("glow", box.inflate(60, 60), palette.seats[0], 150)
        canvas.sprite("star-full" if star < stars else "star-empty", box)
    if rated:
        words = next_star_words(record) if won else loss_words(record, names_of(players(record.seats)))
        canvas.label(words, _STAGE.inflate(-120, 0).move_to(y=312, height=50), theme.LEAD)


def draw_plinth(canvas: Canvas, place: Place, player: Player, lit: bool) -> None:
    plinth, colour = place.plinth, canvas.colour_of(player)
    if lit:
        beam = Rect(0, 0, plinth.width - 24, plinth.width - 24).move_to(midbottom=plinth.midtop)
        canvas.sprite("spotlight", beam, colour)
    canvas.panel(plinth, colour)
    canvas.box(banner := plinth.move_to(height=60), colour, 18)
    canvas.text(
        player.name, banner.inflate(-16, -12), theme.LEAD, canvas.palette.ink, Align.CENTRE, Face.DISPLAY
    )


def draw_award(canvas: Canvas, place: Place, award: Award) -> None:
    inner = place.plinth.inflate(-24, 0)
    canvas.sprite(medal_sprite(award), place.medal)
    title = inner.move_to(y=inner.y + 74, height=54)
    canvas.text(TITLES[award.medal](), title, theme.LEAD, canvas.palette.mint, Align.CENTRE, Face.DISPLAY)
    canvas.centred(
        award_words(award), inner.move_to(y=inner.y + 132, height=110), theme.BODY, canvas.palette.soft
    )


def draw_remark(canvas: Canvas, place: Place, remark: str) -> None:
    if remark:
        needed = width_of(remark, Face.BOLD, theme.BODY) + 40
        width = min(place.plinth.width, needed)
        bubble = Rect(0, 0, width, 48 if needed < 1.1 * width else 76)
        bubble.midbottom = place.face.move(0, -4).midtop
        canvas.sprite("remark-tail", Rect(0, 0, 28, 28).move_to(midtop=bubble.move(0, -4).midbottom))
        canvas.box(bubble, canvas.palette.text, 20)
        canvas.label(remark, bubble.inflate(-20, -6), theme.CAPTION, canvas.palette.ink)


def medal_sprite(award: Award) -> str:
    return f"medal-{award.medal.value}"


def draw_crowd(canvas: Canvas, boxes: Sequence[Rect], cast: Sequence[Player], mood: Mood) -> None:
    for box, player in zip(boxes, cast, strict=True):
        canvas.face(box, player, mood)
