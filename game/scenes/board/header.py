"""The top of the board's right side: the card, the strikes, the prompt and the cursor cell."""

from collections.abc import Sequence

from pygame import Rect

from ...rules.deck import PILES
from ...rules.matrix import QUBITS, Cell, cell_name, digits, has
from ...rules.views import PublicView
from ...ui import theme
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.remembered import remembered
from ...ui.names import Player
from ...ui.theme import Colour, Face
from ...words.clues import link_label
from ...words.language import percent, tr, trn
from ...words.turns import turn_title
from ..parts.matrix import draw_cell_tokens
from .layout import DECK, INNER, PROMPT, STATUS, digit_column


def risk_words(view: PublicView) -> str:
    if view.risk == 1:
        return tr("no human turn is left") if view.bots[view.active] else tr("last chance to measure")
    return tr("{risk} risk if nobody measures", risk=percent(view.risk)) if view.risk else tr("no risk yet")


@remembered
def draw_status(canvas: Canvas, view: PublicView) -> None:
    palette = canvas.palette
    drawn = bool(view.cards)
    at_risk = drawn and view.risk > 0
    canvas.panel(STATUS, palette.danger if at_risk else None)
    canvas.sprite(f"card-{view.card.value if drawn else 'back'}", DECK)
    title = turn_title(view, view.turn) if drawn else tr("The deck")
    canvas.text(title, Rect(1150, 21, 570, 42), theme.SUBHEAD, face=Face.DISPLAY)
    left = trn("{count} card left", "{count} cards left", view.cards_left) + (
        f" · {risk_words(view)}" if drawn else ""
    )
    canvas.text(left, Rect(1150, 62, 584, 34), colour=palette.danger if at_risk else palette.soft)
    canvas.text(tr("Noise"), Rect(1740, 19, 148, 32), colour=palette.soft, align=Align.CENTRE)
    for strike in range(PILES):
        canvas.sprite(
            "strike-full" if strike < view.strikes else "strike-empty", Rect(1743 + 48 * strike, 50, 46, 46)
        )


def draw_prompt(canvas: Canvas, words: str, colour: Colour | None, quiet: bool) -> None:
    palette = canvas.palette
    filled = colour and not quiet
    canvas.box(PROMPT, colour if filled else palette.panel, 16, colour if quiet else None)
    ink = palette.ink if filled else colour
    canvas.text(words, PROMPT.inflate(-24, -6), theme.PROMPT, ink, Align.CENTRE, Face.BOLD)


def digit_box(position: int) -> Rect:
    return digit_column(position, 254, 60)


@remembered
def draw_readout(canvas: Canvas, view: PublicView, players: Sequence[Player], cursor: Cell) -> None:
    palette, linked = canvas.palette, view.entanglement
    broken = not has(linked.cells, cursor)
    tone = palette.danger if broken else palette.accent
    caption = tr("Breaks Entanglement") if broken else tr("Fits Entanglement")
    canvas.text(caption, Rect(INNER.x + 4, 188, 288, 34), colour=tone)
    # Not in the digits' font, where column O looks like a zero.
    canvas.text(cell_name(cursor), Rect(INNER.x, 232, 160, 80), theme.CELL, None, Align.CENTRE, Face.BOLD)
    enlarged = Rect(INNER.x + 170, 226, 92, 88)
    canvas.box(enlarged, palette.cells[2 if broken else 0], 10, palette.line, 2)
    draw_cell_tokens(canvas, enlarged.inflate(-4, -4), view.tokens_on(cursor), players)

    start, end = (digit_box(position).centerx for position in linked[:2])
    canvas.bar(Rect(start, 218, end - start, 2), tone)
    for x in (start, end - 2):
        canvas.bar(Rect(x, 218, 2, 8), tone)
    label = Rect((start + end) // 2 - 64, 186, 128, 32).clamp(INNER)
    canvas.text(link_label(linked), label, colour=tone, align=Align.CENTRE, face=Face.BOLD)
    for position, digit in zip(QUBITS, digits(cursor), strict=True):
        canvas.digits(
            f"q{position}",
            digit_column(position, 224, 28),
            colour=tone if position in linked[:2] else palette.soft,
        )
        canvas.box(digit_box(position), palette.well, 10)
        canvas.digits(digit, digit_box(position), theme.READOUT)
