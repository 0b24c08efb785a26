"""The notebook's first page: how one cell stands with each seat. Readers are chosen and heard here too."""

from collections.abc import Sequence

from pygame import Rect

from ...deduction.notebook import Assist, Notebook
from ...play.seats import Player
from ...presenters.cases import case_for
from ...presenters.cells import Answer, hand_words
from ...presenters.seat_screen import SeatScreen
from ...rules.matrix import Cell, has
from ...ui import theme
from ...ui.buttons import column_of
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.remembered import remembered
from ...ui.theme import Face
from ...words.language import tr, trn

_VERDICT = 76


def seat_rows(area: Rect, seats: int) -> list[Rect]:
    pitch = min(104, (area.height - _VERDICT) // seats)
    return column_of(Rect(area.x, area.y + 2, area.width, pitch - 6), seats, 6)


def answer_box(row: Rect) -> Rect:
    side = min(56, row.height - 8)
    return Rect(row.right - 42 - side // 2, row.centery - side // 2, side, side)


def lane(row: Rect) -> Rect:
    """Between the name and the answer."""
    return Rect(row.x + 420, row.y + 2, row.width - 506, row.height - 4)


@remembered
def draw_team_page(
    canvas: Canvas,
    area: Rect,
    screen: SeatScreen,
    players: Sequence[Player],
    cell: Cell,
    listening: tuple[int, ...],
) -> None:
    """The seats that are `listening` have their waves drawn in place of words."""
    palette, book = canvas.palette, screen.book
    for seat, row in enumerate(seat_rows(area, len(players))):
        canvas.box(row, palette.well)
        _draw_name(canvas, row, book, seat, players[seat])
        if seat not in listening:
            _draw_answer(canvas, row, case_for(screen.answers[seat], cell), players[seat])
    verdict = Rect(area.x, area.bottom - _VERDICT, area.width, 40)
    tone = palette.text if has(book.lit & book.knowledge.possible, cell) else palette.soft
    canvas.label(screen.verdict(cell), verdict, theme.BODY, tone)
    if book.assist is Assist.FULL and not book.announced:
        count = trn("{count} bright cell left", "{count} bright cells left", book.lit.bit_count())
        canvas.centred(count, verdict.move_to(y=verdict.bottom, height=34), colour=palette.accent)


def _draw_name(canvas: Canvas, row: Rect, book: Notebook, seat: int, player: Player) -> None:
    # A row gives up its second line when a hint or a lesson needs the room.
    second = row.height >= 62 and not (book.own and book.own.seat == seat)
    canvas.box(Rect(row.x + 26, row.centery - 16, 10, 32), canvas.colour_of(player), 5)
    name = Rect(row.x + 62, row.centery - (35 if second else 17), 350, 34)
    canvas.bold(player.name, name, theme.OPTION, canvas.colour_of(player))
    if second:
        # Among several humans, a bot may be standing in under a person's name.
        kind = [tr("Bot")] * (book.view.bots[seat] and book.view.lone_human is None)
        canvas.text(
            " · ".join([*kind, hand_words(book, seat)]),
            name.move_to(y=name.bottom + 4, height=28),
            colour=canvas.palette.soft,
        )


def _draw_answer(canvas: Canvas, row: Rect, answer: Answer, player: Player) -> None:
    palette, how, box = canvas.palette, answer.how, answer_box(row)
    tone = palette.mint if how in ("circle", "sure") else palette.text if how == "open" else palette.soft
    words = lane(row).move_to(height=40, centery=row.centery)
    canvas.text(answer.words, words, theme.OPTION, tone, Align.RIGHT, Face.BOLD)
    if how in ("circle", "square"):
        canvas.token(box, player, how == "circle")
    elif how == "sure":
        canvas.sprite("circle", Rect(0, 0, 22, 22).move_to(center=box.center), canvas.colour_of(player))
    else:
        canvas.label("?" if how == "open" else "×", box, theme.LARGE, palette.soft)
