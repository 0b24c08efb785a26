"""Where the cells lie. Rows and columns that the given digits kill are slivers, until a token needs one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate

from pygame import Rect

from ...presenters.lines import Line, Lines, lines_of
from ...rules.matrix import CELLS, EVERY_CELL, SIDE, Cell
from ...rules.views import PublicView
from ...ui.theme import Point

AREA = Rect(116, 88, 938, 906)
SLIVER = 24
_DEAD_SIZES = {Line.LIVE: 0, Line.DEAD: SLIVER, Line.OPENED: 54}
_GAP, _BLOCK_GAP = 2, 4  # the wider one shows where the first two digits of a row or column change
_MOST_OBLONG = 1.2  # so that a token can fill its cell
_GAPS = [_GAP + _BLOCK_GAP * (line % 4 == 3) for line in range(SIDE - 1)]

Span = tuple[int, int]  # where a row or column starts, and its size


@dataclass(frozen=True)
class Grid:
    rows: tuple[Span, ...]
    columns: tuple[Span, ...]

    @cached_property
    def area(self) -> Rect:
        return self.box(CELLS[0]).union(self.box(CELLS[-1]))

    def box(self, cell: Cell) -> Rect:
        (y, height), (x, width) = self.rows[cell // SIDE], self.columns[cell % SIDE]
        return Rect(x, y, width, height)

    def square(self, cell: Cell) -> Rect:
        """The largest in the middle of the cell."""
        box = self.box(cell)
        return Rect(0, 0, min(box.size), min(box.size)).move_to(center=box.center)

    def cell_at(self, point: Point) -> Cell | None:
        if not self.area.collidepoint(point):
            return None
        return _line_at(self.rows, point[1]) * SIDE + _line_at(self.columns, point[0])


def _line_at(spans: Sequence[Span], place: float) -> int:
    return next(line for line, (start, size) in enumerate(spans) if place < start + size + _GAP)


def grid_of(view: PublicView) -> Grid:
    return _grid(lines_of(view.given.cells, view.occupied))


def dealt_grid(view: PublicView) -> Grid:
    """For looking back over a mission, to before any Weak measurement."""
    return _grid(lines_of(view.dealt_digits.cells, view.occupied))


@lru_cache(maxsize=8)
def _grid(lines: Lines) -> Grid:
    rows, columns = ([_DEAD_SIZES[line] for line in each] for each in lines)
    height, width = _live_size(rows, AREA.height), _live_size(columns, AREA.width)
    height, width = min(height, round(width * _MOST_OBLONG)), min(width, round(height * _MOST_OBLONG))
    return Grid(_spans(rows, height, AREA.centery), _spans(columns, width, AREA.centerx))


def _live_size(dead: list[int], room: int) -> int:
    return (room - sum(_GAPS) - sum(dead)) // dead.count(0)


def _spans(dead: list[int], live: int, middle: int) -> tuple[Span, ...]:
    sizes = [size or live for size in dead]
    first = middle - (sum(sizes) + sum(_GAPS)) // 2
    starts = accumulate((size + gap for size, gap in zip(sizes, _GAPS, strict=False)), initial=first)
    return tuple(zip(starts, sizes, strict=True))


EVEN = _grid(lines_of(EVERY_CELL, 0))
