"""A seat's tokens as rows of digits, and how each agrees with the clue that is being tried."""

from collections.abc import Callable
from itertools import pairwise

from pygame import Rect

from ...deduction.hands import tokens_aside
from ...deduction.theories import Agreement, agreements
from ...play.seats import Player
from ...presenters.cards import places_of
from ...rules.clues import PARTS, Clue, Family
from ...rules.matrix import QUBITS, digits
from ...rules.views import PublicView, Token
from ...ui import theme
from ...ui.buttons import column_of
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.remembered import remembered
from ...words.cells import cell_words
from ...words.language import Phrase, tr
from .layout import INNER, digit_column

HEADINGS = Rect(INNER.x, 540, INNER.width, 32)
AREA = Rect(INNER.x, HEADINGS.bottom, INNER.width, 264)
MORE = AREA.move_to(y=AREA.bottom - 33, height=33)
_MOST_ROWS = 8
_VERDICT = 258  # from the left of a row to the sign that says whether its token agrees
_SIGNS = {Agreement.YES: "tick", Agreement.NO: "cross", Agreement.OTHER_CLUE: "help"}
_VERDICTS = {
    Agreement.YES: Phrase("agrees"),
    Agreement.NO: Phrase("breaks it"),
    Agreement.OTHER_CLUE: Phrase("other clue"),
}


def sheets_of(view: PublicView, seat: int) -> list[tuple[Token, ...]]:
    """Circles first. If they do not all fit, the last row is left for the button that shows more."""
    tokens = sorted(view.tokens_of(seat), key=lambda token: not token.circle)
    most = _MOST_ROWS - (len(tokens) > _MOST_ROWS)
    return [tuple(tokens[start : start + most]) for start in range(0, len(tokens) or 1, most)]


def rows_of(view: PublicView, seat: int) -> list[Rect]:
    """They are larger while there are few."""
    count = min(len(view.tokens_of(seat)), _MOST_ROWS) or 1
    return column_of(AREA.move_to(height=min(56, AREA.height // count)), count, 0)


def _counted(group: str) -> dict[str, Callable[[str], int]]:
    """What the open family counts, by heading."""
    headings = {"row": tr("row"), "column": tr("col"), "code": tr("all")}
    if group == Family.FLIPS.value:
        return {headings[part]: _counter(part, _flips) for part in ("row", "column")}
    counting = group in (Family.ENERGY.value, Family.PARITY.value, Family.BALANCE.value)
    return {
        heading: _counter(part, lambda bits: bits.count("1"))
        for part, heading in headings.items()
        if counting
    }


def _counter(part: str, count: Callable[[str], int]) -> Callable[[str], int]:
    return lambda bits: count(bits[PARTS[part]])


def _flips(bits: str) -> int:
    return sum(one != other for one, other in pairwise(bits))


def _count_box(row: Rect, index: int) -> Rect:
    return Rect(row.x + 102 + 54 * index, row.centery - 16, 52, 32)


@remembered
def draw_token_rows(
    canvas: Canvas,
    view: PublicView,
    seat: int,
    player: Player,
    tokens: tuple[Token, ...],
    group: str,
    tried: Clue | None,
) -> None:
    palette, counted, looked_at = canvas.palette, _counted(group), places_of(tried) if tried else ()
    rows = rows_of(view, seat)
    for position in QUBITS:
        tone = palette.text if position - 1 in looked_at else palette.soft
        canvas.digits(f"q{position}", digit_column(position, HEADINGS.y, HEADINGS.height), colour=tone)
        if position - 1 in looked_at and tokens:
            canvas.box(
                digit_column(position, rows[0].y, rows[len(tokens) - 1].bottom - rows[0].y), palette.raised, 6
            )
    if not tokens:
        canvas.centred(
            tr("{name} has no tokens yet.", name=player.name),
            AREA,
            theme.CAPTION,
            palette.soft,
        )
        return
    for index, heading in enumerate(counted):
        canvas.centred(heading, _count_box(HEADINGS, index), colour=palette.accent)
    landed, size = view.tokens_of(seat), theme.LEAD if rows[0].height > 48 else theme.CAPTION
    signs = (
        dict(zip(landed, agreements(tokens_aside(view, seat), landed, tried), strict=True)) if tried else {}
    )
    for token, row in zip(tokens, rows, strict=False):
        bits = digits(token.cell)
        canvas.token(Rect(row.x + 2, row.centery - 15, 30, 30), player, token.circle)
        canvas.bold(cell_words(token.cell), Rect(row.x + 38, row.centery - 16, 62, 32))
        for index, count in enumerate(counted.values()):
            canvas.digits(str(count(bits)), _count_box(row, index), colour=palette.accent)
        if tried:
            sign = signs[token]
            tone = {Agreement.YES: palette.mint, Agreement.NO: palette.danger}.get(sign, palette.soft)
            canvas.sprite(_SIGNS[sign], Rect(row.x + _VERDICT + 8, row.centery - 15, 30, 30), tone)
            if not counted:
                place = Rect(row.x + 104, row.centery - 16, _VERDICT - 104, 32)
                canvas.text(_VERDICTS[sign](), place, colour=tone, align=Align.RIGHT)
        for position, digit, given in zip(QUBITS, bits, view.given.pattern, strict=True):
            tone = palette.text if given == "?" and token.circle else palette.soft
            canvas.digits(digit, digit_column(position, row.y, row.height), size, tone)
        if not token.circle and token == next(each for each in tokens if not each.circle) != tokens[0]:
            canvas.bar(row.move_to(height=1), palette.line)
