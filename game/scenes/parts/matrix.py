"""The matrix and its tokens, as the board, the end screen and the replay draw them."""

from collections.abc import Iterable, Sequence

from pygame import Rect

from ...play.seats import Player
from ...rules.matrix import CELLS, COLUMN_LETTERS, SIDE, Cell, CellSet, members
from ...rules.views import PublicView, Token
from ...ui import theme
from ...ui.draw.canvas import Align, Canvas
from ...ui.draw.remembered import remembered
from ...ui.draw.text import width_of
from ...ui.theme import Colour, Face

# A wider gap after every fourth line shows where the first two digits of a row or column change.
BOXES = tuple(
    (116 + 58 * column + column // 4 * 4, 88 + 56 * row + row // 4 * 4, 56, 54)
    for row in range(SIDE)
    for column in range(SIDE)
)
AREA = Rect(BOXES[0]).union(BOXES[-1])


def cell_box(cell: Cell) -> Rect:
    return Rect(BOXES[cell])


def cell_at(point: tuple[float, float]) -> Cell | None:
    if not AREA.collidepoint(point):
        return None
    return next(cell for cell in CELLS if cell_box(cell).inflate(6, 6).collidepoint(point))


def shades(tones: tuple[Colour, Colour, Colour], lit: CellSet, linked: CellSet) -> list[Colour]:
    """A fill for each cell: lit, fitting only the Entanglement Clue, or breaking it."""
    return [tones[0 if lit >> cell & 1 else 1 if linked >> cell & 1 else 2] for cell in CELLS]


def overlaid(fills: list[Colour], others: list[Colour], cells: CellSet) -> list[Colour]:
    return [others[cell] if cells >> cell & 1 else fills[cell] for cell in CELLS]


def draw_matrix(canvas: Canvas, fills: list[Colour], cursor: Cell | None = None) -> None:
    draw_cells(canvas, fills)
    draw_margins(canvas, cursor)


def draw_cells(canvas: Canvas, fills: list[Colour]) -> None:
    canvas.box(AREA.inflate(6, 6), canvas.palette.grout, 10)
    canvas.tiles(BOXES, fills, 7, canvas.palette.grout)


@remembered
def draw_margins(canvas: Canvas, cursor: Cell | None) -> None:
    current_row, current_column = (-1, -1) if cursor is None else divmod(cursor, SIDE)
    palette = canvas.palette
    for line in range(SIDE):
        x, y, bits = BOXES[line][0], BOXES[line * SIDE][1], f"{line:04b}"
        colour = palette.mint if line == current_column else palette.soft
        canvas.label(COLUMN_LETTERS[line], Rect(x, 20, 56, 36), theme.CAPTION, colour)
        canvas.digits(bits, Rect(x + 2, 58, 52, 26), theme.MARGIN, colour)
        colour = palette.mint if line == current_row else palette.soft
        canvas.text(str(line + 1), Rect(10, y + 9, 42, 36), theme.CAPTION, colour, Align.RIGHT, Face.BOLD)
        canvas.digits(bits, Rect(59, y + 14, 52, 26), theme.MARGIN, colour)


def outline(canvas: Canvas, cells: CellSet, colour: Colour, width: int = 3) -> None:
    for cell in members(cells):
        canvas.box(cell_box(cell).inflate(width, width), None, 9, colour, width)


def draw_tag(canvas: Canvas, cell: Cell, name: str) -> None:
    """Somebody points at the cell."""
    palette, box = canvas.palette, cell_box(cell)
    tag = Rect(0, 0, min(260, width_of(name, Face.BOLD, theme.SMALL) + 24), 38)
    tag = (
        tag.move_to(midbottom=box.move(0, -8).midtop)
        if cell >= SIDE
        else tag.move_to(midtop=box.move(0, 8).midbottom)
    )
    canvas.box(box.inflate(18, 18), None, 14, palette.accent, 5)
    canvas.box(tag.clamp(AREA), palette.accent, 10)
    canvas.label(name, tag.clamp(AREA).inflate(-12, -4), colour=palette.ink)


def places(box: Rect, seats: int, present: Iterable[int]) -> dict[int, Rect]:
    """Each seat has its own place in a cell. A token shrinks only when a neighbour needs the room."""
    columns = 2 if seats <= 4 else 3
    spots = {seat: divmod(seat, columns) if seats > 2 else (seat, seat) for seat in present}
    found = {}
    for seat, (row, column) in spots.items():
        crowded = columns == 3 and any(r == row and (r, c + 1) in spots.values() for r, c in spots.values())
        side = box.width // 3 if crowded else box.height // 2 - 1
        x = box.x + 1 + (box.width - 2 - side) * column // (columns - 1)
        y = box.y + box.height * (1 + 2 * row) // 4 - side // 2
        found[seat] = Rect(x, y, side, side)
    return found


def draw_cell_tokens(
    canvas: Canvas, box: Rect, tokens: list[Token], players: Sequence[Player], spotlight: int | None = None
) -> None:
    spots = places(box, len(players), (token.seat for token in tokens))
    for token in tokens:
        if spotlight in (None, token.seat):
            spot = spots[token.seat]
            canvas.sprite("glow", spot.inflate(spot.size), canvas.colour_of(players[token.seat]))
    for token in tokens:
        alpha = 255 if spotlight in (None, token.seat) else 110
        canvas.token(spots[token.seat], players[token.seat], token.circle, alpha)


@remembered
def draw_tokens(
    canvas: Canvas, view: PublicView, players: Sequence[Player], spotlight: int | None = None
) -> None:
    for cell in members(view.occupied):
        draw_cell_tokens(canvas, cell_box(cell), view.tokens_on(cell), players, spotlight)


def prepare_matrix(canvas: Canvas) -> None:
    draw_matrix(canvas, [canvas.palette.cells[0]] * len(CELLS))
