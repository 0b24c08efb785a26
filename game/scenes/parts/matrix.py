"""The matrix and its tokens, as the board, the end screen and the replay draw them."""

from collections.abc import Sequence

from pygame import Rect

from ...play.seats import Player
from ...rules.matrix import CELLS, COLUMN_LETTERS, SIDE, Cell, CellSet, members
from ...rules.views import PublicView, Token
from ...ui import theme
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.remembered import remembered
from ...ui.draw.text import width_of
from ...ui.theme import Colour, Face
from .grid import SLIVER, Grid

_TOKEN_SHARES = (0.92, 0.65, 0.52, 0.52, 0.44, 0.41)  # of the cell, by how many share it
_TOKEN_SPOTS = (
    ((0.5, 0.5),),
    ((0, 0), (1, 1)),
    ((0, 0), (1, 0), (0.5, 1)),
    ((0, 0), (1, 0), (0, 1), (1, 1)),
    ((0, 0), (1, 0), (0, 1), (1, 1), (0.5, 0.5)),
    ((0, 0), (0.5, 0.1), (1, 0), (0, 1), (0.5, 0.9), (1, 1)),
)


def shades(tones: tuple[Colour, Colour, Colour], lit: CellSet, linked: CellSet) -> list[Colour]:
    """A fill for each cell: lit, fitting only the Entanglement Clue, or breaking it."""
    return [tones[0 if lit >> cell & 1 else 1 if linked >> cell & 1 else 2] for cell in CELLS]


def overlaid(fills: list[Colour], others: list[Colour], cells: CellSet) -> list[Colour]:
    return [others[cell] if cells >> cell & 1 else fills[cell] for cell in CELLS]


def draw_matrix(canvas: Canvas, grid: Grid, fills: list[Colour], cursor: Cell | None = None) -> None:
    draw_cells(canvas, grid, fills)
    draw_margins(canvas, grid, cursor)


def draw_cells(canvas: Canvas, grid: Grid, fills: list[Colour]) -> None:
    """The place shows through the darkest."""
    palette, area = canvas.palette, grid.area
    dark = (palette.cells[2], palette.invalid_cell)
    for row, (y, height) in enumerate(grid.rows):
        line = tuple(fills[row * SIDE : (row + 1) * SIDE])
        canvas.tile_row(area.move_to(y=y, height=height), grid.columns, line, dark)
    _draw_frame(canvas, area.inflate(10, 10))


def _draw_frame(canvas: Canvas, box: Rect) -> None:
    for side in (box.move_to(width=3), box.move_to(height=3)):
        canvas.bar(side, canvas.palette.line)
        canvas.bar(side.move_to(bottomright=box.bottomright), canvas.palette.line)


@remembered
def draw_margins(canvas: Canvas, grid: Grid, cursor: Cell | None) -> None:
    """A sliver has room only for its name."""
    current_row, current_column = (-1, -1) if cursor is None else divmod(cursor, SIDE)
    palette, (left, top) = canvas.palette, grid.area.topleft
    for line, ((y, height), (x, width)) in enumerate(zip(grid.rows, grid.columns, strict=True)):
        bits, colour = f"{line:04b}", palette.mint if line == current_column else palette.soft
        if width > SLIVER:
            canvas.label(COLUMN_LETTERS[line], Rect(x, top - 70, width, 36), theme.CAPTION, colour)
            canvas.digits(bits, Rect(x + width // 2 - 26, top - 34, 52, 26), theme.MARGIN, colour)
        else:
            canvas.label(COLUMN_LETTERS[line], Rect(x, top - 65, width, 26), theme.MARGIN, colour)
        number, colour = str(line + 1), palette.mint if line == current_row else palette.soft
        if height > SLIVER:
            place = Rect(left - 108, y + height // 2 - 18, 42, 36)
            canvas.text(number, place, theme.CAPTION, colour, Align.RIGHT, Face.BOLD)
            canvas.digits(bits, Rect(left - 60, place.y + 5, 52, 26), theme.MARGIN, colour)
        else:
            canvas.text(number, Rect(left - 52, y, 42, height), theme.MARGIN, colour, Align.RIGHT, Face.BOLD)


def outline(canvas: Canvas, grid: Grid, cells: CellSet, colour: Colour, width: int = 3) -> None:
    for cell in members(cells):
        canvas.box(grid.box(cell).inflate(width, width), None, 9, colour, width)


def draw_tag(canvas: Canvas, grid: Grid, cell: Cell, name: str) -> None:
    """Somebody points at the cell."""
    palette, box = canvas.palette, grid.box(cell)
    tag = Rect(0, 0, min(260, width_of(name, Face.BOLD, theme.SMALL) + 24), 38)
    tag = (
        tag.move_to(midbottom=box.move(0, -8).midtop)
        if box.y - tag.height - 8 >= grid.area.y
        else tag.move_to(midtop=box.move(0, 8).midbottom)
    ).clamp(grid.area)
    canvas.box(box.inflate(18, 18), None, 14, palette.accent, 5)
    canvas.box(tag, palette.accent, 10)
    canvas.label(name, tag.inflate(-12, -4), colour=palette.ink)


def places(box: Rect, seats: Sequence[int]) -> dict[int, Rect]:
    """Tokens share a cell in the order in which they arrived."""
    side = round(min(box.size) * _TOKEN_SHARES[len(seats) - 1])
    return {
        seat: Rect(box.x + (box.width - side) * x, box.y + (box.height - side) * y, side, side)
        for seat, (x, y) in zip(seats, _TOKEN_SPOTS[len(seats) - 1], strict=False)
    }


def draw_cell_tokens(
    canvas: Canvas, box: Rect, tokens: list[Token], players: Sequence[Player], spotlight: int | None = None
) -> None:
    spots = places(box, [token.seat for token in tokens])
    for token in tokens:
        if token.circle and spotlight in (None, token.seat):
            spot = spots[token.seat]
            canvas.sprite("glow", spot.inflate(spot.size), canvas.colour_of(players[token.seat]))
    for token in sorted(tokens, key=lambda token: (token.seat == spotlight, token.circle)):
        alpha = 255 if spotlight in (None, token.seat) else 110
        canvas.token(spots[token.seat], players[token.seat], token.circle, alpha)


@remembered
def draw_tokens(
    canvas: Canvas, grid: Grid, view: PublicView, players: Sequence[Player], spotlight: int | None = None
) -> None:
    for cell in members(view.occupied):
        draw_cell_tokens(canvas, grid.box(cell), view.tokens_on(cell), players, spotlight)


def prepare_matrix(canvas: Canvas, grid: Grid) -> None:
    draw_matrix(canvas, grid, [canvas.palette.cells[0]] * len(CELLS))
