"""The top of the board's right side: the card, the strikes, the prompt and the cursor cell."""

from collections.abc import Sequence

from pygame import Rect

from ...play.seats import Player
from ...rules.deck import PILES
from ...rules.matrix import QUBITS, Cell, digits, has
from ...rules.views import PublicView
from ...ui import theme
from ...ui.buttons import row_of
from ...ui.draw.canvas import Canvas
from ...ui.draw.remembered import remembered
from ...ui.theme import Colour, Face
from ...words.cells import cell_words
from ...words.clues import link_label, public_words
from ...words.language import tr
from ...words.turns import risk_words, turn_title
from .layout import DECK, INNER, PROMPT, STATUS, digit_column

_PILES = row_of(Rect(1536, 26, 352, 64), PILES, 10)


@remembered
def draw_status(canvas: Canvas, view: PublicView) -> None:
    palette = canvas.palette
    drawn = bool(view.cards)
    at_risk = drawn and view.risk > 0
    canvas.panel(STATUS, palette.danger if at_risk else None)
    canvas.sprite(f"card-{view.card.value if drawn else 'back'}", DECK)
    title = turn_title(view, view.turn) if drawn else tr("The deck")
    canvas.text(title, Rect(1150, 21, 376, 42), theme.SUBHEAD, face=Face.DISPLAY)
    if drawn and not view.over:
        canvas.text(
            risk_words(view),
            Rect(1150, 62, 376, 34),
            theme.CAPTION,
            palette.danger if at_risk else palette.soft,
        )
    for pile, box in enumerate(_PILES):
        _draw_pile(canvas, view, pile, box)


def draw_public_clue(canvas: Canvas, view: PublicView) -> None:
    """In a puzzle, where the deck no longer matters."""
    canvas.panel(STATUS)
    words = tr("Everyone knows: {clue}.", clue=public_words(view))
    canvas.centred(words, STATUS.inflate(-40, -12), theme.SUBHEAD, canvas.palette.accent)


def _draw_pile(canvas: Canvas, view: PublicView, pile: int, box: Rect) -> None:
    """Its cards stand on edge, and lie down once drawn. Over them is its one Noise."""
    palette, size, last = canvas.palette, view.deck_size // PILES, pile == PILES - 1
    canvas.box(box, palette.alarm if last else palette.well, 8)
    canvas.sprite(
        "strike-full" if pile < view.strikes else "strike-empty", Rect(box.centerx - 15, box.y + 1, 30, 30)
    )
    for place, card in enumerate(
        row_of(Rect(box.x + 5, box.y + 33, box.width - 10, 26), size, 3 * (size < 16)), pile * size
    ):
        if place < len(view.cards):
            canvas.bar(card.move_to(y=card.bottom - 4, height=4), palette.line)
        else:
            canvas.bar(card, palette.danger if last else palette.accent)


def draw_prompt(canvas: Canvas, words: str, colour: Colour | None, quiet: bool) -> None:
    palette = canvas.palette
    filled = colour and not quiet
    canvas.box(PROMPT, colour if filled else palette.panel, 16, colour if quiet else None)
    ink = palette.ink if filled else colour
    canvas.label(words, PROMPT.inflate(-24, -6), theme.PROMPT, ink)


def digit_box(position: int) -> Rect:
    return digit_column(position, 254, 60)


@remembered
def draw_readout(
    canvas: Canvas, view: PublicView, players: Sequence[Player], cursor: Cell, kind: str
) -> None:
    palette, linked, tone = canvas.palette, view.entanglement, canvas.palette.accent
    tokens = view.tokens_on(cursor)
    # Not in the digits' font, where column O looks like a zero.
    name = Rect(INNER.x, 190 if tokens else 222, 290, 76)
    if kind:
        canvas.label(kind, Rect(INNER.x, 186, 290, 30), colour=tone)
        name = Rect(INNER.x, 216, 290, 52) if tokens else name.move(0, 8)
    canvas.label(cell_words(cursor), name, theme.CELL)
    for place, token in enumerate(tokens):
        box = Rect(name.centerx - 24 * len(tokens) + 48 * place, 268, 46, 46)
        canvas.token(box, players[token.seat], token.circle)

    start, end = (digit_box(position).centerx for position in linked[:2])
    canvas.bar(Rect(start, 218, end - start, 2), tone)
    for x in (start, end - 2):
        canvas.bar(Rect(x, 218, 2, 8), tone)
    label = Rect((start + end) // 2 - 64, 186, 128, 32).clamp(
        INNER.move_to(x=INNER.x + 290, width=INNER.width - 290)
    )
    canvas.label(link_label(linked), label, colour=tone)
    for position, digit, given in zip(QUBITS, digits(cursor), view.given.pattern, strict=True):
        canvas.digits(
            f"q{position}",
            digit_column(position, 224, 28),
            colour=tone if position in linked[:2] else palette.soft,
        )
        # A given digit is white where the cell agrees with it, and any that breaks a public clue is red.
        fill, ink = (
            (palette.well, palette.text)
            if given == "?"
            else (palette.text, palette.ink)
            if given == digit
            else (palette.alarm, palette.danger)
        )
        if position in linked[:2] and not has(linked.cells, cursor):
            fill, ink = palette.alarm, palette.danger
        canvas.box(digit_box(position), fill, 10)
        canvas.digits(digit, digit_box(position), theme.READOUT, ink)
