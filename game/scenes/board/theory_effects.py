"""What it looks like when a theory holds, breaks or is cracked."""

from math import cos, sin, tau

from pygame import Rect

from ...play.cast import Mood
from ...play.seats import Player
from ...rules.clues import Clue
from ...rules.views import PublicView
from ...ui import theme
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.motion import Motion, blend
from ...ui.draw.remembered import remembered
from ...ui.theme import Colour, Face
from ...words.clues import brief
from ...words.language import sentence, tr
from ..parts.grid import AREA, grid_of

_SHARDS, _SPARKS = 28, 18


def hold(motion: Motion, slot: Rect, tests: int, part: float) -> None:
    """A wave rises for each test that the theory has survived."""
    palette = motion.palette
    motion.frame(slot.inflate(16 * part, 16 * part), blend(palette.text, palette.panel, part), 5)
    for test in range(tests):
        rise = (30 + 12 * test) * (1 - (1 - part) ** 2)
        motion.sprite("wave", Rect(slot.right - 48 * (tests - test), slot.y - rise, 44, 44), palette.text)


def shatter(motion: Motion, slot: Rect, colour: Colour, part: float) -> None:
    palette = motion.palette
    motion.frame(slot, blend(palette.danger, palette.line, part), 5)
    for shard in range(_SHARDS):
        across, side = shard / (_SHARDS - 1), (16 + shard * 7 % 18) * (1 - part**2)
        x = slot.x + slot.width * across + 150 * (across - 0.5) * part
        y = slot.y + shard * 23 % slot.height - (90 + shard * 37 % 130) * part + 330 * part**2
        motion.shard((x, y), side, shard + 7 * part * (across - 0.5), colour if shard % 3 else palette.text)


def stamp_box(view: PublicView) -> Rect:
    """On the half of the matrix that the latest answer is not on."""
    high = view.exchanges and grid_of(view).box(view.exchanges[-1].gate.cell).centery > AREA.centery
    return Rect(0, 0, 820, 230).move_to(center=(AREA.centerx, AREA.centery + (-320 if high else 320)))


@remembered
def draw_stamp(canvas: Canvas, box: Rect, holder: Player, clue: Clue, author: str) -> None:
    palette = canvas.palette
    canvas.box(box, palette.well, 28, palette.mint, 8)
    canvas.face(Rect(box.x + 24, box.y + 25, 180, 180), holder, Mood.CRACKED)
    line = Rect(box.x + 220, box.y + 24, box.width - 244, 112)
    title = tr("Cracked by {name}!", name=author) if author else tr("Cracked!")
    canvas.text(title, line, theme.CARD, palette.mint, Align.CENTRE, Face.DISPLAY)
    canvas.label(
        sentence(brief(clue)),
        line.move_to(y=line.bottom + 6, height=60),
        theme.LEAD,
        canvas.colour_of(holder),
    )


def slam(motion: Motion, stamp: Rect, part: float) -> None:
    """The stamp comes down, and sparks fly from under it."""
    if (falling := 1 - part / 0.12) > 0:
        motion.frame(stamp.inflate(260 * falling, 260 * falling), motion.palette.mint, 12)
    elif (spread := (part - 0.12) / 0.5) < 1:
        reach = 1 + 0.35 * (1 - (1 - spread) ** 2)
        for spark in range(_SPARKS):
            across, down = cos(tau * spark / _SPARKS), sin(tau * spark / _SPARKS)
            edge = reach / max(abs(across), abs(down)) / 2
            centre = (
                stamp.centerx + stamp.width * across * edge,
                stamp.centery + stamp.height * down * edge * reach,
            )
            motion.sprite("star-full", Rect(0, 0, 36, 36).move_to(center=centre))
