"""The top of the board's right side: the deck, the strikes, the prompt and the cursor cell."""

from pygame import Rect

from ...rules.deck import PILES
from ...rules.matrix import QUBITS, Cell, digits, has
from ...rules.views import PublicView
from ...ui import theme
from ...ui.buttons import column_of, row_of
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.remembered import remembered
from ...ui.theme import Colour, Face
from ...words.cells import cell_words
from ...words.clues import public_words
from ...words.language import tr
from ...words.turns import risk_words
from .layout import DECK, PROMPT, READOUT, STATUS

_BESIDE_DECK = STATUS.move_to(x=DECK.right + 16, width=STATUS.right - DECK.right - 16)
_PILES = row_of(_BESIDE_DECK.move_to(y=STATUS.bottom - 36, height=36), PILES, 14)
_STRIKES = row_of(Rect(STATUS.right - 148, STATUS.y, 148, 48), PILES, 2)
_LINK = Rect(READOUT.x + 490, READOUT.y + 12, 166, 68)
_CELL = READOUT.move_to(x=_LINK.right + 6, width=READOUT.right - _LINK.right - 12)


@remembered
def draw_status(canvas: Canvas, view: PublicView) -> None:
    palette, drawn = canvas.palette, bool(view.cards)
    canvas.sprite(f"card-{view.card.value if drawn else 'back'}", DECK)
    if drawn and not view.over:
        place = _BESIDE_DECK.move_to(width=_STRIKES[0].x - _BESIDE_DECK.x - 10, height=48)
        canvas.text(
            risk_words(view), place, theme.LEAD, palette.danger if view.risk else None, face=Face.DISPLAY
        )
    for pile, strike in enumerate(_STRIKES):
        canvas.sprite("strike-full" if pile < view.strikes else "strike-empty", strike)
    shields = view.last_turns.stop - view.deck_size
    counted = tuple(turn - shields for turn in view.safe_turns)
    _draw_deck(canvas, view.deck_size // PILES, view.deck_size - view.cards_left, counted)


def draw_public_clue(canvas: Canvas, view: PublicView) -> None:
    """In a puzzle, where the deck no longer matters."""
    canvas.panel(STATUS)
    words = tr("Everyone knows: {clue}.", clue=public_words(view))
    canvas.centred(words, STATUS.inflate(-40, -12), theme.SUBHEAD, canvas.palette.accent)


@remembered
def _draw_deck(canvas: Canvas, size: int, drawn: int, counted: tuple[int, ...]) -> None:
    """Its cards stand on edge, and lie down once drawn. Any card of the last pile may end the mission."""
    palette, safe = canvas.palette, size * (PILES - 1)
    for place, card in enumerate(card for pile in _PILES for card in row_of(pile, size, 5 * (size < 16))):
        if place < drawn:
            canvas.bar(card.move_to(y=card.bottom - 5, height=5), palette.line)
        else:
            colour = palette.accent if place in counted else palette.line
            canvas.box(card, palette.danger if place >= safe else colour, 5)


def draw_prompt(canvas: Canvas, words: str, colour: Colour | None, quiet: bool) -> None:
    palette = canvas.palette
    filled = colour and not quiet
    canvas.box(PROMPT, colour if filled else palette.panel, 18, colour if quiet else None)
    ink = palette.ink if filled else colour
    canvas.text(words, PROMPT.inflate(-24, -6), theme.CLUE, ink, Align.CENTRE, Face.DISPLAY)


def digit_box(position: int) -> Rect:
    return Rect(READOUT.x + 12 + 57 * (position - 1) + 14 * (position > 4), READOUT.y + 34, 53, 52)


@remembered
def draw_readout(canvas: Canvas, view: PublicView, cell: Cell) -> None:
    """The cell's digits, the Entanglement Clue, and its name, which heads the seats' answers."""
    palette, linked = canvas.palette, view.entanglement
    canvas.box(READOUT, palette.well, 18)
    for position, digit, given in zip(QUBITS, digits(cell), view.given.pattern, strict=True):
        box, entangled = digit_box(position), position in linked[:2]
        label = box.move_to(y=READOUT.y + 3, height=30)
        canvas.digits(f"q{position}", label, colour=palette.accent if entangled else palette.soft)
        # A given digit is white where the cell agrees with it, and any that breaks a public clue is red.
        fill, ink = (palette.text, palette.ink) if given == digit else (palette.panel, palette.text)
        if given not in ("?", digit) or (entangled and not has(linked.cells, cell)):
            fill, ink = palette.alarm, palette.danger
        canvas.box(box, fill, 10, palette.accent if entangled else None)
        canvas.digits(digit, box, theme.PROMPT, ink)
    pair, label = column_of(_LINK.move_to(height=34), 2, 0)
    canvas.digits(f"q{linked.first},q{linked.second}", pair, colour=palette.accent)
    canvas.label(tr("must match") if linked.same else tr("must differ"), label, colour=palette.accent)
    canvas.label(cell_words(cell), _CELL, theme.FEATURE)
