"""Which rows and columns the given digits have killed. The laptop and the phones both shrink those."""

from enum import Enum
from functools import lru_cache

from ..rules.matrix import SIDE, CellSet, members


class Line(Enum):
    LIVE = "live"
    DEAD = "dead"
    OPENED = "opened"  # dead, but a token on it needs room


Lines = tuple[tuple[Line, ...], ...]  # the rows, and then the columns


def lines_of(live: CellSet, occupied: CellSet) -> Lines:
    return _lines(live, occupied & ~live)


@lru_cache(maxsize=8)
def _lines(live: CellSet, strays: CellSet) -> Lines:
    def along(part: int) -> tuple[Line, ...]:
        living, used = ({divmod(cell, SIDE)[part] for cell in members(cells)} for cells in (live, strays))
        return tuple(
            Line.LIVE if line in living else Line.OPENED if line in used else Line.DEAD
            for line in range(SIDE)
        )

    return along(0), along(1)
