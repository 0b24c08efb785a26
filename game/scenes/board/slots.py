"""One clue's place on a seat's card. A fact is solid, and a theory is only an outline."""

from pygame import Rect

from ...play.seats import Player
from ...presenters.cards import SlotFace
from ...rules.clues import CLUES
from ...ui import theme
from ...ui.draw.canvas import Canvas
from ...ui.draw.motion import blend
from ...ui.theme import Colour

_ICONS = {"cracked": "tick", "standing": "wave", "clash": "clash", "off": "wave-off", "broken": "cross"}
_TWO_LINES = 56


def switch_box(slot: Rect) -> Rect:
    return slot.move_to(x=slot.right - 46, width=46)


def draw_slot(
    canvas: Canvas,
    box: Rect,
    face: SlotFace,
    colour: Colour,
    noted: bool = True,
    author: Player | None = None,
) -> None:
    """Unless it is `noted`, a note that only repeats the picture is left out."""
    palette, state = canvas.palette, face.state
    solid, gone = state in ("own", "cracked"), state in ("broken", "off", "empty")
    edge = palette.danger if state == "clash" else palette.line if gone else colour
    canvas.box(
        box, colour if solid else palette.well, 10, palette.mint if face.urgent else edge, 2 if gone else 3
    )
    if not face.clue:
        words = face.note or (face.words if noted else "?")
        canvas.label(words, box.inflate(-20, -8), theme.OPTION, palette.mint if face.urgent else palette.soft)
        return
    side = min(box.height - 12, 52)
    picture = Rect(box.x + 8, box.centery - side // 2, side, side)
    canvas.box(picture.inflate(6, 6), palette.well, 4)
    canvas.cell_map(picture, CLUES[face.clue].cells, blend(colour, palette.raised, 0.6 * gone))
    right = box.right - 8
    if icon := _ICONS.get(state):
        tint = palette.ink if solid else palette.danger if state in ("broken", "clash") else colour
        canvas.sprite(icon, Rect(0, 0, 30, 30).move_to(center=switch_box(box).center), tint)
        right = switch_box(box).x
    if author and not gone:
        canvas.face(picture.move_to(right=right), author)
        right -= side + 4
    line = box.move_to(x=picture.right + 12, width=right - picture.right - 12)
    _draw_words(canvas, line, face, noted or face.urgent or state in ("own", "off"))


def _draw_words(canvas: Canvas, box: Rect, face: SlotFace, noted: bool) -> None:
    palette, state = canvas.palette, face.state
    solid = state in ("own", "cracked")
    ink = palette.ink if solid else palette.soft if state in ("broken", "off") else palette.text
    tone = palette.mint if face.urgent else palette.danger if state in ("broken", "clash") else palette.soft
    if noted and face.note and box.height >= _TWO_LINES:
        upper = box.move_to(y=box.y + 3, height=min(box.height // 2 - 5, 32))
        canvas.bold(face.words, upper, theme.CAPTION, ink)
        canvas.text(face.note, upper.move_to(bottom=box.bottom - 3), colour=palette.ink if solid else tone)
    else:
        line = box.inflate(0, min(0, 44 - box.height))
        canvas.bold(
            face.note if face.urgent else face.words, line, theme.OPTION, tone if face.urgent else ink
        )
