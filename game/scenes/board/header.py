"""The top of the board's right side: the card, the strikes, the prompt and the cursor cell."""

from collections.abc import Sequence

from pygame import Rect

from ...rules.deck import PILES
from ...rules.matrix import QUBITS, Cell, cell_name, digits, has
from ...rules.views import PublicView
from ...ui import theme
from ...ui.canvas import Align, Canvas, remembered
from ...ui.names import Player
from ...ui.theme import Colour, Face
from ..matrix import draw_cell_tokens
from ..words import counted, percent
from .layout import DECK, INNER, PROMPT, STATUS, digit_column


def risk_words(view: PublicView) -> str:
    if view.risk == 1:
        return "no human turn is left" if view.bots[view.active] else "last chance to measure"
    return f"{percent(view.risk)} risk if nobody measures" if view.risk else "no risk yet"


@remembered
def draw_status(canvas: Canvas, view: PublicView) -> None:
    palette = canvas.palette
    drawn = bool(view.cards)
    at_risk = drawn and view.risk > 0
    canvas.panel(STATUS, palette.danger if at_risk else None)
    canvas.sprite(f"card-{view.card.value if drawn else 'back'}", DECK)
    title = f"Turn {view.turn + 1}: {view.card.title}" if drawn else "The deck"
    canvas.text(title, Rect(1150, 21, 570, 42), 34, face=Face.DISPLAY)
    left = f"{counted(view.cards_left, 'card')} left" + (f" · {risk_words(view)}" if drawn else "")
    canvas.text(left, Rect(1150, 62, 584, 34), colour=palette.danger if at_risk else palette.soft)
    canvas.text("Noise", Rect(1740, 19, 148, 32), colour=palette.soft, align=Align.CENTRE)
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
    caption = "Breaks Entanglement" if broken else "Fits Entanglement"
    canvas.text(caption, Rect(INNER.x + 4, 188, 288, 34), colour=tone)
    # Not in the digits' font, where column O looks like a zero.
    canvas.text(cell_name(cursor), Rect(INNER.x, 232, 160, 80), 66, None, Align.CENTRE, Face.BOLD)
    enlarged = Rect(INNER.x + 170, 226, 92, 88)
    canvas.box(enlarged, palette.cells[2 if broken else 0], 10, palette.line, 2)
    draw_cell_tokens(canvas, enlarged.inflate(-4, -4), view.tokens_on(cursor), players)

    start, end = (digit_box(position).centerx for position in linked[:2])
    canvas.bar(Rect(start, 218, end - start, 2), tone)
    for x in (start, end - 2):
        canvas.bar(Rect(x, 218, 2, 8), tone)
    label = Rect((start + end) // 2 - 64, 186, 128, 32).clamp(INNER)
    canvas.text(
        "same" if linked.same else "different", label, colour=tone, align=Align.CENTRE, face=Face.BOLD
    )
    for position, digit in zip(QUBITS, digits(cursor), strict=True):
        canvas.digits(
            f"q{position}",
            digit_column(position, 224, 28),
            colour=tone if position in linked[:2] else palette.soft,
        )
        canvas.box(digit_box(position), palette.well, 10)
        canvas.digits(digit, digit_box(position), 54)
