"""Everybody's clues, once the mission is over."""

from collections.abc import Sequence

from pygame import Rect

from ...play.debrief import Fall
from ...play.seats import Player
from ...rules.clues import Clue
from ...ui import theme
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.text import width_of
from ...ui.theme import Face
from ...words.clues import brief, clue_words
from ...words.language import sentence, tr


def draw_clue_list(
    canvas: Canvas, area: Rect, falls: Sequence[Fall], players: Sequence[Player], counts: bool
) -> None:
    palette, pitch = canvas.palette, min(48, area.height // len(falls))
    widest = max(width_of(player.name, Face.BOLD, theme.BODY) for player in players)
    indent = min(max(widest + 58, 190), 300)
    for index, fall in enumerate(falls):
        row = Rect(area.x, area.y + index * pitch, area.width, min(pitch, 40))
        colour = palette.accent if fall.seat is None else canvas.colour_of(players[fall.seat])
        if fall.seat is None:
            canvas.bold(tr("Public clue"), Rect(row.x, row.y, indent - 10, row.height), colour=colour)
        else:
            player, side = players[fall.seat], min(44, pitch)
            canvas.face(Rect(row.x, row.centery - side // 2, side, side), player)
            name = Rect(row.x + 48, row.y, indent - 58, row.height)
            canvas.bold(player.name, name, colour=colour)
        canvas.cell_map(Rect(row.x + indent, row.centery - 14, 28, 28), fall.clue.cells, colour)
        line = Rect(row.x + indent + 38, row.y, row.width - indent - 38 - 60 * counts, row.height)
        words = clue_words(fall.clue)
        if isinstance(fall.clue, Clue) and 0.8 * width_of(words, Face.BODY, theme.SMALL) > line.width:
            words = brief(fall.clue)
        canvas.text(sentence(words), line)
        if counts:
            count = Rect(row.right - 56, row.y, 56, row.height)
            canvas.text(
                str(fall.left.bit_count()), count, colour=palette.mint, align=Align.RIGHT, face=Face.DIGITS
            )
